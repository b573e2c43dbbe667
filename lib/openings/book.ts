// What every source of opening moves has in common.

import type { Chance } from "../core/chance.ts";
import type { Move } from "../core/types.ts";
import type { Position } from "../rules/position.ts";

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

export function totalWeight(items: readonly { readonly weight: number }[]): number {
  return items.reduce((total, { weight }) => total + weight, 0);
}

/** One item, each as likely as its weight, unless there are none. */
export function pickByWeight<T extends { readonly weight: number }>(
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
  const squares = ({ from, to, promotion }: Move): string => from + to + (promotion ?? "");
  return position.moves()
    .filter((move) => book.moves(position.play(move)).length > 0)
    .sort((a, b) => squares(a) < squares(b) ? -1 : 1)
    .map((move) => ({ move, weight: 1 }));
}
