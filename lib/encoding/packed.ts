// Positions in 29 bytes or fewer, and those bytes as a code in the URL-safe base64 of RFC 4648,
// without padding. This is a stored format: `docs/formats.md` gives it bit by bit.

import { decodeBase64 } from "../core/bytes.ts";
import { ChessError, quote } from "../core/error.ts";
import { withCommas } from "../core/format.ts";
import type { Piece, Square } from "../core/types.ts";
import { BLACK, NO_SQUARE, PAWN, WHITE } from "../kernel/codes.ts";
import { castlingRooksOf, enPassantOf, pieceOn, sideOf, turnOf } from "../kernel/memory.ts";
import { colorOf, roleOf, squaresIn } from "../kernel/packing.ts";
import type { Board } from "../kernel/wasm.ts";
import { COLORS, ROLES, SQUARES } from "../rules/names.ts";
import { loadBoard, Position } from "../rules/position.ts";
import type { Setup } from "../rules/setup.ts";

/** How to pack a position. */
export interface PackOptions {
  /** With `false` the move counters are left out, and unpack as `0 1`. */
  readonly counters?: boolean;
}

// The first byte.
const VERSION = 1;
const VERSION_SHIFT = 4;
const CHESS960_BIT = 0b1000;
const BLACK_TO_MOVE_BIT = 0b0100;
const COUNTER_WIDTH_MASK = 0b0011;

const OCCUPANCY_AT = 1;
const MEN_AT = 9;
const MAX_MEN = 32;
const MAX_PACKED_COUNTER = 0xffff;

// A man is four bits: his colour, then his role or one of these two.
const BLACK_MAN_BIT = 0b1000;
const CASTLING_ROOK = 6;
const CAPTURABLE_PAWN = 7;
const ROLE_OF_KIND = [...ROLES, "rook", "pawn"] as const;

/** Converts between an en passant square and the square of its pawn, in either direction. */
const acrossStep = (square: number): number => square ^ 8;

function invalidPacking(reason: string): ChessError {
  return new ChessError("invalid-data", `invalid packed position: ${reason}`);
}

function tooLarge(limit: string): ChessError {
  return new ChessError("limit-exceeded", `a packed position holds ${limit}`);
}

function packMen(board: Board, squares: readonly number[]): number[] {
  const rooks = squaresIn(castlingRooksOf(board));
  const capturable = enPassantOf(board) === NO_SQUARE ? NO_SQUARE : acrossStep(enPassantOf(board));
  return squares.map((square) => {
    const piece = pieceOn(board, square);
    const side = colorOf(piece) === BLACK ? BLACK_MAN_BIT : 0;
    if (square === capturable) return side | CAPTURABLE_PAWN;
    return side | (rooks.includes(square) ? CASTLING_ROOK : roleOf(piece) - PAWN);
  });
}

/** Both counters, in the fewest bytes that hold each: none at all for `0 1`. */
function counterBytes({ halfmoves, fullmoves }: Position): number[] {
  const counters = [halfmoves, fullmoves - 1];
  const largest = Math.max(...counters);
  if (largest > MAX_PACKED_COUNTER) {
    const limits =
      `a halfmove clock up to ${withCommas(MAX_PACKED_COUNTER)} and a move number up to ` +
      withCommas(MAX_PACKED_COUNTER + 1);
    throw tooLarge(`${limits}, not ${halfmoves} and ${fullmoves}; pack it without its counters`);
  }
  if (largest > 0xff) return counters.flatMap((counter) => [counter & 0xff, counter >> 8]);
  return largest > 0 ? counters : [];
}

/**
 * A position in at most 29 bytes, or 25 without its counters. Each position has one encoding, the
 * same in every version, so the bytes may be stored and compared.
 *
 * @throws {ChessError} `limit-exceeded` for more than 32 men, or counters beyond 16 bits
 *
 * @example
 * ```ts
 * import { packPosition, Position, unpackPosition } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * const position = Position.initial().play("e4").play("c5");
 * assert.equal(packPosition(position).length, 27);
 * assert.equal(unpackPosition(packPosition(position)).toFen(), position.toFen());
 * ```
 */
export function packPosition(position: Position, options: PackOptions = {}): Uint8Array {
  const counters = options.counters === false ? [] : counterBytes(position);
  const board = loadBoard(position);
  const squares = squaresIn(sideOf(board, WHITE) | sideOf(board, BLACK));
  if (squares.length > MAX_MEN) throw tooLarge(`up to ${MAX_MEN} men, not ${squares.length}`);

  const countersAt = MEN_AT + Math.ceil(squares.length / 2);
  const bytes = new Uint8Array(countersAt + counters.length);
  bytes[0] = (VERSION << VERSION_SHIFT) | (position.chess960 ? CHESS960_BIT : 0) |
    (turnOf(board) === BLACK ? BLACK_TO_MOVE_BIT : 0) | (counters.length / 2);
  for (const square of squares) bytes[OCCUPANCY_AT + (square >> 3)] |= 1 << (square & 7);
  packMen(board, squares).forEach((man, nth) =>
    bytes[MEN_AT + (nth >> 1)] |= man << nibbleShift(nth)
  );
  bytes.set(counters, countersAt);
  return bytes;
}

