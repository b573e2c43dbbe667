// The part of a review that takes an engine. All the rest follows from it and from the game.

import type { Score } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import type { ReviewedMove } from "./verdict.ts";

/** What was found of one move. */
export type Finding = Pick<ReviewedMove, "after" | "mark" | "better" | "refutation" | "reason">;

export interface Findings {
  /** White's score before the first move. */
  readonly start: Score;
  readonly moves: readonly Finding[];
}

export const isMate = ({ after }: Finding): boolean => "mate" in after && after.mate === 0;

/** A game at its start and after each move of its main line, so that an index is a ply. */
export function stepsOf(game: Game): Game[] {
  const steps: Game[] = [];
  for (let at: Game | undefined = game.goTo([]); at; at = at.forward()) steps.push(at);
  return steps;
}
