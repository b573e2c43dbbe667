import assert from "node:assert/strict";
import { workspace } from "./commands/run.ts";

const TABLES = ["masters", "network", "opening_keys", "openings"];

const inLibrary = (path) => import.meta.resolve(`../${path}`);

function deno(...args) {
  const { stdout } = new Deno.Command(Deno.execPath(), { args, stderr: "inherit" }).outputSync();
  return new TextDecoder().decode(stdout);
}

// Deno reads whatever a program might import, dynamically or not, before it starts.
Deno.test("mod.ts cannot reach the large tables", () => {
  const { modules } = JSON.parse(deno("info", "--json", inLibrary("mod.ts")));
  const reached = modules.map(({ specifier }) => specifier);
  assert(reached.includes(inLibrary("lib/kernel/wasm.generated.ts")));
  for (const name of TABLES) {
    assert(!reached.includes(inLibrary(`data/${name}.generated.ts`)), name);
  }
});

Deno.test("the modules that use a large table evaluate it only when asked", () => {
  const traps = TABLES.map((name) => [inLibrary(`data/${name}.generated.ts`), "./trap.js"]);
  using folder = workspace({
    "deno.json": JSON.stringify({ imports: Object.fromEntries(traps) }),
    "trap.js": 'throw new Error("a table was loaded");',
    "script.js": `
      import { Position } from "${inLibrary("mod.ts")}";
      import { MoveStatistics, Openings } from "${inLibrary("lib/openings/mod.ts")}";
      import { Engine } from "${inLibrary("lib/engine/mod.ts")}";
      const position = Position.initial().play("e4");
      console.log(position.turn);
      const uses = [Openings.load(), MoveStatistics.masters(), new Engine().analyse(position, { depth: 1 })];
      for (const { reason } of await Promise.allSettled(uses)) console.log(reason.message);`,
  });
  assert.equal(deno("run", folder.path("script.js")), `black\n${"a table was loaded\n".repeat(3)}`);
});