/** The first of a byte's two men is in its high half. */
function nibbleShift(nth: number): number {
  return nth % 2 === 0 ? 4 : 0;
}

function readMen(
  bytes: Uint8Array,
  squares: readonly number[],
): Pick<Setup, "pieces" | "castling" | "enPassant"> {
  const pieces: Partial<Record<Square, Piece>> = {};
  const castling: Square[] = [];
  let enPassant: Square | undefined;
  squares.forEach((square, nth) => {
    const man = (bytes[MEN_AT + (nth >> 1)] >> nibbleShift(nth)) & 0xf;
    const kind = man & ~BLACK_MAN_BIT;
    const color = COLORS[man & BLACK_MAN_BIT ? BLACK : WHITE];
    pieces[SQUARES[square]] = { color, role: ROLE_OF_KIND[kind] };
    if (kind === CASTLING_ROOK) castling.push(SQUARES[square]);
    if (kind === CAPTURABLE_PAWN) enPassant = SQUARES[acrossStep(square)];
  });
  return { pieces, castling, enPassant };
}

function readSetup(bytes: Uint8Array): Setup {
  if (bytes.length < MEN_AT) throw invalidPacking("it is too short to hold a board");
  const version = bytes[0] >> VERSION_SHIFT;
  if (version !== VERSION) throw invalidPacking(`its version is ${version}, not ${VERSION}`);
  const width = bytes[0] & COUNTER_WIDTH_MASK;
  if (width > 2) throw invalidPacking(`its counters are ${width} bytes wide, and 2 is the most`);

  const squares = [...SQUARES.keys()]
    .filter((square) => bytes[OCCUPANCY_AT + (square >> 3)] & (1 << (square & 7)));
  if (squares.length > MAX_MEN) throw invalidPacking(`it has ${squares.length} men`);
  const countersAt = MEN_AT + Math.ceil(squares.length / 2);
  const length = countersAt + 2 * width;
  if (bytes.length !== length) {
    throw invalidPacking(`it needs ${length} bytes, and has ${bytes.length}`);
  }

  const counterAt = (at: number): number =>
    bytes.subarray(at, at + width).reduceRight((value, byte) => (value << 8) | byte, 0);
  return {
    ...readMen(bytes, squares),
    turn: bytes[0] & BLACK_TO_MOVE_BIT ? "black" : "white",
    halfmoves: counterAt(countersAt),
    fullmoves: counterAt(countersAt + width) + 1,
    chess960: (bytes[0] & CHESS960_BIT) !== 0,
  };
}

/**
 * The position that {@linkcode packPosition} gave these bytes for. No other bytes are accepted.
 *
 * @throws {ChessError} `invalid-data` or `illegal-setup`
 */
export function unpackPosition(bytes: Uint8Array): Position {
  const position = Position.fromSetup(readSetup(bytes));
  // This one test covers padding, needless width, an en passant that is not legal, and the flag.
  if (packPosition(position).every((byte, at) => byte === bytes[at])) return position;
  throw invalidPacking(`this is not how ${position.toFen()} is packed`);
}

function toBase64(bytes: Uint8Array): string {
  const text = btoa(String.fromCharCode(...bytes));
  return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64(text: string): Uint8Array {
  return decodeBase64(text.replaceAll("-", "+").replaceAll("_", "/"));
}

/**
 * A packed position as at most 39 characters that are safe in a URL. The first is always a letter.
 *
 * @throws {ChessError} `limit-exceeded`, as {@linkcode packPosition} does
 *
 * @example
 * ```ts
 * import { makePositionCode, parsePositionCode, Position } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * const position = Position.fromFen("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1");
 * assert.equal(makePositionCode(position), "EBAQAAAAAAAQUNA");
 * assert.equal(parsePositionCode("EBAQAAAAAAAQUNA").toFen(), position.toFen());
 * ```
 */
export function makePositionCode(position: Position, options?: PackOptions): string {
  return toBase64(packPosition(position, options));
}

/**
 * The position that {@linkcode makePositionCode} gave this text for. No other text is accepted.
 *
 * @throws {ChessError} `invalid-data` or `illegal-setup`
 */
export function parsePositionCode(code: string): Position {
  const stray = /[^\w-]/u.exec(code)?.[0];
  if (stray) throw invalidPacking(`${quote(stray)} is not a character of URL-safe base64`);
  if (code.length % 4 === 1) throw invalidPacking("a character is missing, or one is too many");
  const bytes = fromBase64(code);
  const position = unpackPosition(bytes);
  if (toBase64(bytes) === code) return position;
  throw invalidPacking("its last character has bits to spare that are not zero");
}
