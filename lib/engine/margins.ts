// The numbers that decide what the search leaves out. Margins are in centipawns, depths in plies.

/** The first depth that starts from a window around the last value, and that window's half-width. */
export const ASPIRATION_DEPTH = 4;
export const ASPIRATION_WINDOW = 26;

/** Reverse futility: a position this far above beta will stay above it. */
export const REVERSE_FUTILITY_DEPTH = 8;
export const reverseFutilityMargin = (depth: number, improving: boolean): number =>
  145 * (improving ? depth - 1 : depth) + 15;

export const NULL_MOVE_DEPTH = 3;
/** From this depth, or with this few pieces, a real search checks a null move's verdict for zugzwang. */
export const NULL_VERIFICATION_DEPTH = 10;
export const NULL_VERIFICATION_PHASE = 4;
export const nullMoveReduction = (depth: number, surplus: number): number =>
  3 + (depth / 3 | 0) + Math.min(surplus / 265 | 0, 3);

/** From this depth, a node that the table knows nothing of is searched a ply less. */
export const IIR_DEPTH = 4;

/** A check that gives up material is still searched deeper if it leaves no more replies than this. */
export const CHECK_EXTENSION_REPLIES = 2;

/** A table move is searched deeper if all others fall this far short of it. */
export const SINGULAR_DEPTH = 7;
export const singularMargin = (depth: number): number => 3 * depth;

/** After this many moves, the remaining quiet ones are not worth trying. */
export const lateMoveCount = (depth: number, improving: boolean): number =>
  (8 + depth * depth) >> (improving ? 0 : 1);

/** Futility: no quiet move gains more than this. */
export const FUTILITY_DEPTH = 7;
export const futilityMargin = (depth: number): number => 135 + 160 * depth;
/** The same in quiescence, for a capture that wins no material. */
export const QSEARCH_FUTILITY_MARGIN = 175;

/** A move that gives up more material than this is not worth trying. */
export const SEE_PRUNING_DEPTH = 8;
export const seeMargin = (depth: number, quiet: boolean): number => (quiet ? -60 : -110) * depth;

export const historyBonus = (depth: number): number => Math.min(250 * depth - 150, 2000);
/** This much history is worth a ply of reduction. */
export const HISTORY_PER_PLY = 9000;

export const LMR_DEPTH = 3;
const REDUCTIONS = new Uint8Array(64 * 64).map((_, index) =>
  0.8 + Math.log(Math.max(index >> 6, 1)) * Math.log(Math.max(index & 63, 1)) / 2.4
);

/** Late move reductions: the later a move comes, and the deeper the node, the less it is searched. */
export function baseReduction(depth: number, count: number): number {
  return REDUCTIONS[(Math.min(depth, 63) << 6) | Math.min(count, 63)];
}
