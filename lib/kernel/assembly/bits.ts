// Bitboards: sets of squares, one bit each.

import { WHITE } from "../codes";

export const ALL_SQUARES: u64 = ~(0 as u64);
export const FILE_A: u64 = 0x0101010101010101;
export const FILE_H: u64 = FILE_A << 7;
const RANK_1: u64 = 0xff;
export const BACK_RANKS: u64 = RANK_1 | (RANK_1 << 56);
export const DARK_SQUARES: u64 = 0xaa55aa55aa55aa55;

export function bit(square: i32): u64 {
  return (1 as u64) << (square as u64);
}

export function has(set: u64, square: i32): bool {
  return (set & bit(square)) != 0;
}

/** The lowest square of a set that is not empty. */
export function lsb(set: u64): i32 {
  return ctz(set) as i32;
}

export function msb(set: u64): i32 {
  return 63 - (clz(set) as i32);
}

/** The lowest square of a set, as a set. */
export function lowest(set: u64): u64 {
  return set & -set;
}

export function withoutLsb(set: u64): u64 {
  return set & (set - 1);
}

export function popCount(set: u64): i32 {
  return popcnt(set) as i32;
}

export function fileSquares(file: i32): u64 {
  return FILE_A << (file as u64);
}

export function rankSquares(rank: i32): u64 {
  return RANK_1 << ((rank * 8) as u64);
}

/** What to add to a square to go one rank toward the opponent. */
export function forwardStep(color: i32): i32 {
  return color == WHITE ? 8 : -8;
}

/** Moves every square by `step`. The caller keeps squares from wrapping round an edge. */
export function shift(set: u64, step: i32): u64 {
  return rotl<u64>(set, step as u64);
}

/** A square's rank, counted from a side's own first rank. */
export function relativeRank(square: i32, color: i32): i32 {
  return (square >> 3) ^ (color * 7);
}

/** The distance in king steps. */
export function distance(a: i32, b: i32): i32 {
  return max(abs((a & 7) - (b & 7)), abs((a >> 3) - (b >> 3)));
}

/** The squares to the left and right. */
export function beside(set: u64): u64 {
  return ((set & ~FILE_A) >> 1) | ((set & ~FILE_H) << 1);
}

/** All squares in front of these, as `color` sees it. */
export function frontSpan(set: u64, color: i32): u64 {
  if (color == WHITE) {
    set |= set << 8;
    set |= set << 16;
    return (set | (set << 32)) << 8;
  }
  set |= set >> 8;
  set |= set >> 16;
  return (set | (set >> 32)) >> 8;
}

/** Every square of the files that the set touches. */
export function fileFill(set: u64): u64 {
  return ((set | frontSpan(set, WHITE)) >> 56) * FILE_A;
}

/** In a pair of sets, clears the target, and then moves to it whatever stands on the origin. */
export function moveInPair(pair: v128, origin: v128, target: v128): v128 {
  const arrived = v128.and(i64x2.eq(v128.and(pair, origin), origin), target);
  return v128.or(v128.andnot(pair, v128.or(origin, target)), arrived);
}
