// Analysing a game: a score for each position, a mark for each move that earns one, and the lines
// that explain each slip. The scores are the engine's, or those that the game came with.

import { scoreForMover } from "../../core/score.ts";
import type { Score } from "../../core/types.ts";
import type { EngineLine } from "../../engine/analyser.ts";
import { Position } from "../../rules/position.ts";
import { readRecommendedMove } from "../annotate/notes.ts";
import { markSlip, seenBy } from "../scoring.ts";
import type { GameAnalysis, Mark, MoveAnalysis, Slip } from "../types.ts";
import type { PositionEvals } from "./evals.ts";
import { explainSlip } from "./explain.ts";
import { runDeepPass, runQuickPass } from "./passes.ts";
import { findPraiseCandidates, praiseMoves } from "./praise.ts";

/** The initial position has Lichess's score, so that first moves are judged alike by any engine. */
const INITIAL_SCORE: Score = { cp: 15 };
/** Each line of a slip that the game's own scores show gets this much of the budget. */
const EXPLANATION_SHARES = 1.5;

const startsFromInitial = ({ steps }: PositionEvals): boolean =>
  steps[0].position.key === Position.initial().key;

/** `scores` has one for each position, for its side to move. A forced move is no slip. */
function markSlipAt(
  { steps }: PositionEvals,
  scores: readonly Score[],
  index: number,
): Slip | undefined {
  const mark = markSlip(scores[index], scoreForMover(scores[index + 1]));
  return mark && steps[index].position.moves().length > 1 ? mark : undefined;
}

function collectAnalysis(
  { steps }: PositionEvals,
  scores: readonly Score[],
  slips: ReadonlyMap<number, Omit<MoveAnalysis, "after">>,
  praise: ReadonlyMap<number, Mark>,
): GameAnalysis {
  const [start, ...rest] = scores.map((score, index) => seenBy(steps[index].position.turn, score));
  const moves = rest.map((after, index) => ({
    after,
    mark: praise.get(index),
    ...slips.get(index),
  }));
  return { start, moves };
}

/** Scores every position with the engine. */
export async function analyseGame(evals: PositionEvals): Promise<GameAnalysis> {
  const candidates = await findPraiseCandidates(evals);
  await runQuickPass(evals);
  const praise = await praiseMoves(
    evals,
    candidates,
    evals.linesWithHindsight().map(({ score }) => score),
  );
  await runDeepPass(evals);

  const lines = evals.linesWithHindsight();
  const scores = lines.map(({ score }) => score);
  if (startsFromInitial(evals)) scores[0] = INITIAL_SCORE;
  const slips = new Map<number, Omit<MoveAnalysis, "after">>();
  for (const index of evals.indexesFromEnd) {
    const mark = markSlipAt(evals, scores, index);
    if (!mark) continue;
    praise.delete(index);
    if (evals.beginsWithPlayed(index, lines[index])) continue;
    slips.set(index, await explainSlip(evals, index, mark, [lines[index], lines[index + 1]]));
  }
  return collectAnalysis(evals, scores, slips, praise);
}

/**
 * Finds the line of the move that the game's notes recommend, or else of the engine's best other.
 */
async function findBetterLine(evals: PositionEvals, index: number): Promise<EngineLine> {
  const { budget, steps } = evals;
  const move = readRecommendedMove(steps[index + 1]);
  if (move) {
    const reply = await budget.search(steps[index].graft([move]), EXPLANATION_SHARES);
    return { score: scoreForMover(reply.score), moves: [move, ...reply.moves] };
  }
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
  const candidates = await findPraiseCandidates(evals);
  const scores: Score[] = [];
  for (let index = evals.steps.length - 1; index >= 0; index--) {
    const { position } = evals.steps[index];
    const known = index === 0 && startsFromInitial(evals) ? INITIAL_SCORE : given[index];
    const usable = known && !position.isCheckmate();
    if (!usable) await evals.search(index, 1);
    scores[index] = usable ? seenBy(position.turn, known) : evals.lineAt(index)!.score;
  }

  const slips = new Map<number, Omit<MoveAnalysis, "after">>();
  for (const index of evals.indexesFromEnd) {
    const mark = markSlipAt(evals, scores, index);
    if (!mark) continue;
    await evals.search(index + 1, EXPLANATION_SHARES);
    const better = await findBetterLine(evals, index);
    slips.set(index, await explainSlip(evals, index, mark, [better, evals.lineAt(index + 1)!]));
  }
  return collectAnalysis(evals, scores, slips, await praiseMoves(evals, candidates, scores));
}
