// Forsyth-Edwards Notation, with the X-FEN and Shredder-FEN forms of castling rights, and the FENs
// of the Chess960 starts.

import { ChessError, quote, requireInteger } from "../core/error.ts";
import type { Color, Piece, Square } from "../core/types.ts";
import { pieceOn } from "../kernel/memory.ts";
import { squareAt } from "../kernel/packing.ts";
import type { Board } from "../kernel/wasm.ts";
import { isSquare, pieceFromCode, pieceLetter, roleName, roleOfLetter, SQUARES } from "./names.ts";
import { normalizeDashes } from "./pattern.ts";
import { castlingSide, homeRank, MAX_COUNTER, readBoardState, type Setup } from "./setup.ts";

type Pieces = Setup["pieces"];

/** The letter of the piece on each square, from a1 up; empty where there is none. */
type Letters = readonly string[];

const GAPS = ["", ..."12345678"];
const LETTER_OF_PIECE = Array.from({ length: 16 }, (_, code) => {
  const piece = pieceFromCode(code);
  return piece ? pieceLetter(piece) : "";
});

export const INITIAL_FEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/** How to write a FEN. */
export interface FenOptions {
  /** Names castling rooks by file (`HAha`) always, where X-FEN does so only when it must. */
  readonly shredder?: boolean;
}

function invalidFen(reason: string): ChessError {
  return new ChessError("invalid-fen", `invalid FEN: ${reason}`);
}

function colorOfLetter(letter: string): Color {
  return letter === letter.toUpperCase() ? "white" : "black";
}

function parsePieces(field: string): Pieces {
  const rows = field.split("/");
  if (rows.length !== 8) throw invalidFen(`the board needs 8 ranks, and has ${rows.length}`);
  const pieces: Partial<Record<Square, Piece>> = {};
  rows.reverse().forEach((row, rank) => {
    let file = 0;
    for (const letter of row) {
      if (/[1-8]/.test(letter)) {
        file += Number(letter);
        continue;
      }
      if (!/[pnbrqk]/i.test(letter)) throw invalidFen(`${quote(letter)} is not a piece`);
      const role = roleName(roleOfLetter(letter));
      pieces[SQUARES[squareAt(file++, rank)]] = { color: colorOfLetter(letter), role };
    }
    if (file !== 8) throw invalidFen(`rank ${rank + 1} needs 8 squares, and has ${file}`);
  });
  return pieces;
}

function piecesToLetters(pieces: Pieces): Letters {
  return SQUARES.map((square) => pieces[square] ? pieceLetter(pieces[square]) : "");
}

/** The rook that `K` or `Q` stands for: the outermost on that side of the king, else the corner. */
function outermostRook(letters: Letters, color: Color, kingside: boolean): Square {
  const white = color === "white";
  const corner = squareAt(kingside ? 7 : 0, white ? 0 : 7);
  for (let files = 0; files < 8; files++) {
    const square = kingside ? corner - files : corner + files;
    if (letters[square] === (white ? "K" : "k")) break;
    if (letters[square] === (white ? "R" : "r")) return SQUARES[square];
  }
  return SQUARES[corner];
}

function parseCastling(field: string, pieces: Pieces): Square[] {
  if (!/^[-KQA-H]{1,4}$/i.test(field)) throw invalidFen(`${quote(field)} is not castling rights`);
  const letters = piecesToLetters(pieces);
  const rooks = [...field.replaceAll("-", "")].map((letter) => {
    const color = colorOfLetter(letter);
    const name = letter.toLowerCase();
    if (name === "k" || name === "q") return outermostRook(letters, color, name === "k");
    return name + homeRank(color) as Square;
  });
  return SQUARES.filter((square) => rooks.includes(square));
}

function parseCounter(field: string, name: string): number {
  if (/^\d+$/.test(field) && Number(field) <= MAX_COUNTER) return Number(field);
  throw invalidFen(`the ${name} must be a number up to ${MAX_COUNTER}, not ${quote(field)}`);
}

