// Conversions between the library's plain names and the kernel's integers.

import { ChessError, quote } from "../core/error.ts";
import type { Color, Piece, Role, Square } from "../core/types.ts";
import { BLACK, NO_PIECE, NO_ROLE, PAWN, WHITE } from "../kernel/codes.ts";
import { colorOf, fileOf, packPiece, rankOf, roleOf } from "../kernel/packing.ts";

export const FILES = "abcdefgh";
export const RANKS = "12345678";
export const COLORS: readonly Color[] = ["white", "black"];
export const ROLES: readonly Role[] = ["pawn", "knight", "bishop", "rook", "queen", "king"];

/** Every square, from a1 along the ranks to h8. */
export const SQUARES: readonly Square[] = Object.freeze(Array.from(
  { length: 64 },
  (_, square) => `${FILES[fileOf(square)]}${RANKS[rankOf(square)]}` as Square,
));

const ROLE_LETTERS = "PNBRQK";
const FIGURINES: Record<Color, string> = { white: "♙♘♗♖♕♔", black: "♟♞♝♜♛♚" };

const SQUARE_CODES = new Map<string, number>(SQUARES.map((name, square) => [name, square]));
const PIECES = COLORS.map((color) => ROLES.map((role): Piece => Object.freeze({ color, role })));

/** Whether a text names a square, in lower case. */
export function isSquare(text: string): text is Square {
  return SQUARE_CODES.has(text);
}

export function squareCode(square: string): number {
  const code = SQUARE_CODES.get(square);
  if (code !== undefined) return code;
  throw new ChessError("invalid-argument", `${quote(String(square))} is not a square`);
}

export function colorCode(color: Color): number {
  if (color === "white") return WHITE;
  if (color === "black") return BLACK;
  throw new ChessError("invalid-argument", `${quote(String(color))} is not a colour`);
}

export function roleCode(role: Role): number {
  if (ROLES.includes(role)) return ROLES.indexOf(role) + PAWN;
  throw new ChessError("invalid-argument", `${quote(String(role))} is not a kind of piece`);
}

export const roleName = (role: number): Role => ROLES[role - PAWN];

/** The upper-case English letter of a role. */
export const roleLetter = (role: number): string => ROLE_LETTERS[role - PAWN];

/** The role that a letter of either case stands for, or `NO_ROLE`. */
export function roleOfLetter(letter: string | undefined): number {
  return letter ? ROLE_LETTERS.indexOf(letter.toUpperCase()) + PAWN : NO_ROLE;
}

export function pieceCode(piece: Piece): number {
  return packPiece(roleCode(piece.role), colorCode(piece.color));
}

export function pieceFromCode(piece: number): Piece | undefined {
  return piece === NO_PIECE ? undefined : PIECES[colorOf(piece)][roleOf(piece) - PAWN];
}

/** A piece's letter in FEN: upper case for White. */
export function pieceLetter({ color, role }: Piece): string {
  const letter = roleLetter(roleCode(role));
  return color === "white" ? letter : letter.toLowerCase();
}

export function figurine({ color, role }: Piece): string {
  return FIGURINES[color][ROLES.indexOf(role)];
}

export function lettersToFigurines(text: string): string {
  return text.replace(/[NBRQK]/g, (letter) => FIGURINES.white[ROLE_LETTERS.indexOf(letter)]);
}

export function figurinesToLetters(text: string): string {
  const all = FIGURINES.white + FIGURINES.black;
  return text.replace(
    /([♔-♟])[\ufe0e\ufe0f]?/g,
    (_, glyph) => ROLE_LETTERS[all.indexOf(glyph) % 6],
  );
}
