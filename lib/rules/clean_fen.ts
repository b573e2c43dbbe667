// A short cut from a FEN to a kernel board, for a legal position written as programs write it.
//
// `parseFen` and `loadSetup` define what is read and what is refused. This module makes no setup
// and no message: it gives up on whatever it is not sure of, so it changes no answer.

import { NINE, ZERO } from "../kernel/ascii.ts";
import { BLACK, KING, NO_PIECE, NO_SQUARE, PAWN, ROOK, WHITE } from "../kernel/codes.ts";
import { pieceOn } from "../kernel/memory.ts";
import { colorOf, fileOf, packPiece, rankOf, roleOf, squareAt } from "../kernel/packing.ts";
import { type Board, kernel } from "../kernel/wasm.ts";
import { FILES, pieceFromCode, pieceLetter, squareCode } from "./names.ts";

/** Six digits cannot pass `MAX_COUNTER`. */
const CLEAN_FEN =
  /^([pnbrqkPNBRQK1-8/]{15,71}) ([wb]) (-|[KQA-Hkqa-h]{1,4}) (-|[a-h][36])(?: (\d{1,6}) (\d{1,6}))?$/;

const SLASH = "/".charCodeAt(0);
const FILE_E = FILES.indexOf("e");

const PIECE_OF_LETTER = new Uint8Array(128);
for (const color of [WHITE, BLACK]) {
  for (let role = PAWN; role <= KING; role++) {
    const piece = packPiece(role, color);
    PIECE_OF_LETTER[pieceLetter(pieceFromCode(piece)!).charCodeAt(0)] = piece;
  }
}

/** Returns whether the ranks were full, with a king for each side and no pawn on a back rank. */
function putPieces(board: Board, field: string): boolean {
  const kings = [0, 0];
  let rank = 7, file = 0;
  for (let at = 0; at < field.length; at++) {
    const letter = field.charCodeAt(at);
    if (letter === SLASH) {
      if (file !== 8 || rank-- === 0) return false;
      file = 0;
    } else if (letter <= NINE) {
      file += letter - ZERO;
    } else {
      const piece = PIECE_OF_LETTER[letter];
      if (file > 7 || (roleOf(piece) === PAWN && (rank === 0 || rank === 7))) return false;
      if (roleOf(piece) === KING) kings[colorOf(piece)]++;
      kernel.putPiece(board, piece, squareAt(file++, rank));
    }
  }
  return rank === 0 && file === 8 && kings[WHITE] === 1 && kings[BLACK] === 1;
}

/** The rook that a castling letter names beside a king on its home rank, or `NO_SQUARE`. */
function findCastlingRook(board: Board, name: string, color: number, king: number): number {
  const rook = packPiece(ROOK, color);
  const corner = squareAt(0, color * 7);
  if (rankOf(king) !== rankOf(corner)) return NO_SQUARE;
  if (FILES.includes(name)) {
    const square = corner + FILES.indexOf(name);
    return pieceOn(board, square) === rook ? square : NO_SQUARE;
  }
  const inward = name === "k" ? -1 : 1;
  for (let square = name === "k" ? corner + 7 : corner; square !== king; square += inward) {
    if (pieceOn(board, square) === rook) return square;
  }
  return NO_SQUARE;
}

interface CastlingRights {
  readonly rooks: bigint;
  /** Whether standard chess has each of the rights. */
  readonly isStandard: boolean;
  readonly namesFiles: boolean;
}

const NO_RIGHTS: CastlingRights = { rooks: 0n, isStandard: true, namesFiles: false };

function readCastling(board: Board, field: string): CastlingRights | undefined {
  if (field === "-") return NO_RIGHTS;
  const files = [0, 0];
  let wings = 0, isStandard = true, namesFiles = false;
  for (const letter of field) {
    const name = letter.toLowerCase();
    const color = name === letter ? BLACK : WHITE;
    const king = kernel.kingOf(board, color);
    const rook = findCastlingRook(board, name, color, king);
    const wing = 1 << (2 * color + Number(rook > king));
    if (rook === NO_SQUARE || wings & wing) return undefined;
    wings |= wing;
    files[color] |= 1 << fileOf(rook);
    isStandard &&= fileOf(king) === FILE_E && (fileOf(rook) === 0 || fileOf(rook) === 7);
    namesFiles ||= FILES.includes(name);
  }
  return { rooks: BigInt(files[WHITE]) | BigInt(files[BLACK]) << 56n, isStandard, namesFiles };
}

/** Whether a pawn of the side that waits can have just stepped over the square. */
function wasJustPassed(board: Board, square: number, turn: number): boolean {
  const up = turn === WHITE ? 8 : -8;
  return rankOf(square) === (turn === WHITE ? 5 : 2) &&
    pieceOn(board, square + up) === NO_PIECE && pieceOn(board, square) === NO_PIECE &&
    pieceOn(board, square - up) === packPiece(PAWN, turn ^ 1);
}

/**
 * Writes a FEN onto a board and returns its castling rights. Returns undefined, and leaves the board
 * unfit for use, if the FEN has to be read the long way.
 */
export function loadCleanFen(board: Board, fen: string): CastlingRights | undefined {
  const fields = CLEAN_FEN.exec(fen.trim());
  if (!fields) return undefined;
  const [, pieces, side, castling, enPassant, halfmoves = "0", fullmoves = "1"] = fields;
  const turn = side === "w" ? WHITE : BLACK;
  kernel.beginSetup(board, turn, Number(halfmoves), Math.max(1, Number(fullmoves)));
  if (!putPieces(board, pieces)) return undefined;
  const rights = readCastling(board, castling);
  const passed = enPassant === "-" ? NO_SQUARE : squareCode(enPassant);
  if (!rights || (passed !== NO_SQUARE && !wasJustPassed(board, passed, turn))) return undefined;
  kernel.finishSetup(board, rights.rooks, passed);
  return kernel.attackersOf(board, kernel.kingOf(board, turn ^ 1), turn) ? undefined : rights;
}
