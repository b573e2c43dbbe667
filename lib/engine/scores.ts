// From the values of `lib/kernel/values.ts` to the scores that callers see.

import type { Score } from "../core/types.ts";
import { MATE, MATE_BOUND, TABLEBASE_WIN } from "../kernel/values.ts";
import { TABLEBASE_WIN_CP } from "../tablebase/tablebase.ts";

export function isMateValue(value: number): boolean {
  return Math.abs(value) >= MATE_BOUND;
}

/** For integers, `-value` can be negative zero, which would make a search's numbers floats. */
export function negate(value: number): number {
  return 0 - value;
}

export function valueToScore(value: number): Score {
  if (!isMateValue(value)) return { cp: value };
  const plies = TABLEBASE_WIN - Math.abs(value);
  if (plies >= 0) return { cp: Math.sign(value) * (TABLEBASE_WIN_CP - plies) };
  const moves = Math.ceil((MATE - Math.abs(value)) / 2);
  return { mate: value > 0 ? moves : negate(moves) };
}
