// The benefit of the doubt. Some kinds of mark outlast a deeper search and are still often wrong.
// A move that is cleared of one gets the score that clears it, so that scores and marks agree.

import { scoreForMover } from "../../core/score.ts";
import type { Score } from "../../core/types.ts";
import { capScore, markSlip, winPercent } from "../scoring.ts";
import { LOST } from "../turning_point.ts";
import type { PositionEvals } from "./evals.ts";
import { searchReason } from "./explain.ts";

/** Beside a deeper search, what a move loses is typically wrong by this part of the lead. */
const RELATIVE_ERROR = 0.2;
const WINNING_LEAD = 200;
/** A game in which the opponent finds so many best moves shows more than a search would. */
const TELLING_MOVES = 2;

/** Between two ways to win, one is an inaccuracy only if it is so beyond the engine's error. */
function allowForError(before: Score, after: Score): Score {
  if (!("cp" in before && "cp" in after) || after.cp < WINNING_LEAD) return after;
  return { cp: after.cp + Math.round(RELATIVE_ERROR * before.cp) };
}

/**
 * Where every move is bad, a search prefers the one whose refutation it has not yet seen. So a
 * defence that only one search chose is no advice, and an inaccuracy cannot rest on it.
 */
function lacksSureDefence(evals: PositionEvals, index: number, before: Score): boolean {
  return capScore(before) <= -WINNING_LEAD && !evals.isSettled(index);
}

/**
 * In a lost position the game shows how the played move loses, and nothing shows how the others do.
 * The gap between them is then no evidence, unless the move gives away material or a mate.
 */
async function isLostAnyway(evals: PositionEvals, index: number, before: Score): Promise<boolean> {
  const lines = evals.linesWithHindsight();
  const isRefutedInGame = Array.from({ length: TELLING_MOVES }, (_, move) => index + 1 + 2 * move)
    .every((at) => at + 1 < lines.length && evals.beginsWithPlayed(at, lines[at]));
  if (winPercent(before) >= LOST || !isRefutedInGame) return false;
  const [step, move] = [evals.steps[index], evals.playedMove(index)];
  const { reason } = await searchReason(evals.budget, step, move, [lines[index], lines[index + 1]]);
  return !reason?.claim;
}

export async function clearDoubtfulMarks(evals: PositionEvals): Promise<void> {
  // Clearing a move changes what the next one had, so they are taken in order.
  for (const index of evals.indexesFromEnd.reverse()) {
    const { mark } = evals.judgeMoves().moves[index];
    if (!mark) continue;
    const scores = evals.listScores();
    const [before, after] = [scores[index], scoreForMover(scores[index + 1])];
    const kept = mark === "?!" ? allowForError(before, after) : after;
    if (!markSlip(before, kept)) evals.clearMove(index, kept);
    else if (mark === "?!" && lacksSureDefence(evals, index, before)) {
      evals.clearMove(index, before);
    } else if (await isLostAnyway(evals, index, before)) evals.clearMove(index, before);
  }
}
