// An arrangement of pieces that nobody has checked, as a board editor holds it.

import { type Color, opponentOf, type Piece, type Square } from "../core/types.ts";
import { SQUARES } from "./names.ts";

/** Everything that makes a position, legal or not. `Position.fromSetup` checks it. */
export interface Setup {
  /** By square. An empty square has no entry. */
  readonly pieces: Readonly<Partial<Record<Square, Piece>>>;
  /** The side to move. */
  readonly turn: Color;
  /** The squares of the rooks that may still castle. */
  readonly castling: readonly Square[];
  /** The square that a pawn's double step has just passed over. */
  readonly enPassant?: Square;
  /** Plies since the last capture or pawn move. */
  readonly halfmoves: number;
  /** The number of the move being played, from 1. */
  readonly fullmoves: number;
  /** Forces Chess960's way of writing castling. Unusual castling squares imply it. */
  readonly chess960?: boolean;
}

export function homeRank(color: Color): string {
  return color === "white" ? "1" : "8";
}

/** The side whose back rank a castling rook stands on. */
export function castlingSide(rook: Square): Color {
  return rook[1] === homeRank("white") ? "white" : "black";
}

/** Where such pieces stand, from a1 up. */
export function squaresOf(pieces: Setup["pieces"], { color, role }: Piece): Square[] {
  return SQUARES.filter((square) =>
    pieces[square]?.role === role && pieces[square].color === color
  );
}

/** Whether a castling right is one that standard chess has. */
export function isStandardCastling(pieces: Setup["pieces"], rook: Square): boolean {
  return (rook[0] === "a" || rook[0] === "h") && pieces[`e${rook[1]}` as Square]?.role === "king";
}

/**
 * The same setup for the other side: ranks reversed, colours and turn swapped.
 *
 * @example
 * ```ts
 * import { makeFen, mirrorSetup, parseFen } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * const mirrored = mirrorSetup(parseFen("4k3/8/8/8/8/8/8/4K2R w K - 0 1"));
 * assert.equal(makeFen(mirrored), "4k2r/8/8/8/8/8/8/4K3 b k - 0 1");
 * ```
 */
export function mirrorSetup(setup: Setup): Setup {
  const flip = (square: string) => `${square[0]}${9 - Number(square[1])}` as Square;
  const pieces = Object.entries(setup.pieces).filter(([, piece]) => piece).map((
    [square, { color, role }],
  ) => [flip(square), { color: opponentOf(color), role }]);
  return {
    ...setup,
    pieces: Object.fromEntries(pieces),
    turn: opponentOf(setup.turn),
    castling: setup.castling.map(flip).sort((a, b) => SQUARES.indexOf(a) - SQUARES.indexOf(b)),
    ...(setup.enPassant && { enPassant: flip(setup.enPassant) }),
  };
}

/** The same setup with the other side to move. The counters stay, and en passant lapses. */
export function passTurn(setup: Setup): Setup {
  const { enPassant: _lapsed, ...rest } = setup;
  return { ...rest, turn: opponentOf(setup.turn) };
}
