import { ChessError, requireInteger } from "../core/error.ts";
import type { Color } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import type { Book } from "../openings/book.ts";
import { colorCode, COLORS } from "../rules/names.ts";
import type { Position } from "../rules/position.ts";
import {
  buildGraph,
  findRoots,
  type RepertoireGraph,
  type RepertoireSource,
  type RepertoireStop,
} from "./graph.ts";
import { overlayGraph } from "./overlay.ts";
import { RepertoireParts } from "./parts.ts";
import { bookToSource, gamesToSource, partsToSource } from "./sources.ts";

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
  /** In games, leaves out the move at which each of these stands, and what follows it. */
  readonly without?: readonly Game[];
}

export const BOOK_DEPTH = 16;
export const BOOK_SHARE = 0.1;

/** Gives the rest of the library a repertoire's source, which may go beyond its depth. */
export let getSource: (repertoire: Repertoire) => RepertoireSource;
/** Gives the rest of the library the repertoires that were joined into this one, or else itself. */
export let getParts: (repertoire: Repertoire) => RepertoireParts;
/**
 * Joins one or more repertoires of a colour, as `with` does, but each position only when it is asked
 * for. That suits a job which joins them again after every edit, and looks at few positions.
 */
export let overlayRepertoires: (all: readonly Repertoire[]) => Repertoire;

/** The source may have moves that the depth has left out of the graph. */
export function hasMovesInSource(repertoire: Repertoire, position: Position): boolean {
  return getParts(repertoire).at(position).some(({ part }) =>
    getSource(part).contentAt(position).moves.length > 0
  );
}

/**
 * One side's preparation as a graph of positions, in which transpositions join and cycles end.
 *
 * @example
 * ```ts
 * import { parsePgn } from "@tabiya/chess";
 * import { Repertoire } from "@tabiya/chess/repertoire";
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
  readonly #source: RepertoireSource;
  readonly #graph: RepertoireGraph;
  #parts: RepertoireParts | undefined;

  static {
    getSource = (repertoire) => repertoire.#source;
    getParts = (repertoire) => repertoire.#parts ??= new RepertoireParts([repertoire], getSource);
    overlayRepertoires = (all) => {
      const parts = new RepertoireParts(all, getSource);
      const source = partsToSource(parts);
      const joined = new Repertoire(source, { color: all[0].color }, overlayGraph(parts, source));
      joined.#parts = parts;
      return joined;
    };
  }

  private constructor(
    source: RepertoireSource,
    { color, from, depth }: RepertoireOptions,
    graph?: RepertoireGraph,
  ) {
    if (depth !== undefined) requireInteger("the depth", depth, 1, Infinity);
    this.color = COLORS[colorCode(color)];
    this.#source = source;
    this.#graph = graph ?? buildGraph(from ? [from] : findRoots(source), source.contentAt, depth);
  }

  /**
   * Every variation of the games, but for the owner's warnings and what follows them: a `?` or `??`,
   * a `?!` that has an alternative, and a wrong answer in a lesson.
   */
  static fromGames(games: Iterable<Game>, options: RepertoireOptions): Repertoire {
    return new Repertoire(gamesToSource(games, options.color, options.without), options);
  }

  /** A book's lines. If it holds only the owner's moves, the replies are those that lead back in. */
  static fromBook(book: Book, options: RepertoireOptions): Repertoire {
    const { color, depth = BOOK_DEPTH, share = BOOK_SHARE } = options;
    if (!(share >= 0 && share <= 1)) {
      throw new ChessError("invalid-argument", `the share must be from 0 to 1, not ${share}`);
    }
    return new Repertoire(bookToSource(book, color, share), { ...options, depth });
  }

  /** One repertoire with the moves of this one and of others of its colour. */
  with(...others: readonly Repertoire[]): Repertoire {
    const { color } = this;
    if (others.some((other) => other.color !== color)) {
      throw new ChessError("invalid-argument", "only repertoires of one colour can be joined");
    }
    if (others.length === 0) return this;
    const parts = new RepertoireParts(
      [this, ...others].flatMap((one) => one.#parts?.all ?? one),
      getSource,
    );
    const joined = new Repertoire(partsToSource(parts), { color });
    joined.#parts = parts;
    return joined;
  }

  /** Where its lines start. */
  get roots(): readonly RepertoireStop[] {
    return this.#graph.roots;
  }

  /** Its positions, each root's nearer ones first. */
  stops(): IterableIterator<RepertoireStop> {
    return this.#graph.stops();
  }

  /** What it has for a position, however that was reached. */
  at(position: Position): RepertoireStop | undefined {
    return this.#graph.at(position);
  }
}
