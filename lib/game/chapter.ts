// The chapters of studies and courses that are not plain games: lessons, and diagrams.

import { attempt, ChessError } from "../core/error.ts";
import type { Color } from "../core/types.ts";
import { COLORS } from "../rules/names.ts";
import { Position } from "../rules/position.ts";
import type { Game } from "./game.ts";
import { isBlankFen, type Tags } from "./tags.ts";

/** Whether a chapter is one of Lichess's interactive lessons. */
export function isGamebook({ ChapterMode }: Tags): boolean {
  return ChapterMode?.trim().toLowerCase() === "gamebook";
}

/**
 * Whether a side's variations are the wrong answers of a lesson. A lesson that does not say who its
 * learner is may be for either side.
 */
export function hasWrongAnswers(tags: Tags, side: Color): boolean {
  const learner = COLORS.find((color) => color === tags.Orientation?.trim().toLowerCase());
  return isGamebook(tags) && side === (learner ?? side);
}

/**
 * Whether a game's FEN is no legal position, as with a pawn structure that has no kings. The usual
 * start then stands in for it, and must not be taken for the game's own.
 */
export function isDiagram({ start, tags: { FEN } }: Game): boolean {
  return start === Position.initial() && !isBlankFen(FEN) &&
    attempt(() => Position.fromFen(FEN!)) instanceof ChessError;
}

/** Tells the user of a screen why its board has the usual start. */
export function describeDiagram({ tags }: Game): string {
  return `The board cannot show this diagram, which is no legal position: ${tags.FEN}`;
}

export function diagramError(): ChessError {
  return new ChessError("illegal-setup", "this is a diagram, and its FEN is no legal position");
}
