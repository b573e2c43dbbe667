// Analysing a game: a score for each position, a mark for each move that earns one, and the lines
// that explain each slip. The scores are the engine's, or those that the game came with.

import type { Score } from "../../core/types.ts";
import type { EngineLine } from "../../engine/analyser.ts";
import { readRecommendedMove } from "../annotate/notes.ts";
import { isSlip, seenBy } from "../scoring.ts";
import type { GameAnalysis, MoveAnalysis } from "../types.ts";
import { clearDoubtfulMarks } from "./doubt.ts";
import { INITIAL_SCORE, type PositionEvals } from "./evals.ts";
import { addExactResults } from "./exact.ts";
import { explainSlip } from "./explain.ts";
import { runDeepPass, runQuickPass } from "./passes.ts";
import { PRAISE_PART, praiseMoves } from "./praise.ts";
import { findStandoutCandidates } from "./standouts.ts";

/** Each line of a slip that the game's own scores show gets this much of the budget. */
const EXPLANATION_SHARES = 1;

/** `findLines` gives the best other line, and the best line after the slip. */
async function explainSlips(
  evals: PositionEvals,
  analysis: GameAnalysis,
  findLines: (index: number) => Promise<[EngineLine, EngineLine]>,
): Promise<GameAnalysis> {
  const moves: MoveAnalysis[] = [...analysis.moves];
  for (const index of evals.indexesFromEnd) {
    const { mark, after } = moves[index];
    if (!isSlip(mark)) continue;
    moves[index] = { after, ...await explainSlip(evals, index, mark, await findLines(index)) };
  }
  return addExactResults(evals, { ...analysis, moves });
}

/** Scores every position with the engine. */
export async function analyseGame(evals: PositionEvals): Promise<GameAnalysis> {
  const candidates = await findStandoutCandidates(evals);
  await runQuickPass(evals);
  await runDeepPass(evals, PRAISE_PART * evals.budget.total);
  await clearDoubtfulMarks(evals);
  const lines = evals.linesWithHindsight();
  const explained = await explainSlips(
    evals,
    evals.judgeMoves(),
    (index) => Promise.resolve([lines[index], lines[index + 1]]),
  );
  return praiseMoves(evals, explained, candidates);
}

/**
 * Finds the line of the move that the game's notes recommend, or else of the engine's best other.
 */
async function findBetterLine(evals: PositionEvals, index: number): Promise<EngineLine> {
  const { budget, steps } = evals;
  const move = readRecommendedMove(steps[index + 1]);
  if (move) return evals.searchMove(index, move, EXPLANATION_SHARES);
  const best = await budget.search(steps[index], EXPLANATION_SHARES, { lines: 2 });
  return [best, ...best.alternatives].find((line) => !evals.beginsWithPlayed(index, line)) ??
    { score: best.score, moves: [] };
}

/**
 * Takes White's scores where they are given, and marks by them alone: they may come from a stronger
 * engine than ours, which only fills the gaps and finds the lines.
 */
export async function analyseFromEvals(
  evals: PositionEvals,
  given: readonly (Score | undefined)[],
): Promise<GameAnalysis> {
  const candidates = await findStandoutCandidates(evals);
  const scores: Score[] = [];
  for (let index = evals.steps.length - 1; index >= 0; index--) {
    const { position } = evals.steps[index];
    const known = index === 0 && evals.startsFromInitial ? INITIAL_SCORE : given[index];
    const usable = known && !position.isCheckmate() && !evals.exactResults[index];
    if (!usable) await evals.search(index, 1);
    scores[index] = usable ? seenBy(position.turn, known) : evals.lineAt(index)!.score;
  }

  const marks = scores.slice(1).map((_, index) => evals.markMove(scores, index));
  const explained = await explainSlips(evals, evals.toAnalysis(scores, marks), async (index) => {
    await evals.search(index + 1, EXPLANATION_SHARES);
    return [await findBetterLine(evals, index), evals.lineAt(index + 1)!];
  });
  return praiseMoves(evals, explained, candidates);
}
