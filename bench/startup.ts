// How soon the command answers, and what importing the library costs a script, with Deno's caches warm.

import assert from "node:assert/strict";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { fastest, leastInTurns, printFigure, printLimit } from "./measure.ts";
import { TABIYA } from "./process.ts";

const RUNS = 40;
const OTHER_MODULES = ["openings", "collection", "engine", "review", "repertoire", "match"];
const OPENING = ["opening", "e4", "c5"];

const specifier = (path: string): string => JSON.stringify(import.meta.resolve(`../${path}`));
const ONE_MOVE = `import { Position } from ${specifier("mod.ts")}; Position.initial().play("e4");`;
const EVERYTHING = OTHER_MODULES.map((name) => `import ${specifier(`lib/${name}/mod.ts`)};`)
  .join("") + ONE_MOVE;

/** The least milliseconds that each command takes. */
function startTimes(folder: string, commands: readonly string[][]): Promise<number[]> {
  // As for most users, the data folder is the platform's, and has to be looked for.
  const env = { TABIYA_HOME: "", XDG_DATA_HOME: folder };
  return leastInTurns(RUNS, commands, async ([program, ...args]) => {
    const command = new Deno.Command(program, { args, env, cwd: folder, stderr: "inherit" });
    return 1000 * await fastest(1, () => assert(command.outputSync().success));
  });
}

export async function run(): Promise<void> {
  const folder = await Deno.makeTempDir();
  try {
    const scripts = ["", ONE_MOVE, EVERYTHING].map((source, index) => {
      const script = join(folder, `${index}.ts`);
      Deno.writeTextFileSync(script, source);
      return [Deno.execPath(), "run", script];
    });
    const main = fileURLToPath(new URL("../main.ts", import.meta.url));
    const [empty, move, all, installed, fromSource] = await startTimes(folder, [
      ...scripts,
      [...TABIYA, ...OPENING],
      [Deno.execPath(), "run", "-A", main, ...OPENING],
    ]);
    printFigure("an empty script", `${empty.toFixed(1)} ms`);
    printLimit("tabiya opening e4 c5", installed / empty, 4.5, "×");
    printFigure("the same, not bundled", `${(fromSource / empty).toFixed(1)}×`);
    printLimit("import mod.ts, and play a move", move / empty, 3, "×");
    printFigure("with the six other modules", `${(all / empty).toFixed(1)}×`);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}
