// This thread's instance of the compiled kernel. The functions are documented in `assembly/`.

import { decodeBase64 } from "../core/bytes.ts";
import { WASM_BASE64 } from "./wasm.generated.ts";

/** The address of a board in the kernel's memory. */
export type Board = number & { readonly address: "board" };

/** The address of a list of moves in the kernel's memory. */
export type MoveList = number & { readonly address: "list" };

/** The address of what a move's text says. */
export type PatternRef = number & { readonly address: "pattern" };

/** WebAssembly's `bool`. */
export type Flag = 0 | 1;

/** Bitboards come back as signed 64-bit integers. */
interface KernelFunctions {
  attackersOf(board: Board, square: number, color: number): bigint;
  attacks(role: number, color: number, square: number, occupied: bigint): bigint;
  beginSetup(board: Board, turn: number, halfmoves: number, fullmoves: number): void;
  cannotMate(board: Board, color: number): Flag;
  castledKing(king: number, rook: number): number;
  castlingBlockers(board: Board, king: number, rook: number): bigint;
  castlingDanger(board: Board, king: number, rook: number): number;
  castlingRook(board: Board, wing: number): number;
  countFeatures(board: Board): void;
  countMoves(board: Board): number;
  finishSetup(board: Board, castlingRooks: bigint, enPassant: number): void;
  noisyMoves(board: Board, list: MoveList): number;
  isDraw(board: Board, ply: number): Flag;
  isLegal(board: Board, move: number): Flag;
  kingOf(board: Board, color: number): number;
  legalMoves(board: Board, list: MoveList): number;
  matchingMoves(board: Board, pattern: PatternRef, list: MoveList): number;
  materialLead(board: Board): number;
  origins(board: Board, pattern: PatternRef): bigint;
  pattern(
    role: number,
    file: number,
    rank: number,
    to: number,
    promotion: number,
    wing: number,
  ): PatternRef;
  perft(board: Board, depth: number): number;
  phase(board: Board): number;
  play(board: Board, move: number, next: Board): void;
  putPiece(board: Board, piece: number, square: number): void;
  quietMoves(board: Board, list: MoveList): number;
  reach(board: Board, from: number, obstacles: bigint): bigint;
  recordPly(board: Board, ply: number, followsNull: Flag): void;
  recordRoot(board: Board, earlierKeys: number): void;
  scaleFactor(board: Board, leader: number): number;
  soleMove(board: Board, pattern: PatternRef): number;
  seeGe(board: Board, move: number, threshold: number): Flag;
}

type KernelConstant =
  | "BOARD_SIZE"
  | "CASTLING_ROOKS"
  | "CHECKERS"
  | "COUNTS"
  | "EN_PASSANT"
  | "FREE_MEMORY"
  | "FULLMOVES"
  | "HALFMOVES"
  | "KEY"
  | "MAILBOX"
  | "MAX_PERFT_DEPTH"
  | "PASSED_SQUARE"
  | "ROLES"
  | "ROOT_KEY"
  | "SIDES"
  | "TURN";

const { exports } = new WebAssembly.Instance(new WebAssembly.Module(decodeBase64(WASM_BASE64)));

export const kernel = exports as unknown as KernelFunctions;

export const kernelMemory = exports.memory as WebAssembly.Memory;

export const memory: ArrayBuffer = kernelMemory.buffer as ArrayBuffer;

export function kernelConstant(name: KernelConstant): number {
  return (exports[name] as WebAssembly.Global).value as number;
}
