import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import * as chess from "../../mod.ts";

const env = { ...Deno.env.toObject(), NO_COLOR: "1" };

const BUILT_IN = ["constructor", "length", "name", "prototype"];

// It leaves out a method that shares its name with another, such as a static one.
Deno.test("deno doc shows every member of Position and Game", () => {
  for (const name of ["Position", "Game"]) {
    const args = ["doc", "--filter", name, fileURLToPath(import.meta.resolve("../../mod.ts"))];
    const page = String(execFileSync(Deno.execPath(), args, { env }));
    for (
      const [owner, prefix] of [[chess[name], "static "], [chess[name].prototype, "(?:get |\\*)?"]]
    ) {
      for (const member of Object.getOwnPropertyNames(owner)) {
        if (!BUILT_IN.includes(member)) assert.match(page, RegExp(`^  ${prefix}${member}\\(`, "m"));
      }
    }
    assert.match(page, /^ {2}readonly (?:start|chess960):/m);
  }
});
