// The moves that endgame tables judge. Such a move is a blunder if it changes the result, and no slip
// if it does not.

import type { Move } from "../../core/types.ts";
import type { EngineLine } from "../../engine/analyser.ts";
import { lineToSan, type Position } from "../../rules/position.ts";
import { type ExactResult, outcomeOf, probeMoves } from "../../tablebase/tablebase.ts";
import { seenBy } from "../scoring.ts";
import type { GameAnalysis, MoveAnalysis, Reason } from "../types.ts";
import { type PositionEvals, scoreOfResult } from "./evals.ts";
import { searchReason } from "./explain.ts";

const LINE_SHARES = 0.5;
const MAX_LINE_PLIES = 10;

/** Cuts a line where it stops being best play. */
function keepSoundPart(evals: PositionEvals, start: Position, moves: readonly Move[]): Move[] {
  const outcomeAt = (position: Position): number => {
    const result = evals.probe(position);
    return result ? outcomeOf(result) * (position.turn === start.turn ? 1 : -1) : NaN;
  };
  let position = start;
  const outcome = outcomeAt(start);
  const line = moves.slice(0, MAX_LINE_PLIES);
  const end = line.findIndex((move) => outcomeAt(position = position.play(move)) !== outcome);
  return end < 0 ? line : line.slice(0, end);
}

/** An engine's line reads better than the tables' own, and is taken as far as they bear it out. */
async function findSoundLine(
  evals: PositionEvals,
  index: number,
  isAllowed: (line: EngineLine) => boolean = () => true,
): Promise<EngineLine> {
  const [step, score] = [evals.steps[index], scoreOfResult(evals.exactResults[index]!)];
  const best = probeMoves(evals.tablebase!, step.position)
    .find(({ move }) => isAllowed({ score, moves: [move] }));
  if (!best) return { score, moves: [] };
  const searched = await evals.budget.search(step, LINE_SHARES);
  const moves = keepSoundPart(evals, step.position, searched.moves);
  if (moves.length === 0 || !isAllowed(searched)) return { score, moves: [best.move] };
  return { score: "mate" in searched.score ? searched.score : score, moves };
}

/** A tactic is told too, if there is a plain one. */
function tellResult(before: ExactResult, after: ExactResult, tactic: Reason | undefined): Reason {
  const wasWon = outcomeOf(before) > 0;
  const fact = !wasWon
    ? "throws away the draw"
    : outcomeOf(after) > 0
    ? "throws away the win, and loses"
    : `throws away the win${after.wdl === -1 ? " by the fifty-move rule" : ""}`;
  if (tactic?.claim || tactic?.motifs.includes("stalemate")) {
    return { ...tactic, text: `${fact}: it ${tactic.text}` };
  }
  return { kind: wasWon ? "missed" : "allowed", motifs: ["tablebase"], text: fact };
}

async function explainThrow(
  evals: PositionEvals,
  index: number,
): Promise<Omit<MoveAnalysis, "after">> {
  const [step, next] = evals.steps.slice(index, index + 2);
  const [before, after] = evals.exactResults.slice(index, index + 2) as ExactResult[];
  const better = await findSoundLine(evals, index, (line) => !evals.beginsWithPlayed(index, line));
  const refutation = await findSoundLine(evals, index + 1);
  const move = evals.playedMove(index);
  const { reason } = await searchReason(evals.budget, step, move, [better, refutation]);
  return {
    mark: "??",
    better: lineToSan(step.position, better.moves),
    ...refutation.moves.length > 0 && { refutation: lineToSan(next.position, refutation.moves) },
    reason: tellResult(before, after, reason),
  };
}

/** Whether the tables show that another move does as well as the one that was played. */
export function hasProvenEqual(evals: PositionEvals, index: number): boolean {
  const before = evals.exactResults[index];
  return before !== undefined &&
    probeMoves(evals.tablebase!, evals.steps[index].position)
        .filter(({ result }) => result && outcomeOf(result) === outcomeOf(before)).length > 1;
}

/** Adds to an analysis the scores and the blunders that the tables prove. */
export async function addExactResults(
  evals: PositionEvals,
  analysis: GameAnalysis,
): Promise<GameAnalysis> {
  const moves = [...analysis.moves];
  for (const index of evals.indexesFromEnd) {
    const [before, after] = evals.exactResults.slice(index, index + 2);
    const { position } = evals.steps[index + 1];
    if (!after || position.isCheckmate()) continue;
    const isThrown = before && outcomeOf(before) > -outcomeOf(after) &&
      evals.playedMove(index) !== null && !evals.isForced(index);
    moves[index] = {
      ...isThrown ? await explainThrow(evals, index) : moves[index],
      after: seenBy(position.turn, scoreOfResult(after)),
    };
  }
  return { ...analysis, moves };
}
