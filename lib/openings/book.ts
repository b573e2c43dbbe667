// What every source of opening moves has in common.

import type { Chance } from "../core/chance.ts";
import type { Move } from "../core/types.ts";
import { boardOf, legalMove, type Position } from "../rules/position.ts";

/** A legal move that a book would play, and how readily. */
export interface BookMove {
  /** The move. */
  readonly move: Move;
  /** Above 0. It counts only in proportion to the position's other moves. */
  readonly weight: number;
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

/** One item, each as likely as its weight, unless there are none. */
export function pickByWeight<T extends Weighted>(
  items: readonly T[],
  chance: Chance,
): T | undefined {
  let ticket = chance.next() * totalWeight(items);
  return items.find(({ weight }) => (ticket -= weight) < 0);
}

/** Many books hold one side's moves only. The other's are then those that lead back into the book. */
export function movesOrReplies(book: Book, position: Position): readonly BookMove[] {
  const own = book.moves(position);
  if (own.length > 0) return own;
  // Seeded picks must not depend on the order in which moves are generated.
  const code = (move: Move): number => legalMove(boardOf(position), move);
  return position.moves()
    .filter((move) => book.moves(position.play(move)).length > 0)
    .sort((a, b) => code(a) - code(b))
    .map((move) => ({ move, weight: 1 }));
}
