// Move lists: arrays of 16-bit moves. Each function appends after `count` and returns the new count.

import { KNIGHT, PROMOTION_SHIFT, QUEEN, TARGET_SHIFT } from "../codes";
import { BACK_RANKS, first, size, withoutFirst } from "./bits";

/** In place of a list: count the moves and write none. */
export const COUNT_ONLY: usize = 0;

export function moveAt(list: usize, index: i32): i32 {
  return load<u16>(list + index * 2);
}

export function setMove(list: usize, index: i32, move: i32): void {
  store<u16>(list + index * 2, move);
}

export function addMoves(list: usize, count: i32, from: i32, targets: u64): i32 {
  if (list == COUNT_ONLY) return count + size(targets);
  for (let rest = targets; rest; rest = withoutFirst(rest)) {
    setMove(list, count++, from | (first(rest) << TARGET_SHIFT));
  }
  return count;
}

/** Adds the pawn moves that reach `targets` by going `step`, with all four promotions. */
export function addPawnMoves(list: usize, count: i32, step: i32, targets: u64): i32 {
  if (list == COUNT_ONLY) return count + size(targets) + 3 * size(targets & BACK_RANKS);
  for (let rest = targets; rest; rest = withoutFirst(rest)) {
    const to = first(rest);
    const move = (to - step) | (to << TARGET_SHIFT);
    if (to >= 8 && to < 56) setMove(list, count++, move);
    else count = addPromotions(list, count, move);
  }
  return count;
}

function addPromotions(list: usize, count: i32, move: i32): i32 {
  for (let role = QUEEN; role >= KNIGHT; role--) {
    setMove(list, count++, move | (role << PROMOTION_SHIFT));
  }
  return count;
}
