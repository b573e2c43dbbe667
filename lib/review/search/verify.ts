// Verifying a move before it is blamed. A search of a position spends little on refuting its own
// choice, while the played move has the rest of the game against it. So the positions after the two
// moves are searched alike.

import type { EngineLine } from "../../engine/analyser.ts";
import { isBetter } from "../scoring.ts";
import { measureRisk } from "../tactics/material.ts";
import { isSameMove, replayLine } from "../tactics/plies.ts";
import { type PositionEvals, standsTest } from "./evals.ts";

/** A better move that fails its test may not be the best, so another is sought, up to so many. */
const MAX_CANDIDATES = 3;
/** A score that comes from further on in the game is searched there too, at most so many times. */
const MAX_FOLLOW_UPS = 2;

/** Searches a position, and any later one whose shallower search would then overrule it. */
async function deepenPosition(evals: PositionEvals, index: number, shares: number): Promise<void> {
  await evals.deepen(index, shares);
  for (let followUp = 0; followUp < MAX_FOLLOW_UPS; followUp++) {
    const source = evals.findOverruling(index);
    if (source === undefined) return;
    await evals.deepen(source, shares);
  }
}

/** Finds the best move that stands up to a search of its own. */
async function findTestedLine(
  evals: PositionEvals,
  index: number,
  shares: number,
): Promise<EngineLine> {
  const tested: EngineLine[] = [];
  let candidate = evals.lineAt(index)!;
  while (true) {
    const line = await evals.searchMove(index, candidate.moves[0], shares);
    tested.push(line);
    if (standsTest(candidate.score, line.score) || tested.length === MAX_CANDIDATES) break;
    // The engine remembers the refutation, and so may now choose another move.
    await evals.search(index, shares);
    candidate = evals.lineAt(index)!;
    const [move] = candidate.moves;
    const isNew = move && !tested.some(({ moves }) => isSameMove(moves[0], move));
    if (!isNew || evals.beginsWithPlayed(index, candidate)) break;
  }
  return tested.reduce((best, line) => isBetter(line.score, best.score) ? line : best);
}

/** `shares` is the most that each of its searches may take. A mark that is left has been tested. */
export async function verifyMove(
  evals: PositionEvals,
  index: number,
  shares: number,
): Promise<void> {
  // Once a better move has stood a test, more is learned from its line than from looking for another.
  await evals.deepen(index, evals.isTested(index) ? shares / 2 : shares);
  if (evals.isBestPlayed(index)) return;
  await deepenPosition(evals, index + 1, shares);
  if (!evals.judgeMoves().moves[index].mark) return;
  evals.keepTested(index, await findTestedLine(evals, index, shares));
}

/** A sacrifice is played out for so many plies: the offer, its answer, and the follow-up. */
const SACRIFICE_PLIES = 3;

export function recommendsSacrifice(evals: PositionEvals, index: number): boolean {
  const plies = replayLine(evals.steps[index].position, evals.lineAt(index)!.moves);
  return plies.length > SACRIFICE_PLIES && measureRisk(plies[0]) > 0;
}

/**
 * A search that believes in a sacrifice prunes its refutation, and so does each search that inherits
 * its table. So the engine starts afresh, and works back from the follow-up.
 */
export async function verifySacrifice(
  evals: PositionEvals,
  index: number,
  shares: number,
): Promise<void> {
  const { moves } = evals.lineAt(index)!;
  await evals.budget.forget();
  for (let plies = SACRIFICE_PLIES; plies > 1; plies--) {
    await evals.budget.search(evals.steps[index].graft(moves.slice(0, plies)), shares);
  }
  evals.keepTested(index, await findTestedLine(evals, index, shares));
}
