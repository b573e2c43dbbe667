// Syzygy tables: the prober against python-chess's, and won endings against best defence.

import { join } from "node:path";
import { compareProbes, playEndings } from "../tests/conformance/syzygy.ts";
import { type Context, printFigure, printRatio } from "./measure.ts";

/** python-chess takes some minutes over 200,000, so POSITIONS may name fewer. */
const POSITIONS = Number(Deno.env.get("POSITIONS") ?? 200_000);
const ENDINGS = 100;
const TARGET = 20;

export async function run({ data }: Context): Promise<void> {
  if (!data) return console.log("  skipped: the tables are in the folder of public data");
  const tables = join(data, "syzygy");
  const { figures, failures, seconds } = compareProbes(tables, POSITIONS);
  printFigure("WDL and DTZ", `${figures}, ${failures.length} disagreements`);
  printFigure("python-chess", `${Math.round(POSITIONS / seconds.theirs)} positions a second`);
  printFigure("Tabiya", `${Math.round(POSITIONS / seconds.ours)} positions a second`);
  printRatio("  against python-chess", seconds.theirs / seconds.ours, TARGET);
  printFigure("endings against best defence", (await playEndings(tables, ENDINGS)).figures);
}
