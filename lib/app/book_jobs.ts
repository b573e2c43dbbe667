// The jobs that write a Polyglot book, or write one out as PGN.

import type { MakeBookOptions } from "../collection/book/count.ts";
import { BookMaker, type BookSummary } from "../collection/book/make.ts";
import { ChessError } from "../core/error.ts";
import { FaultTracker, type OnFault } from "../core/fault.ts";
import type { Color } from "../core/types.ts";
import { BOOK_NAME } from "../host/fs/book_file.ts";
import { exportBook, type ExportBookOptions } from "../openings/polyglot/export.ts";
import { BookLearner, type WeightChange } from "../openings/polyglot/learn.ts";
import { type MergeBooksOptions, mergeEntryGroups } from "../openings/polyglot/merge.ts";
import { type EntryGroup, packGroups } from "../openings/polyglot/table.ts";
import { makePgn } from "../pgn/write.ts";
import { judgeOpening } from "../review/opening_worth.ts";
import { type BatchOptions, runBatches } from "./batches.ts";
import { openPolyglot } from "./books.ts";
import { acceptGame, readRecords } from "./games.ts";
import { expandFolders, type Input, ReadMeter, resolveInput } from "./inputs.ts";
import {
  checkOutputName,
  isArchive,
  openOutput,
  type Output,
  refuseToReplaceInput,
  writeOutput,
} from "./outputs.ts";

export interface BookSize {
  readonly positions: number;
  readonly moves: number;
}

export interface LearningSummary {
  /** How many games the book learned from. */
  readonly games: number;
  readonly leftOut: {
    readonly rejected: number;
    readonly outOfBook: number;
    readonly unjudged: number;
  };
  readonly changes: readonly WeightChange[];
}

interface BookJob {
  readonly output: Output;
  readonly onFault: OnFault;
}

const BOOK_FILES = { pattern: BOOK_NAME, label: ".bin or .book" };

/** Refuses, before any work is done, a name under which a book would be of no use. */
function checkBookName(output: Output): void {
  if (isArchive(output.path ?? "")) {
    const message = `${output.path}: a compressed book could not be looked up`;
    throw new ChessError("invalid-argument", message);
  }
  checkOutputName(output, "book");
}

export async function writeBook(
  inputs: readonly Input[],
  job: MakeBookOptions & BatchOptions & { readonly output: Output },
): Promise<BookSummary> {
  const { output, color, depth, minGames } = job;
  const options = { color, depth, minGames };
  checkBookName(output);
  refuseToReplaceInput(output, inputs);
  const maker = new BookMaker(options);
  const faults = new FaultTracker(job.onFault);
  using writer = await openOutput(output, { format: "book", inputs });
  const batches = runBatches("book", options, inputs, { ...job, onFault: faults.onFault });
  for await (const counts of batches) maker.add(counts);
  const { bytes, summary } = maker.finish();
  await writer.write(bytes);
  await writer.finish({ faults });
  return summary;
}

/** The output may be one of the books. */
export async function writeMergedBook(
  names: readonly string[],
  { output, preferFirst, onFault }: MergeBooksOptions & BookJob,
): Promise<BookSize> {
  checkBookName(output);
  const inputs = names.flatMap((name) =>
    expandFolders([name], BOOK_FILES)
      .map((file) => ({ ...resolveInput(file), file, folder: file === name ? undefined : name }))
  );
  const books = await Array.fromAsync(inputs, ({ file }) => openPolyglot(file, onFault));
  const size = { positions: 0, moves: 0 };
  function* countGroups(): Generator<EntryGroup> {
    for (const group of mergeEntryGroups(books, { preferFirst })) {
      size.positions++;
      size.moves += group.length;
      yield group;
    }
    // Some systems cannot replace a file that is open.
    for (const book of books) book.close();
  }
  await writeOutput(output, packGroups(countGroups()), { format: "book", inputs });
  return size;
}

/** Writes a book with the weights that games have taught it. The output may be the book. */
export async function writeLearnedBook(
  name: string,
  inputs: readonly Input[],
  job: BookJob & Pick<BatchOptions, "onProgress"> & { readonly color?: Color },
): Promise<LearningSummary> {
  const { output, color } = job;
  checkBookName(output);
  refuseToReplaceInput(output, inputs);
  const faults = new FaultTracker(job.onFault);
  const { onFault } = faults;
  using writer = await openOutput(output, {
    format: "book",
    inputs: [resolveInput(name), ...inputs],
  });
  using book = await openPolyglot(name, onFault);
  const learner = new BookLearner(book, color);
  const meter = new ReadMeter(inputs, job.onProgress);
  const counts = { learned: 0, rejected: 0, outOfBook: 0, unjudged: 0 };
  for await (const source of readRecords(inputs, { onFault, onRead: meter.onRead })) {
    const game = acceptGame(source, onFault);
    counts[game ? learner.add(game, (plies) => judgeOpening(game, plies)) : "rejected"]++;
    meter.addGames(1);
  }
  const { learned: games, ...leftOut } = counts;
  if (games === 0) {
    const cause = leftOut.unjudged > 0
      ? "no game from the book has a result or scores"
      : "no game plays a move of the book";
    throw new ChessError("invalid-data", `there is nothing to learn: ${cause}`);
  }
  const changes = learner.finish();
  for (const piece of book.bytes()) await writer.write(piece);
  // Some systems cannot replace a file that is open.
  book.close();
  // No text of the games is in the book, so a doubt about their encoding is no loss.
  await writer.finish({ faults: { hasErrors: faults.hasErrors, hasLosses: false } });
  return { games, leftOut, changes };
}

/** Writes a book as a PGN tree, and returns how many of its moves the tree has. */
export async function writeBookTree(
  name: string,
  { output, onFault, ...options }: ExportBookOptions & BookJob,
): Promise<{ reached: number; size: number }> {
  const inputs = [resolveInput(name)];
  refuseToReplaceInput(output, inputs);
  using book = await openPolyglot(name, onFault);
  const { game, reached } = exportBook(book, options);
  await writeOutput(output, [makePgn(game)], { format: "pgn", inputs });
  return { reached, size: book.size };
}
