// What a legal move does.

import type { Piece, Role, Square } from "../core/types.ts";
import { NO_ROLE } from "../kernel/codes.ts";
import { inCheck, pieceOn, reserveBoard } from "../kernel/memory.ts";
import { type Board, kernel } from "../kernel/wasm.ts";
import { capturedRole, isCastling, isEnPassant, isKingside, movingRole } from "./moves.ts";
import { pieceFromCode, roleName, SQUARES } from "./names.ts";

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
  /** Every square that it changes, from a1 up: two, three for en passant, up to four in castling. */
  readonly changes: readonly SquareChange[];
}

const next = reserveBoard();

export function factsOf(board: Board, move: number): MoveFacts {
  kernel.play(board, move, next);
  const changes: SquareChange[] = [];
  SQUARES.forEach((square, code) => {
    const before = pieceFromCode(pieceOn(board, code));
    const after = pieceFromCode(pieceOn(next, code));
    if (before !== after) changes.push({ square, before, after });
  });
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
