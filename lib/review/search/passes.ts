// Spending a game's allowance: a quick pass over all of it, then a deeper look where it matters.

import { markOf, winPercent, worthOfMove } from "../chances.ts";
import type { Survey } from "./survey.ts";

/** In shares of the allowance. */
const QUICK = 0.4;
const LEAST_DEEP = 1;
const MOST_DEEP = 4;
/** The shares that a deep look takes in all, for each share of its first search. */
const LOOK_COST = 1.6;
/** How far the allowance may be overdrawn, so that no mark rests on the quick pass alone. */
const OVERDRAFT = 0.12;
/** The part of the allowance that may stay unspent. In a game of a few moves it is under a share. */
const SLACK = 0.15;
/** A move is a suspect from this swing in winning chances up. */
const SUSPECT = 3.5;
/** Searches of a settled game end at once, and would never use the allowance up. */
const MOST_LOOKS = 4;

interface Suspect {
  readonly index: number;
  readonly swing: number;
  readonly marked: boolean;
}

export async function quickPass(survey: Survey): Promise<void> {
  for (let index = survey.steps.length - 1; index >= 0; index--) await survey.look(index, QUICK);
}

function suspectsOf(survey: Survey): Suspect[] {
  const scores = survey.withHindsight().map(({ score }) => score);
  return survey.backward.map((index) => {
    const [before, after] = [scores[index], worthOfMove(scores[index + 1])];
    const marked = markOf(before, after) !== undefined;
    const swing = Math.max(winPercent(before) - winPercent(after), marked ? SUSPECT : 0);
    return { index, swing, marked };
  });
}

/** Compares a move with the best one at equal depth: the position after it gets a ply less. */
async function compare(survey: Survey, index: number, shares: number): Promise<void> {
  await survey.look(index, shares);
  const depth = Math.max(survey.depthAt(index) - 1, 1);
  if (survey.depthAt(index + 1) < depth) await survey.look(index + 1, 2 * shares, { depth });
}

/** A look may shift the blame to the move before, so the suspects are ranked anew after each. */
export async function deepPass(survey: Survey): Promise<void> {
  const { allowance } = survey;
  const looks = survey.steps.map(() => 0);
  const least = Math.min(LEAST_DEEP, SLACK * allowance.total);
  while (true) {
    const ranked = suspectsOf(survey)
      .filter(({ index, marked }) =>
        allowance.left > least ? looks[index] < MOST_LOOKS : marked && looks[index] === 0
      )
      .sort((a, b) => looks[a.index] - looks[b.index] || b.swing - a.swing);
    const credit = allowance.left + OVERDRAFT * allowance.total;
    if (ranked.length === 0 || credit < least) return;

    const waiting = ranked.filter(({ index, swing }) => looks[index] === 0 && swing >= SUSPECT);
    const fair = allowance.left / (LOOK_COST * Math.max(waiting.length, 1));
    const { index } = ranked[0];
    looks[index]++;
    await compare(survey, index, Math.min(Math.max(fair, LEAST_DEEP), MOST_DEEP, credit / 2));
  }
}
