// The benefit of the doubt. Some kinds of mark outlast a deeper search and are still often wrong.
// A move that is cleared of one gets the score that clears it, so that scores and marks agree.

import { scoreForMover } from "../../core/score.ts";
import type { Score } from "../../core/types.ts";
import { classifyPhases } from "../phases.ts";
import { capScore, markSlip, winPercent } from "../scoring.ts";
import { LOST } from "../turning_point.ts";
import type { Mark, Phase } from "../types.ts";
import { type PositionEvals, standsTest, WINNING_LEAD } from "./evals.ts";
import { searchReason } from "./explain.ts";

/**
 * A mark must hold if the move's score is off by so many centipawns. The error is larger in an
 * ending, where a search sees an edge in many a draw.
 */
const LEAST_ERROR: Readonly<Record<Phase, number>> = { opening: 15, middlegame: 15, endgame: 50 };
/** Beside a deeper search, what a move loses is typically wrong by this part of the lead. */
const RELATIVE_ERROR = 0.2;
/** A game in which the opponent finds so many best moves shows more than a search would. */
const TELLING_MOVES = 2;

/**
 * Raises a move's score by the engine's likely error. No such error explains a blunder, nor a mistake
 * before the ending, where a deeper search mostly finds it worse still.
 */
function allowForError(mark: Mark, phase: Phase, before: Score, after: Score): Score {
  const isSure = mark === "??" || (mark === "?" && phase !== "endgame");
  if (isSure || !("cp" in before && "cp" in after)) return after;
  const isOtherWayToWin = mark === "?!" && after.cp >= WINNING_LEAD;
  const relative = isOtherWayToWin ? Math.round(RELATIVE_ERROR * before.cp) : 0;
  return { cp: after.cp + Math.max(LEAST_ERROR[phase], relative) };
}

/**
 * Where every move is bad, a search prefers the one whose refutation it has not yet seen. So a
 * defence that only one search chose is no advice, and an inaccuracy cannot rest on it.
 */
function lacksSureDefence(evals: PositionEvals, index: number, before: Score): boolean {
  return capScore(before) <= -WINNING_LEAD && !evals.isSettled(index);
}

/**
 * An inaccuracy seldom holds if one of the searches found the best move hardly better. Returns the
 * score that the position then deserves.
 */
function findDissent(lowest: Score | undefined, before: Score, after: Score): Score | undefined {
  if (!(lowest && "cp" in lowest && "cp" in before && "cp" in after)) return undefined;
  return standsTest(lowest, after) ? { cp: Math.max(lowest.cp, after.cp) } : undefined;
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
  const phases = classifyPhases(evals.steps.map(({ position }) => position));
  // Clearing a move changes what the next one had, so they are taken in order.
  for (const index of evals.indexesFromEnd.reverse()) {
    const { mark } = evals.judgeMoves().moves[index];
    if (!mark) continue;
    const scores = evals.listScores();
    const [before, after] = [scores[index], scoreForMover(scores[index + 1])];
    const kept = allowForError(mark, phases[index], before, after);
    const sureMark = markSlip(before, kept);
    if (sureMark !== mark) evals.clearMove(index, kept);
    if (!sureMark) continue;
    const dissent = mark === "?!" && findDissent(evals.lowestScoreAt(index), before, after);
    if (dissent) {
      evals.clearMove(index - 1, scoreForMover(dissent));
      continue;
    }
    const isExcused = (sureMark === "?!" && lacksSureDefence(evals, index, before)) ||
      await isLostAnyway(evals, index, before);
    if (isExcused) evals.clearMove(index, before);
  }
}