const BOARD_START = /^\s*(?:[pnbrqk1-8]+\/){7}/i;
/** What stands before a FEN that was copied with its tag, label, command, quotes or address. */
const LEAD =
  /^\s*(?:\[?(?:position\s+)?fen\s*[:=]?\s*)?["'`“„‘«]?(?:(?:https?:\/\/|[\w.-]+\.[a-z]+\/)\S*?[/=](?=(?:[pnbrqk1-8]+\/){7}))?/i;
/** What follows it there: a closing sign, the rest of an address, or a remark after a semicolon. */
const TAIL = /(?:[;"'`”“’»\]&?#].*|[.,]\s*)$/s;
/**
 * EPD's operations, which stand in place of the counters or after them. `ce` may be castling rights,
 * and `c3` a square.
 */
const OPERATIONS =
  /\s(?:[abps]m|dm|id|(?<!\s[wbWB]\s+)ce|pv|acd|acn|acs|(?<!\s[wbWB]\s+\S+\s+)c\d|v\d|eco|hmvc|fmvn|D\d+(?=\s+\d+\s*;))\s.*$/s;

/** Takes a FEN out of what it was copied with, and undoes an address's spelling of its spaces. */
function unwrapFen(text: string): string {
  return normalizeDashes(text).replace(/[\u200b-\u200f\u2060]/g, "")
    .replace(/%2f/gi, "/").replace(LEAD, "").replace(/%20|_|\+(?=[\w-])/g, " ");
}

/** Splits a FEN into its fields, of which later ones may be missing. */
export function splitFen(fen: string): string[] {
  const text = unwrapFen(fen);
  const [board, ...fields] = text.replace(OPERATIONS, "").replace(TAIL, "").trim().split(/\s+/, 8);
  // Some programs leave out an empty field, and go on with the counters.
  for (const index of [1, 2]) if (/^\d+$/.test(fields[index])) fields.splice(index, 0, "-");
  const [halfmoves, fullmoves] = [/\bhmvc (\d+)/, /\bfmvn (\d+)/].map((op) => op.exec(text)?.[1]);
  if (fields.length === 3 && (halfmoves || fullmoves)) {
    fields.push(halfmoves ?? "0", fullmoves ?? "1");
  }
  return [board.replace(/\/$/, ""), ...fields];
}

/**
 * Reads a FEN without judging the position. Fields after the board may be left off. It may be as
 * people paste it: in quotes or a tag, in a web address, or before a semicolon or EPD's operations.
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
  ] = splitFen(fen);
  const pieces = parsePieces(board);
  if (!/^[wb]$/i.test(turn)) {
    throw invalidFen(`the side to move must be w or b, not ${quote(turn)}`);
  }
  if (enPassant !== "-" && !isSquare(enPassant)) {
    throw invalidFen(`the en passant field must be a square or -, not ${quote(enPassant)}`);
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
  if (extra !== undefined) throw invalidFen(`${quote(extra)} follows the last field`);
  return setup;
}

function makePieces(letters: Letters): string {
  let text = "";
  for (let rank = 7; rank >= 0; rank--) {
    let gap = 0;
    for (let file = 0; file < 8; file++) {
      const letter = letters[squareAt(file, rank)];
      if (letter !== "") text += GAPS[gap] + letter;
      gap = letter === "" ? gap + 1 : 0;
    }
    text += rank > 0 ? `${GAPS[gap]}/` : GAPS[gap];
  }
  return text;
}

function makeCastling(letters: Letters, rooks: readonly Square[], shredder: boolean): string {
  const rights = { white: "", black: "" };
  for (const rook of rooks.toSorted().reverse()) {
    const color = castlingSide(rook);
    if (!shredder && rook === outermostRook(letters, color, true)) rights[color] += "k";
    else if (!shredder && rook === outermostRook(letters, color, false)) rights[color] += "q";
    else rights[color] += rook[0];
  }
  return rights.white.toUpperCase() + rights.black || "-";
}

function joinFields(
  letters: Letters,
  state: Omit<Setup, "pieces">,
  { shredder = false }: FenOptions,
): string {
  const { turn, castling, enPassant = "-", halfmoves, fullmoves } = state;
  const rights = makeCastling(letters, castling, shredder);
  return `${makePieces(letters)} ${turn[0]} ${rights} ${enPassant} ${halfmoves} ${fullmoves}`;
}

/** Writes a setup as a FEN, legal or not. */
export function makeFen(setup: Setup, options: FenOptions = {}): string {
  return joinFields(piecesToLetters(setup.pieces), setup, options);
}

/** Writes a kernel board as a FEN, without making its pieces into objects. */
export function boardToFen(board: Board, options: FenOptions = {}): string {
  const letters = SQUARES.map((_, square) => LETTER_OF_PIECE[pieceOn(board, square)]);
  return joinFields(letters, readBoardState(board), options);
}

/** Whether a text begins as a FEN does, and so is meant for one. */
export function looksLikeFen(text: string): boolean {
  return BOARD_START.test(unwrapFen(text));
}

/** Where the two knights go among the five squares that bishops and queen leave free. */
const KNIGHT_PAIRS = [0, 1, 2, 3].flatMap((first) =>
  [1, 2, 3, 4].filter((second) => second > first).map((second) => [first, second])
);

/** The start position with the given number, 0 to 959, in Scharnagl's numbering. */
export function chess960Fen(number: number): string {
  requireInteger("a Chess960 position's number", number, 0, 959);
  const rank: string[] = new Array(8).fill("");
  const placeOnFree = (letter: string, nth: number): void => {
    const free = [...rank.keys()].filter((file) => rank[file] === "");
    rank[free[nth]] = letter;
  };
  rank[(number % 4) * 2 + 1] = "b";
  rank[(Math.floor(number / 4) % 4) * 2] = "b";
  placeOnFree("q", Math.floor(number / 16) % 6);
  for (const nth of KNIGHT_PAIRS[Math.floor(number / 96)].toReversed()) placeOnFree("n", nth);
  for (const letter of "rkr") placeOnFree(letter, 0);
  const black = rank.join("");
  return `${black}/pppppppp/8/8/8/8/PPPPPPPP/${black.toUpperCase()} w KQkq - 0 1`;
}
