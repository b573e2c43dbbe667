// Two ways to add up features. The evaluation is generic over them, so it is written once, and the
// search pays nothing for its being explainable.

import { FEATURES } from "../features";

/** For each feature, its endgame weight above its middlegame weight, so that one sum serves both. */
export const WEIGHTS = memory.data(FEATURES * 4, 64);
/** How often each feature stood, for White and then for Black. */
export const COUNTS = memory.data(2 * FEATURES * 4, 64);

@unmanaged
export class Weighing {
  @inline
  of(_color: i32, feature: i32, count: i32): i32 {
    return load<i32>(feature << 2, WEIGHTS) * count;
  }
}

@unmanaged
export class Counting {
  of(color: i32, feature: i32, count: i32): i32 {
    const address = COUNTS + (color * FEATURES + feature) * 4;
    store<i32>(address, load<i32>(address) + count);
    return 0;
  }
}
