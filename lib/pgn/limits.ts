// What one game may hold. Each is far above real use, and keeps bad input from using up memory.

export const MAX_GAME_BYTES = 16 << 20;
export const MAX_NESTING = 10_000;
export const MAX_MOVES = 1_000_000;
export const MAX_FAULTS = 100_000;
/** Past this many, a game's further warnings are not listed. */
export const MAX_WARNINGS = 100;
