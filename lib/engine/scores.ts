// Scores inside the search: centipawns for the side to move, with mates at the ends of the range.

import type { Score } from "../core/types.ts";

export { MAX_PLY } from "../kernel/codes.ts";

export const DRAW = 0;
/** Being mated at ply n scores `n - MATE`, so that a quicker mate is a better one. */
export const MATE = 32_000;
export const INFINITE = MATE + 1;
export const NO_VALUE = -INFINITE - 1;
/** A mate from the table may lie further off than the search itself reaches. */
export const MATE_BOUND = MATE - 1000;

export function isMateValue(value: number): boolean {
  return Math.abs(value) >= MATE_BOUND;
}

/** For integers, `-value` can be negative zero, which would make the search's numbers floats. */
export function negate(value: number): number {
  return 0 - value;
}

export function valueToScore(value: number): Score {
  if (!isMateValue(value)) return { cp: value };
  const moves = Math.ceil((MATE - Math.abs(value)) / 2);
  return { mate: value > 0 ? moves : negate(moves) };
}
