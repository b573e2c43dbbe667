// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// The hand-written evaluation: a weighted sum of features, tapered from middlegame to endgame.

import { BLACK, WHITE } from "../codes";
import { FEATURES, FULL_PHASE, FULL_SCALE, TEMPO } from "../features";
import { DARK_SQUARES, size } from "./bits";
import { Board } from "./board";
import { scoreCornering, scoreKingAttack, scoreShelter } from "./evaluate_king";
import { scorePassers, scoreStructure } from "./evaluate_pawns";
import { scorePieces, scoreThreats } from "./evaluate_pieces";
import { Counting, COUNTS, Weighing } from "./tally";

/** Pawns and kings seldom move, so what depends only on them is remembered. */
@unmanaged
export class Skeleton {
  key: u64;
  score: i32;
}

const SKELETON_BITS = 13;
const SKELETON_SIZE = 16;
const SKELETONS = memory.data(SKELETON_SIZE << SKELETON_BITS, 64);

/** In the usual points: 3 for a minor piece, 5 for a rook, 9 for a queen. */
function force(board: Board, color: i32): i32 {
  const ours = board.side(color);
  return 3 * size(ours & (board.knights | board.bishops)) + 5 * size(ours & board.rooks) +
    9 * size(ours & board.queens);
}

/** In points, for the side to move. */
export function materialLead(board: Board): i32 {
  const pawns = 2 * size(board.pawns & board.side(board.turn)) - size(board.pawns);
  return pawns + force(board, board.turn) - force(board, board.turn ^ 1);
}

export function phase(board: Board): i32 {
  return min(
    size(board.knights | board.bishops) + 2 * size(board.rooks) + 4 * size(board.queens),
    FULL_PHASE,
  );
}

/** How much of its lead the side that is ahead can hope to turn into a win, of `FULL_SCALE`. */
export function scale(board: Board, leader: i32): i32 {
  const pawns = size(board.pawns & board.side(leader));
  if (pawns == 0) {
    const ours = force(board, leader);
    const onlyKnights = ours == 6 && size(board.knights & board.side(leader)) == 2;
    if (ours <= 3 || onlyKnights) return 2;
    if (ours - force(board, leader ^ 1) <= 3) return 12;
  }
  const oppositeBishops = !(board.knights | board.rooks | board.queens) &&
    size(board.bishops) == 2 &&
    size(board.bishops & board.white) == 1 && size(board.bishops & DARK_SQUARES) == 1;
  return min(oppositeBishops ? 18 + 6 * pawns : 46 + 5 * pawns, FULL_SCALE);
}

/** 1 if the side to move has the force to mate a bare king, -1 if the other has, and else 0. */
export function kingHunter(board: Board): i32 {
  if (size(board.white) > 1 && size(board.black) > 1) return 0;
  const leader = size(board.white) > 1 ? WHITE : BLACK;
  if (force(board, leader) < 5 || scale(board, leader) < FULL_SCALE / 2) return 0;
  return leader == board.turn ? 1 : -1;
}

function scoreSkeleton<Tally>(tally: Tally, board: Board): i32 {
  return scoreStructure(tally, board, WHITE) + scoreShelter(tally, board, WHITE) -
    scoreStructure(tally, board, BLACK) - scoreShelter(tally, board, BLACK);
}

function knownSkeleton(tally: Weighing, board: Board): i32 {
  const men = board.pawns | board.kings;
  let key = (men & board.white) * 0x9e3779b97f4a7c15;
  key = ((key ^ (key >> 29)) + (men & board.black)) * 0xbf58476d1ce4e5b9;
  key = ((key ^ (key >> 32)) + board.kings) * 0x94d049bb133111eb;
  const entry = changetype<Skeleton>(
    SKELETONS + ((key >> (64 - SKELETON_BITS)) as usize) * SKELETON_SIZE,
  );
  if (entry.key != key) {
    entry.key = key;
    entry.score = scoreSkeleton(tally, board);
  }
  return entry.score;
}

function scoreInterplay<Tally>(tally: Tally, board: Board, us: i32): i32 {
  return scoreThreats(tally, board, us) + scoreKingAttack(tally, board, us) +
    scorePassers(tally, board, us) +
    scoreCornering(tally, board, us) + tally.of(us, TEMPO, i32(board.turn == us));
}

function scoreRest<Tally>(tally: Tally, board: Board): i32 {
  const pieces = scorePieces(tally, board, WHITE) - scorePieces(tally, board, BLACK);
  return pieces + scoreInterplay(tally, board, WHITE) - scoreInterplay(tally, board, BLACK);
}

/** In centipawns, for the side to move. */
export function evaluate(board: Board): i32 {
  const tally = changetype<Weighing>(0);
  const both = knownSkeleton(tally, board) + scoreRest(tally, board);
  const middlegame = (both as i16) as i32;
  const endgame = (both - middlegame) >> 16;
  const scaled = endgame * scale(board, endgame >= 0 ? WHITE : BLACK) / FULL_SCALE;
  const value = (middlegame * phase(board) + scaled * (FULL_PHASE - phase(board))) / FULL_PHASE;
  return board.turn == WHITE ? value : -value;
}

/** Fills `COUNTS`. */
export function countFeatures(board: Board): void {
  memory.fill(COUNTS, 0, 2 * FEATURES * 4);
  scoreSkeleton(changetype<Counting>(0), board);
  scoreRest(changetype<Counting>(0), board);
}
