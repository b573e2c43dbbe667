// Boards and move lists in the kernel's memory, by name. Modules reserve theirs once, as they load;
// they may share them among callers because no function pauses while it uses one.

import { MAX_MOVES, PAWN, PGN_MEMORY } from "./codes.ts";
import { type Board, kernelConstant, memory, type MoveList } from "./wasm.ts";

/** A board's 32-bit words, kept outside the kernel. A typed array takes far longer to allocate. */
export type BoardSnapshot = ArrayLike<number> & { readonly address: "snapshot" };

const u8 = new Uint8Array(memory);
const u16 = new Uint16Array(memory);
const i32 = new Int32Array(memory);
const u64 = new BigUint64Array(memory);

export const BOARD_SIZE = kernelConstant("BOARD_SIZE");
export const BOARD_WORDS = BOARD_SIZE >> 2;
const CASTLING_ROOKS = kernelConstant("CASTLING_ROOKS");
const CHECKERS = kernelConstant("CHECKERS");
const EN_PASSANT = kernelConstant("EN_PASSANT");
const FULLMOVES = kernelConstant("FULLMOVES");
const HALFMOVES = kernelConstant("HALFMOVES");
const KEY = kernelConstant("KEY");
const MAILBOX = kernelConstant("MAILBOX");
const PASSED_SQUARE = kernelConstant("PASSED_SQUARE");
const ROLES = kernelConstant("ROLES");
const SIDES = kernelConstant("SIDES");
const TURN = kernelConstant("TURN");

const CACHE_LINE = 64;
let free = kernelConstant("FREE_MEMORY");

function reserve(size: number): number {
  const address = Math.ceil(free / CACHE_LINE) * CACHE_LINE;
  free = address + size;
  if (free > PGN_MEMORY) throw new RangeError("The kernel's memory is used up");
  return address;
}

export const reserveBoard = (): Board => reserve(BOARD_SIZE) as Board;
export const reserveList = (): MoveList => reserve(MAX_MOVES * 2) as MoveList;

export function saveBoard(board: Board): BoardSnapshot {
  const words = new Array<number>(BOARD_WORDS);
  for (let index = 0; index < BOARD_WORDS; index++) words[index] = i32[(board >> 2) + index];
  return words as number[] & BoardSnapshot;
}

export function restoreBoard(board: Board, snapshot: BoardSnapshot): void {
  for (let index = 0; index < BOARD_WORDS; index++) i32[(board >> 2) + index] = snapshot[index];
}

export function copyBoard(from: Board, to: Board): void {
  u8.copyWithin(to, from, from + BOARD_SIZE);
}

export const moveAt = (list: MoveList, index: number): number => u16[(list >> 1) + index];

export function movesIn(list: MoveList, count: number): Uint16Array {
  return u16.subarray(list >> 1, (list >> 1) + count);
}

export const pieceOn = (board: Board, square: number): number => u8[board + MAILBOX + square];
export const turnOf = (board: Board): number => i32[(board + TURN) >> 2];
export const passedSquareOf = (board: Board): number => i32[(board + PASSED_SQUARE) >> 2];
export const enPassantOf = (board: Board): number => i32[(board + EN_PASSANT) >> 2];
export const halfmovesOf = (board: Board): number => i32[(board + HALFMOVES) >> 2];
export const fullmovesOf = (board: Board): number => i32[(board + FULLMOVES) >> 2];
export const castlingRooksOf = (board: Board): bigint => u64[(board + CASTLING_ROOKS) >> 3];
export const checkersOf = (board: Board): bigint => u64[(board + CHECKERS) >> 3];
export const keyOf = (board: Board): bigint => u64[(board + KEY) >> 3];

/** One side's castling rooks, as a bit for each file. */
export function castlingFilesOf(board: Board, color: number): number {
  return u8[board + CASTLING_ROOKS + 7 * color];
}

/** Plies since move 1 began, by the board's own counters. */
export const boardPly = (board: Board): number => (fullmovesOf(board) - 1) * 2 + turnOf(board);

/** The halves of the key serve code that must not allocate a `bigint`. */
export const keyLowOf = (board: Board): number => i32[(board + KEY) >> 2];
export const keyHighOf = (board: Board): number => i32[((board + KEY) >> 2) + 1];

/** As much of the key as a number can hold: 53 bits, plenty for a table of thousands. */
export function shortKeyOf(board: Board): number {
  return keyHighOf(board) * 2 ** 21 + (keyLowOf(board) >>> 11);
}

export function inCheck(board: Board): boolean {
  const index = (board + CHECKERS) >> 2;
  return (i32[index] | i32[index + 1]) !== 0;
}

export function sideOf(board: Board, color: number): bigint {
  return u64[((board + SIDES) >> 3) + color];
}

export function piecesOf(board: Board, role: number, color: number): bigint {
  return u64[((board + ROLES) >> 3) + role - PAWN] & sideOf(board, color);
}
