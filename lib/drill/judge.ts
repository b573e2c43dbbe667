// Judging a move that is not a puzzle's own answer. The learner has the benefit of the doubt, since
// a move that our engine is slow to understand may be the best of all.

import type { Move } from "../core/types.ts";
import type { Analyser } from "../engine/analyser.ts";
import { Game } from "../game/game.ts";
import { assembleReview } from "../review/assemble.ts";
import { formatWholePercent } from "../review/report/game.ts";
import { isAccepted, judgeRetry, type RetryResult } from "../review/retry.ts";
import { multiplyLimits, type ReviewLimits } from "../review/search/budget.ts";
import type { ReviewedMove } from "../review/types.ts";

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

export type Verdict =
  | { readonly isGood: true }
  /** `harm` follows the move's name, and does not give the answer away. */
  | { readonly isGood: false; readonly harm: string };

/** The review's quiz compares a try with a slip's better move, so the answer is put as one. */
function answerToSlip({ position }: Game, answer: string): ReviewedMove {
  const level = { cp: 0 };
  const analysis = { start: level, moves: [{ after: level, better: [answer] }] };
  return assembleReview(Game.start(position).graft([answer]), analysis).moves[0];
}

function describeRefusal({ harm, line: [, reply], best, left }: RetryResult): string {
  const drop = `drops your chances from ${formatWholePercent(best)} to ${formatWholePercent(left)}`;
  return harm ?? (reply ? `${drop}, after ${reply}` : drop);
}

/** Accepts what the review's quiz would, and whatever a longer search finds not clearly worse. */
export async function judgeTry(
  game: Game,
  answer: string,
  move: Move,
  search: PuzzleSearch,
): Promise<Verdict> {
  const slip = answerToSlip(game, answer);
  await search.engine.reset();
  if (isAccepted(await judgeRetry(game, slip, move, search))) return { isGood: true };
  const limits = multiplyLimits(search.limits, SECOND_LOOK_EFFORT);
  const result = await judgeRetry(game, slip, move, { ...search, limits });
  return isAccepted(result) || result.best - result.left < CLEARLY_WORSE
    ? { isGood: true }
    : { isGood: false, harm: describeRefusal(result) };
}
