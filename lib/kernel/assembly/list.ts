// Where the generator puts its moves. It is generic over these two, so counting costs no writing.
// Each method appends after `count` moves, and returns the new count.

import { KNIGHT, PROMOTION_SHIFT, QUEEN, TARGET_SHIFT } from "../codes";
import { BACK_RANKS, first, has, size, withoutFirst } from "./bits";

/** An array of 16-bit moves. */
@unmanaged
export class MoveList {
  @inline
  at(index: i32): i32 {
    return load<u16>(changetype<usize>(this) + index * 2);
  }

  @inline
  add(count: i32, from: i32, targets: u64): i32 {
    for (let rest = targets; rest; rest = withoutFirst(rest)) {
      this.set(count++, from | (first(rest) << TARGET_SHIFT));
    }
    return count;
  }

  /** The pawn moves that reach `targets` by going `step`, with all four promotions. */
  addPawns(count: i32, step: i32, targets: u64): i32 {
    for (let rest = targets; rest; rest = withoutFirst(rest)) {
      const to = first(rest);
      const move = (to - step) | (to << TARGET_SHIFT);
      if (!has(BACK_RANKS, to)) this.set(count++, move);
      else {for (let role = QUEEN; role >= KNIGHT; role--) {
          this.set(count++, move | (role << PROMOTION_SHIFT));
        }}
    }
    return count;
  }

  @inline
  private set(index: i32, move: i32): void {
    store<u16>(changetype<usize>(this) + index * 2, move);
  }
}

@unmanaged
export class MoveCounter {
  @inline
  add(count: i32, _from: i32, targets: u64): i32 {
    return count + size(targets);
  }

  @inline
  addPawns(count: i32, _step: i32, targets: u64): i32 {
    return count + size(targets) + 3 * size(targets & BACK_RANKS);
  }
}

export const COUNT_ONLY = changetype<MoveCounter>(0);
