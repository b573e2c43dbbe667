// How the network sees a board, for the search and the trainer alike.

import { COLOR_SHIFT, PAWN, ROLE_MASK } from "../codes";
import { BUCKETS } from "../network";

const FLIP_RANKS = 56;
const FLIP_FILES = 7;

/** The mask to xor with squares so that a side sees itself as White, its king on the queenside. */
export function perspectiveMask(color: i32, king: i32): i32 {
  return color * FLIP_RANKS | select(FLIP_FILES, 0, king & 4);
}

export function inputIndex(piece: i32, square: i32, perspective: i32): i32 {
  const isTheirs = (piece >> COLOR_SHIFT) ^ i32(perspective >= FLIP_RANKS);
  return (isTheirs * 6 + (piece & ROLE_MASK) - PAWN) * 64 + (square ^ perspective);
}

export function outputBucket(men: i32): i32 {
  return min((men - 1) >> 2, BUCKETS - 1);
}
