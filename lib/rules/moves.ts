// The kernel's moves as plain `Move` values, and what kind of move each is.

import type { Move } from "../core/types.ts";
import { NO_PIECE, NO_ROLE, PAWN } from "../kernel/codes.ts";
import { enPassantOf, pieceOn, turnOf } from "../kernel/memory.ts";
import { colorOf, originOf, packMove, promotionOf, roleOf, targetOf } from "../kernel/packing.ts";
import { type Board, kernel } from "../kernel/wasm.ts";
import { roleName, SQUARES } from "./names.ts";

/** One frozen value for each move, made when first needed, so that game trees share them. */
const VALUES: (Move | undefined)[] = new Array(1 << 15);

export function movingRole(board: Board, move: number): number {
  return roleOf(pieceOn(board, originOf(move)));
}

export function isCastling(board: Board, move: number): boolean {
  const target = pieceOn(board, targetOf(move));
  return target !== NO_PIECE && colorOf(target) === turnOf(board);
}

export function isKingside(castling: number): boolean {
  return targetOf(castling) > originOf(castling);
}

export function isEnPassant(board: Board, move: number): boolean {
  return targetOf(move) === enPassantOf(board) && movingRole(board, move) === PAWN;
}

/** The role that a move takes, or `NO_ROLE`. */
export function capturedRole(board: Board, move: number): number {
  const target = pieceOn(board, targetOf(move));
  if (target === NO_PIECE) return isEnPassant(board, move) ? PAWN : NO_ROLE;
  return colorOf(target) === turnOf(board) ? NO_ROLE : roleOf(target);
}

export function moveValue(board: Board, move: number, chess960: boolean): Move {
  if (!chess960 && isCastling(board, move)) {
    move = packMove(originOf(move), kernel.castledKing(originOf(move), targetOf(move)), NO_ROLE);
  }
  return VALUES[move] ??= Object.freeze({
    from: SQUARES[originOf(move)],
    to: SQUARES[targetOf(move)],
    ...(promotionOf(move) !== NO_ROLE && { promotion: roleName(promotionOf(move)) }),
  });
}
