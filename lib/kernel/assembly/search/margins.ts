// The search's tunable numbers. Margins are in centipawns, and depths in plies. A `_DEPTH` is the
// least depth at which its technique applies, unless its comment says "up to".

/** Up to this depth, reverse futility pruning cuts a node off that is a margin above beta. */
export const REVERSE_FUTILITY_DEPTH = 8;

/** The evaluation hardly sees that a piece is attacked, so the margin allows for that. */
export function reverseFutilityMargin(depth: i32, improving: bool, isThreatened: bool): i32 {
  return 70 + 200 * depth - 170 * i32(improving) + 280 * i32(isThreatened);
}

export const NULL_MOVE_DEPTH = 4;
/** From this depth, or up to this phase, a null move cutoff is verified in case of zugzwang. */
export const NULL_VERIFICATION_DEPTH = 12;
export const NULL_VERIFICATION_PHASE = 4;

export function nullMoveReduction(depth: i32, surplus: i32): i32 {
  return (11 + depth) / 3 + min(surplus / 250, 3);
}

/** ProbCut takes a capture for a cutoff if a shallower search puts it a margin above beta. */
export const PROBCUT_DEPTH = 5;
export const PROBCUT_REDUCTION = 4;
export const PROBCUT_MARGIN = 200;

/** Internal iterative reduction searches a node without a ttMove one ply less deep. */
export const IIR_DEPTH = 4;

/** A check that gives up material is still extended if it leaves no more replies than this. */
export const CHECK_EXTENSION_REPLIES = 2;

/** The singular extension applies to a ttMove if all other moves fall a margin short of it. */
export const SINGULAR_DEPTH = 6;

export function singularMargin(depth: i32): i32 {
  return 3 * depth / 2;
}

/** If they fall this much further short it is extended twice, but only so often in a line. */
export const DOUBLE_EXTENSION_MARGIN = 20;
export const MAX_DOUBLE_EXTENSIONS = 6;

/** Late move pruning skips the quiet moves that come after this many moves. */
export function lateMoveCount(depth: i32, improving: bool): i32 {
  return (8 + 11 * depth * depth / 8) >> i32(!improving);
}

/** Up to this depth, futility pruning assumes that no quiet move gains more than the margin. */
export const FUTILITY_DEPTH = 7;

export function futilityMargin(depth: i32): i32 {
  return 200 + 145 * depth;
}

/** Quiescence assumes that a capture which wins no material gains no more than this. */
export const QSEARCH_FUTILITY_MARGIN = 250;

/** Up to this depth, SEE pruning skips a move whose exchange value is below the margin. */
export const SEE_PRUNING_DEPTH = 8;

export function seeMargin(depth: i32, quiet: bool): i32 {
  return (quiet ? -55 : -150) * depth;
}

/** Up to this depth, it also skips a check, by the margin of a capture. */
export const CHECK_PRUNING_DEPTH = 3;

export function historyBonus(depth: i32): i32 {
  return min(400 * depth - 240, 3200);
}

/** The side to move always seems a little better, so a move may lose that much and still be good. */
export function evalGainBonus(gain: i32): i32 {
  return max(-300, min(4 * (gain + 30), 300));
}

export const LMR_DEPTH = 2;
/** A move that was reduced by this much gets a ply back if it improved its side's evaluation. */
export const HINDSIGHT_REDUCTION = 3;
/** Reductions are counted in fractions of a ply. */
export const PLY = 1024;
/** This much history is worth a ply of reduction. */
export const HISTORY_PER_PLY = 7500;
/** A reduced move that beats the best by this much is searched again a ply deeper than usual. */
export const DEEPER_MARGIN = 60;

const LOGARITHMS = memory.data(256);
for (let n = 1; n < 256; n++) store<u8>(LOGARITHMS + n, (Mathf.log(n as f32) * 21) as i32);

/** The later a move comes, and the deeper the node, the less it is searched. */
export function baseReduction(depth: i32, moveCount: i32): i32 {
  return 1000 + (load<u8>(LOGARITHMS + depth) as i32) * load<u8>(LOGARITHMS + min(moveCount, 255));
}
