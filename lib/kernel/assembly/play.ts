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
import { pawnAttacks } from "./attacks";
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

  const touched = select(board.side(us), bit(from), role == KING) | bit(to);
  toggleCastling(next, board.castlingRooks & touched);
  next.remove(piece, from);
  next.remove(target, to);

  if (target == pieceOf(ROOK, us)) {
    next.put(piece, castledKing(from, to));
    next.put(target, castledRook(from, to));
    return;
  }
  // What kind of move comes next cannot be predicted, so the common kinds take no branch.
  const promotion = move >> PROMOTION_SHIFT;
  const isPawn = role == PAWN;
  const behind = to - forwardStep(us);
  next.put(select(piece, pieceOf(promotion, us), promotion == NO_ROLE), to);
  next.halfmoves = select(0, next.halfmoves, isPawn | (target != NO_PIECE));
  if (isPawn & (to == board.passedSquare)) next.remove(pieceOf(PAWN, us ^ 1), behind);
  offerEnPassant(next, behind, isPawn & ((to ^ from) == 16));
}

function toggleCastling(board: Board, rooks: u64): void {
  board.castlingRooks ^= rooks;
  for (let rest = rooks; rest; rest = withoutFirst(rest)) board.key ^= castlingKey(first(rest));
}

function offerEnPassant(board: Board, square: i32, passed: bool): void {
  board.passedSquare = select(square, NO_SQUARE, passed);
  const beside = pawnAttacks(square & SQUARE_MASK, board.turn ^ 1) & board.pawns &
    board.side(board.turn);
  if (!select(beside, 0, passed) || !enPassantCapturers(board, square)) return;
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
  offerEnPassant(board, enPassant, enPassant != NO_SQUARE);
  findCheckers(board);
}
