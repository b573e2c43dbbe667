// Finding the moves that deserve `!` or `!!`. Both are meant to be rare, so doubt goes against the
// move. Cheap tests pick the candidates, and two searches of two lines each must confirm the mark.

import { scoreForMover } from "../../core/score.ts";
import type { Score, Square } from "../../core/types.ts";
import type { EngineLine } from "../../engine/analyser.ts";
import { capScore, DECISIVE, isMating, winPercent } from "../scoring.ts";
import { bestCapture, countMaterial, playOutExchange } from "../tactics/material.ts";
import { makePly, type Ply, replayLine } from "../tactics/plies.ts";
import type { Mark } from "../types.ts";
import type { PositionEvals } from "./evals.ts";

/** A sacrifice gives up at least this many pawns: the exchange, or a piece for a pawn. */
const MIN_SACRIFICE = 2;
/** Material that is won back within this many plies was not sacrificed. */
const REGAIN_PLIES = 5;
/** In winning chances, a praised move must keep this much, and the next best must lose the gap. */
const MIN_CHANCES = 40;
const ONLY_MOVE_GAP = 15;
const SACRIFICE_GAP = 5;
const WON_ANYWAY = 90;

const losesMaterial = (plies: readonly Ply[]): boolean =>
  countMaterial(plies, plies[0].color).net <= -MIN_SACRIFICE;

/** Adds the best capture that follows, and the exchange that it begins. */
const extendWithBestCapture = (plies: readonly Ply[]): Ply[] => [
  ...plies,
  ...playOutExchange(bestCapture(plies.at(-1)!.after)),
];

/** Finds the square on which the side to move would lose material if it passed. */
function findThreatenedSquare({ before }: Ply): Square | undefined {
  return before.isCheck() ? undefined : bestCapture(before.pass())?.to;
}

/** A move is an offer if it lets the opponent take material that cannot be won back at once. */
function isOffer(ply: Ply): boolean {
  const taken = extendWithBestCapture([ply]);
  const [, capture] = taken;
  const wasForced = ply.before.isCheck()
    ? capture?.to !== ply.to
    : capture?.to === findThreatenedSquare(ply);
  if (!capture?.captured || wasForced || !losesMaterial(taken)) return false;
  return taken.at(-1)!.color === ply.color || losesMaterial(extendWithBestCapture(taken));
}

/** Anyone would look first at a move that captures, recaptures, queens or escapes a threat. */
function isObvious(ply: Ply, previous: Ply | undefined): boolean {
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

/** Chooses the mark for the best move, given its line and the next best. */
function choosePraise(
  ply: Ply,
  best: EngineLine,
  second: EngineLine,
  isHidden: boolean,
): Mark | undefined {
  const chances = winPercent(best.score);
  const gap = chances - winPercent(second.score);
  if (chances < MIN_CHANCES) return undefined;
  if (isSacrifice(ply, best, second)) return "!!";
  return isHidden && gap >= ONLY_MOVE_GAP ? "!" : undefined;
}

/**
 * A glance is a search of one ply. It is followed by a short search of two lines, and a long one.
 */
const GLANCE_SHARES = 0.05;
const CONFIRMATION_SHARES = [0.3, 2];
/** This part of the budget may be spent on praise. */
const MAX_BUDGET_PART = 0.2;
/** A move that loses more winning chances than this is not the best. */
const NEAR_BEST = 1;

interface PraiseCandidate {
  readonly index: number;
  readonly ply: Ply;
  /** A move is hidden if neither a rule of thumb nor a search of one ply would choose it. */
  readonly isHidden: boolean;
}

/** The transposition table must be empty, or a glance would see as far as a search. */
export async function findPraiseCandidates(evals: PositionEvals): Promise<PraiseCandidate[]> {
  const plies = evals.steps.slice(0, -1).map(({ position }, index) => {
    const move = evals.playedMove(index);
    return move ? makePly(position, move) : undefined;
  });
  const candidates: PraiseCandidate[] = [];
  for (const [index, ply] of plies.entries()) {
    if (!ply || ply.before.moves().length === 1) continue;
    const isHidden = !isObvious(ply, plies[index - 1]) && !evals.beginsWithPlayed(
      index,
      await evals.budget.search(evals.steps[index], GLANCE_SHARES, { depth: 1 }),
    );
    if (isHidden || isOffer(ply)) candidates.push({ index, ply, isHidden });
  }
  return candidates;
}

async function confirmPraise(
  evals: PositionEvals,
  { index, ply, isHidden }: PraiseCandidate,
): Promise<Mark | undefined> {
  let mark: Mark | undefined;
  for (const shares of CONFIRMATION_SHARES) {
    const best = await evals.budget.search(evals.steps[index], shares, { lines: 2 });
    const [second] = best.alternatives;
    if (!second || !evals.beginsWithPlayed(index, best)) return undefined;
    mark = choosePraise(ply, best, second, isHidden);
    if (!mark) return undefined;
  }
  return mark;
}

/**
 * Returns the marks by the moves' indexes. `scores` has one for each position, for its side to
 * move.
 */
export async function praiseMoves(
  evals: PositionEvals,
  candidates: readonly PraiseCandidate[],
  scores: readonly Score[],
): Promise<Map<number, Mark>> {
  const { budget } = evals;
  const reserve = budget.left - MAX_BUDGET_PART * budget.total;
  const plausible = candidates.filter(({ index }) => {
    const kept = winPercent(scoreForMover(scores[index + 1]));
    const found = evals.lineAt(index);
    const chosen = found && evals.beginsWithPlayed(index, found);
    return kept >= MIN_CHANCES && (chosen || winPercent(scores[index]) - kept < NEAR_BEST);
  });
  const marks = new Map<number, Mark>();
  // The budget may not cover all, so sacrifices come first, and then the later moves.
  const offersFirst = plausible.reverse().sort((a, b) => +isOffer(b.ply) - +isOffer(a.ply));
  for (const candidate of offersFirst) {
    if (budget.left < reserve) break;
    const mark = await confirmPraise(evals, candidate);
    if (mark) marks.set(candidate.index, mark);
  }
  return marks;
}
