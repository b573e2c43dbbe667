// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// The hand-written evaluation: a weighted sum of features, tapered from middlegame to endgame.
//
// The terms are generic over how features are added up. `WeightedSum` serves the search, and
// `FeatureCounter` the explanation and the tuner. So each term is written once, and the search pays
// nothing for the explanation.

import { BLACK, WHITE } from "../codes";
import { FEATURES, FULL_PHASE, FULL_SCALE, TEMPO } from "../features";
import { DARK_SQUARES, popCount } from "./bits";
import { Board } from "./board";
import {
  scoreKingAttack,
  scoreMopUp,
  scorePassedPawns,
  scorePawnStructure,
  scorePieces,
  scoreShelter,
  scoreThreats,
} from "./evaluate_terms";

/** Each feature's weights, with the endgame's in the high 16 bits, so that one sum adds both. */
export const WEIGHTS = memory.data(FEATURES * 4, 64);
/** How often each feature occurs, for White and then for Black. */
export const COUNTS = memory.data(2 * FEATURES * 4, 64);

@unmanaged
export class WeightedSum {
  @inline
  add(_color: i32, feature: i32, count: i32): i32 {
    return load<i32>(feature << 2, WEIGHTS) * count;
  }
}

@unmanaged
export class FeatureCounter {
  add(color: i32, feature: i32, count: i32): i32 {
    const address = COUNTS + (color * FEATURES + feature) * 4;
    store<i32>(address, load<i32>(address) + count);
    return 0;
  }
}

/** An entry of the pawn hash table, which caches the terms that depend only on pawns and kings. */
@unmanaged
export class PawnEntry {
  key: u64;
  score: i32;
}

const PAWN_TABLE_BITS = 13;
const PAWN_ENTRY_SIZE = 16;
const PAWN_TABLE = memory.data(PAWN_ENTRY_SIZE << PAWN_TABLE_BITS, 64);

/** Counts 3 points for a minor piece, 5 for a rook and 9 for a queen. */
export function nonPawnMaterial(board: Board, color: i32): i32 {
  const ours = board.side(color);
  return 3 * popCount(ours & (board.knights | board.bishops)) + 5 * popCount(ours & board.rooks) +
    9 * popCount(ours & board.queens);
}

/** The material lead of the side to move, in pawns. */
export function materialLead(board: Board): i32 {
  const pawns = 2 * popCount(board.pawns & board.side(board.turn)) - popCount(board.pawns);
  return pawns + nonPawnMaterial(board, board.turn) - nonPawnMaterial(board, board.turn ^ 1);
}

export function phase(board: Board): i32 {
  return min(
    popCount(board.knights | board.bishops) + 2 * popCount(board.rooks) +
      4 * popCount(board.queens),
    FULL_PHASE,
  );
}

/** How much of its endgame lead a side can hope to convert, out of `FULL_SCALE`. */
export function scaleFactor(board: Board, leader: i32): i32 {
  const pawns = popCount(board.pawns & board.side(leader));
  if (pawns == 0) {
    const ours = nonPawnMaterial(board, leader);
    const onlyKnights = ours == 6 && popCount(board.knights & board.side(leader)) == 2;
    if (ours <= 3 || onlyKnights) return 2;
    if (ours - nonPawnMaterial(board, leader ^ 1) <= 3) return 12;
  }
  const oppositeBishops = !(board.knights | board.rooks | board.queens) &&
    popCount(board.bishops) == 2 &&
    popCount(board.bishops & board.white) == 1 && popCount(board.bishops & DARK_SQUARES) == 1;
  return min(oppositeBishops ? 18 + 6 * pawns : 46 + 5 * pawns, FULL_SCALE);
}

function scorePawnsAndKings<Sum>(sum: Sum, board: Board): i32 {
  return scorePawnStructure(sum, board, WHITE) + scoreShelter(sum, board, WHITE) -
    scorePawnStructure(sum, board, BLACK) - scoreShelter(sum, board, BLACK);
}

function probePawnTable(sum: WeightedSum, board: Board): i32 {
  const men = board.pawns | board.kings;
  let key = (men & board.white) * 0x9e3779b97f4a7c15;
  key = ((key ^ (key >> 29)) + (men & board.black)) * 0xbf58476d1ce4e5b9;
  key = ((key ^ (key >> 32)) + board.kings) * 0x94d049bb133111eb;
  const entry = changetype<PawnEntry>(
    PAWN_TABLE + ((key >> (64 - PAWN_TABLE_BITS)) as usize) * PAWN_ENTRY_SIZE,
  );
  if (entry.key != key) {
    entry.key = key;
    entry.score = scorePawnsAndKings(sum, board);
  }
  return entry.score;
}

function scoreAttacks<Sum>(sum: Sum, board: Board, us: i32): i32 {
  return scoreThreats(sum, board, us) + scoreKingAttack(sum, board, us) +
    scorePassedPawns(sum, board, us) +
    scoreMopUp(sum, board, us) + sum.add(us, TEMPO, i32(board.turn == us));
}

function scoreUncachedTerms<Sum>(sum: Sum, board: Board): i32 {
  const pieces = scorePieces(sum, board, WHITE) - scorePieces(sum, board, BLACK);
  return pieces + scoreAttacks(sum, board, WHITE) - scoreAttacks(sum, board, BLACK);
}

/** The evaluation in centipawns, for the side to move. */
export function evaluate(board: Board): i32 {
  const sum = changetype<WeightedSum>(0);
  const packed = probePawnTable(sum, board) + scoreUncachedTerms(sum, board);
  const middlegame = (packed as i16) as i32;
  const endgame = (packed - middlegame) >> 16;
  const scaled = endgame * scaleFactor(board, endgame >= 0 ? WHITE : BLACK) / FULL_SCALE;
  const value = (middlegame * phase(board) + scaled * (FULL_PHASE - phase(board))) / FULL_PHASE;
  return board.turn == WHITE ? value : -value;
}

/** Fills `COUNTS`. */
export function countFeatures(board: Board): void {
  memory.fill(COUNTS, 0, 2 * FEATURES * 4);
  scorePawnsAndKings(changetype<FeatureCounter>(0), board);
  scoreUncachedTerms(changetype<FeatureCounter>(0), board);
}
