// Judging a move that is not a puzzle's own answer. The learner has the benefit of the doubt, since
// a move that our engine is slow to understand may be the best of all.

import type { Move } from "../core/types.ts";
import type { Analyser, EngineLine } from "../engine/analyser.ts";
import type { Game } from "../game/game.ts";
import { formatWholePercent } from "../review/report/game.ts";
import { explainTry, lineChances, searchTry, TOLERANCE } from "../review/retry.ts";
import { isMated } from "../review/scoring.ts";
import { multiplyLimits, type ReviewLimits } from "../review/search/budget.ts";
import { lineToSan } from "../rules/position.ts";

/** How to search the moves of a puzzle. */
export interface PuzzleSearch {
  /** It is reset first, so that the result does not depend on earlier searches. */
  readonly engine: Analyser;
  /** For each search. A move that would be refused gets a longer one too. */
  readonly limits: ReviewLimits;
  /** Makes the search reject. */
  readonly signal?: AbortSignal;
}

/** The drill judges with so many nodes of the built-in engine. */
export const JUDGING_NODES = 100_000;
/** A move is clearly worse if it loses so many points of winning chances against another. */
export const CLEARLY_WORSE = 7;
const SECOND_LOOK_EFFORT = 4;
/** A second look at the answer could not make up for a loss of so many points. */
const PLAINLY_WORSE = 25;

export function lengthenSearch(search: PuzzleSearch): PuzzleSearch {
  return { ...search, limits: multiplyLimits(search.limits, SECOND_LOOK_EFFORT) };
}

export type Verdict =
  | { readonly isGood: true }
  /** `harm` follows the move's name, and does not give the answer away. */
  | { readonly isGood: false; readonly harm: string };

function describeDrop({ position }: Game, better: EngineLine, tried: EngineLine): string {
  const [best, left] = [better, tried].map((line) => formatWholePercent(lineChances(line)));
  const [, reply] = lineToSan(position, tried.moves);
  return `drops your chances from ${best} to ${left}${reply ? `, after ${reply}` : ""}`;
}

/** Accepts what the review's quiz would, and whatever a longer search finds not clearly worse. */
export async function judgeTry(
  game: Game,
  answer: Move,
  move: Move,
  search: PuzzleSearch,
): Promise<Verdict> {
  await search.engine.reset();
  let better = await searchTry(game, answer, search);
  let tried = await searchTry(game, move, search);
  const losesUnder = (points: number): boolean => lineChances(better) - lineChances(tried) < points;
  if (losesUnder(TOLERANCE)) return { isGood: true };

  const longer = lengthenSearch(search);
  if (!isMated(tried.score)) tried = await searchTry(game, move, longer);
  if (losesUnder(CLEARLY_WORSE)) return { isGood: true };
  if (losesUnder(PLAINLY_WORSE)) better = await searchTry(game, answer, longer);
  if (losesUnder(CLEARLY_WORSE)) return { isGood: true };

  const harm = await explainTry(game, better, tried, search);
  return { isGood: false, harm: harm ?? describeDrop(game, better, tried) };
}
