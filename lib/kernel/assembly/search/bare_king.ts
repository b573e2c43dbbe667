// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// Endings against a bare king, which theory judges better than the network. Its labels do not show
// how to mate, nor which leads cannot win.

import { BLACK, WHITE } from "../../codes";
import { DRAW, NO_VALUE } from "../../values";
import { DARK_SQUARES, distance, FILE_A, FILE_H, has, popCount } from "../bits";
import { Board } from "../board";
import { evaluate, nonPawnMaterial } from "../evaluate";

/** More than the network gives for the same material, so that the search takes the last pawn. */
const KNOWN_WIN = 2000;
/** A step toward the bishop's corner must outweigh the pull of the other two corners. */
const CORNER_STEP = 100;

export function hasBareKing(board: Board): bool {
  return popCount(board.white) == 1 || popCount(board.black) == 1;
}

/** The value for the side to move, or `NO_VALUE` if the network is to judge. */
export function evaluateBareKing(board: Board): i32 {
  const leader = popCount(board.white) > 1 ? WHITE : BLACK;
  if (isTwoKnights(board) || holdsRookPawnsCorner(board, leader)) return DRAW;
  if (nonPawnMaterial(board, leader) < 5) return NO_VALUE;
  const lead = KNOWN_WIN - CORNER_STEP * stepsFromBishopsCorner(board, leader);
  return evaluate(board) + (leader == board.turn ? lead : -lead);
}

/** Two knights can mate, which the search will see, but they cannot force it. */
function isTwoKnights(board: Board): bool {
  return popCount(board.occupied) == 4 && popCount(board.knights) == 2;
}

/** Rook pawns cannot drive a king from their corner, even with a bishop of the other colour. */
function holdsRookPawnsCorner(board: Board, leader: i32): bool {
  if (!board.pawns || (board.knights | board.rooks | board.queens)) return false;
  if ((board.pawns & ~FILE_A) && (board.pawns & ~FILE_H)) return false;
  const corner = (leader == WHITE ? 56 : 0) + (board.pawns & FILE_A ? 0 : 7);
  const cornersShade = has(DARK_SQUARES, corner) ? DARK_SQUARES : ~DARK_SQUARES;
  return !(board.bishops & cornersShade) && distance(board.king(leader ^ 1), corner) <= 1;
}

/** A bishop and a knight force mate only in a corner of the bishop's colour. */
function stepsFromBishopsCorner(board: Board, leader: i32): i32 {
  if (popCount(board.occupied) != 4 || !board.bishops || !board.knights) return 0;
  const king = board.king(leader ^ 1);
  const file = king & 7, rank = king >> 3;
  return 7 - abs(board.bishops & DARK_SQUARES ? 7 - rank - file : rank - file);
}
