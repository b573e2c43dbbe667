import type { Score } from "../../core/types.ts";
import type { EngineLine } from "../../engine/analyser.ts";
import type { Game } from "../../game/game.ts";
import { lineToSan, Position } from "../../rules/position.ts";
import { readRecommendedMove } from "../annotate/notes.ts";
import { markSlip, scoreForMover, seenBy } from "../scoring.ts";
import { replayLine } from "../tactics/plies.ts";
import { findReason } from "../tactics/reason.ts";
import type { GameAnalysis, Mark, MoveAnalysis, Slip } from "../types.ts";
import type { PositionEvals } from "./evals.ts";
import { runDeepPass, runQuickPass } from "./passes.ts";
import { findPraiseCandidates, praiseMoves } from "./praise.ts";

/** In plies. The tail of a long line is a guess, unless it mates. */
const MAX_LINE_PLIES = 10;
/** A search that is broken off may leave a line of a move or two, which shows nothing. */
const MIN_LINE_PLIES = 4;
/** In shares of the allowance. */
const EXTENSION_SHARES = 0.1;

async function fitLine(
  survey: PositionEvals,
  step: Game,
  { score, moves }: EngineLine,
): Promise<EngineLine> {
  const length = "mate" in score && score.mate > 0 ? 2 * score.mate - 1 : MAX_LINE_PLIES;
  const isShort = moves.length > 0 && moves.length < Math.min(length, MIN_LINE_PLIES);
  const rest = isShort
    ? (await survey.budget.search(step.graft(moves), EXTENSION_SHARES)).moves
    : [];
  const plies = replayLine(step.position, [...moves, ...rest].slice(0, length));
  // Engines play on where the rules have ended the game.
  const live = plies.filter(({ before }) => !before.isInsufficientMaterial());
  return { score, moves: live };
}

function lineToSans(position: Position, { moves }: EngineLine): string[] | undefined {
  return moves.length > 0 ? lineToSan(position, moves) : undefined;
}

/** What to tell of a slip, given the best other line and the best line after it. */
export async function explainSlip(
  survey: PositionEvals,
  index: number,
  mark: Slip,
  lines: readonly [better: EngineLine, refutation: EngineLine],
): Promise<Omit<MoveAnalysis, "after">> {
  const [step, next] = [survey.steps[index], survey.steps[index + 1]];
  const { position } = step;
  const better = await fitLine(survey, step, lines[0]);
  const refutation = await fitLine(survey, next, lines[1]);
  const move = survey.playedMove(index);
  const reason = move ? findReason({ position, move, better, refutation }) : undefined;
  const refuted = mark !== "?!" || reason?.kind === "allowed";
  return {
    mark,
    better: lineToSans(position, better),
    refutation: refuted ? lineToSans(next.position, refutation) : undefined,
    reason,
  };
}

// A game's findings, from the engine's scores or from those that the game came with.

/** As on Lichess, so that first moves are judged alike whatever the engine. */
const INITIAL_SCORE: Score = { cp: 15 };
/** In shares of the allowance, for each line of a slip that the game's own scores show. */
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
export async function analyseGame(survey: PositionEvals): Promise<GameAnalysis> {
  const candidates = await findPraiseCandidates(survey);
  await runQuickPass(survey);
  const praise = await praiseMoves(
    survey,
    candidates,
    survey.linesWithHindsight().map(({ score }) => score),
  );
  await runDeepPass(survey);

  const lines = survey.linesWithHindsight();
  const scores = lines.map(({ score }) => score);
  if (startsFromInitial(survey)) scores[0] = INITIAL_SCORE;
  const slips = new Map<number, Omit<MoveAnalysis, "after">>();
  for (const index of survey.indexesFromEnd) {
    const mark = markSlipAt(survey, scores, index);
    if (!mark) continue;
    praise.delete(index);
    if (survey.beginsWithPlayed(index, lines[index])) continue;
    slips.set(index, await explainSlip(survey, index, mark, [lines[index], lines[index + 1]]));
  }
  return collectAnalysis(survey, scores, slips, praise);
}

/** The line of the move that the game's notes recommend, or else of the engine's best other move. */
async function findBetterLine(survey: PositionEvals, index: number): Promise<EngineLine> {
  const { budget: allowance, steps } = survey;
  const move = readRecommendedMove(steps[index + 1]);
  if (move) {
    const reply = await allowance.search(steps[index].graft([move]), EXPLANATION_SHARES);
    return { score: scoreForMover(reply.score), moves: [move, ...reply.moves] };
  }
  const best = await allowance.search(steps[index], EXPLANATION_SHARES, { lines: 2 });
  return [best, ...best.alternatives].find((line) => !survey.beginsWithPlayed(index, line)) ??
    { score: best.score, moves: [] };
}

/**
 * Takes White's scores where they are given, and marks by them alone: they may come from a stronger
 * engine than ours, which only fills the gaps and finds the lines.
 */
export async function analyseFromEvals(
  survey: PositionEvals,
  given: readonly (Score | undefined)[],
): Promise<GameAnalysis> {
  const candidates = await findPraiseCandidates(survey);
  const scores: Score[] = [];
  for (let index = survey.steps.length - 1; index >= 0; index--) {
    const { position } = survey.steps[index];
    const known = index === 0 && startsFromInitial(survey) ? INITIAL_SCORE : given[index];
    const usable = known && !position.isCheckmate();
    if (!usable) await survey.search(index, 1);
    scores[index] = usable ? seenBy(position.turn, known) : survey.lineAt(index)!.score;
  }

  const slips = new Map<number, Omit<MoveAnalysis, "after">>();
  for (const index of survey.indexesFromEnd) {
    const mark = markSlipAt(survey, scores, index);
    if (!mark) continue;
    await survey.search(index + 1, EXPLANATION_SHARES);
    const better = await findBetterLine(survey, index);
    slips.set(index, await explainSlip(survey, index, mark, [better, survey.lineAt(index + 1)!]));
  }
  return collectAnalysis(survey, scores, slips, await praiseMoves(survey, candidates, scores));
}
