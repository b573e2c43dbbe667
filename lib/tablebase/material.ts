// Which men are on the board, as the number by which their table is found.

import { BLACK, KING, NO_PIECE, PAWN, WHITE } from "../kernel/codes.ts";
import { pieceOn } from "../kernel/memory.ts";
import { colorOf, packPiece, roleOf } from "../kernel/packing.ts";
import type { Board } from "../kernel/wasm.ts";
import { roleOfLetter } from "../rules/names.ts";

export const MAX_MEN = 7;

/** Material has three bits for the count of each role but the king, and White's come first. */
const COUNT_BITS = 3;
const SIDE_BITS = COUNT_BITS * (KING - PAWN);
export const BARE_KINGS = 0;

const TABLE_NAME = /^(K[QRBNP]*)v(K[QRBNP]*)$/;

function weighPiece(piece: number): number {
  const role = roleOf(piece);
  return role === KING ? 0 : 1 << (COUNT_BITS * (role - PAWN) + SIDE_BITS * colorOf(piece));
}

export function materialOf(pieces: readonly number[]): number {
  return pieces.reduce((material, piece) => material + weighPiece(piece), BARE_KINGS);
}

export function swapColors(material: number): number {
  return (material >> SIDE_BITS) | ((material & ((1 << SIDE_BITS) - 1)) << SIDE_BITS);
}

/** Reads a name such as `KRPvKR`. Returns undefined if no table has such a name. */
export function parseTableName(name: string): number[] | undefined {
  const sides = TABLE_NAME.exec(name)?.slice(1);
  const pieces = sides &&
    [WHITE, BLACK].flatMap((color) =>
      Array.from(sides[color], (letter) => packPiece(roleOfLetter(letter), color))
    );
  return pieces && pieces.length <= MAX_MEN ? pieces : undefined;
}

/** The men of one board. It is filled anew for each probe, so that a probe allocates nothing. */
export class Men {
  readonly pieces = new Uint8Array(64);
  readonly squares = new Uint8Array(64);
  count = 0;
  /** It means nothing if there are more than `MAX_MEN`. */
  material = BARE_KINGS;

  read(board: Board): this {
    this.count = 0;
    this.material = BARE_KINGS;
    for (let square = 0; square < 64; square++) {
      const piece = pieceOn(board, square);
      if (piece === NO_PIECE) continue;
      this.pieces[this.count] = piece;
      this.squares[this.count++] = square;
      this.material += weighPiece(piece);
    }
    return this;
  }
}
