import type { Command } from "@commander-js/extra-typings";
import { resolveInput } from "../../../lib/app/inputs.ts";
import { refuseToReplace, writeTo } from "../../../lib/app/outputs.ts";
import { counted, withCommas } from "../../../lib/core/format.ts";
import { exportBook } from "../../../lib/openings/polyglot/export.ts";
import { makePgn } from "../../../lib/pgn/write.ts";
import { warn } from "../shared/faults.ts";
import { FEN_OPTION, integerParser, OUTPUT_OPTION } from "../shared/options.ts";
import { bookAt, gameAfter } from "./input.ts";

const EXAMPLES = `
Examples:
  tabiya book export white.bin -o white.pgn
  tabiya book export games.bin e4 c5 --depth 8 -o sicilian.pgn`;

export function defineExport(book: Command): void {
  book.command("export")
    .description("write a book as a PGN tree")
    .argument("<book>", "a Polyglot book")
    .argument("[moves...]", "only what follows these moves")
    .option(...FEN_OPTION)
    .option("--depth <plies>", "go only this many plies further (default: all)", integerParser(1))
    .option("--all", "also follow moves that are not in the book, where they lead into it")
    .option(...OUTPUT_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(async (path, moves, { fen, depth, all, output }) => {
      const inputs = [resolveInput(path)];
      refuseToReplace(output, inputs);
      const book = await bookAt(path);
      const after = await gameAfter(moves, fen);
      if (!after) return;
      const { game, reached } = exportBook(book, { after, depth, all });
      await writeTo(output, inputs, [makePgn(game)]);
      const wantsWhole = moves.length === 0 && fen === undefined && depth === undefined;
      if (wantsWhole && reached < book.size) warnOfUnreached(book.size - reached, book.size, all);
    });
}

function warnOfUnreached(count: number, size: number, all = false): void {
  const remedy = all ? "--fen starts elsewhere" : "--all looks for other ways to them";
  warn(`no line leads to ${withCommas(count)} of the book's ${counted(size, "move")}; ${remedy}`);
}
