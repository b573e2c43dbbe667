// The key that a Polyglot book files a position under. Making a book takes millions, so it is
// worked out a move at a time, and in halves of 32 bits, which allocate nothing.

import { POLYGLOT_NUMBERS } from "../../../data/polyglot.generated.ts";
import { BLACK, KING, NO_SQUARE, NULL_MOVE, PAWN, WHITE } from "../../kernel/codes.ts";
import { castlingFilesOf, passedSquareOf, pieceOn, turnOf } from "../../kernel/memory.ts";
import { fileOf, originOf, packPiece, squareAt, targetOf } from "../../kernel/packing.ts";
import { type Board, kernel } from "../../kernel/wasm.ts";
import { isCastling, isEnPassant } from "../../rules/moves.ts";

/** The format's numbers after those of the pieces: four castling rights, eight files, the turn. */
const RIGHT_COUNT = 13;
const EN_PASSANT = 4;
const TURN = 12;

/** Our table has a row of 64 for each of the kernel's piece codes, then each set of those rights. */
const RIGHTS = 16 * 64;
const numbers = new BigUint64Array(RIGHTS + (1 << RIGHT_COUNT));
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
  given.forEach((number, right) => {
    for (let others = 0; others < 1 << right; others++) {
      numbers[RIGHTS + (1 << right) + others] = numbers[RIGHTS + others] ^ number;
    }
  });
  isFilled = true;
}

/** Where in `halves` a square's number is. An empty one's is 0. */
function indexOfSquare(board: Board, square: number): number {
  return 2 * (64 * pieceOn(board, square) + square);
}

function indexOfRights(board: Board): number {
  const rights = castlingRights(board, WHITE) | (castlingRights(board, BLACK) << 2) |
    (hasReadyPawn(board) ? 1 << (EN_PASSANT + fileOf(passedSquareOf(board))) : 0) |
    (turnOf(board) === WHITE ? 1 << TURN : 0);
  return 2 * (RIGHTS + rights);
}

/** A bit for the king's side, and one for the queen's. */
function castlingRights(board: Board, color: number): number {
  const rooks = castlingFilesOf(board, color);
  if (rooks === 0) return 0;
  const king = 1 << fileOf(kernel.kingOf(board, color));
  return (rooks > king ? 1 : 0) | (rooks & (king - 1) ? 2 : 0);
}

/** Unlike the repetition rule, the format counts a capture en passant even if it is illegal. */
function hasReadyPawn(board: Board): boolean {
  if (passedSquareOf(board) === NO_SQUARE) return false;
  const file = fileOf(passedSquareOf(board));
  const prey = squareAt(file, turnOf(board) === WHITE ? 4 : 3);
  const pawn = packPiece(PAWN, turnOf(board));
  return (file > 0 && pieceOn(board, prey - 1) === pawn) ||
    (file < 7 && pieceOn(board, prey + 1) === pawn);
}

export class RunningKey {
  low = 0;
  high = 0;
  #rights = 0;

  set(board: Board): void {
    if (!isFilled) fillTable();
    this.#rights = indexOfRights(board);
    let low = halves[this.#rights];
    let high = halves[this.#rights + 1];
    for (let square = 0; square < 64; square++) {
      const index = indexOfSquare(board, square);
      low ^= halves[index];
      high ^= halves[index + 1];
    }
    this.low = low;
    this.high = high;
  }

  /** From the key of `before`, which it must be, to that of `after`. */
  play(before: Board, move: number, after: Board): void {
    if (move === NULL_MOVE || isCastling(before, move) || isEnPassant(before, move)) {
      return this.set(after);
    }
    this.#toggle(indexOfSquare(before, originOf(move)));
    this.#toggle(indexOfSquare(before, targetOf(move)));
    this.#toggle(indexOfSquare(after, targetOf(move)));
    this.#toggle(this.#rights);
    this.#toggle(this.#rights = indexOfRights(after));
  }

  #toggle(index: number): void {
    this.low ^= halves[index];
    this.high ^= halves[index + 1];
  }
}

export function polyglotKey(board: Board): bigint {
  const key = new RunningKey();
  key.set(board);
  return (BigInt(key.high >>> 0) << 32n) | BigInt(key.low >>> 0);
}
