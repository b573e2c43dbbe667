// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// Making a move, and setting a board up. There is no unmake: to go back, play onto a copy.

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
import { bit, forwardStep, lsb, rankSquares, withoutLsb } from "./bits";
import { attackers, Board, BOARD_SIZE, makePiece } from "./board";
import { castledKing, castledRook } from "./castling";
import { enPassantCapturers } from "./pawns";
import { castlingKey, enPassantKey, turnKey } from "./zobrist";

/** Writes the position after `move` to `next`. The move's legality is the caller's concern. */
export function play(board: Board, move: i32, next: Board): void {
  next.copyFrom(board);
  playInPlace(next, move);
}

/** Makes a move on the board itself. */
export function playInPlace(board: Board, move: i32): void {
  const us = board.turn;
  const passed = board.passedSquare;
  board.halfmoves++;
  board.fullmoves += us;
  board.turn = us ^ 1;
  board.key ^= turnKey();
  board.passedSquare = NO_SQUARE;
  if (board.enPassant != NO_SQUARE) {
    board.key ^= enPassantKey(passed);
    board.enPassant = NO_SQUARE;
  }
  if (move != NULL_MOVE) movePieces(board, us, move, passed);
  findCheckers(board);
}

function movePieces(board: Board, us: i32, move: i32, passed: i32): void {
  const from = move & SQUARE_MASK;
  const to = (move >> TARGET_SHIFT) & SQUARE_MASK;
  const piece = board.pieceOn(from);
  const target = board.pieceOn(to);
  const role = piece & ROLE_MASK;

  const homeRank = rankSquares(us * 7);
  const lostRights = board.castlingRooks & (select(homeRank, bit(from), role == KING) | bit(to));
  if (lostRights) toggleCastling(board, lostRights);
  if (target != NO_PIECE) {
    board.remove(target, to);
    if (target == makePiece(ROOK, us)) return castle(board, us, from, to);
    board.halfmoves = 0;
  }
  board.move(piece, from, to);
  if (role != PAWN) return;

  board.halfmoves = 0;
  const behind = to - forwardStep(us);
  const promotion = move >> PROMOTION_SHIFT;
  if (to == passed) board.remove(makePiece(PAWN, us ^ 1), behind);
  else if ((to ^ from) == 16) offerEnPassant(board, behind);
  else if (promotion != NO_ROLE) {
    board.remove(piece, to);
    board.put(makePiece(promotion, us), to);
  }
}

/**
 * The caller has lifted the rook, since in Chess960 either piece may land where the other stood.
 */
function castle(board: Board, us: i32, king: i32, rook: i32): void {
  board.remove(makePiece(KING, us), king);
  board.put(makePiece(KING, us), castledKing(king, rook));
  board.put(makePiece(ROOK, us), castledRook(king, rook));
}

function toggleCastling(board: Board, rooks: u64): void {
  board.castlingRooks ^= rooks;
  for (let rest = rooks; rest; rest = withoutLsb(rest)) board.key ^= castlingKey(lsb(rest));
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
