import type { Command } from "@commander-js/extra-typings";
import { resolveInput } from "../../../lib/app/inputs.ts";
import { writeTo } from "../../../lib/app/outputs.ts";
import type { PolyglotBook } from "../../../lib/openings/polyglot.ts";
import { mergeEntryGroups } from "../../../lib/openings/polyglot/merge.ts";
import { type EntryGroup, packGroups } from "../../../lib/openings/polyglot/table.ts";
import { JSON_OPTION } from "../shared/options.ts";
import { bookAt } from "./input.ts";
import { BOOK_OUTPUT_OPTION, checkOutput, headline, report } from "./output.ts";

const EXAMPLES = `
Examples:
  tabiya book merge white.bin black.bin -o both.bin
  tabiya book merge mine.bin masters.bin --prefer-first -o engine.bin`;

export function defineMerge(book: Command): void {
  book.command("merge")
    .description("merge books into one, adding up each move's weights")
    .argument("<books...>", "Polyglot books")
    .requiredOption(...BOOK_OUTPUT_OPTION)
    .option("--prefer-first", "take a position's moves only from the first book that has it")
    .option(...JSON_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(async (paths, { output, preferFirst, json }) => {
      checkOutput(output);
      const books: PolyglotBook[] = [];
      for (const path of paths) books.push(await bookAt(path));
      const size = { positions: 0, moves: 0 };
      function* groups(): Generator<EntryGroup> {
        for (const group of mergeEntryGroups(books, { preferFirst })) {
          size.positions++;
          size.moves += group.length;
          yield group;
        }
        // Some systems cannot replace a file that is open.
        for (const book of books) book.close();
      }
      await writeTo(output, paths.map(resolveInput), packGroups(groups()));
      report(output, [json ? JSON.stringify(size) : headline(output, size)]);
    });
}
