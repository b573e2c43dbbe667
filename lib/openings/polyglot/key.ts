// The key that a Polyglot book files a position under. Making a book takes millions, so it is
// worked out a move at a time, and in halves of 32 bits, which allocate nothing.

import { POLYGLOT_NUMBERS } from "../../../data/polyglot.generated.ts";
import { BLACK, KING, NO_SQUARE, NULL_MOVE, PAWN, WHITE } from "../../kernel/codes.ts";
import { castlingFilesOf, passedSquareOf, pieceOn, turnOf } from "../../kernel/memory.ts";
import { fileOf, originOf, packPiece, rankOf, squareAt, targetOf } from "../../kernel/packing.ts";
import { type Board, kernel } from "../../kernel/wasm.ts";
import { loadBoard, type Position } from "../../rules/position.ts";

/**
 * Our table has a row of 64 numbers for each of the kernel's piece codes, then one for each set of
 * castling rights, for each file of a capture en passant, and for White's turn.
 */
const CASTLING = 16 * 64;
const EN_PASSANT = CASTLING + 16;
const TURN = EN_PASSANT + 8;
/** The index of a number that is 0, as that of any empty square is. */
const ZERO_INDEX = 0;

const numbers = new BigUint64Array(TURN + 1);
/** The low and the high half of each number. */
const halves = new Int32Array(numbers.buffer);
let isFilled = false;

function fillTable(): void {
  const given = POLYGLOT_NUMBERS.flatMap((row) => row.split(" ")).map((hex) => BigInt(`0x${hex}`));
  for (let role = PAWN; role <= KING; role++) {
    for (const color of [BLACK, WHITE]) {
      numbers.set(given.splice(0, 64), 64 * packPiece(role, color));
    }
  }
  given.splice(0, 4).forEach((number, right) => {
    for (let others = 0; others < 1 << right; others++) {
      numbers[CASTLING + (1 << right) + others] = numbers[CASTLING + others] ^ number;
    }
  });
  numbers.set(given, EN_PASSANT);
  isFilled = true;
}

const indexOfSquare = (board: Board, square: number): number =>
  64 * pieceOn(board, square) + square;

function indexOfCastling(board: Board): number {
  return CASTLING + castlingRights(board, WHITE) + 4 * castlingRights(board, BLACK);
}

/** Returns a bit for the king's side, and one for the queen's. */
function castlingRights(board: Board, color: number): number {
  const rooks = castlingFilesOf(board, color);
  if (rooks === 0) return 0;
  const king = 1 << fileOf(kernel.kingOf(board, color));
  return (rooks > king ? 1 : 0) | (rooks & (king - 1) ? 2 : 0);
}

/** Unlike the repetition rule, the format counts a capture en passant even if it is illegal. */
function indexOfEnPassant(board: Board): number {
  if (passedSquareOf(board) === NO_SQUARE) return ZERO_INDEX;
  const file = fileOf(passedSquareOf(board));
  const victim = squareAt(file, turnOf(board) === WHITE ? 4 : 3);
  const pawn = packPiece(PAWN, turnOf(board));
  const canCapture = (file > 0 && pieceOn(board, victim - 1) === pawn) ||
    (file < 7 && pieceOn(board, victim + 1) === pawn);
  return canCapture ? EN_PASSANT + file : ZERO_INDEX;
}

const castlingRooks = (board: Board): number =>
  castlingFilesOf(board, WHITE) | (castlingFilesOf(board, BLACK) << 8);

export class IncrementalKey {
  low = 0;
  high = 0;
  #enPassant = ZERO_INDEX;
  #rooks = 0;
  #start?: { position: Position; key: IncrementalKey };

  set(board: Board): void {
    if (!isFilled) fillTable();
    this.low = this.high = 0;
    this.#rooks = castlingRooks(board);
    this.#enPassant = ZERO_INDEX;
    this.#updateEnPassant(board);
    this.#toggle(indexOfCastling(board), turnOf(board) === WHITE ? TURN : ZERO_INDEX);
    for (let square = 0; square < 64; square++) {
      this.#toggle(indexOfSquare(board, square), ZERO_INDEX);
    }
  }

  /** Sets the key as `set` does, but quickly when the last game began in the same position. */
  begin(position: Position): void {
    if (position !== this.#start?.position) {
      this.#start = { position, key: new IncrementalKey() };
      this.#start.key.set(loadBoard(position));
    }
    const { key } = this.#start;
    this.low = key.low;
    this.high = key.high;
    this.#enPassant = key.#enPassant;
    this.#rooks = key.#rooks;
  }

  /** Updates the key, which must be that of `before`, to that of `after`. */
  play(before: Board, move: number, after: Board): void {
    if (
      move === NULL_MOVE || this.#enPassant !== ZERO_INDEX || this.#rooks !== castlingRooks(after)
    ) {
      return this.#playSpecial(before, move, after);
    }
    const to = targetOf(move);
    const left = 2 * indexOfSquare(before, originOf(move));
    const taken = 2 * indexOfSquare(before, to);
    const placed = 2 * indexOfSquare(after, to);
    this.low ^= halves[left] ^ halves[taken] ^ halves[placed] ^ halves[2 * TURN];
    this.high ^= halves[left + 1] ^ halves[taken + 1] ^ halves[placed + 1] ^ halves[2 * TURN + 1];
    if (passedSquareOf(after) !== NO_SQUARE) this.#updateEnPassant(after);
  }

  /** Any move, even castling or en passant, changes only its target and the rank that it leaves. */
  #playSpecial(before: Board, move: number, after: Board): void {
    const rank = rankOf(originOf(move));
    const to = targetOf(move);
    for (let square = squareAt(0, rank); square <= squareAt(7, rank); square++) {
      this.#toggle(indexOfSquare(before, square), indexOfSquare(after, square));
    }
    if (rankOf(to) !== rank) this.#toggle(indexOfSquare(before, to), indexOfSquare(after, to));
    this.#toggle(indexOfCastling(before), indexOfCastling(after));
    this.#toggle(TURN, ZERO_INDEX);
    this.#rooks = castlingRooks(after);
    this.#updateEnPassant(after);
  }

  #updateEnPassant(board: Board): void {
    this.#toggle(this.#enPassant, this.#enPassant = indexOfEnPassant(board));
  }

  #toggle(one: number, other: number): void {
    this.low ^= halves[2 * one] ^ halves[2 * other];
    this.high ^= halves[2 * one + 1] ^ halves[2 * other + 1];
  }
}

export function polyglotKey(board: Board): bigint {
  const key = new IncrementalKey();
  key.set(board);
  return (BigInt(key.high >>> 0) << 32n) | BigInt(key.low >>> 0);
}
