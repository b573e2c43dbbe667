// Between a setup and a kernel board.
//
// A setup is refused when the rules could not be applied to it. One that merely cannot arise in a
// game (nine pawns, a triple check) is accepted: composers and test suites use such positions.

import { ChessError, requireInteger } from "../core/error.ts";
import { opponentOf, type Piece, sideName, type Square } from "../core/types.ts";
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
import { castlingSide, homeRank, type Setup, squaresOf } from "./setup.ts";

export const MAX_COUNTER = 999_999;

function illegal(reason: string, square?: Square): ChessError {
  return new ChessError("illegal-setup", `illegal position: ${reason}`, square && { square });
}

function stands({ pieces }: Setup, square: Square, { color, role }: Piece): boolean {
  return pieces[square]?.color === color && pieces[square].role === role;
}

function checkPieces({ pieces }: Setup): void {
  for (const color of COLORS) {
    const kings = squaresOf(pieces, { color, role: "king" });
    if (kings.length === 0) throw illegal(`${sideName(color)} has no king`);
    if (kings.length > 1) throw illegal(`${sideName(color)} has ${kings.length} kings`, kings[1]);
    const stray = squaresOf(pieces, { color, role: "pawn" }).find((square) => /[18]/.test(square));
    if (stray) throw illegal(`a pawn stands on ${stray}, on a back rank`, stray);
  }
}

/** Why the right to castle with the rook on this square cannot stand, if it cannot. */
export function castlingFault(setup: Setup, rook: Square): string | undefined {
  const color = castlingSide(rook);
  const [king] = squaresOf(setup.pieces, { color, role: "king" });
  const right = `${sideName(color)} is said to have the right to castle`;
  if (!stands(setup, rook, { color, role: "rook" })) return `${right}, but has no rook on ${rook}`;
  if (king?.[1] !== homeRank(color) || rook[1] !== king[1]) {
    return `${right}, but its king and rook are not both on its back rank`;
  }
  const rival = setup.castling.find((other) =>
    other !== rook && other[1] === rook[1] && (other > king) === (rook > king)
  );
  return rival && `${right} on one side with two rooks, on ${rook} and ${rival}`;
}

/** Why the en passant square cannot stand, if it cannot. */
export function enPassantFault(setup: Setup): string | undefined {
  const passed = setup.enPassant;
  if (!passed) return undefined;
  const [start, over, end] = [...(setup.turn === "white" ? "765" : "234")]
    .map((rank) => passed[0] + rank as Square);
  const color = opponentOf(setup.turn);
  const stepped = passed === over && !setup.pieces[start] && !setup.pieces[over] &&
    stands(setup, end, { color, role: "pawn" });
  return stepped
    ? undefined
    : `no ${color} pawn can have just passed the en passant square ${passed}`;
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
    if (fault) throw illegal(fault, rook);
  }
  const fault = enPassantFault(setup);
  if (fault) throw illegal(fault, setup.enPassant);
  kernel.finishSetup(board, rooks, setup.enPassant ? squareCode(setup.enPassant) : NO_SQUARE);

  const waitingKing = kernel.kingOf(board, turn ^ 1);
  if (kernel.attackersOf(board, waitingKing, turn)) {
    const reason = `${sideName(opponentOf(setup.turn))} is in check, but it is ` +
      `${sideName(setup.turn)}'s turn`;
    throw illegal(reason, SQUARES[waitingKing]);
  }
}

export function setupOf(board: Board, chess960: boolean): Setup {
  const pieces: Partial<Record<Square, Piece>> = {};
  SQUARES.forEach((square, code) => {
    const piece = pieceFromCode(pieceOn(board, code));
    if (piece) pieces[square] = piece;
  });
  const { enPassant, ...state } = stateOf(board);
  return { pieces, ...state, ...(enPassant && { enPassant }), ...(chess960 && { chess960 }) };
}

/** All that a board holds besides its pieces. */
export function stateOf(board: Board): Omit<Setup, "pieces"> {
  return {
    turn: COLORS[turnOf(board)],
    castling: squaresIn(castlingRooksOf(board)).map((rook) => SQUARES[rook]),
    enPassant: enPassantOf(board) === NO_SQUARE ? undefined : SQUARES[enPassantOf(board)],
    halfmoves: halfmovesOf(board),
    fullmoves: fullmovesOf(board),
  };
}
