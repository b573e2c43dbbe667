// Where the middlegame and the endgame begin, by Lichess's rules.

import { BLACK, KING, NO_PIECE, PAWN, WHITE } from "../kernel/codes.ts";
import { pieceOn } from "../kernel/memory.ts";
import { colorOf, roleOf, squareAt } from "../kernel/packing.ts";
import type { Board } from "../kernel/wasm.ts";
import { loadBoard, type Position } from "../rules/position.ts";
import type { Phase } from "./types.ts";

export const PHASES: readonly Phase[] = ["opening", "middlegame", "endgame"];

/** The most pieces, besides kings and pawns, with which each later phase has begun. */
const MIDDLEGAME_PIECES = 10;
const ENDGAME_PIECES = 6;
/** A side with fewer men on its home rank has developed. */
const AT_HOME = 4;
const MIXED = 150;

/** Counts each side's men in a block of so many files by so many ranks. */
function countMen(board: Board, corner: number, files: number, ranks: number): number[] {
  const men = [0, 0];
  for (let rank = 0; rank < ranks; rank++) {
    for (let file = 0; file < files; file++) {
      const piece = pieceOn(board, corner + squareAt(file, rank));
      if (piece !== NO_PIECE) men[colorOf(piece)]++;
    }
  }
  return men;
}

function countPieces(board: Board): number {
  let count = 0;
  for (let square = 0; square < 64; square++) {
    const role = roleOf(pieceOn(board, square));
    if (role > PAWN && role < KING) count++;
  }
  return count;
}

/**
 * Scores how mixed the armies are in a block of two squares by two. Men count for more when they
 * are far from home or in contact. `row` runs from 1 to 7, from the home of the side with `more`.
 */
function blockScore(more: number, fewer: number, row: number): number {
  if (fewer === 2) return 7;
  if (fewer === 1) return more === 1 ? 5 + Math.abs(4 - row) : more + 1 + row;
  if (more === 2) return row > 2 ? row : 0;
  if (more > 2) return row > 1 ? row + 2 : 0;
  return more === 1 ? 9 - row : 0;
}

function mixedness(board: Board): number {
  let total = 0;
  for (let rank = 0; rank < 7; rank++) {
    for (let file = 0; file < 7; file++) {
      const men = countMen(board, squareAt(file, rank), 2, 2);
      total += men[WHITE] >= men[BLACK]
        ? blockScore(men[WHITE], men[BLACK], rank + 1)
        : blockScore(men[BLACK], men[WHITE], 7 - rank);
    }
  }
  return total;
}

const hasDeveloped = (board: Board, color: number, homeRank: number): boolean =>
  countMen(board, squareAt(0, homeRank), 8, 1)[color] < AT_HOME;

/** A game never returns to an earlier phase. */
function advancePhase(reached: Phase, position: Position): Phase {
  if (reached === "endgame") return reached;
  const board = loadBoard(position);
  const pieces = countPieces(board);
  if (pieces <= ENDGAME_PIECES) return "endgame";
  const isUnderWay = reached === "middlegame" || pieces <= MIDDLEGAME_PIECES ||
    hasDeveloped(board, WHITE, 0) || hasDeveloped(board, BLACK, 7) || mixedness(board) > MIXED;
  return isUnderWay ? "middlegame" : "opening";
}

export function classifyPhases(positions: readonly Position[]): Phase[] {
  let reached: Phase = "opening";
  return positions.map((position) => reached = advancePhase(reached, position));
}
