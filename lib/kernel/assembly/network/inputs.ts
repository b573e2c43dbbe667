// How the network sees a board, for the search and the trainer alike.

import { COLOR_SHIFT, PAWN, ROLE_MASK, SQUARE_MASK } from "../../codes";
import { KING_BUCKETS, OUTPUT_BUCKETS, PIECE_SQUARES } from "../../network";

const FLIP_RANKS = 56;
const FLIP_FILES = 7;
const BUCKET_SHIFT = 6;

/** The king is in its corner, elsewhere on its first two ranks, or out in the open. */
function kingBucket(king: i32): i32 {
  return select(2, (king & 7) >> 1, king >= 16);
}

/**
 * A side's perspective has its king bucket, and below that the mask to xor with squares so that it
 * sees itself as White, its king on the queenside. When it changes, every input changes.
 */
export function perspectiveOf(color: i32, king: i32): i32 {
  const flip = color * FLIP_RANKS | select(FLIP_FILES, 0, king & 4);
  return (kingBucket(king ^ flip) << BUCKET_SHIFT) | flip;
}

export const PERSPECTIVES = 4 * KING_BUCKETS;

/** Numbers the perspectives from 0. */
export function perspectiveIndex(perspective: i32): i32 {
  return (perspective >> 5 << 1) | (perspective & 1);
}

export function inputIndex(piece: i32, square: i32, perspective: i32): i32 {
  const isTheirs = ((piece >> COLOR_SHIFT) ^ (perspective >> 5)) & 1;
  return (perspective >> BUCKET_SHIFT) * PIECE_SQUARES +
    (isTheirs * 6 + (piece & ROLE_MASK) - PAWN) * 64 + ((square ^ perspective) & SQUARE_MASK);
}

export function outputBucket(men: i32): i32 {
  return min((men - 1) >> 2, OUTPUT_BUCKETS - 1);
}
