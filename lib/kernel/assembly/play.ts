// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// Making a move, and setting a board up. A move is played onto a copy, so there is no unmake.

import {
  BLACK,
  KING,
  NO_PIECE,
  NO_ROLE,
  NO_SQUARE,
  NULL_MOVE,
  PAWN,
  PROMOTION_SHIFT,
  ROLE_MASK,
  ROOK,
  SQUARE_MASK,
  TARGET_SHIFT,
} from "../codes";
import { bit, first, forwardStep, withoutFirst } from "./bits";
import { attackers, Board, BOARD_SIZE, pieceOf } from "./board";
import { castledKing, castledRook } from "./castling";
import { enPassantCapturers } from "./pawns";
import { castlingKey, enPassantKey, turnKey } from "./zobrist";

/** Writes the position after `move` to `next`. The move's legality is the caller's concern. */
export function play(board: Board, move: i32, next: Board): void {
  next.copyFrom(board);
  next.halfmoves++;
  next.fullmoves += board.turn;
  next.turn = board.turn ^ 1;
  next.key ^= turnKey();
  next.passedSquare = NO_SQUARE;
  if (board.enPassant != NO_SQUARE) {
    next.key ^= enPassantKey(board.enPassant);
    next.enPassant = NO_SQUARE;
  }
  if (move != NULL_MOVE) movePieces(board, move, next);
  findCheckers(next);
}

function movePieces(board: Board, move: i32, next: Board): void {
  const us = board.turn;
  const from = move & SQUARE_MASK;
  const to = (move >> TARGET_SHIFT) & SQUARE_MASK;
  const piece = board.pieceOn(from);
  const target = board.pieceOn(to);
  const role = piece & ROLE_MASK;

  const touched = role == KING ? board.side(us) | bit(to) : bit(from) | bit(to);
  toggleCastling(next, board.castlingRooks & touched);
  next.remove(piece, from);
  if (target != NO_PIECE) next.remove(target, to);

  if (target == pieceOf(ROOK, us)) {
    next.put(piece, castledKing(from, to));
    next.put(target, castledRook(from, to));
    return;
  }
  const promotion = move >> PROMOTION_SHIFT;
  next.put(promotion == NO_ROLE ? piece : pieceOf(promotion, us), to);
  if (role == PAWN || target != NO_PIECE) next.halfmoves = 0;
  if (role != PAWN) return;

  const behind = to - forwardStep(us);
  if (to == board.passedSquare) next.remove(pieceOf(PAWN, us ^ 1), behind);
  else if (abs(to - from) == 16) offerEnPassant(next, behind);
}

function toggleCastling(board: Board, rooks: u64): void {
  board.castlingRooks ^= rooks;
  for (let rest = rooks; rest; rest = withoutFirst(rest)) board.key ^= castlingKey(first(rest));
}

function offerEnPassant(board: Board, square: i32): void {
  board.passedSquare = square;
  if (!enPassantCapturers(board, square)) return;
  board.enPassant = square;
  board.key ^= enPassantKey(square);
}

function findCheckers(board: Board): void {
  board.checkers = attackers(board, board.king(board.turn), board.turn ^ 1, board.occupied);
}

/** The first step of setting up: an empty board. */
export function beginSetup(board: Board, turn: i32, halfmoves: i32, fullmoves: i32): void {
  memory.fill(changetype<usize>(board), 0, BOARD_SIZE);
  board.turn = turn;
  board.key = turn == BLACK ? turnKey() : 0;
  board.passedSquare = NO_SQUARE;
  board.enPassant = NO_SQUARE;
  board.halfmoves = halfmoves;
  board.fullmoves = fullmoves;
}

export function putPiece(board: Board, piece: i32, square: i32): void {
  board.put(piece, square);
}

/** The last step of setting up, once both kings stand on the board. */
export function finishSetup(board: Board, castlingRooks: u64, enPassant: i32): void {
  toggleCastling(board, castlingRooks);
  if (enPassant != NO_SQUARE) offerEnPassant(board, enPassant);
  findCheckers(board);
}
