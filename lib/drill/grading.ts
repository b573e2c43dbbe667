// Answering a drill's open question: what a move or a hint does to the queue, the tally and the
// log.

import { attempt, ChessError } from "../core/error.ts";
import type { Move } from "../core/types.ts";
import { commentParagraphs } from "../game/prose.ts";
import type { PreparedMove, RepertoireStop, WrittenMove } from "../repertoire/graph.ts";
import type { Position } from "../rules/position.ts";
import { type Course, type Grade, makeCardAtStop } from "./card.ts";
import { withOwnComments } from "./comments.ts";
import { concealMoves } from "./conceal.ts";
import { playMove, playToNextQuestion } from "./lines.ts";
import { dequeueCard, introduceCard, requeueCard } from "./queue.ts";
import { type DrillHint, type DrillSnapshot, emitEvent, isUnseen } from "./state.ts";

type AnswerGrade = Exclude<Grade, "due">;

const QUEUE_AFTER = {
  shown: introduceCard,
  good: dequeueCard,
  hard: dequeueCard,
  again: requeueCard,
};

const currentStop = ({ line }: DrillSnapshot): RepertoireStop => line!.path.at(-1)!;

/** Logs an answer that leaves the queue, the tally and the schedule alone. */
export function logPractice(
  state: DrillSnapshot,
  move: PreparedMove,
  grade: AnswerGrade,
  san?: string,
): DrillSnapshot {
  const stop = currentStop(state);
  const hasMove = ({ repertoire }: Course): boolean =>
    repertoire.at(stop.position)?.moves.includes(move) ?? false;
  const card = makeCardAtStop(stop, move, state.plan.courses.find(hasMove)!.name);
  const answer = { card, grade, played: san, practice: true };
  return { ...state, answers: [answer] };
}

/** Logs an answer that counts. Cramming changes the queue and the tally, but not the schedule. */
export function gradeMove(
  state: DrillSnapshot,
  move: PreparedMove,
  grade: AnswerGrade,
  san?: string,
): DrillSnapshot {
  const { plan, queue, tally } = state;
  const [answer] = logPractice(state, move, grade, san).answers;
  return {
    ...state,
    queue: QUEUE_AFTER[grade](queue, answer.card.id),
    tally: { ...tally, [grade]: tally[grade] + 1 },
    answers: [{ ...answer, practice: plan.mode === "cram" }],
  };
}

export function listHints(position: Position, move: WrittenMove): DrillHint[] {
  const { from, to } = move.move;
  const comments = concealMoves(move.comments, [move]);
  const hasWords = commentParagraphs(comments).length > 0;
  return [
    ...hasWords ? [{ step: "comment", comments } as const] : [],
    { step: "piece", role: position.pieceAt(from)!.role, from },
    { step: "square", to },
    { step: "answer", move },
  ];
}

const listOwnHints = (state: DrillSnapshot, move: PreparedMove): DrillHint[] =>
  listHints(currentStop(state).position, withOwnComments(state, move));

/** The first miss of a question is a lapse, unless the move is only being shown. */
function recordMiss(state: DrillSnapshot, san?: string): DrillSnapshot {
  const { moves: [move], missed } = state.question!;
  const log = missed || isUnseen(state, move) ? logPractice : gradeMove;
  const question = { ...state.question!, moves: [move], missed: true };
  return { ...log(state, move, "again", san), question };
}

/** Shows the hint with this index, or the last hint when there are fewer. */
function showHint(state: DrillSnapshot, index: number): DrillSnapshot {
  const question = state.question!;
  const [move] = question.moves;
  const hints = listOwnHints(state, move);
  const count = Math.min(index + 1, hints.length);
  const next = { ...state, question: { ...question, moves: [move], hints: count } };
  return emitEvent(next, { kind: "hint", hint: hints[count - 1] });
}

export function giveNextHint(state: DrillSnapshot): DrillSnapshot {
  const { moves: [move], hints, missed } = state.question!;
  if (isUnseen(state, move)) return showHint(state, Infinity);
  const { step } = listOwnHints(state, move)[hints] ?? {};
  return showHint(step === "square" && !missed ? recordMiss(state) : state, hints);
}

/** Counts a new card for the line's course, so that courses can take turns. */
export function countAsTaught(state: DrillSnapshot): DrillSnapshot {
  const { course } = state.line!;
  return {
    ...state,
    taught: new Map(state.taught).set(course, (state.taught.get(course) ?? 0) + 1),
  };
}

function acceptAnswer(state: DrillSnapshot, move: PreparedMove): DrillSnapshot {
  const { hints, missed } = state.question!;
  if (isUnseen(state, move)) return gradeMove(countAsTaught(state), move, "shown", move.san);
  if (missed) return logPractice(state, move, "hard", move.san);
  return gradeMove(state, move, hints > 0 ? "hard" : "good", move.san);
}

/**
 * Credits a prepared move that was not the one asked for, once in a question. A move that was never
 * shown gets no credit, since that would get round the cap on new moves, and nor does one that is
 * not being drilled.
 */
function creditAlternative(state: DrillSnapshot, move: PreparedMove): DrillSnapshot {
  const { san } = move;
  const { credited } = state.question!;
  const counts = state.plan.ids.has(move) && !isUnseen(state, move) && !credited.includes(san);
  const log = counts ? gradeMove : logPractice;
  const question = { ...state.question!, credited: [...credited, san] };
  return emitEvent({ ...log(state, move, "good", san), question }, { kind: "other", san });
}

function rejectAnswer(state: DrillSnapshot, san: string): DrillSnapshot {
  const { moves: [move], missed } = state.question!;
  const { comments = [] } = currentStop(state).avoided.find((warned) => warned.san === san) ?? {};
  const next = emitEvent(recordMiss(state, san), {
    kind: "wrong",
    san,
    comments: concealMoves(comments, [move]),
  });
  return missed || isUnseen(state, move) ? showHint(next, Infinity) : next;
}

/** Looks in all of the drill's repertoires, since one may open 1. e4 and another 1. d4. */
function findPreparedMove(state: DrillSnapshot, san: string): PreparedMove | undefined {
  const { position, avoided } = currentStop(state);
  if (avoided.some((warned) => warned.san === san)) return undefined;
  return [state.line!.course, ...state.plan.courses]
    .filter(({ repertoire }) => repertoire.color === position.turn)
    .flatMap(({ repertoire }) => repertoire.at(position)?.moves ?? [])
    .find((move) => move.san === san);
}

export function answerQuestion(state: DrillSnapshot, input: Move | string): DrillSnapshot {
  const san = attempt(() => currentStop(state).position.formatMove(input));
  if (san instanceof ChessError) return emitEvent(state, { kind: "refused", error: san });
  const asked = state.question!.moves.find((move) => move.san === san);
  if (asked) return playToNextQuestion(playMove(acceptAnswer(state, asked), asked, "learner"));
  const prepared = findPreparedMove(state, san);
  return prepared ? creditAlternative(state, prepared) : rejectAnswer(state, san);
}
