// The kernel's move codes: what kind of move each is, its plain `Move` value, and what it changes.

import type { Move, Piece, Role, Square } from "../core/types.ts";
import { NO_PIECE, NO_ROLE, PAWN } from "../kernel/codes.ts";
import { enPassantOf, inCheck, pieceOn, reserveBoard, turnOf } from "../kernel/memory.ts";
import { colorOf, originOf, packMove, promotionOf, roleOf, targetOf } from "../kernel/packing.ts";
import { type Board, kernel } from "../kernel/wasm.ts";
import { pieceFromCode, roleName, SQUARES } from "./names.ts";

/** Each move has one frozen value, made when first needed, so that game trees share them. */
const MOVES_BY_CODE: (Move | undefined)[] = new Array(1 << 15);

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

export function codeToMove(board: Board, move: number, chess960: boolean): Move {
  if (!chess960 && isCastling(board, move)) {
    move = packMove(originOf(move), kernel.castledKing(originOf(move), targetOf(move)), NO_ROLE);
  }
  return MOVES_BY_CODE[move] ??= Object.freeze({
    from: SQUARES[originOf(move)],
    to: SQUARES[targetOf(move)],
    ...(promotionOf(move) !== NO_ROLE && { promotion: roleName(promotionOf(move)) }),
  });
}

/** A square whose content a move changes. */
export interface SquareChange {
  /** Where the change is. */
  readonly square: Square;
  /** What stood there; `undefined` if it was empty. */
  readonly before: Piece | undefined;
  /** What stands there after the move; `undefined` if it is left empty. */
  readonly after: Piece | undefined;
}

/** What a legal move does. */
export interface MoveFacts {
  /** The piece that moves; the king in castling. */
  readonly role: Role;
  /** The piece that is taken, en passant or not. */
  readonly captured: Role | undefined;
  /** The wing, if the move is castling. */
  readonly castling: "kingside" | "queenside" | undefined;
  /** Whether it takes a pawn en passant. */
  readonly enPassant: boolean;
  /** Whether it gives check, mate included. */
  readonly check: boolean;
  /**
   * Every square that it changes, from a1 up: two, three for en passant, up to four in castling.
   */
  readonly changes: readonly SquareChange[];
}

const next = reserveBoard();

export function describeMove(board: Board, move: number): MoveFacts {
  kernel.play(board, move, next);
  const changes: SquareChange[] = [];
  for (let code = 0; code < SQUARES.length; code++) {
    const before = pieceOn(board, code);
    const after = pieceOn(next, code);
    if (before === after) continue;
    const square = SQUARES[code];
    changes.push({ square, before: pieceFromCode(before), after: pieceFromCode(after) });
  }
  const captured = capturedRole(board, move);
  const wing = isKingside(move) ? "kingside" : "queenside";
  return {
    role: roleName(movingRole(board, move)),
    captured: captured === NO_ROLE ? undefined : roleName(captured),
    castling: isCastling(board, move) ? wing : undefined,
    enPassant: isEnPassant(board, move),
    check: inCheck(next),
    changes,
  };
}
