// What importing the library costs a script, with Deno's caches warm.

import { join } from "node:path";
import { fastest, printFigure, printLimit } from "./measure.ts";

const RUNS = 20;
const OTHER_MODULES = ["openings", "collection", "engine", "review", "repertoire", "match"];

const specifier = (path: string): string => JSON.stringify(import.meta.resolve(`../${path}`));
const ONE_MOVE = `import { Position } from ${specifier("mod.ts")}; Position.initial().play("e4");`;
const EVERYTHING = OTHER_MODULES.map((name) => `import ${specifier(`lib/${name}/mod.ts`)};`)
  .join("") + ONE_MOVE;

async function milliseconds(label: string, script: string, source: string): Promise<number> {
  await Deno.writeTextFile(script, source);
  const command = new Deno.Command(Deno.execPath(), { args: ["run", script] });
  const ms = 1000 * await fastest(RUNS, () => {
    if (!command.outputSync().success) throw new Error(`${label} failed`);
  });
  printFigure(label, `${ms.toFixed(1)} ms`);
  return ms;
}

export async function run(): Promise<void> {
  const folder = await Deno.makeTempDir();
  try {
    const empty = await milliseconds("an empty script", join(folder, "empty.ts"), "");
    const move = await milliseconds("import, and play a move", join(folder, "move.ts"), ONE_MOVE);
    printLimit("  against the empty script", move / empty, 3, "×");
    const all = await milliseconds(
      "with the six other modules",
      join(folder, "all.ts"),
      EVERYTHING,
    );
    printFigure("  against the empty script", `${(all / empty).toFixed(1)}×`);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}
