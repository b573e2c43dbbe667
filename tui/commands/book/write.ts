// `book make`, `book merge` and `book learn`, the three that write a book.

import type { Command } from "@commander-js/extra-typings";
import {
  type BookSize,
  writeBook,
  writeLearnedBook,
  writeMergedBook,
} from "../../../lib/app/book_jobs.ts";
import { resolveInputs, STANDARD_INPUT } from "../../../lib/app/inputs.ts";
import type { Output } from "../../../lib/app/outputs.ts";
import type { MakeBookOptions } from "../../../lib/collection/book/count.ts";
import type { BookSummary } from "../../../lib/collection/book/make.ts";
import type { FaultTracker } from "../../../lib/core/fault.ts";
import { counted } from "../../../lib/core/format.ts";
import { eprint, print, write, writeError } from "../../terminal/output.ts";
import { renderPage, streamColumns } from "../../terminal/page.ts";
import { clearProgress } from "../../terminal/progress.ts";
import { learningReportLines } from "../../widgets/reports/learning.ts";
import { toOutput } from "../shared/arguments.ts";
import { usageError } from "../shared/faults.ts";
import {
  colorOption,
  ENCODING_OPTION,
  FILES_ARGUMENT,
  FORCE_OPTION,
  integerParser,
  JSON_OPTION,
  THREADS_OPTION,
} from "../shared/options.ts";
import { showReadProgress } from "../shared/progress.ts";

const BOOK_OUTPUT_OPTION = [
  "-o, --output <file>",
  "the book to write, or - for standard output",
] as const;

const MAKE_EXAMPLES = `
Examples:
  tabiya book make repertoire.pgn --color white -o white.bin
  tabiya book make games.pgn.zst --depth 24 --min-games 3 -o games.bin`;

const MERGE_EXAMPLES = `
Examples:
  tabiya book merge white.bin black.bin -o both.bin
  tabiya book merge mine.bin masters --prefer-first -o engine.bin`;

const LEARN_EXAMPLES = `
Examples:
  tabiya book learn engine.bin games.pgn -o learned.bin
  tabiya book learn white.bin games.pgn --color white -o white.bin`;

export function defineMake(book: Command, { onFault }: FaultTracker): void {
  book.command("make")
    .description("make a book from games or a repertoire, with every variation")
    .argument(...FILES_ARGUMENT)
    .requiredOption(...BOOK_OUTPUT_OPTION)
    .option(...FORCE_OPTION)
    .addOption(colorOption("take only this side's moves"))
    .option(
      "--depth <plies>",
      "take only this many plies of each game (default: all)",
      integerParser(1),
    )
    .option(
      "--min-games <count>",
      "take only moves that are in this many games",
      integerParser(1),
      1,
    )
    .option(...THREADS_OPTION)
    .option(...JSON_OPTION)
    .option(...ENCODING_OPTION)
    .addHelpText("after", MAKE_EXAMPLES)
    .action(async (files, { json, ...flags }) => {
      const output = toBookOutput(flags);
      const job = { ...flags, output, onFault, onProgress: showReadProgress() };
      const summary = await writeBook(resolveInputs(files, flags), job);
      printReport(output, json ? [JSON.stringify(summary)] : describeBook(output, summary, flags));
    });
}

export function defineMerge(book: Command, { onFault }: FaultTracker): void {
  book.command("merge")
    .description("merge books into one, adding up each move's weights")
    .argument("<books...>", "Polyglot books, folders of them, or masters")
    .requiredOption(...BOOK_OUTPUT_OPTION)
    .option(...FORCE_OPTION)
    .option("--prefer-first", "take a position's moves only from the first book that has it")
    .option(...JSON_OPTION)
    .addHelpText("after", MERGE_EXAMPLES)
    .action(async (names, { preferFirst, json, ...flags }) => {
      const output = toBookOutput(flags);
      const size = await writeMergedBook(names, { output, preferFirst, onFault });
      printReport(output, [json ? JSON.stringify(size) : describeSize(output, size)]);
    });
}

export function defineLearn(book: Command, { onFault }: FaultTracker): void {
  book.command("learn")
    .description("adjust a book's weights by the games that were played from it")
    .argument("<book>", "a Polyglot book, or masters")
    .argument(...FILES_ARGUMENT)
    .requiredOption(...BOOK_OUTPUT_OPTION)
    .option(...FORCE_OPTION)
    .addOption(colorOption("change only this side's moves"))
    .option(...JSON_OPTION)
    .option(...ENCODING_OPTION)
    .addHelpText("after", LEARN_EXAMPLES)
    .action(async (name, files, { json, color, ...flags }) => {
      if (name === STANDARD_INPUT && files.includes(STANDARD_INPUT)) {
        throw usageError("standard input can be the book or the games, and not both");
      }
      const output = toBookOutput(flags);
      const job = { output, color, onFault, onProgress: showReadProgress() };
      const summary = await writeLearnedBook(name, resolveInputs(files, flags), job);
      if (json) {
        const changes = summary.changes
          .map(({ position, ...change }) => ({ fen: position.toFen(), ...change }));
        return printReport(output, [JSON.stringify({ ...summary, changes })]);
      }
      const { path = "standard output" } = output;
      const [stream, show] = output.path ? [Deno.stdout, write] : [Deno.stderr, writeError];
      clearProgress();
      show(renderPage(learningReportLines(path, summary, streamColumns(stream)), stream));
    });
}

function toBookOutput({ output, force }: { output: string; force?: boolean }): Output {
  if (output !== "-" || !Deno.stdout.isTerminal()) return toOutput(output, force);
  throw usageError("a book is not text: pipe it, or name a file");
}

/** The report goes to standard error if the book has taken standard output. */
function printReport({ path }: Output, lines: readonly string[]): void {
  clearProgress();
  if (path === undefined) lines.forEach(eprint);
  else print(...lines);
}

function describeSize({ path = "standard output" }: Output, size: BookSize): string {
  return `${path}: ${counted(size.moves, "move")} in ${counted(size.positions, "position")}`;
}

function describeBook(output: Output, summary: BookSummary, options: MakeBookOptions): string[] {
  const { games, rejected, neverPlayed, leftOut } = summary;
  const remarks: [count: number, noun: string, heading: string, reason: string][] = [
    [neverPlayed, "move", "weight 0", "marked ? or ??, and never to be played"],
    [rejected, "game", "left out", "that could not be read"],
    [leftOut.tooDeep, "move", "left out", `past ply ${options.depth}`],
    [leftOut.otherSide, "move", "left out", `by ${options.color === "white" ? "Black" : "White"}`],
    [leftOut.tooRare, "move", "left out", `found in fewer than ${options.minGames} games`],
    [leftOut.afterNullMove, "move", "left out", "from a null move on"],
  ];
  return [
    `${describeSize(output, summary)}, from ${counted(games, "game")}`,
    ...remarks.filter(([count]) => count > 0)
      .map(([count, noun, heading, reason]) => `  ${heading}: ${counted(count, noun)} ${reason}`),
  ];
}
