// How the network sees a board, for the search and the trainer alike.

import { COLOR_SHIFT, PAWN, ROLE_MASK } from "../codes";
import { BUCKETS } from "../network";

const TURNED_OVER = 56;
const MIRRORED = 7;

/** A side sees itself as White, with its king on the queen's wing. Squares are xored with this. */
export function viewOf(color: i32, king: i32): i32 {
  return color * TURNED_OVER | select(MIRRORED, 0, king & 4);
}

export function inputOf(piece: i32, square: i32, view: i32): i32 {
  const isTheirs = (piece >> COLOR_SHIFT) ^ i32(view >= TURNED_OVER);
  return (isTheirs * 6 + (piece & ROLE_MASK) - PAWN) * 64 + (square ^ view);
}

export function bucketOf(men: i32): i32 {
  return min((men - 1) >> 2, BUCKETS - 1);
}
