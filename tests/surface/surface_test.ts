// What a release has offered is kept for good. The lists beside this file record it, and
// `deno task surface` adds to them. It takes nothing away: only an edit by hand does.

import assert from "node:assert/strict";
import manifest from "../../deno.json" with { type: "json" };
import { commandLines } from "./commands.ts";
import { exportsOf } from "./exports.ts";
import { jsonFields } from "./json.ts";

const MODULES = Object.entries(manifest.exports).filter(([, path]) => path.endsWith("/mod.ts"));

const LISTS = {
  "entries.txt": () => Object.entries(manifest.exports).map((entry) => entry.join(" is ")),
  ...Object.fromEntries(
    MODULES.map(([name, path]) => [`${name.slice(2) || "chess"}.txt`, () => exportsOf(path)]),
  ),
  "commands.txt": commandLines,
  "json.txt": jsonFields,
};

const missingFrom = (lines, others) => [...lines.difference(others)].sort();

for (const [name, find] of Object.entries(LISTS)) {
  Deno.test(`the public surface is as ${name} records it`, async () => {
    const list = new URL(name, import.meta.url);
    const recorded = new Set(Deno.readTextFileSync(list).match(/.+/g));
    const offered = new Set(await find());
    const gone = missingFrom(recorded, offered);
    assert(gone.length === 0, `users may rely on these, which have gone:\n${gone.join("\n")}`);
    if (Deno.args.includes("--record")) {
      Deno.writeTextFileSync(list, `${[...offered].sort().join("\n")}\n`);
    } else {
      const added = missingFrom(offered, recorded);
      assert(added.length === 0, `"deno task surface" will record these:\n${added.join("\n")}`);
    }
  });
}
