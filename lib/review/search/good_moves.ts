// Searching for the moves that deserve praise.

import type { Score } from "../../core/types.ts";
import { winPercent, worthOfMove } from "../chances.ts";
import { HOLDS, isObvious, isOffer, praiseFor } from "../praise.ts";
import { type Ply, plyFrom } from "../tactics/plies.ts";
import type { Mark } from "../verdict.ts";
import type { Survey } from "./survey.ts";

/** In shares of the allowance: a glance, a trial with two lines, and its confirmation. */
const GLANCE = 0.05;
const TRIALS = [0.3, 2];
/** The part of the allowance that may go on praise. */
const MOST_SPENT = 0.2;
/** A move that loses more winning chances than this is not the best. */
const NEAR_BEST = 1;

interface Candidate {
  readonly index: number;
  readonly ply: Ply;
  /** Neither a rule of thumb nor a search of one ply would choose it. */
  readonly hidden: boolean;
}

/** To be called while the engine's table is empty, or a glance would see as far as a search. */
export async function candidatesOf(survey: Survey): Promise<Candidate[]> {
  const plies = survey.steps.slice(0, -1).map(({ position }, index) => {
    const move = survey.played(index);
    return move ? plyFrom(position, move) : undefined;
  });
  const candidates: Candidate[] = [];
  for (const [index, ply] of plies.entries()) {
    if (!ply || ply.before.moves().length === 1) continue;
    const hidden = !isObvious(ply, plies[index - 1]) && !survey.beginsWithPlayed(
      index,
      await survey.allowance.search(survey.steps[index], GLANCE, { depth: 1 }),
    );
    if (hidden || isOffer(ply)) candidates.push({ index, ply, hidden });
  }
  return candidates;
}

async function trial(survey: Survey, { index, ply, hidden }: Candidate): Promise<Mark | undefined> {
  let mark: Mark | undefined;
  for (const shares of TRIALS) {
    const best = await survey.allowance.search(survey.steps[index], shares, { lines: 2 });
    const [second] = best.alternatives;
    if (!second || !survey.beginsWithPlayed(index, best)) return undefined;
    mark = praiseFor(ply, best, second, hidden);
    if (!mark) return undefined;
  }
  return mark;
}

/** The marks by index. `scores` has one for each position, for its side to move. */
export async function goodMoves(
  survey: Survey,
  candidates: readonly Candidate[],
  scores: readonly Score[],
): Promise<Map<number, Mark>> {
  const { allowance } = survey;
  const reserve = allowance.left - MOST_SPENT * allowance.total;
  const plausible = candidates.filter(({ index }) => {
    const kept = winPercent(worthOfMove(scores[index + 1]));
    const found = survey.found(index);
    const chosen = found && survey.beginsWithPlayed(index, found);
    return kept >= HOLDS && (chosen || winPercent(scores[index]) - kept < NEAR_BEST);
  });
  const marks = new Map<number, Mark>();
  // Sacrifices first, and then from the end: the allowance may not stretch to all.
  const offersFirst = plausible.reverse().sort((a, b) => +isOffer(b.ply) - +isOffer(a.ply));
  for (const candidate of offersFirst) {
    if (allowance.left < reserve) break;
    const mark = await trial(survey, candidate);
    if (mark) marks.set(candidate.index, mark);
  }
  return marks;
}
