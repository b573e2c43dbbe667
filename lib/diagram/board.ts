// A board as plain text. The terminal's boards have the same characters, and add colours and marks.

import type { Color, Piece, Square } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import { WHITE } from "../kernel/codes.ts";
import { colorCode, figurine, FILES, pieceLetter, RANKS } from "../rules/names.ts";
import { Position } from "../rules/position.ts";

/** Returns the ranks from the top down, each from left to right. */
export function squaresInViewOrder(orientation: Color): Square[][] {
  const isWhite = colorCode(orientation) === WHITE;
  const files = isWhite ? [...FILES] : [...FILES].reverse();
  const ranks = isWhite ? [...RANKS].reverse() : [...RANKS];
  return ranks.map((rank) => files.map((file) => `${file}${rank}` as Square));
}

export function spellPiece(piece: Piece, isAscii: boolean): string {
  if (isAscii) return pieceLetter(piece);
  // Without this selector the black pawn may be drawn as an emoji, which ignores colour and width.
  return figurine(piece) + (piece.color === "black" && piece.role === "pawn" ? "\ufe0e" : "");
}

export const spellEmptySquare = (isAscii: boolean): string => isAscii ? "." : "·";

/** How to draw a board as text. */
export interface DiagramOptions {
  /** The side at the bottom; White unless given. */
  readonly orientation?: Color;
  /** With `false` the files and ranks are not named. */
  readonly coordinates?: boolean;
  /** Draws the pieces as the letters of a FEN, and not as figurines. */
  readonly ascii?: boolean;
}

/**
 * Draws a position, or a game's current one, as lines of text, as `tabiya show` does.
 *
 * @example
 * ```ts
 * import { makeDiagram, Position } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * const lines = makeDiagram(Position.initial(), { ascii: true }).split("\n");
 * assert.equal(lines[0], "8  r  n  b  q  k  b  n  r");
 * assert.equal(lines[8], "   a  b  c  d  e  f  g  h");
 * ```
 */
export function makeDiagram(subject: Position | Game, options: DiagramOptions = {}): string {
  const { orientation = "white", coordinates = true, ascii = false } = options;
  const position = subject instanceof Position ? subject : subject.position;
  const ranks = squaresInViewOrder(orientation);
  const rows = ranks.map((rank) => {
    const squares = rank.map((square) => position.pieceAt(square))
      .map((piece) => piece ? spellPiece(piece, ascii) : spellEmptySquare(ascii));
    return coordinates ? [rank[0][1], ...squares] : squares;
  });
  if (coordinates) rows.push([" ", ...ranks[0].map(([file]) => file)]);
  return rows.map((row) => row.join("  ")).join("\n");
}
