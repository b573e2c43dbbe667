// Spending a game's allowance: a quick pass over all of it, then a deeper look where it matters.

import { markSlip, scoreForMover, winPercent } from "../scoring.ts";
import type { PositionEvals } from "./evals.ts";

/** In shares of the allowance. */
const QUICK_SHARES = 0.4;
const MIN_DEEP_SHARES = 1;
const MAX_DEEP_SHARES = 4;
/** The shares that a deep look takes in all, for each share of its first search. */
const COMPARISON_COST = 1.6;
/** How far the allowance may be overdrawn, so that no mark rests on the quick pass alone. */
const OVERDRAFT = 0.12;
/** The part of the allowance that may stay unspent. In a game of a few moves it is under a share. */
const SLACK = 0.15;
/** A move is a suspect from this swing in winning chances up. */
const SUSPECT_SWING = 3.5;
/** Searches of a settled game end at once, and would never use the allowance up. */
const MAX_DEEP_SEARCHES = 4;

interface Suspect {
  readonly index: number;
  readonly swing: number;
  readonly marked: boolean;
}

export async function runQuickPass(survey: PositionEvals): Promise<void> {
  for (let index = survey.steps.length - 1; index >= 0; index--) {
    await survey.search(index, QUICK_SHARES);
  }
}

function listSuspects(survey: PositionEvals): Suspect[] {
  const scores = survey.linesWithHindsight().map(({ score }) => score);
  return survey.indexesFromEnd.map((index) => {
    const [before, after] = [scores[index], scoreForMover(scores[index + 1])];
    const marked = markSlip(before, after) !== undefined;
    const swing = Math.max(winPercent(before) - winPercent(after), marked ? SUSPECT_SWING : 0);
    return { index, swing, marked };
  });
}

/** Compares a move with the best one at equal depth: the position after it gets a ply less. */
async function compareAtEqualDepth(
  survey: PositionEvals,
  index: number,
  shares: number,
): Promise<void> {
  await survey.search(index, shares);
  const depth = Math.max(survey.depthAt(index) - 1, 1);
  if (survey.depthAt(index + 1) < depth) await survey.search(index + 1, 2 * shares, { depth });
}

/** A look may shift the blame to the move before, so the suspects are ranked anew after each. */
export async function runDeepPass(survey: PositionEvals): Promise<void> {
  const { budget: allowance } = survey;
  const looks = survey.steps.map(() => 0);
  const least = Math.min(MIN_DEEP_SHARES, SLACK * allowance.total);
  while (true) {
    const ranked = listSuspects(survey)
      .filter(({ index, marked }) =>
        allowance.left > least ? looks[index] < MAX_DEEP_SEARCHES : marked && looks[index] === 0
      )
      .sort((a, b) => looks[a.index] - looks[b.index] || b.swing - a.swing);
    const credit = allowance.left + OVERDRAFT * allowance.total;
    if (ranked.length === 0 || credit < least) return;

    const waiting = ranked.filter(({ index, swing }) =>
      looks[index] === 0 && swing >= SUSPECT_SWING
    );
    const fair = allowance.left / (COMPARISON_COST * Math.max(waiting.length, 1));
    const { index } = ranked[0];
    looks[index]++;
    await compareAtEqualDepth(
      survey,
      index,
      Math.min(Math.max(fair, MIN_DEEP_SHARES), MAX_DEEP_SHARES, credit / 2),
    );
  }
}
