// A game's findings, from the engine's scores or from those that the game came with.

import type { Score } from "../../core/types.ts";
import type { EngineLine } from "../../engine/analyser.ts";
import { Position } from "../../rules/position.ts";
import { markOf, seenBy, worthOfMove } from "../chances.ts";
import type { Finding, Findings } from "../findings.ts";
import { recommendedMove } from "../notes/foreign.ts";
import type { Mark, Slip } from "../verdict.ts";
import { candidatesOf, goodMoves } from "./good_moves.ts";
import { deepPass, quickPass } from "./passes.ts";
import { explainSlip } from "./slip.ts";
import type { Survey } from "./survey.ts";

/** As on Lichess, so that first moves are judged alike whatever the engine. */
const INITIAL_SCORE: Score = { cp: 15 };
/** In shares of the allowance, for each line of a slip that the game's own scores show. */
const EXPLANATION = 1.5;

const isInitial = ({ steps }: Survey): boolean => steps[0].position.key === Position.initial().key;

/** `scores` has one for each position, for its side to move. A forced move is no slip. */
function slipAt({ steps }: Survey, scores: readonly Score[], index: number): Slip | undefined {
  const mark = markOf(scores[index], worthOfMove(scores[index + 1]));
  return mark && steps[index].position.moves().length > 1 ? mark : undefined;
}

function findingsOf(
  { steps }: Survey,
  scores: readonly Score[],
  slips: ReadonlyMap<number, Omit<Finding, "after">>,
  praise: ReadonlyMap<number, Mark>,
): Findings {
  const [start, ...rest] = scores.map((score, index) => seenBy(steps[index].position.turn, score));
  const moves = rest.map((after, index) => ({
    after,
    mark: praise.get(index),
    ...slips.get(index),
  }));
  return { start, moves };
}

/** Scores every position with the engine. */
export async function examine(survey: Survey): Promise<Findings> {
  const candidates = await candidatesOf(survey);
  await quickPass(survey);
  const praise = await goodMoves(
    survey,
    candidates,
    survey.withHindsight().map(({ score }) => score),
  );
  await deepPass(survey);

  const lines = survey.withHindsight();
  const scores = lines.map(({ score }) => score);
  if (isInitial(survey)) scores[0] = INITIAL_SCORE;
  const slips = new Map<number, Omit<Finding, "after">>();
  for (const index of survey.backward) {
    const mark = slipAt(survey, scores, index);
    if (!mark) continue;
    praise.delete(index);
    if (survey.beginsWithPlayed(index, lines[index])) continue;
    slips.set(index, await explainSlip(survey, index, mark, [lines[index], lines[index + 1]]));
  }
  return findingsOf(survey, scores, slips, praise);
}

/** The line of the move that the game's notes recommend, or else of the engine's best other move. */
async function betterThanPlayed(survey: Survey, index: number): Promise<EngineLine> {
  const { allowance, steps } = survey;
  const move = recommendedMove(steps[index + 1]);
  if (move) {
    const reply = await allowance.search(steps[index].graft([move]), EXPLANATION);
    return { score: worthOfMove(reply.score), moves: [move, ...reply.moves] };
  }
  const best = await allowance.search(steps[index], EXPLANATION, { lines: 2 });
  return [best, ...best.alternatives].find((line) => !survey.beginsWithPlayed(index, line)) ??
    { score: best.score, moves: [] };
}

/**
 * Takes White's scores where they are given, and marks by them alone: they may come from a stronger
 * engine than ours, which only fills the gaps and finds the lines.
 */
export async function adopt(
  survey: Survey,
  given: readonly (Score | undefined)[],
): Promise<Findings> {
  const candidates = await candidatesOf(survey);
  const scores: Score[] = [];
  for (let index = survey.steps.length - 1; index >= 0; index--) {
    const { position } = survey.steps[index];
    const known = index === 0 && isInitial(survey) ? INITIAL_SCORE : given[index];
    const usable = known && !position.isCheckmate();
    if (!usable) await survey.look(index, 1);
    scores[index] = usable ? seenBy(position.turn, known) : survey.found(index)!.score;
  }

  const slips = new Map<number, Omit<Finding, "after">>();
  for (const index of survey.backward) {
    const mark = slipAt(survey, scores, index);
    if (!mark) continue;
    await survey.look(index + 1, EXPLANATION);
    const better = await betterThanPlayed(survey, index);
    slips.set(index, await explainSlip(survey, index, mark, [better, survey.found(index + 1)!]));
  }
  return findingsOf(survey, scores, slips, await goodMoves(survey, candidates, scores));
}
