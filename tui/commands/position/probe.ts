import { type Command, Option } from "@commander-js/extra-typings";
import { chooseTables } from "../../../lib/app/tablebases.ts";
import type { FaultTracker } from "../../../lib/core/fault.ts";
import { describeResult } from "../../widgets/exact_results.ts";
import { rememberTablesIfAsked } from "../shared/arguments.ts";
import { usageError } from "../shared/faults.ts";
import {
  ENCODING_OPTION,
  FEN_OPTION,
  JSON_OPTION,
  REMEMBER_SYZYGY_OPTION,
  SYZYGY_OPTION,
} from "../shared/options.ts";
import { POSITIONS_ARGUMENT, printPositionRows } from "./positions.ts";

const EXAMPLES = `
The answers are for the side to move, and take no notice of the FEN's move counters.

Examples:
  tabiya position probe "8/2K5/4B3/3N4/8/8/4k3/8 b - - 0 1" --syzygy tables
  tabiya position probe --fens positions.txt --syzygy tables --json`;

export function defineProbe(parent: Command, faults: FaultTracker): void {
  parent.command("probe")
    .description("look positions up in Syzygy endgame tables")
    .argument(...POSITIONS_ARGUMENT)
    .addOption(
      new Option("--fens <file>", "probe the FEN or EPD on each line of a file, or of -")
        .conflicts("fen"),
    )
    .option(...SYZYGY_OPTION)
    .option(...REMEMBER_SYZYGY_OPTION)
    .option(...FEN_OPTION)
    .option(...JSON_OPTION)
    .option(...ENCODING_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(async (args, { json, ...flags }) => {
      await rememberTablesIfAsked(flags);
      const { syzygy } = flags;
      const tables = await chooseTables({ syzygy, needsTables: true, onFault: faults.onFault });
      if (!tables && syzygy === undefined) throw usageError("name the tables with --syzygy FOLDER");
      await printPositionRows(args, flags, (position) => {
        const fen = position.toFen();
        const wdl = tables?.tablebase.probeWdl(position);
        const dtz = tables?.tablebase.probeDtz(position);
        if (json) return JSON.stringify({ fen, wdl: wdl ?? null, dtz: dtz ?? null });
        return `${fen}  ${describeResult(wdl === undefined ? undefined : { wdl, dtz })}`;
      }, faults);
    });
}
