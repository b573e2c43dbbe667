// Values inside the search: centipawns for the side to move, with mates at the ends of the range.
// Both compilers read this file, so it holds constants only.

export const DRAW = 0;
/** Being mated at ply n scores `n - MATE`, so that a quicker mate is a better one. */
export const MATE = 32_000;
export const INFINITE = MATE + 1;
export const NO_VALUE = -INFINITE - 1;
/** A mate from the table may lie further off than the search itself reaches. */
export const MATE_BOUND = MATE - 1000;
/** A win by the endgame tables counts down from here as a mate does, and is treated as a far one. */
export const TABLEBASE_WIN = MATE_BOUND + 400;

/** The true value is at least, at most, or exactly the stored one. */
export const NO_BOUND = 0;
export const LOWER_BOUND = 1;
export const UPPER_BOUND = 2;
export const EXACT = LOWER_BOUND | UPPER_BOUND;
