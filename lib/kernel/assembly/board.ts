// One position in memory, and who attacks what in it.

import { COLOR_SHIFT, NO_PIECE, PAWN, ROLE_MASK } from "../codes";
import {
  bishopAttacks,
  bishopRays,
  kingAttacks,
  knightAttacks,
  pawnAttacks,
  rookAttacks,
  rookRays,
} from "./attacks";
import { bit, lsb } from "./bits";
import { pieceKey } from "./zobrist";

/** These fields are followed by a mailbox of 64 bytes, the piece on each square. */
@unmanaged
export class Board {
  white: u64;
  black: u64;
  pawns: u64;
  knights: u64;
  bishops: u64;
  rooks: u64;
  queens: u64;
  kings: u64;
  castlingRooks: u64;
  checkers: u64;
  key: u64;
  turn: i32;
  /** The square that a pawn's double step has just passed over. */
  passedSquare: i32;
  /** The passed square, but only when a capture there is legal, as the repetition rule asks. */
  enPassant: i32;
  halfmoves: i32;
  fullmoves: i32;

  @inline
  get occupied(): u64 {
    return this.white | this.black;
  }

  @inline
  side(color: i32): u64 {
    return load<u64>(this.sideAddress(color));
  }

  @inline
  role(role: i32): u64 {
    return load<u64>(this.roleAddress(role));
  }

  @inline
  king(color: i32): i32 {
    return lsb(this.kings & this.side(color));
  }

  @inline
  pieceOn(square: i32): i32 {
    return load<u8>(changetype<usize>(this) + square, MAILBOX);
  }

  @inline
  roleOn(square: i32): i32 {
    return this.pieceOn(square) & ROLE_MASK;
  }

  @inline
  put(piece: i32, square: i32): void {
    this.toggle(piece, bit(square), pieceKey(piece, square));
    store<u8>(changetype<usize>(this) + square, piece, MAILBOX);
  }

  @inline
  remove(piece: i32, square: i32): void {
    this.toggle(piece, bit(square), pieceKey(piece, square));
    store<u8>(changetype<usize>(this) + square, NO_PIECE, MAILBOX);
  }

  /** Moves a piece to an empty square. */
  @inline
  move(piece: i32, from: i32, to: i32): void {
    this.toggle(piece, bit(from) | bit(to), pieceKey(piece, from) ^ pieceKey(piece, to));
    store<u8>(changetype<usize>(this) + from, NO_PIECE, MAILBOX);
    store<u8>(changetype<usize>(this) + to, piece, MAILBOX);
  }

  /** The copy is unrolled, since `memory.copy` makes a call that costs more than the copy. */
  @inline
  copyFrom(source: Board): void {
    const from = changetype<usize>(source);
    const to = changetype<usize>(this);
    v128.store(to, v128.load(from, 0), 0);
    v128.store(to, v128.load(from, 16), 16);
    v128.store(to, v128.load(from, 32), 32);
    v128.store(to, v128.load(from, 48), 48);
    v128.store(to, v128.load(from, 64), 64);
    v128.store(to, v128.load(from, 80), 80);
    v128.store(to, v128.load(from, 96), 96);
    v128.store(to, v128.load(from, 112), 112);
    v128.store(to, v128.load(from, 128), 128);
    v128.store(to, v128.load(from, 144), 144);
    v128.store(to, v128.load(from, 160), 160);
  }

  @inline
  private toggle(piece: i32, squares: u64, key: u64): void {
    const side = this.sideAddress(piece >> COLOR_SHIFT);
    const role = this.roleAddress(piece & ROLE_MASK);
    store<u64>(side, load<u64>(side) ^ squares);
    store<u64>(role, load<u64>(role) ^ squares);
    this.key ^= key;
  }

  @inline
  private sideAddress(color: i32): usize {
    return changetype<usize>(this) + offsetof<Board>("white") + color * 8;
  }

  @inline
  private roleAddress(role: i32): usize {
    return changetype<usize>(this) + offsetof<Board>("pawns") + (role - PAWN) * 8;
  }
}

export const MAILBOX: usize = 112;
export const BOARD_SIZE: usize = MAILBOX + 64;

export function makePiece(role: i32, color: i32): i32 {
  return role | (color << COLOR_SHIFT);
}

/** The pieces of `color` that attack a square, if only the squares of `occupied` held pieces. */
export function attackers(board: Board, square: i32, color: i32, occupied: u64): u64 {
  const theirs = board.side(color) & occupied;
  let found = (pawnAttacks(square, color ^ 1) & board.pawns) |
    (knightAttacks(square) & board.knights) |
    (kingAttacks(square) & board.kings);
  const diagonal = (board.bishops | board.queens) & theirs;
  if (diagonal & bishopRays(square)) found |= diagonal & bishopAttacks(square, occupied);
  const straight = (board.rooks | board.queens) & theirs;
  if (straight & rookRays(square)) found |= straight & rookAttacks(square, occupied);
  return found & theirs;
}
