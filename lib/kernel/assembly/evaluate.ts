// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// The static evaluation: material and placement, tapered from the middlegame to the endgame.

import { BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, WHITE } from "../codes";
import { attacks } from "./attacks";
import { first, size, withoutFirst } from "./bits";
import { Board } from "./board";

const FULL_PHASE = 24;

/** Two scores in one integer, so that one addition serves both phases. */
function pair(middlegame: i32, endgame: i32): i32 {
  return (endgame << 16) + middlegame;
}

function taper(board: Board, score: i32): i32 {
  const pieces = size(board.knights | board.bishops) + 2 * size(board.rooks) +
    4 * size(board.queens);
  const phase = min(pieces, FULL_PHASE);
  const middlegame = (score as i16) as i32;
  const endgame = (score - middlegame) >> 16;
  return (middlegame * phase + endgame * (FULL_PHASE - phase)) / FULL_PHASE;
}

/** A piece's worth on a square, with ranks counted from its own side. */
function worth(role: i32, file: i32, rank: i32): i32 {
  const centralFile = min(file, 7 - file);
  const centrality = centralFile + min(rank, 7 - rank);
  if (role == PAWN) return pair(80 + centralFile * min(rank, 3) * 3, 95 + rank * rank * 2);
  if (role == KNIGHT) return pair(290 + centrality * 9, 280 + centrality * 8);
  if (role == BISHOP) return pair(315 + centrality * 5, 305 + centrality * 4);
  if (role == ROOK) return pair(450 + centralFile * 4, 520);
  if (role == QUEEN) return pair(950, 950 + centrality * 4);
  return pair((centralFile <= 1 ? 35 : 0) - min(rank, 4) * 25, centrality * 12);
}

function sideScore(board: Board, color: i32): i32 {
  const ours = board.side(color);
  let score = size(ours & board.bishops) > 1 ? pair(30, 45) : 0;
  for (let rest = ours; rest; rest = withoutFirst(rest)) {
    const square = first(rest);
    const role = board.roleOn(square);
    score += worth(role, square & 7, color == WHITE ? square >> 3 : 7 - (square >> 3));
    if (role == PAWN || role == KING) continue;
    score += size(attacks(role, color, square, board.occupied) & ~ours) * pair(3, 3);
  }
  return score;
}

/** In centipawns, for the side to move. */
export function evaluate(board: Board): i32 {
  return taper(board, sideScore(board, board.turn) - sideScore(board, board.turn ^ 1));
}
