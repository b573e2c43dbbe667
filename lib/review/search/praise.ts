// Which moves deserve `!` and `!!`. Both are meant to be rare, so doubt goes against the move.

import type { Score, Square } from "../../core/types.ts";
import type { EngineLine } from "../../engine/analyser.ts";
import { capScore, DECISIVE, isMating, scoreForMover, winPercent } from "../scoring.ts";
import { bestCapture, countMaterial, playOutExchange } from "../tactics/material.ts";
import { makePly, type Ply, replayLine } from "../tactics/plies.ts";
import type { Mark } from "../types.ts";
import type { PositionEvals } from "./evals.ts";

/** In pawns: the exchange, or a piece for a pawn. */
const SACRIFICE = 2;
/** Material that is back within this many plies was only lent. */
const REGAIN_PLIES = 5;
/** In winning chances: what a praised move must keep, and what the next best must throw away. */
export const MIN_CHANCES = 40;
const ONLY_MOVE_GAP = 15;
const SACRIFICE_GAP = 5;
const WON_ANYWAY = 90;

const losesMaterial = (plies: readonly Ply[]): boolean =>
  countMaterial(plies, plies[0].color).net <= -SACRIFICE;

/** The plies, and then the best capture that follows and the exchange that it begins. */
const extendWithBestCapture = (plies: readonly Ply[]): Ply[] => [
  ...plies,
  ...playOutExchange(bestCapture(plies.at(-1)!.after)),
];

/** The square on which the side to move would lose material if it passed. */
function findThreatenedSquare({ before }: Ply): Square | undefined {
  return before.isCheck() ? undefined : bestCapture(before.pass())?.to;
}

/** Whether a move puts material on offer that it could not take back at once. */
export function isOffer(ply: Ply): boolean {
  const taken = extendWithBestCapture([ply]);
  const [, grab] = taken;
  const wasForced = ply.before.isCheck()
    ? grab?.to !== ply.to
    : grab?.to === findThreatenedSquare(ply);
  if (!grab?.captured || wasForced || !losesMaterial(taken)) return false;
  return taken.at(-1)!.color === ply.color || losesMaterial(extendWithBestCapture(taken));
}

/** Whether anyone would look at this move first: it takes, takes back, queens or flees. */
export function isObvious(ply: Ply, previous: Ply | undefined): boolean {
  const recaptures = previous?.captured !== undefined && previous.to === ply.to;
  const takes = ply.captured !== undefined &&
    countMaterial(extendWithBestCapture([ply]), ply.color).net >= 0;
  return ply.before.isCheck() || ply.after.isCheckmate() || recaptures || takes ||
    ply.promotion === "queen" || findThreatenedSquare(ply) === ply.from;
}

/** A sacrifice is only for show if a plain move does about as well. */
function beatsPlainMove(best: Score, second: Score): boolean {
  if (isMating(best)) return capScore(second) < DECISIVE;
  return winPercent(second) < Math.min(WON_ANYWAY, winPercent(best) - SACRIFICE_GAP);
}

function isSacrifice(ply: Ply, best: EngineLine, second: EngineLine): boolean {
  if (!isOffer(ply) || !beatsPlainMove(best.score, second.score)) return false;
  const [line, other] = [best, second].map(({ moves }) => replayLine(ply.before, moves));
  // If something was attacked and the next best move loses material too, it was lost and not given.
  if (findThreatenedSquare(ply) && other.length > 1 && losesMaterial(other.slice(0, 3))) {
    return false;
  }
  const accepted = losesMaterial(line.slice(0, 2));
  return isMating(best.score) || !accepted || losesMaterial(line.slice(0, REGAIN_PLIES));
}

/** The praise for the best move, given its line and the next best. `hidden`: it is not obvious. */
export function choosePraise(
  ply: Ply,
  best: EngineLine,
  second: EngineLine,
  hidden: boolean,
): Mark | undefined {
  const chances = winPercent(best.score);
  const gap = chances - winPercent(second.score);
  if (chances < MIN_CHANCES) return undefined;
  if (isSacrifice(ply, best, second)) return "!!";
  return hidden && gap >= ONLY_MOVE_GAP ? "!" : undefined;
}

// Searching for the moves that deserve praise.

/** In shares of the allowance: a glance, a trial with two lines, and its confirmation. */
const GLANCE_SHARES = 0.05;
const CONFIRMATION_SHARES = [0.3, 2];
/** The part of the allowance that may go on praise. */
const MAX_BUDGET_PART = 0.2;
/** A move that loses more winning chances than this is not the best. */
const NEAR_BEST = 1;

interface PraiseCandidate {
  readonly index: number;
  readonly ply: Ply;
  /** Neither a rule of thumb nor a search of one ply would choose it. */
  readonly hidden: boolean;
}

/** To be called while the engine's table is empty, or a glance would see as far as a search. */
export async function findPraiseCandidates(survey: PositionEvals): Promise<PraiseCandidate[]> {
  const plies = survey.steps.slice(0, -1).map(({ position }, index) => {
    const move = survey.playedMove(index);
    return move ? makePly(position, move) : undefined;
  });
  const candidates: PraiseCandidate[] = [];
  for (const [index, ply] of plies.entries()) {
    if (!ply || ply.before.moves().length === 1) continue;
    const hidden = !isObvious(ply, plies[index - 1]) && !survey.beginsWithPlayed(
      index,
      await survey.budget.search(survey.steps[index], GLANCE_SHARES, { depth: 1 }),
    );
    if (hidden || isOffer(ply)) candidates.push({ index, ply, hidden });
  }
  return candidates;
}

async function confirmPraise(
  survey: PositionEvals,
  { index, ply, hidden }: PraiseCandidate,
): Promise<Mark | undefined> {
  let mark: Mark | undefined;
  for (const shares of CONFIRMATION_SHARES) {
    const best = await survey.budget.search(survey.steps[index], shares, { lines: 2 });
    const [second] = best.alternatives;
    if (!second || !survey.beginsWithPlayed(index, best)) return undefined;
    mark = choosePraise(ply, best, second, hidden);
    if (!mark) return undefined;
  }
  return mark;
}

/** The marks by index. `scores` has one for each position, for its side to move. */
export async function praiseMoves(
  survey: PositionEvals,
  candidates: readonly PraiseCandidate[],
  scores: readonly Score[],
): Promise<Map<number, Mark>> {
  const { budget: allowance } = survey;
  const reserve = allowance.left - MAX_BUDGET_PART * allowance.total;
  const plausible = candidates.filter(({ index }) => {
    const kept = winPercent(scoreForMover(scores[index + 1]));
    const found = survey.lineAt(index);
    const chosen = found && survey.beginsWithPlayed(index, found);
    return kept >= MIN_CHANCES && (chosen || winPercent(scores[index]) - kept < NEAR_BEST);
  });
  const marks = new Map<number, Mark>();
  // Sacrifices first, and then from the end: the allowance may not stretch to all.
  const offersFirst = plausible.reverse().sort((a, b) => +isOffer(b.ply) - +isOffer(a.ply));
  for (const candidate of offersFirst) {
    if (allowance.left < reserve) break;
    const mark = await confirmPraise(survey, candidate);
    if (mark) marks.set(candidate.index, mark);
  }
  return marks;
}
