/** A side. */
export type Color = "white" | "black";

/** A kind of piece. */
export type Role = "pawn" | "knight" | "bishop" | "rook" | "queen" | "king";

/** A square by name, `"a1"` to `"h8"`. */
export type Square = `${"a" | "b" | "c" | "d" | "e" | "f" | "g" | "h"}${
  | 1
  | 2
  | 3
  | 4
  | 5
  | 6
  | 7
  | 8}`;

/** A piece of one side. */
export interface Piece {
  /** Whose it is. */
  readonly color: Color;
  /** Its kind. */
  readonly role: Role;
}

/**
 * A move. Castling is the king's move to its new square (`e1` to `g1`), or in Chess960 to its
 * rook's square. Either form is accepted wherever a move is given.
 */
export interface Move {
  /** Where the piece stands; in castling, the king. */
  readonly from: Square;
  /** Where it goes. */
  readonly to: Square;
  /** What a pawn becomes on the last rank. It is needed there, and refused elsewhere. */
  readonly promotion?: Role;
}

/** A game's result as PGN writes it; `"*"` is unfinished or unknown. */
export type Result = "1-0" | "0-1" | "1/2-1/2" | "*";

/** An evaluation: centipawns, or mate in so many moves (negative when being mated). */
export type Score = { readonly cp: number } | { readonly mate: number };

/**
 * The other side.
 *
 * @example
 * ```ts
 * import { opponentOf, Position } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * assert.equal(opponentOf(Position.initial().turn), "black");
 * ```
 */
export function opponentOf(color: Color): Color {
  return color === "white" ? "black" : "white";
}

export function sideName(color: Color): string {
  return color === "white" ? "White" : "Black";
}
