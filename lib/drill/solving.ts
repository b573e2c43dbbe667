// Solving a puzzle, a move at a time. Its card is graded once: at the first miss, or else at the end.

import { attempt, ChessError } from "../core/error.ts";
import type { Move } from "../core/types.ts";
import type { WrittenMove } from "../repertoire/graph.ts";
import { countAsTaught, gradeMove, listHints, logPractice } from "./grading.ts";
import type { Verdict } from "./judge.ts";
import { formatPuzzleLine } from "./puzzle.ts";
import { introduceCard } from "./queue.ts";
import { type DrillQuestion, type DrillSnapshot, emitEvent, isUnseen } from "./state.ts";

const UNSEARCHED: Verdict = { isGood: false, harm: "is not the answer" };
const ACQUITTAL = "That was the game's move, and a closer look finds little wrong with it.";

function changeQuestion(state: DrillSnapshot, changes: Partial<DrillQuestion>): DrillSnapshot {
  return { ...state, question: { ...state.question!, ...changes } };
}

/** Returns the move of the solution that is asked for now. */
export function currentAnswer({ line, question }: DrillSnapshot): WrittenMove {
  const { puzzle, made } = question!.solving!;
  const san = puzzle.solution[made];
  return { san, move: line!.game.position.parseMove(san), comments: [], weight: 1 };
}

/** Only a search can judge a legal move that is not the answer, and does not mate. */
export function isInDoubt(state: DrillSnapshot, input: Move | string): boolean {
  if (!state.question?.solving) return false;
  const { position } = state.line!.game;
  return position.isLegal(input) && position.formatMove(input) !== currentAnswer(state).san &&
    !position.play(input).isCheckmate();
}

/** A new card is asked like any other, and its first answer counts against the daily cap. */
function gradeCard(
  state: DrillSnapshot,
  grade: "good" | "hard" | "again",
  tried?: string,
): DrillSnapshot {
  const { moves: [move], missed, solving } = state.question!;
  // The log has room only for a move in the card's own position.
  const san = solving!.made === 0 ? tried : undefined;
  if (missed) return logPractice(state, move, grade === "good" ? "hard" : grade, san);
  if (!isUnseen(state, move)) return gradeMove(state, move, grade, san);
  const queue = introduceCard(state.queue, state.plan.ids.get(move)!);
  return gradeMove({ ...countAsTaught(state), queue }, move, grade, san);
}

function recordMiss(state: DrillSnapshot, san?: string): DrillSnapshot {
  return changeQuestion(gradeCard(state, "again", san), { missed: true });
}

function showHint(state: DrillSnapshot, index: number): DrillSnapshot {
  const hints = listHints(state.line!.game.position, currentAnswer(state));
  const count = Math.min(index + 1, hints.length);
  const hint = hints[count - 1];
  const isMiss = hint.step !== "piece" && !state.question!.missed;
  const solving = { ...state.question!.solving!, isHelped: true };
  const next = changeQuestion(isMiss ? recordMiss(state) : state, { hints: count, solving });
  return emitEvent(next, { kind: "hint", hint });
}

export function givePuzzleHint(state: DrillSnapshot): DrillSnapshot {
  return showHint(state, state.question!.hints);
}

function extendLine(state: DrillSnapshot, san: string, by: "learner" | "opponent"): DrillSnapshot {
  const game = state.line!.game.graft([san]);
  const line = { ...state.line!, game };
  return emitEvent({ ...state, line }, { kind: "move", game, by, comments: [] });
}

function finishPuzzle(state: DrillSnapshot, san: string): DrillSnapshot {
  const { puzzle, made, isHelped } = state.question!.solving!;
  const { solution, played, reason } = puzzle;
  const graded = extendLine(gradeCard(state, isHelped ? "hard" : "good", san), san, "learner");
  return emitEvent({ ...graded, question: undefined }, {
    kind: "solved",
    solution: san === solution[made] ? undefined : formatPuzzleLine(puzzle, solution),
    reason: made === 0 && san === played?.san ? ACQUITTAL : reason,
  });
}

function acceptTry(state: DrillSnapshot, san: string): DrillSnapshot {
  const { puzzle, made, isHelped } = state.question!.solving!;
  const [answer, reply] = puzzle.solution.slice(made);
  if (san !== answer || reply === undefined) return finishPuzzle(state, san);
  const next = extendLine(extendLine(state, san, "learner"), reply, "opponent");
  return changeQuestion(next, { hints: 0, solving: { puzzle, made: made + 2, isHelped } });
}

/** Each move of the solution gets two tries. */
function refuseTry(state: DrillSnapshot, san: string, harm: string): DrillSnapshot {
  const solving = state.question!.solving!;
  const missed = changeQuestion(recordMiss(state, san), { solving: { ...solving, isRetry: true } });
  const next = emitEvent(missed, { kind: "refuted", san, harm });
  return solving.isRetry ? showHint(next, Infinity) : next;
}

/** `verdict` is for a move that is in doubt. */
export function answerPuzzle(
  state: DrillSnapshot,
  input: Move | string,
  verdict: Verdict = UNSEARCHED,
): DrillSnapshot {
  const san = attempt(() => state.line!.game.position.formatMove(input));
  if (san instanceof ChessError) return emitEvent(state, { kind: "refused", error: san });
  return verdict.isGood || !isInDoubt(state, san)
    ? acceptTry(state, san)
    : refuseTry(state, san, verdict.harm);
}
