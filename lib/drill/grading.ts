// What a move or a hint means for the question that is open.

import { attempt, ChessError } from "../core/error.ts";
import type { Move } from "../core/types.ts";
import { parseComment } from "../game/comment.ts";
import type { PreparedMove, RepertoireStop } from "../repertoire/graph.ts";
import { type Course, type Grade, makeCardAtStop } from "./card.ts";
import { concealMoves, playMove, playToNextQuestion } from "./lines.ts";
import { dequeueCard, introduceCard, requeueCard } from "./queue.ts";
import { type DrillHint, type DrillState, emitEvent, isUnseen } from "./state.ts";

type AnswerGrade = Exclude<Grade, "due">;

const QUEUE_AFTER = {
  shown: introduceCard,
  good: dequeueCard,
  hard: dequeueCard,
  again: requeueCard,
};

const currentStop = ({ line }: DrillState): RepertoireStop => line!.path.at(-1)!;

/** Logs an answer that changes nothing. */
function logPractice(
  session: DrillState,
  move: PreparedMove,
  grade: AnswerGrade,
  san?: string,
): DrillState {
  const stop = currentStop(session);
  const holds = ({ repertoire }: Course): boolean =>
    repertoire.at(stop.position)?.moves.includes(move) ?? false;
  const card = makeCardAtStop(stop, move, session.plan.courses.find(holds)!.name);
  const answer = { card, grade, played: san, practice: true };
  return { ...session, answers: [answer] };
}

function gradeMove(
  session: DrillState,
  move: PreparedMove,
  grade: AnswerGrade,
  san?: string,
): DrillState {
  const { plan, queue, tally } = session;
  const [answer] = logPractice(session, move, grade, san).answers;
  return {
    ...session,
    queue: QUEUE_AFTER[grade](queue, answer.card.id),
    tally: { ...tally, [grade]: tally[grade] + 1 },
    answers: [{ ...answer, practice: plan.mode === "cram" }],
  };
}

function listHints({ position }: RepertoireStop, move: PreparedMove): DrillHint[] {
  const { from, to } = move.move;
  const comments = concealMoves(move.comments, [move]);
  const hasWords = comments.flatMap(parseComment).some(({ kind }) => kind === "text");
  return [
    ...hasWords ? [{ step: "comment", comments } as const] : [],
    { step: "piece", role: position.pieceAt(from)!.role, from },
    { step: "square", to },
    { step: "answer", move },
  ];
}

/** The first miss of a question is a lapse, unless the move is only being shown. */
function recordMiss(session: DrillState, san?: string): DrillState {
  const { moves: [move], missed } = session.question!;
  const log = missed || isUnseen(session, move) ? logPractice : gradeMove;
  const question = { ...session.question!, moves: [move], missed: true };
  return { ...log(session, move, "again", san), question };
}

/** Gives the hint with this index, or the last. */
function showHint(session: DrillState, index: number): DrillState {
  const question = session.question!;
  const [move] = question.moves;
  const hints = listHints(currentStop(session), move);
  const given = Math.min(index + 1, hints.length);
  const helped = { ...session, question: { ...question, moves: [move], hints: given } };
  return emitEvent(helped, { kind: "hint", hint: hints[given - 1] });
}

export function giveNextHint(session: DrillState): DrillState {
  const { moves: [move], hints, missed } = session.question!;
  if (isUnseen(session, move)) return showHint(session, Infinity);
  const { step } = listHints(currentStop(session), move)[hints] ?? {};
  return showHint(step === "square" && !missed ? recordMiss(session) : session, hints);
}

function acceptAnswer(session: DrillState, move: PreparedMove): DrillState {
  const { hints, missed } = session.question!;
  if (isUnseen(session, move)) {
    const { course } = session.line!;
    const taught = new Map(session.taught).set(course, (session.taught.get(course) ?? 0) + 1);
    return gradeMove({ ...session, taught }, move, "shown", move.san);
  }
  if (missed) return logPractice(session, move, "hard", move.san);
  return gradeMove(session, move, hints > 0 ? "hard" : "good", move.san);
}

/** It is credited once. Crediting a move that was never shown would get round the cap on new ones. */
function creditAlternative(session: DrillState, move: PreparedMove): DrillState {
  const { san } = move;
  const { credited } = session.question!;
  const log = isUnseen(session, move) || credited.includes(san) ? logPractice : gradeMove;
  const question = { ...session.question!, credited: [...credited, san] };
  return emitEvent({ ...log(session, move, "good", san), question }, { kind: "other", san });
}

function rejectAnswer(session: DrillState, san: string): DrillState {
  const { moves: [move], missed } = session.question!;
  const { comments = [] } = currentStop(session).avoided.find((warned) => warned.san === san) ?? {};
  const next = emitEvent(recordMiss(session, san), {
    kind: "wrong",
    san,
    comments: concealMoves(comments, [move]),
  });
  return missed || isUnseen(session, move) ? showHint(next, Infinity) : next;
}

/** In any of the drill's repertoires, since one may open 1. e4 and another 1. d4. */
function findPreparedMove(session: DrillState, san: string): PreparedMove | undefined {
  const { position, avoided } = currentStop(session);
  if (avoided.some((warned) => warned.san === san)) return undefined;
  return [session.line!.course, ...session.plan.courses]
    .filter(({ repertoire }) => repertoire.color === position.turn)
    .flatMap(({ repertoire }) => repertoire.at(position)?.moves ?? [])
    .find((move) => move.san === san);
}

export function answerQuestion(session: DrillState, given: Move | string): DrillState {
  const san = attempt(() => currentStop(session).position.formatMove(given));
  if (san instanceof ChessError) return emitEvent(session, { kind: "refused", error: san });
  const asked = session.question!.moves.find((move) => move.san === san);
  if (asked) return playToNextQuestion(playMove(acceptAnswer(session, asked), asked, "learner"));
  const prepared = findPreparedMove(session, san);
  return prepared ? creditAlternative(session, prepared) : rejectAnswer(session, san);
}
