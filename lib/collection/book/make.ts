// Makes a Polyglot book from games, in two steps: count.ts counts the moves of each batch of games,
// on any thread, and sort.ts adds the counts up and sorts them. weights.ts says what a count is
// worth.

import { ChessError, requireInteger } from "../../core/error.ts";
import { counted } from "../../core/format.ts";
import { PolyglotBook } from "../../openings/polyglot.ts";
import { BookWriter } from "../../openings/polyglot/entry.ts";
import { readSpans } from "../../pgn/read/read.ts";
import type { PgnSource } from "../../pgn/source.ts";
import {
  addLeftOut,
  type CountedBatch,
  countMoves,
  createLeftOut,
  type LeftOut,
  type MakeBookOptions,
} from "./count.ts";
import { CountSorter } from "./sort.ts";

/** What went into a book, and what did not. */
export interface BookSummary {
  /** The games that it was made from. */
  readonly games: number;
  /** The games that could not be read, and gave it nothing. */
  readonly rejected: number;
  /** Its positions. */
  readonly positions: number;
  /** Its moves, from all positions. */
  readonly moves: number;
  /** Those of its moves that have weight 0, because every game marks them `?` or `??`. */
  readonly neverPlayed: number;
  /** The moves of the games that it does not have. */
  readonly leftOut: LeftOut;
}

interface MadeBook {
  readonly bytes: Uint8Array;
  readonly summary: BookSummary;
}

/** Gathers counted batches into a book. */
export class BookMaker {
  readonly #sorter = new CountSorter();
  readonly #leftOut = createLeftOut();
  readonly #minGames: number;
  #games = 0;
  #rejected = 0;

  constructor({ depth = 1, minGames = 1 }: MakeBookOptions) {
    requireInteger("depth", depth, 1, Infinity);
    requireInteger("minGames", minGames, 1, Infinity);
    this.#minGames = minGames;
  }

  /**
   * Batches must be added in the order of their games, because that breaks ties between weights.
   */
  add({ read, kept, leftOut, counts }: CountedBatch): void {
    this.#games += kept;
    this.#rejected += read - kept;
    addLeftOut(this.#leftOut, leftOut);
    this.#sorter.add(counts);
  }

  finish(): MadeBook {
    const writer = new BookWriter(this.#sorter.size);
    const tooRare = this.#sorter.writeTo(writer, this.#minGames);
    const { bytes, positions, moves, neverPlayed } = writer;
    const [games, rejected, leftOut] = [this.#games, this.#rejected, { ...this.#leftOut, tooRare }];
    const summary = { games, rejected, positions, moves, neverPlayed, leftOut };
    if (moves > neverPlayed) return { bytes, summary };
    throw new ChessError("invalid-data", `the book would be empty: ${this.#explainEmpty(summary)}`);
  }

  #explainEmpty({ games, moves, leftOut }: BookSummary): string {
    if (games === 0) return "no game could be read";
    if (moves > 0) return "every move in it is marked ? or ??";
    if (leftOut.tooRare > 0) return `no move is in ${counted(this.#minGames, "game")} or more`;
    if (leftOut.otherSide > 0) return "every move within reach is the other side's";
    return "the games have no move that can be played";
  }
}

/**
 * Makes a book from games or a repertoire, with every variation in it. Results and marks such as
 * `!` and `?!` set the weights. A game that cannot be read is skipped, and counted.
 *
 * @example
 * ```ts
 * import { Position } from "@tabiya/chess";
 * import { makeBook } from "@tabiya/chess/collection";
 * import assert from "node:assert/strict";
 *
 * const { book, summary } = await makeBook("1. e4 (1. d4 d5) (1. f3?) e5 *", { color: "white" });
 * assert.deepEqual(book.moves(Position.initial()).map(({ weight }) => weight), [4, 2]);
 * assert.equal(summary.leftOut.otherSide, 2);
 * ```
 *
 * @throws {ChessError} `invalid-data` if the book would have no move to play
 */
export async function makeBook(
  source: PgnSource,
  options: MakeBookOptions & { readonly signal?: AbortSignal } = {},
): Promise<{ readonly book: PolyglotBook; readonly summary: BookSummary }> {
  const maker = new BookMaker(options);
  for await (const spans of readSpans(source)) {
    options.signal?.throwIfAborted();
    maker.add(countMoves(spans, options));
  }
  const { bytes, summary } = maker.finish();
  return { book: new PolyglotBook(bytes), summary };
}
