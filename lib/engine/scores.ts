// Scores inside the search: centipawns for the side to move, with mates at the ends of the range.

import type { Score } from "../core/types.ts";

export const MAX_PLY = 128;
export const DRAW = 0;
/** Being mated at ply n scores `n - MATE`, so that a quicker mate is a better one. */
export const MATE = 32_000;
export const INFINITE = MATE + 1;
export const MATE_BOUND = MATE - MAX_PLY;

export function isMateValue(value: number): boolean {
  return Math.abs(value) >= MATE_BOUND;
}

export function scoreOf(value: number): Score {
  if (!isMateValue(value)) return { cp: value || 0 };
  const moves = Math.ceil((MATE - Math.abs(value)) / 2);
  return { mate: value > 0 ? moves : 0 - moves };
}
