import type { Command } from "@commander-js/extra-typings";
import { writeBookTree } from "../../../lib/app/book_jobs.ts";
import type { FaultTracker } from "../../../lib/core/fault.ts";
import { counted, withCommas } from "../../../lib/core/format.ts";
import { toGame, toOutput } from "../shared/arguments.ts";
import {
  ENCODING_OPTION,
  FEN_OPTION,
  FORCE_OPTION,
  integerParser,
  OUTPUT_OPTION,
} from "../shared/options.ts";

const EXAMPLES = `
Examples:
  tabiya book export white.bin -o white.pgn
  tabiya book export games.bin e4 c5 --depth 8 -o sicilian.pgn`;

export function defineExport(book: Command, faults: FaultTracker): void {
  book.command("export")
    .description("write a book as a PGN tree")
    .argument("<book>", "a Polyglot book, or masters")
    .argument("[moves...]", "only what follows these moves")
    .option(...FEN_OPTION)
    .option("--depth <plies>", "go only this many plies further (default: all)", integerParser(1))
    .option("--all", "also follow moves that are not in the book, where they lead into it")
    .option(...OUTPUT_OPTION)
    .option(...FORCE_OPTION)
    .option(...ENCODING_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(async (name, moves, { depth, all, output, force, ...flags }) => {
      const after = await toGame(moves, flags, faults.onFault);
      const job = { after, depth, all, output: toOutput(output, force) };
      const { reached, size } = await writeBookTree(name, { ...job, onFault: faults.onFault });
      const wantsWhole = moves.length === 0 && flags.fen === undefined && depth === undefined;
      if (!wantsWhole || reached >= size) return;
      const unreached = `${withCommas(size - reached)} of the book's ${counted(size, "move")}`;
      const remedy = all ? "--fen starts elsewhere" : "--all looks for other ways to them";
      faults.warn(`no line leads to ${unreached}; ${remedy}`);
    });
}
