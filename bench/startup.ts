// What importing the library costs a script, with Deno's caches warm.

import assert from "node:assert/strict";
import { join } from "node:path";
import { fastest, leastInTurns, printFigure, printLimit } from "./measure.ts";

const RUNS = 40;
const OTHER_MODULES = ["openings", "collection", "engine", "review", "repertoire", "match"];

const specifier = (path: string): string => JSON.stringify(import.meta.resolve(`../${path}`));
const ONE_MOVE = `import { Position } from ${specifier("mod.ts")}; Position.initial().play("e4");`;
const EVERYTHING = OTHER_MODULES.map((name) => `import ${specifier(`lib/${name}/mod.ts`)};`)
  .join("") + ONE_MOVE;

/** The least milliseconds that each script takes. */
function startTimes(folder: string, sources: readonly string[]): Promise<number[]> {
  const commands = sources.map((source, index) => {
    const script = join(folder, `${index}.ts`);
    Deno.writeTextFileSync(script, source);
    return new Deno.Command(Deno.execPath(), { args: ["run", script], stderr: "inherit" });
  });
  return leastInTurns(
    RUNS,
    commands,
    async (command) => 1000 * await fastest(1, () => assert(command.outputSync().success)),
  );
}

export async function run(): Promise<void> {
  const folder = await Deno.makeTempDir();
  try {
    const [empty, move, all] = await startTimes(folder, ["", ONE_MOVE, EVERYTHING]);
    printFigure("an empty script", `${empty.toFixed(1)} ms`);
    printLimit("import mod.ts, and play a move", move / empty, 3, "×");
    printFigure("with the six other modules", `${(all / empty).toFixed(1)}×`);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}
