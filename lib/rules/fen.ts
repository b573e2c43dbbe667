// Forsyth-Edwards Notation, with the X-FEN and Shredder-FEN forms of castling rights.

import { ChessError, quote } from "../core/error.ts";
import type { Color, Piece, Square } from "../core/types.ts";
import { squareAt } from "../kernel/packing.ts";
import {
  COLORS,
  isSquare,
  pieceLetter,
  roleName,
  roleOfLetter,
  squareCode,
  SQUARES,
} from "./names.ts";
import { plainDashes } from "./pattern.ts";
import { castlingSide, homeRank, type Setup, squaresOf } from "./setup.ts";
import { MAX_COUNTER } from "./validate.ts";

type Pieces = Setup["pieces"];

export const INITIAL_FEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/** How to write a FEN. */
export interface FenOptions {
  /** Names castling rooks by file (`HAha`) always, where X-FEN does so only when it must. */
  readonly shredder?: boolean;
}

function invalid(reason: string): ChessError {
  return new ChessError("invalid-fen", `invalid FEN: ${reason}`);
}

function colorOfLetter(letter: string): Color {
  return letter === letter.toUpperCase() ? "white" : "black";
}

function parsePieces(field: string): Pieces {
  const rows = field.split("/");
  if (rows.length !== 8) throw invalid(`the board needs 8 ranks, and has ${rows.length}`);
  const pieces: Partial<Record<Square, Piece>> = {};
  rows.reverse().forEach((row, rank) => {
    let file = 0;
    for (const letter of row) {
      if (/[1-8]/.test(letter)) {
        file += Number(letter);
        continue;
      }
      if (!/[pnbrqk]/i.test(letter)) throw invalid(`${quote(letter)} is not a piece`);
      const role = roleName(roleOfLetter(letter));
      pieces[SQUARES[squareAt(file++, rank)]] = { color: colorOfLetter(letter), role };
    }
    if (file !== 8) throw invalid(`rank ${rank + 1} needs 8 squares, and has ${file}`);
  });
  return pieces;
}

/** The rook that `K` or `Q` stands for: the outermost on that side of the king, else the corner. */
function outermostRook(pieces: Pieces, color: Color, kingside: boolean): Square {
  const rank = homeRank(color);
  const [king] = squaresOf(pieces, { color, role: "king" });
  const rooks = squaresOf(pieces, { color, role: "rook" })
    .filter((rook) => rook[1] === rank && (rook > king) === kingside);
  return rooks.at(kingside ? -1 : 0) ?? `${kingside ? "h" : "a"}${rank}` as Square;
}

function parseCastling(field: string, pieces: Pieces): Square[] {
  if (!/^[-KQA-H]{1,4}$/i.test(field)) throw invalid(`${quote(field)} is not castling rights`);
  const rooks = [...field.replaceAll("-", "")].map((letter) => {
    const color = colorOfLetter(letter);
    const name = letter.toLowerCase();
    if (name === "k" || name === "q") return outermostRook(pieces, color, name === "k");
    return name + homeRank(color) as Square;
  });
  return SQUARES.filter((square) => rooks.includes(square));
}

function parseCounter(field: string, name: string): number {
  if (/^\d+$/.test(field) && Number(field) <= MAX_COUNTER) return Number(field);
  throw invalid(`the ${name} must be a number up to ${MAX_COUNTER}, not ${quote(field)}`);
}

/**
 * Reads a FEN without judging the position. Fields after the board may be left off.
 *
 * @throws {ChessError} `invalid-fen`
 */
export function parseFen(fen: string): Setup {
  const [
    board,
    turn = "w",
    castling = "-",
    enPassant = "-",
    halfmoves = "0",
    fullmoves = "1",
    extra,
  ] = plainDashes(fen).trim().split(/\s+/, 7);
  const pieces = parsePieces(board);
  if (!/^[wb]$/i.test(turn)) throw invalid(`the side to move must be w or b, not ${quote(turn)}`);
  if (enPassant !== "-" && !isSquare(enPassant)) {
    throw invalid(`the en passant field must be a square or -, not ${quote(enPassant)}`);
  }
  const setup: Setup = {
    pieces,
    turn: turn.toLowerCase() === "w" ? "white" : "black",
    castling: parseCastling(castling, pieces),
    ...(isSquare(enPassant) && { enPassant }),
    halfmoves: parseCounter(halfmoves, "halfmove clock"),
    // Many programs number the first move 0.
    fullmoves: Math.max(1, parseCounter(fullmoves, "move number")),
    ...(/[a-h]/i.test(castling) && { chess960: true }),
  };
  if (extra !== undefined) throw invalid(`${quote(extra)} follows the last field`);
  return setup;
}

function makePieces(pieces: Pieces): string {
  const rows: string[] = [];
  for (let rank = 7; rank >= 0; rank--) {
    const row = SQUARES.slice(squareAt(0, rank), squareAt(8, rank))
      .map((square) => pieces[square] ? pieceLetter(pieces[square]) : " ");
    rows.push(row.join("").replace(/ +/g, (gap) => String(gap.length)));
  }
  return rows.join("/");
}

function makeCastling({ pieces, castling }: Setup, shredder: boolean): string {
  const letters = COLORS.flatMap((color) =>
    castling.filter((rook) => castlingSide(rook) === color)
      .sort((a, b) => squareCode(b) - squareCode(a))
      .map((rook) => {
        let letter = rook[0];
        if (!shredder && rook === outermostRook(pieces, color, true)) letter = "k";
        else if (!shredder && rook === outermostRook(pieces, color, false)) letter = "q";
        return color === "white" ? letter.toUpperCase() : letter;
      })
  );
  return letters.join("") || "-";
}

/** Writes a setup as a FEN, legal or not. */
export function makeFen(setup: Setup, options: FenOptions = {}): string {
  return [
    makePieces(setup.pieces),
    setup.turn[0],
    makeCastling(setup, options.shredder ?? false),
    setup.enPassant ?? "-",
    setup.halfmoves,
    setup.fullmoves,
  ].join(" ");
}
