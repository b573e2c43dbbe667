// Polyglot opening books: entries of 16 bytes, big-endian, sorted by a key of the position.

import { POLYGLOT_NUMBERS } from "../../data/polyglot.generated.ts";
import { ChessError } from "../core/error.ts";
import type { Move } from "../core/types.ts";
import { NO_PIECE, NO_ROLE, NO_SQUARE, PAWN, WHITE } from "../kernel/codes.ts";
import { castlingRooksOf, passedSquareOf, pieceOn, piecesOf, turnOf } from "../kernel/memory.ts";
import { colorOf, fileOf, packMove, roleOf, squaresIn } from "../kernel/packing.ts";
import { type Board, kernel } from "../kernel/wasm.ts";
import { moveValue } from "../rules/moves.ts";
import { boardOf, type Position } from "../rules/position.ts";

export interface BookMove {
  readonly move: Move;
  readonly weight: number;
}

const ENTRY_SIZE = 16;
const [MOVE_OFFSET, WEIGHT_OFFSET] = [8, 10];

const NUMBERS = POLYGLOT_NUMBERS.flatMap((row) => row.split(" ")).map((digits) =>
  BigInt(`0x${digits}`)
);
const [CASTLING, EN_PASSANT, TURN] = [768, 772, 780];

function keyOn(board: Board): bigint {
  const turn = turnOf(board);
  let key = turn === WHITE ? NUMBERS[TURN] : 0n;
  for (let square = 0; square < 64; square++) {
    const piece = pieceOn(board, square);
    if (piece !== NO_PIECE) {
      key ^= NUMBERS[64 * (2 * (roleOf(piece) - PAWN) + (colorOf(piece) ^ 1)) + square];
    }
  }
  for (const rook of squaresIn(castlingRooksOf(board))) {
    const color = colorOf(pieceOn(board, rook));
    key ^= NUMBERS[CASTLING + 2 * color + (rook > kernel.kingOf(board, color) ? 0 : 1)];
  }
  // Unlike the repetition rule, it counts a pawn that stands ready even if its capture is illegal.
  const passed = passedSquareOf(board);
  const ready = passed !== NO_SQUARE &&
    kernel.attacks(PAWN, turn ^ 1, passed, 0n) & piecesOf(board, PAWN, turn);
  return ready ? key ^ NUMBERS[EN_PASSANT + fileOf(passed)] : key;
}

export function polyglotKey(position: Position): bigint {
  return keyOn(boardOf(position));
}

/** The format has the target first, and counts promotions from the knight. It too castles onto the rook. */
function decodeMove(bits: number): number {
  const promotion = (bits >> 12) & 7;
  return packMove(
    (bits >> 6) & 63,
    bits & 63,
    promotion === 0 ? NO_ROLE : Math.min(PAWN + promotion, 7),
  );
}

export class PolyglotBook {
  readonly #view: DataView;
  readonly #entries: number;

  /** Throws if the bytes are not a book. */
  constructor(bytes: Uint8Array) {
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.#entries = bytes.length / ENTRY_SIZE;
    if (!Number.isInteger(this.#entries)) {
      throw new ChessError(
        "invalid-data",
        "this is no Polyglot book: its size is not a multiple of 16 bytes",
      );
    }
    for (let entry = 1; entry < this.#entries; entry++) {
      if (this.#keyAt(entry - 1) <= this.#keyAt(entry)) continue;
      throw new ChessError(
        "invalid-data",
        "this is no Polyglot book, or its entries are not sorted",
      );
    }
  }

  /** The legal moves that the book would play. */
  moves(position: Position): BookMove[] {
    const board = boardOf(position);
    const key = keyOn(board);
    const moves: BookMove[] = [];
    for (
      let entry = this.#firstFrom(key);
      entry < this.#entries && this.#keyAt(entry) === key;
      entry++
    ) {
      const move = decodeMove(this.#view.getUint16(entry * ENTRY_SIZE + MOVE_OFFSET));
      const weight = this.#view.getUint16(entry * ENTRY_SIZE + WEIGHT_OFFSET);
      if (weight > 0 && kernel.isLegal(board, move)) {
        moves.push({ move: moveValue(board, move, position.chess960), weight });
      }
    }
    return moves;
  }

  #keyAt(entry: number): bigint {
    return this.#view.getBigUint64(entry * ENTRY_SIZE);
  }

  #firstFrom(key: bigint): number {
    let [low, high] = [0, this.#entries];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.#keyAt(middle) < key) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
