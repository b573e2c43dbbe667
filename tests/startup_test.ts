import assert from "node:assert/strict";
import { workspace } from "./commands/run.ts";

const TABLES = ["masters", "network", "opening_keys", "openings"];

Deno.test("importing the library and playing a move loads none of the large tables", () => {
  const inLibrary = (path) => import.meta.resolve(`../${path}`);
  const traps = TABLES.map((name) => [inLibrary(`data/${name}.generated.ts`), "./trap.js"]);
  using folder = workspace({
    "deno.json": JSON.stringify({ imports: Object.fromEntries(traps) }),
    "trap.js": 'throw new Error("a table was loaded");',
    "script.js": `
      import { Engine, MoveStatistics, Openings, Position } from "${inLibrary("mod.ts")}";
      const position = Position.initial().play("e4");
      console.log(position.turn);
      const uses = [Openings.load(), MoveStatistics.masters(), new Engine().analyse(position, { depth: 1 })];
      for (const { reason } of await Promise.allSettled(uses)) console.log(reason.message);`,
  });
  const args = ["run", folder.path("script.js")];
  const { stdout } = new Deno.Command(Deno.execPath(), { args, stderr: "inherit" }).outputSync();
  assert.equal(new TextDecoder().decode(stdout), `black\n${"a table was loaded\n".repeat(3)}`);
});
