import type { Command } from "@commander-js/extra-typings";
import { openBook } from "../../../lib/host/book_file.ts";
import { exportBook } from "../../../lib/openings/polyglot/export.ts";
import { makePgn } from "../../../lib/pgn/write.ts";
import { refuseToReplace, writeTo } from "../shared/destination.ts";
import { fileInput } from "../shared/inputs.ts";
import { FEN_OPTION, integer, OUTPUT_OPTION } from "../shared/options.ts";
import { gameAfter } from "./position.ts";

const EXAMPLES = `
Examples:
  tabiya book export white.bin -o white.pgn
  tabiya book export games.bin e4 c5 --plies 8 -o sicilian.pgn`;

export function defineExport(book: Command): void {
  book.command("export")
    .description("write a book as a PGN tree")
    .argument("<book>", "a Polyglot book")
    .argument("[moves...]", "only what follows these moves")
    .option(...FEN_OPTION)
    .option("--plies <count>", "go only this many plies further (default: all)", integer(1))
    .option(...OUTPUT_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(async (path, moves, { fen, plies, output }) => {
      const inputs = [fileInput(path)];
      refuseToReplace(output, inputs);
      const book = await openBook(path);
      const after = await gameAfter(moves, fen);
      if (after) await writeTo(output, inputs, [makePgn(exportBook(book, { after, plies }))]);
    });
}
