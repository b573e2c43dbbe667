// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// What the search asks about a move before it plays it.

import { NO_ROLE, PAWN, PROMOTION_SHIFT, SQUARE_MASK, TARGET_SHIFT } from "../../codes";
import { attacks, bishopRays, rookRays } from "../attacks";
import { bit, has } from "../bits";
import { attackers, Board } from "../board";

/** The piece-to index of a null move, or of a move before the root. */
export const NO_PIECE_TO = 0;
export const PIECE_TO_COUNT = 16 * 64;

export function originOf(move: i32): i32 {
  return move & SQUARE_MASK;
}

export function targetOf(move: i32): i32 {
  return (move >> TARGET_SHIFT) & SQUARE_MASK;
}

export function promotionOf(move: i32): i32 {
  return move >> PROMOTION_SHIFT;
}

/** Indexes a move by its piece and target, which mean much the same in different positions. */
export function pieceToIndex(board: Board, move: i32): i32 {
  return (board.pieceOn(originOf(move)) << 6) | targetOf(move);
}

export function capturedRole(board: Board, move: i32): i32 {
  const to = targetOf(move);
  if (to == board.enPassant && board.roleOn(originOf(move)) == PAWN) return PAWN;
  return select(board.roleOn(to), NO_ROLE, has(board.side(board.turn ^ 1), to));
}

export function isQuiet(board: Board, move: i32): bool {
  return (capturedRole(board, move) | promotionOf(move)) == NO_ROLE;
}

/** Whether the man that moves attacks the king, or uncovers one that does. */
export function givesCheck(board: Board, move: i32): bool {
  const from = originOf(move), to = targetOf(move), king = board.king(board.turn ^ 1);
  const occupied = (board.occupied ^ bit(from)) | bit(to);
  if (has(attacks(board.roleOn(from), board.turn, to, occupied), king)) return true;
  return has(bishopRays(king) | rookRays(king), from) &&
    attackers(board, king, board.turn, occupied) != 0;
}
