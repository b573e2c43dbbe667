import { ChessError, requireInteger } from "../core/error.ts";
import type { Color } from "../core/types.ts";
import { Game } from "../game/game.ts";
import type { Book } from "../openings/book.ts";
import { plyOf, type Position } from "../rules/position.ts";
import { entriesOfBook } from "./from_book.ts";
import { entriesOfGames } from "./from_games.ts";
import { type Entry, explore, type Graph, type Stop } from "./graph.ts";

/** Which part of the games or the book makes the repertoire. */
export interface RepertoireOptions {
  /** Whose repertoire it is. */
  readonly color: Color;
  /** Only what follows this game's current position. */
  readonly from?: Game;
  /** Only so many plies from the start, or from `from`. By default: all of PGN, and 16 of a book. */
  readonly depth?: number;
  /** In a book, the share of a position's weight from which the owner's move counts: 0.1. */
  readonly share?: number;
}

export const BOOK_DEPTH = 16;
export const BOOK_SHARE = 0.1;

/**
 * One side's preparation as a graph of positions, in which transpositions join and cycles end.
 *
 * @example
 * ```ts
 * import { parsePgn, Repertoire } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * const chapter = parsePgn("1. d4 Nf6 (1... e6 2. c4 Nf6) 2. c4 e6 3. Nc3 *");
 * const repertoire = Repertoire.fromGames([chapter], { color: "white" });
 * const transposed = repertoire.at(parsePgn("1. d4 e6 2. c4 Nf6").position);
 * assert.equal(transposed?.moves[0].san, "Nc3");
 * ```
 */
export class Repertoire {
  /** Whose it is. */
  readonly color: Color;
  readonly #graph: Graph;

  private constructor(
    starts: readonly Game[],
    entryAt: (position: Position) => Entry,
    { color, from, depth }: RepertoireOptions,
  ) {
    if (depth !== undefined) requireInteger("the depth", depth, 1, Infinity);
    this.color = color;
    this.#graph = explore(from ? [from] : starts, entryAt, depth);
  }

  /** Every variation of the games, but for what follows the owner's `?`, `??` and `?!`. */
  static fromGames(games: Iterable<Game>, options: RepertoireOptions): Repertoire {
    const chapters = [...games];
    // A chapter that is set up in the middle of another's line joins that line.
    const starts = chapters.map(({ start }) => start).sort((a, b) => plyOf(a) - plyOf(b));
    const entryAt = entriesOfGames(chapters, options.color);
    return new Repertoire(starts.map((start) => Game.start(start)), entryAt, options);
  }

  /** A book's lines. If it holds only the owner's moves, the replies are those that lead back in. */
  static fromBook(book: Book, options: RepertoireOptions): Repertoire {
    const { color, depth = BOOK_DEPTH, share = BOOK_SHARE } = options;
    if (!(share >= 0 && share <= 1)) {
      throw new ChessError("invalid-argument", `the share must be from 0 to 1, not ${share}`);
    }
    const entryAt = entriesOfBook(book, color, share);
    return new Repertoire([Game.start()], entryAt, { ...options, depth });
  }

  /** Where its lines start. */
  get roots(): readonly Stop[] {
    return this.#graph.roots;
  }

  /** Its positions, each root's nearer ones first. */
  stops(): IterableIterator<Stop> {
    return this.#graph.stops.values();
  }

  /** What it has for a position, however that was reached. */
  at(position: Position): Stop | undefined {
    return this.#graph.stops.get(position.key);
  }
}
