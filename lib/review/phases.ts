// Where the middlegame and the endgame begin, by Lichess's rules.

import type { Color } from "../core/types.ts";
import { fileOf, rankOf } from "../kernel/packing.ts";
import { Bitboard } from "../rules/bitboard.ts";
import { COLORS, squareCode } from "../rules/names.ts";
import type { Position } from "../rules/position.ts";
import type { Phase } from "./types.ts";

export const PHASES: readonly Phase[] = ["opening", "middlegame", "endgame"];

/** The most pieces, besides kings and pawns, with which each later phase has begun. */
const MIDDLEGAME_PIECES = 10;
const ENDGAME_PIECES = 6;
/** A side with fewer men on its home rank has developed. */
const AT_HOME = 4;
const MIXED = 150;

function pieceCount(position: Position): number {
  return Bitboard.pieces(position).size - Bitboard.pieces(position, { role: "pawn" }).size - 2;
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

function mixedness(men: Readonly<Record<Color, readonly number[]>>): number {
  let total = 0;
  for (let rank = 0; rank < 7; rank++) {
    for (let file = 0; file < 7; file++) {
      const inBlock = (square: number): boolean =>
        [rankOf(square) - rank, fileOf(square) - file].every((step) => step === 0 || step === 1);
      const [white, black] = COLORS.map((color) => men[color].filter(inBlock).length);
      total += white >= black
        ? blockScore(white, black, rank + 1)
        : blockScore(black, white, 7 - rank);
    }
  }
  return total;
}

function classifyPhase(position: Position): Phase {
  const pieces = pieceCount(position);
  if (pieces <= ENDGAME_PIECES) return "endgame";
  const [white, black] = COLORS.map((color) =>
    [...Bitboard.pieces(position, { color })].map(squareCode)
  );
  const hasDeveloped = (men: readonly number[], home: number): boolean =>
    men.filter((square) => rankOf(square) === home).length < AT_HOME;
  const underWay = pieces <= MIDDLEGAME_PIECES || hasDeveloped(white, 0) ||
    hasDeveloped(black, 7) || mixedness({ white, black }) > MIXED;
  return underWay ? "middlegame" : "opening";
}

/** A game never returns to an earlier phase. */
export function classifyPhases(positions: readonly Position[]): Phase[] {
  let reached = 0;
  return positions.map((position) => {
    reached = Math.max(reached, PHASES.indexOf(classifyPhase(position)));
    return PHASES[reached];
  });
}
