// The search's tunable numbers. Margins are in centipawns, and depths in plies. A `_DEPTH` is the
// least depth at which its technique applies, unless its comment says "up to".

/** An aspiration window begins this far to either side of the previous iteration's value. */
export const ASPIRATION_DEPTH = 4;
export const ASPIRATION_WINDOW = 26;

/** Up to this depth, reverse futility pruning cuts a node off that is a margin above beta. */
export const REVERSE_FUTILITY_DEPTH = 8;
export const reverseFutilityMargin = (depth: number, improving: boolean): number =>
  145 * (improving ? depth - 1 : depth) + 15;

export const NULL_MOVE_DEPTH = 3;
/** From this depth, or up to this phase, a null move cutoff is verified in case of zugzwang. */
export const NULL_VERIFICATION_DEPTH = 10;
export const NULL_VERIFICATION_PHASE = 4;
export const nullMoveReduction = (depth: number, surplus: number): number =>
  3 + (depth / 3 | 0) + Math.min(surplus / 265 | 0, 3);

/** Internal iterative reduction searches a node without a ttMove one ply less deep. */
export const IIR_DEPTH = 4;

/**
 * A check that gives up material is still searched deeper if it leaves no more replies than this.
 */
export const CHECK_EXTENSION_REPLIES = 2;

/** The singular extension applies to a ttMove if all other moves fall a margin short of it. */
export const SINGULAR_DEPTH = 7;
export const singularMargin = (depth: number): number => 3 * depth;

/** Late move pruning skips the quiet moves that come after this many moves. */
export const lateMoveCount = (depth: number, improving: boolean): number =>
  (8 + depth * depth) >> (improving ? 0 : 1);

/** Up to this depth, futility pruning assumes that no quiet move gains more than the margin. */
export const FUTILITY_DEPTH = 7;
export const futilityMargin = (depth: number): number => 135 + 160 * depth;
/** Quiescence assumes that a capture which wins no material gains no more than this. */
export const QSEARCH_FUTILITY_MARGIN = 175;

/** Up to this depth, SEE pruning skips a move whose exchange value is below the margin. */
export const SEE_PRUNING_DEPTH = 8;
export const seeMargin = (depth: number, quiet: boolean): number => (quiet ? -60 : -110) * depth;

export const historyBonus = (depth: number): number => Math.min(250 * depth - 150, 2000);
/** This much history is worth a ply of reduction. */
export const HISTORY_PER_PLY = 9000;

export const LMR_DEPTH = 3;
const REDUCTIONS = new Uint8Array(64 * 64).map((_, index) =>
  0.8 + Math.log(Math.max(index >> 6, 1)) * Math.log(Math.max(index & 63, 1)) / 2.4
);

/**
 * Late move reductions: the later a move comes, and the deeper the node, the less it is searched.
 */
export function baseReduction(depth: number, moveCount: number): number {
  return REDUCTIONS[(Math.min(depth, 63) << 6) | Math.min(moveCount, 63)];
}
