// What every source of opening moves has in common.

import { Rng } from "../core/rng.ts";
import type { Move } from "../core/types.ts";
import { shortKeyOf } from "../kernel/memory.ts";
import { loadBoard, type Position, requireLegalMove } from "../rules/position.ts";

/** A legal move that a book would play, and how readily. */
export interface BookMove {
  /** The move. */
  readonly move: Move;
  /** The weight is above 0, and counts only in proportion to the position's other moves. */
  readonly weight: number;
  /** Set if the weight is a model's estimate, and so counts no games. */
  readonly isEstimate?: boolean;
}

/** Opening moves by position: a Polyglot book, move statistics or a database of games. */
export interface Book {
  /** The moves of a position, the heaviest first. */
  moves(position: Position): readonly BookMove[];
}

interface Weighted {
  readonly weight: number;
}

export const heaviestFirst = (a: Weighted, b: Weighted): number => b.weight - a.weight;

export function totalWeight(items: readonly Weighted[]): number {
  return items.reduce((total, { weight }) => total + weight, 0);
}

/** Picks an item, each as likely as its weight. Returns undefined when there is none. */
export function pickByWeight<T extends Weighted>(
  items: readonly T[],
  chance: Rng,
): T | undefined {
  let ticket = chance.next() * totalWeight(items);
  return items.find(({ weight }) => (ticket -= weight) < 0);
}

/**
 * One of a book's moves, each as likely as its weight. The same seed picks the same move.
 *
 * @example
 * ```ts
 * import { Position } from "@tabiya/chess";
 * import { pickBookMove, PolyglotBook } from "@tabiya/chess/openings";
 * import assert from "node:assert/strict";
 *
 * const start = Position.initial();
 * const book = new PolyglotBook().set(start, "e4", 1).set(start, "f3", 0);
 * assert.deepEqual(pickBookMove(book, start, 7), { from: "e2", to: "e4" });
 * assert.equal(pickBookMove(book, start.play("e4"), 7), undefined);
 * ```
 */
export function pickBookMove(book: Book, position: Position, seed: number): Move | undefined {
  // The position is mixed in, so that one seed does not pick alike all along a line.
  const chance = new Rng(seed, Math.abs(shortKeyOf(loadBoard(position))));
  return pickByWeight(book.moves(position), chance)?.move;
}

/** Returns the legal moves that lead to a position in which the book has a move. */
export function findMovesIntoBook(book: Book, position: Position): Move[] {
  // Seeded picks must not depend on the order in which moves are generated.
  const code = (move: Move): number => requireLegalMove(loadBoard(position), move);
  return position.moves()
    .filter((move) => book.moves(position.play(move)).length > 0)
    .sort((a, b) => code(a) - code(b));
}

/**
 * Many books hold one side's moves only. The other side is given the moves that lead into the book.
 */
export function movesOrReplies(book: Book, position: Position): readonly BookMove[] {
  const own = book.moves(position);
  return own.length > 0
    ? own
    : findMovesIntoBook(book, position).map((move) => ({ move, weight: 1 }));
}
