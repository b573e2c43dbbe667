// Spending a review's budget: a quick pass over the whole game, then deep searches where it
// matters.

import { scoreForMover } from "../../core/score.ts";
import { markSlip, winPercent } from "../scoring.ts";
import type { PositionEvals } from "./evals.ts";

const QUICK_SHARES = 0.4;
const MIN_DEEP_SHARES = 1;
const MAX_DEEP_SHARES = 4;
/** A comparison takes this many shares in all, for each share of its first search. */
const COMPARISON_COST = 1.6;
/** This part of the budget may be overdrawn, so that no mark rests on the quick pass alone. */
const OVERDRAFT = 0.12;
/** This part of the budget may stay unspent. In a game of a few moves it is less than a share. */
const SLACK = 0.15;
/** A move is a suspect from this swing in winning chances up. */
const SUSPECT_SWING = 3.5;
/** Searches of a decided game end at once, and would never use the budget up. */
const MAX_DEEP_SEARCHES = 4;

interface Suspect {
  readonly index: number;
  readonly swing: number;
  readonly isMarked: boolean;
}

export async function runQuickPass(evals: PositionEvals): Promise<void> {
  for (let index = evals.steps.length - 1; index >= 0; index--) {
    await evals.search(index, QUICK_SHARES);
  }
}

function listSuspects(evals: PositionEvals): Suspect[] {
  const scores = evals.linesWithHindsight().map(({ score }) => score);
  return evals.indexesFromEnd.map((index) => {
    const [before, after] = [scores[index], scoreForMover(scores[index + 1])];
    const isMarked = markSlip(before, after) !== undefined;
    const swing = Math.max(winPercent(before) - winPercent(after), isMarked ? SUSPECT_SWING : 0);
    return { index, swing, isMarked };
  });
}

/** Compares a move with the best one at equal depth: the position after it gets a ply less. */
async function compareAtEqualDepth(
  evals: PositionEvals,
  index: number,
  shares: number,
): Promise<void> {
  await evals.search(index, shares);
  const depth = Math.max(evals.depthAt(index) - 1, 1);
  if (evals.depthAt(index + 1) < depth) await evals.search(index + 1, 2 * shares, { depth });
}

/** A search may shift the blame to the move before, so the suspects are ranked again after each. */
export async function runDeepPass(evals: PositionEvals): Promise<void> {
  const { budget } = evals;
  const searches = evals.steps.map(() => 0);
  const minShares = Math.min(MIN_DEEP_SHARES, SLACK * budget.total);
  while (true) {
    const ranked = listSuspects(evals)
      .filter(({ index, isMarked }) =>
        budget.left > minShares
          ? searches[index] < MAX_DEEP_SEARCHES
          : isMarked && searches[index] === 0
      )
      .sort((a, b) => searches[a.index] - searches[b.index] || b.swing - a.swing);
    const credit = budget.left + OVERDRAFT * budget.total;
    if (ranked.length === 0 || credit < minShares) return;

    const waiting = ranked.filter(({ index, swing }) =>
      searches[index] === 0 && swing >= SUSPECT_SWING
    );
    const fairShares = budget.left / (COMPARISON_COST * Math.max(waiting.length, 1));
    const { index } = ranked[0];
    searches[index]++;
    await compareAtEqualDepth(
      evals,
      index,
      Math.min(Math.max(fairShares, MIN_DEEP_SHARES), MAX_DEEP_SHARES, credit / 2),
    );
  }
}
