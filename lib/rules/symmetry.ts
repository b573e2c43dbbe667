// The seven ways to flip or turn a board.

import { ChessError, quote } from "../core/error.ts";
import type { Piece, Square } from "../core/types.ts";
import { fileOf, rankOf, squareAt } from "../kernel/packing.ts";
import { squareCode, SQUARES } from "./names.ts";
import type { Setup } from "./setup.ts";

/**
 * A flip or a turn of the board, as White sees it. Turns are clockwise. `transpose` mirrors in the
 * diagonal from a1 to h8, and `anti-transpose` in the other.
 */
export type Symmetry =
  | "flip-vertical"
  | "flip-horizontal"
  | "rotate-90"
  | "rotate-180"
  | "rotate-270"
  | "transpose"
  | "anti-transpose";

const IMAGES: Readonly<Record<Symmetry, (file: number, rank: number) => number>> = {
  "flip-vertical": (file, rank) => squareAt(file, 7 - rank),
  "flip-horizontal": (file, rank) => squareAt(7 - file, rank),
  "rotate-90": (file, rank) => squareAt(rank, 7 - file),
  "rotate-180": (file, rank) => squareAt(7 - file, 7 - rank),
  "rotate-270": (file, rank) => squareAt(7 - rank, file),
  "transpose": (file, rank) => squareAt(rank, file),
  "anti-transpose": (file, rank) => squareAt(7 - rank, 7 - file),
};

export const SYMMETRIES = Object.keys(IMAGES) as readonly Symmetry[];

/** The function that takes each square to its image. */
export function squareMapper(symmetry: Symmetry): (square: Square) => Square {
  if (!SYMMETRIES.includes(symmetry)) {
    const message = `${quote(String(symmetry))} is not one of ${SYMMETRIES.join(", ")}`;
    throw new ChessError("invalid-argument", message);
  }
  return (square) => {
    const code = squareCode(square);
    return SQUARES[IMAGES[symmetry](fileOf(code), rankOf(code))];
  };
}

/**
 * A setup with its board flipped or turned. Colours and the turn stay, so the result may not be
 * legal. Castling rights lapse, and so does en passant unless the flip is horizontal.
 *
 * @example
 * ```ts
 * import { makeFen, parseFen, transformSetup } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * const turned = transformSetup(parseFen("k7/8/8/8/8/8/8/KR6 w - - 0 1"), "rotate-90");
 * assert.equal(makeFen(turned), "K6k/R7/8/8/8/8/8/8 w - - 0 1");
 * ```
 */
export function transformSetup(setup: Setup, symmetry: Symmetry): Setup {
  const imageOf = squareMapper(symmetry);
  const { enPassant, ...rest } = setup;
  const pieces: Partial<Record<Square, Piece>> = {};
  for (const square of SQUARES) {
    if (setup.pieces[square]) pieces[imageOf(square)] = setup.pieces[square];
  }
  return {
    ...rest,
    pieces,
    castling: [],
    ...(enPassant && symmetry === "flip-horizontal" && { enPassant: imageOf(enPassant) }),
  };
}
