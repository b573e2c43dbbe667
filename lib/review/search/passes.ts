// Spending a review's budget: a quick pass over the whole game, then deeper searches where a
// verdict is in doubt or matters most.

import { assembleMoves, listRecordedMoves } from "../assemble.ts";
import { capScore, EASY_WIN, winPercent } from "../scoring.ts";
import { findTurningPoints } from "../turning_point.ts";
import type { ReviewedMove } from "../types.ts";
import type { PositionEvals } from "./evals.ts";
import { recommendsSacrifice, verifyMove, verifySacrifice } from "./verify.ts";

const QUICK_SHARES = 0.33;
/** A position that stays decided, or that theory leads into and out of, gets only this at first. */
const ROUTINE_SHARES = 0.07;

/** A move's first verification takes this much for each search, and each later one a multiple. */
const FIRST_SHARES = 0.6;
const DEEPENING = 2;
/** A blunder is verified with this much at first, and so is any mark once the budget is spent. */
const LEAST_SHARES = 0.35;
/** A verification takes about so many searches. */
const SEARCHES = 2.5;
/** This much is kept back for explaining each slip. */
const EXPLANATION_SHARES = 0.5;

/** How much searching a move deserves, and how many verifications at most. */
interface Stake {
  readonly weight: number;
  readonly rounds: number;
}

const STAKES = {
  deciding: { weight: 8, rounds: 4 },
  turning: { weight: 3, rounds: 3 },
  /** A small error in the scores would make or unmake an inaccuracy or a mistake. */
  doubtful: { weight: 3, rounds: 3 },
  blunder: { weight: 0.8, rounds: 2 },
  suspect: { weight: 2.5, rounds: 3 },
  quiet: { weight: 0.5, rounds: 1 },
  theory: { weight: 0.1, rounds: 1 },
  decided: { weight: 0, rounds: 0 },
} as const satisfies Record<string, Stake>;

/** A move is a suspect from this loss of winning chances up. */
const SUSPECT_LOSS = 2.5;

export async function runQuickPass(evals: PositionEvals): Promise<void> {
  const isDecided = (index: number): boolean => {
    const line = evals.lineAt(index);
    return line !== undefined && Math.abs(capScore(line.score)) > EASY_WIN;
  };
  for (let index = evals.steps.length - 1; index >= 0; index--) {
    const isBook = evals.isTheory(index - 1) && evals.isTheory(index);
    if (isBook || isDecided(index + 1)) await evals.search(index, ROUTINE_SHARES);
    if (!isBook && !isDecided(index)) await evals.search(index, QUICK_SHARES);
  }
}

function chooseStake({ mark, loss, before }: ReviewedMove, isTheory: boolean): Stake {
  if (mark) return mark === "??" ? STAKES.blunder : STAKES.doubtful;
  if (loss >= SUSPECT_LOSS) return STAKES.suspect;
  if (Math.abs(capScore(before)) > EASY_WIN) return STAKES.decided;
  if (isTheory) return STAKES.theory;
  // A small loss may be the first sign of a large one, and more so in a game that is still open.
  const openness = 1 - Math.abs(winPercent(before) - 50) / 100;
  return { ...STAKES.quiet, weight: STAKES.quiet.weight * (1 + loss) * openness };
}

/** Advice on which the searches disagree is the likeliest to be wrong, whatever else is at stake. */
function raiseStake(stake: Stake, unrest: number): Stake {
  const { weight, rounds } = STAKES.deciding;
  return unrest > stake.weight ? { weight: Math.min(unrest, weight), rounds } : stake;
}

function listStakes(evals: PositionEvals, moves: readonly ReviewedMove[]): Stake[] {
  const { turningPoints, turningPoint } = findTurningPoints(moves, evals.steps[0]);
  return moves.map((move, index) => {
    if (move === turningPoint) return STAKES.deciding;
    const stake = turningPoints.includes(move)
      ? STAKES.turning
      : chooseStake(move, evals.isTheory(index));
    return move.mark ? raiseStake(stake, evals.measureUnrest(index)) : stake;
  });
}

/**
 * Verifies moves until only `reserve` shares are left, and every mark whatever is left. A search may
 * shift the blame to another move, so the stakes are weighed again after each.
 */
export async function runDeepPass(evals: PositionEvals, reserve: number): Promise<void> {
  const recorded = listRecordedMoves(evals.steps);
  const rounds = evals.steps.map(() => 0);
  const playedOut = new Set<number>();
  const sharesFor = (index: number): number => FIRST_SHARES * DEEPENING ** rounds[index];
  while (true) {
    const moves = assembleMoves(recorded, evals.judgeMoves());
    const marked = evals.indexesFromEnd.filter((index) => moves[index].mark);
    const unverified = marked.filter((index) => !evals.isTested(index));
    const spare = evals.budget.left - reserve - EXPLANATION_SHARES * marked.length;
    if (unverified.length > 0) {
      const [index] = unverified;
      const fairShares = spare / (SEARCHES * unverified.length);
      const isPlain = moves[index].mark === "??" || fairShares < FIRST_SHARES;
      await verifyMove(evals, index, isPlain ? LEAST_SHARES : FIRST_SHARES);
      if (!isPlain) rounds[index] ||= 1;
      continue;
    }
    const stakes = listStakes(evals, moves);
    const urgency = (index: number): number => stakes[index].weight / sharesFor(index);
    const [index] = evals.indexesFromEnd
      .filter((index) => rounds[index] < stakes[index].rounds)
      .filter((index) => sharesFor(index) * (moves[index].mark ? SEARCHES : 1) <= spare)
      .sort((a, b) => urgency(b) - urgency(a));
    if (index !== undefined) {
      await verifyMove(evals, index, sharesFor(index));
      rounds[index]++;
      continue;
    }
    // Sacrifices come last, since they cost the engine its table.
    const sacrifice = marked.find((at) => !playedOut.has(at) && recommendsSacrifice(evals, at));
    if (sacrifice === undefined) return;
    await verifySacrifice(evals, sacrifice, FIRST_SHARES);
    playedOut.add(sacrifice);
  }
}
