// A `Setup` is an unchecked arrangement of pieces, as a board editor holds it. This module edits
// and validates setups, and converts between them and kernel boards.
//
// A setup is refused when the rules could not be applied to it. One that merely cannot arise in a
// game (nine pawns, a triple check) is accepted: composers and test suites use such positions.

import { ChessError, requireInteger } from "../core/error.ts";
import { type Color, opponentOf, type Piece, sideName, type Square } from "../core/types.ts";
import { NO_SQUARE } from "../kernel/codes.ts";
import {
  castlingRooksOf,
  enPassantOf,
  fullmovesOf,
  halfmovesOf,
  pieceOn,
  turnOf,
} from "../kernel/memory.ts";
import { bitOf, squaresIn } from "../kernel/packing.ts";
import { type Board, kernel } from "../kernel/wasm.ts";
import { colorCode, COLORS, pieceCode, pieceFromCode, squareCode, SQUARES } from "./names.ts";

/** Everything that makes a position, legal or not. `Position.fromSetup` checks it. */
export interface Setup {
  /** The pieces by square. An empty square has no entry. */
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
export function findPieces(pieces: Setup["pieces"], { color, role }: Piece): Square[] {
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

export const MAX_COUNTER = 999_999;

function illegalSetup(reason: string, square?: Square): ChessError {
  return new ChessError("illegal-setup", `illegal position: ${reason}`, square && { square });
}

function hasPieceOn({ pieces }: Setup, square: Square, { color, role }: Piece): boolean {
  return pieces[square]?.color === color && pieces[square].role === role;
}

function checkPieces({ pieces }: Setup): void {
  for (const color of COLORS) {
    const kings = findPieces(pieces, { color, role: "king" });
    if (kings.length === 0) throw illegalSetup(`${sideName(color)} has no king`);
    if (kings.length > 1) {
      throw illegalSetup(`${sideName(color)} has ${kings.length} kings`, kings[1]);
    }
    const stray = findPieces(pieces, { color, role: "pawn" }).find((square) => /[18]/.test(square));
    if (stray) throw illegalSetup(`a pawn stands on ${stray}, on a back rank`, stray);
  }
}

/** Why the right to castle with this rook is impossible. Returns undefined when it is possible. */
export function castlingFault(setup: Setup, rook: Square): string | undefined {
  const color = castlingSide(rook);
  const [king] = findPieces(setup.pieces, { color, role: "king" });
  const right = `${sideName(color)} is said to have the right to castle`;
  if (!hasPieceOn(setup, rook, { color, role: "rook" })) {
    return `${right}, but has no rook on ${rook}`;
  }
  if (king?.[1] !== homeRank(color) || rook[1] !== king[1]) {
    return `${right}, but its king and rook are not both on its back rank`;
  }
  const rival = setup.castling.find((other) =>
    other !== rook && other[1] === rook[1] && (other > king) === (rook > king)
  );
  return rival && `${right} on one side with two rooks, on ${rook} and ${rival}`;
}

/** Why the en passant square is impossible. Returns undefined when it is possible or absent. */
export function enPassantFault(setup: Setup): string | undefined {
  const passed = setup.enPassant;
  if (!passed) return undefined;
  const [start, over, end] = [...(setup.turn === "white" ? "765" : "234")]
    .map((rank) => passed[0] + rank as Square);
  const color = opponentOf(setup.turn);
  const stepped = passed === over && !setup.pieces[start] && !setup.pieces[over] &&
    hasPieceOn(setup, end, { color, role: "pawn" });
  return stepped
    ? undefined
    : `no ${color} pawn can have just passed the en passant square ${passed}`;
}

/** Drops the rights that a setup's pieces, or its rules, make impossible. `onDrop` hears why. */
export function dropStaleRights(setup: Setup, onDrop: (fault: string) => void = () => {}): Setup {
  const findFault = (rook: Square): string | undefined =>
    castlingFault(setup, rook) ??
      (setup.chess960 || isStandardCastling(setup.pieces, rook)
        ? undefined
        : `${sideName(castlingSide(rook))} can castle with the rook on ${rook} only in Chess960, ` +
          `whose FEN may give the rook's file`);
  const castling = setup.castling.map((rook) => castlingFault(setup, rook)).find(Boolean) ??
    setup.castling.map(findFault).find(Boolean);
  const enPassant = enPassantFault(setup);
  if (castling) onDrop(castling);
  if (enPassant) onDrop(enPassant);
  return {
    ...setup,
    castling: setup.castling.filter((rook) => !findFault(rook)),
    enPassant: enPassant ? undefined : setup.enPassant,
  };
}

/** Writes a setup onto a board, or throws the reason why it is not legal. */
export function loadSetup(board: Board, setup: Setup): void {
  requireInteger("the halfmove clock", setup.halfmoves, 0, MAX_COUNTER);
  requireInteger("the move number", setup.fullmoves, 1, MAX_COUNTER);
  const turn = colorCode(setup.turn);
  kernel.beginSetup(board, turn, setup.halfmoves, setup.fullmoves);
  for (const [square, piece] of Object.entries(setup.pieces)) {
    if (piece) kernel.putPiece(board, pieceCode(piece), squareCode(square));
  }

  checkPieces(setup);
  const rooks = setup.castling.reduce((set, rook) => set | bitOf(squareCode(rook)), 0n);
  for (const rook of setup.castling) {
    const fault = castlingFault(setup, rook);
    if (fault) throw illegalSetup(fault, rook);
  }
  const fault = enPassantFault(setup);
  if (fault) throw illegalSetup(fault, setup.enPassant);
  kernel.finishSetup(board, rooks, setup.enPassant ? squareCode(setup.enPassant) : NO_SQUARE);

  const waitingKing = kernel.kingOf(board, turn ^ 1);
  if (kernel.attackersOf(board, waitingKing, turn)) {
    const reason = `${sideName(opponentOf(setup.turn))} is in check, but it is ` +
      `${sideName(setup.turn)}'s turn`;
    throw illegalSetup(reason, SQUARES[waitingKing]);
  }
}

export function boardToSetup(board: Board, chess960: boolean): Setup {
  const pieces: Partial<Record<Square, Piece>> = {};
  SQUARES.forEach((square, code) => {
    const piece = pieceFromCode(pieceOn(board, code));
    if (piece) pieces[square] = piece;
  });
  const { enPassant, ...state } = readBoardState(board);
  return { pieces, ...state, ...(enPassant && { enPassant }), ...(chess960 && { chess960 }) };
}

/** All that a board holds besides its pieces. */
export function readBoardState(board: Board): Omit<Setup, "pieces"> {
  return {
    turn: COLORS[turnOf(board)],
    castling: squaresIn(castlingRooksOf(board)).map((rook) => SQUARES[rook]),
    enPassant: enPassantOf(board) === NO_SQUARE ? undefined : SQUARES[enPassantOf(board)],
    halfmoves: halfmovesOf(board),
    fullmoves: fullmovesOf(board),
  };
}
