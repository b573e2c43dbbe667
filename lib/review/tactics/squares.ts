// Where a square lies, as a player counts it.

import type { Color, Square } from "../../core/types.ts";

export const fileDistance = (a: Square, b: Square): number =>
  Math.abs(a.charCodeAt(0) - b.charCodeAt(0));

/** Returns 0 for a side's home rank, and 7 for the rank that its pawns promote on. */
export function ranksAdvanced(square: Square, color: Color): number {
  return color === "white" ? Number(square[1]) - 1 : 8 - Number(square[1]);
}
