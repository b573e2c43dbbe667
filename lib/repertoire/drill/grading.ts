// What a move or a hint means for the question that is open.

import { attempt, ChessError } from "../../core/error.ts";
import type { Move } from "../../core/types.ts";
import { parseComment } from "../../game/comment.ts";
import type { PreparedMove, RepertoireStop } from "../graph.ts";
import { cardOf, type Grade } from "./card.ts";
import { concealed } from "./conceal.ts";
import type { DrillHint } from "./events.ts";
import { played, playOn } from "./lines.ts";
import type { Course } from "./plan.ts";
import { missed, passed, shown } from "./queue.ts";
import { isUnseen, type Session, told } from "./session.ts";

type Outcome = Exclude<Grade, "due">;

const QUEUE_AFTER = { shown, good: passed, hard: passed, again: missed };

const stopOf = ({ line }: Session): RepertoireStop => line!.path.at(-1)!;

/** Logs an answer that changes nothing. */
function practised(session: Session, move: PreparedMove, grade: Outcome, san?: string): Session {
  const stop = stopOf(session);
  const holds = ({ repertoire }: Course): boolean =>
    repertoire.at(stop.position)?.moves.includes(move) ?? false;
  const card = cardOf(stop, move, session.plan.courses.find(holds)!.name);
  const answer = { card, grade, played: san, practice: true };
  return { ...session, answers: [answer] };
}

function graded(session: Session, move: PreparedMove, grade: Outcome, san?: string): Session {
  const { plan, queue, tally } = session;
  const [answer] = practised(session, move, grade, san).answers;
  return {
    ...session,
    queue: QUEUE_AFTER[grade](queue, answer.card.id),
    tally: { ...tally, [grade]: tally[grade] + 1 },
    answers: [{ ...answer, practice: plan.mode === "cram" }],
  };
}

function hintsFor({ position }: RepertoireStop, move: PreparedMove): DrillHint[] {
  const { from, to } = move.move;
  const comments = concealed(move.comments, [move]);
  const hasWords = comments.flatMap(parseComment).some(({ kind }) => kind === "text");
  return [
    ...hasWords ? [{ step: "comment", comments } as const] : [],
    { step: "piece", role: position.pieceAt(from)!.role, from },
    { step: "square", to },
    { step: "answer", move },
  ];
}

/** The first miss of a question is a lapse, unless the move is only being shown. */
function miss(session: Session, san?: string): Session {
  const { moves: [move], missed } = session.question!;
  const log = missed || isUnseen(session, move) ? practised : graded;
  const question = { ...session.question!, moves: [move], missed: true };
  return { ...log(session, move, "again", san), question };
}

/** Gives the hint with this index, or the last. */
function hinted(session: Session, index: number): Session {
  const question = session.question!;
  const [move] = question.moves;
  const hints = hintsFor(stopOf(session), move);
  const given = Math.min(index + 1, hints.length);
  const helped = { ...session, question: { ...question, moves: [move], hints: given } };
  return told(helped, { kind: "hint", hint: hints[given - 1] });
}

export function hint(session: Session): Session {
  const { moves: [move], hints, missed } = session.question!;
  if (isUnseen(session, move)) return hinted(session, Infinity);
  const { step } = hintsFor(stopOf(session), move)[hints] ?? {};
  return hinted(step === "square" && !missed ? miss(session) : session, hints);
}

function right(session: Session, move: PreparedMove): Session {
  const { hints, missed } = session.question!;
  if (isUnseen(session, move)) {
    const { course } = session.line!;
    const taught = new Map(session.taught).set(course, (session.taught.get(course) ?? 0) + 1);
    return graded({ ...session, taught }, move, "shown", move.san);
  }
  if (missed) return practised(session, move, "hard", move.san);
  return graded(session, move, hints > 0 ? "hard" : "good", move.san);
}

/** It is credited once. Crediting a move that was never shown would get round the cap on new ones. */
function other(session: Session, move: PreparedMove): Session {
  const { san } = move;
  const { credited } = session.question!;
  const log = isUnseen(session, move) || credited.includes(san) ? practised : graded;
  const question = { ...session.question!, credited: [...credited, san] };
  return told({ ...log(session, move, "good", san), question }, { kind: "other", san });
}

function wrong(session: Session, san: string): Session {
  const { moves: [move], missed } = session.question!;
  const { comments = [] } = stopOf(session).avoided.find((warned) => warned.san === san) ?? {};
  const next = told(miss(session, san), {
    kind: "wrong",
    san,
    comments: concealed(comments, [move]),
  });
  return missed || isUnseen(session, move) ? hinted(next, Infinity) : next;
}

/** In any of the drill's repertoires, since one may open 1. e4 and another 1. d4. */
function preparedAs(session: Session, san: string): PreparedMove | undefined {
  const { position, avoided } = stopOf(session);
  if (avoided.some((warned) => warned.san === san)) return undefined;
  return [session.line!.course, ...session.plan.courses]
    .filter(({ repertoire }) => repertoire.color === position.turn)
    .flatMap(({ repertoire }) => repertoire.at(position)?.moves ?? [])
    .find((move) => move.san === san);
}

export function answer(session: Session, given: Move | string): Session {
  const san = attempt(() => stopOf(session).position.formatMove(given));
  if (san instanceof ChessError) return told(session, { kind: "refused", error: san });
  const asked = session.question!.moves.find((move) => move.san === san);
  if (asked) return playOn(played(right(session, asked), asked, "learner"));
  const prepared = preparedAs(session, san);
  return prepared ? other(session, prepared) : wrong(session, san);
}
