// Counting the moves of all sliders at once, by Kogge-Stone fills.
//
// Rays that run the same way never overlap, since each ends at the next piece. So the moves in one
// direction are one set, however many sliders make them. A vector holds a set beside the same set
// turned half round, so that one shift goes two opposite ways.

import { FILE_A, FILE_H, popCount } from "./bits";

// V8 builds a vector constant anew in several steps, but reads one from memory in one.
const BYTE_REVERSAL = memory.data<u8>([7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8], 16);
const NIBBLE_REVERSAL = memory.data<u8>([0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15], 16);
const LOW_NIBBLES = memory.data<u64>([0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f], 16);
const NOT_FILE_A = memory.data<u64>([~FILE_A, ~FILE_A], 16);
const NOT_FILE_H = memory.data<u64>([~FILE_H, ~FILE_H], 16);

/** Mirrors two sets, so that a1 becomes a8. */
export function flipRanks(sets: v128): v128 {
  return i8x16.swizzle(sets, v128.load(BYTE_REVERSAL));
}

/** Reverses the bits of two sets, so that a1 becomes h8. */
function turnHalfRound(sets: v128): v128 {
  const ranks = flipRanks(sets);
  const reversed = v128.load(NIBBLE_REVERSAL);
  const low = v128.and(ranks, v128.load(LOW_NIBBLES));
  const high = v128.and(i16x8.shr_u(ranks, 4), v128.load(LOW_NIBBLES));
  return v128.or(i16x8.shl(i8x16.swizzle(reversed, low), 4), i8x16.swizzle(reversed, high));
}

/** The squares that sliders reach by going `step` again and again, over the `open` squares. */
function slide(sliders: v128, open: v128, step: i32): v128 {
  sliders = v128.or(sliders, v128.and(open, i64x2.shl(sliders, step)));
  open = v128.and(open, i64x2.shl(open, step));
  sliders = v128.or(sliders, v128.and(open, i64x2.shl(sliders, 2 * step)));
  open = v128.and(open, i64x2.shl(open, 2 * step));
  sliders = v128.or(sliders, v128.and(open, i64x2.shl(sliders, 4 * step)));
  return i64x2.shl(sliders, step);
}

/** Along a rank, the carry of an addition runs over the empty squares and stops at a piece. */
function slideEast(sliders: v128, empty: v128): v128 {
  return v128.xor(i8x16.add(i8x16.add(sliders, sliders), empty), empty);
}

function countBoth(reached: v128, allowed: v128): i32 {
  const sets = v128.and(reached, allowed);
  return popCount(i64x2.extract_lane(sets, 0)) + popCount(i64x2.extract_lane(sets, 1));
}

/** The number of moves to `allowed` squares that the diagonal and the straight sliders have. */
export function countSlides(diagonal: u64, straight: u64, occupied: u64, allowed: u64): i32 {
  const sliders = i64x2(diagonal, straight), turnedSliders = turnHalfRound(sliders);
  const squares = i64x2(~occupied, allowed), turnedSquares = turnHalfRound(squares);
  const bishops = v128.shuffle<u64>(sliders, turnedSliders, 0, 2);
  const rooks = v128.shuffle<u64>(sliders, turnedSliders, 1, 3);
  const empty = v128.shuffle<u64>(squares, turnedSquares, 0, 2);
  const targets = v128.shuffle<u64>(squares, turnedSquares, 1, 3);
  const notA = v128.load(NOT_FILE_A), notH = v128.load(NOT_FILE_H);
  return countBoth(slideEast(rooks, empty), targets) +
    countBoth(slide(rooks, empty, 8), targets) +
    countBoth(slide(bishops, v128.and(empty, notA), 9), v128.and(targets, notA)) +
    countBoth(slide(bishops, v128.and(empty, notH), 7), v128.and(targets, notH));
}
