// A question, and the verdict on a try. While it is open, nothing here tells of the answer.

import { type Move, sideName } from "../../../lib/core/types.ts";
import type { Arrow, Circle } from "../../../lib/game/comment.ts";
import { percent, remark } from "../../../lib/review/narration.ts";
import type { Retry } from "../../../lib/review/retry.ts";
import { betterLine } from "../../../lib/review/wording.ts";
import type { Position } from "../../../lib/rules/position.ts";
import type { Viewport } from "../../terminal/frame.ts";
import { BOLD, DIM, type Line } from "../../terminal/style.ts";
import { hintText } from "../../widgets/drill_words.ts";
import { labelOf, paragraph } from "../../widgets/review/text.ts";
import { buttonLines } from "../shared/buttons.ts";
import { heading } from "../shared/scene.ts";
import { sideLineRows } from "./line_view.ts";
import { slipOf } from "./quiz.ts";
import { isAsking, type Quiz, type ReviewState } from "./state.ts";

const HELP = [{ key: "ctrl+t", label: "hint" }, { key: "ctrl+g", label: "give up" }, {
  key: "ctrl+n",
  label: "skip",
}] as const;

const answerOf = (quiz: Quiz, position: Position): Move =>
  position.parseMove(slipOf(quiz).better![0]);

export function quizMarks(quiz: Quiz, position: Position): { arrows: Arrow[]; circles: Circle[] } {
  const { from, to } = answerOf(quiz, position);
  const failed = new Set([slipOf(quiz).san, ...quiz.retry?.line.slice(0, 1) ?? []]);
  return {
    arrows: [...failed].map((san) => ({ ...position.parseMove(san), color: "red" })),
    circles: [from, to].slice(0, quiz.hints).map((square) => ({ square, color: "blue" })),
  };
}

function refusal({ verdict, line: [san, reply], best, left, harm }: Retry): Line[] {
  const why = harm ? `It ${harm}.` : reply ? `The reply is ${reply}.` : "";
  const text = verdict === "played" ? `✗ ${san} was the game's move.` : `✗ ${san} is not it.`;
  return [
    [{ text, style: { fg: "red", bold: true } }, { text: why }],
    [{ text: `Your chances: ${percent(best)} → ${percent(left)}`, style: DIM }],
  ];
}

function question(quiz: Quiz, position: Position): Line[] {
  const { stage, retry, hints } = quiz;
  const { from, to } = answerOf(quiz, position);
  const steps = [
    hintText({ step: "piece", from, role: position.pieceAt(from)!.role }),
    hintText({ step: "square", to }),
  ];
  return [
    [labelOf(slipOf(quiz)), { text: "was played." }],
    [{ text: `Find a better move for ${sideName(position.turn)}.`, style: BOLD }],
    [],
    ...stage === "judging" ? [[{ text: "Thinking…", style: DIM }]] : retry ? refusal(retry) : [],
    ...steps.slice(0, hints).map((text): Line => [{ text, style: { fg: "cyan" } }]),
  ];
}

function solution(quiz: Quiz): Line[] {
  const slip = slipOf(quiz);
  const best = betterLine(slip, 1);
  const { verdict, line: [san] = [] } = quiz.stage === "found" ? quiz.retry! : {} as Partial<Retry>;
  const style = { fg: "green", bold: true } as const;
  const said: Line = verdict === "best"
    ? [{ text: `✓ ${san} is the best move.`, style }]
    : verdict === "good"
    ? [{ text: `✓ ${san} is good.`, style }, { text: `The review has ${best}.` }]
    : [{ text: `Better was ${best}.`, style: BOLD }];
  return [said, [], [{ text: "In the game," }, labelOf(slip), { text: remark(slip) }], []];
}

export function quizLines(state: ReviewState, quiz: Quiz, area: Viewport): Line[] {
  const { steps, ply, line } = state;
  const { index, slips } = quiz;
  const parts = isAsking(state) ? question(quiz, steps[ply].position) : solution(quiz);
  const said = [
    heading("Find the move", area.columns, `${index + 1} of ${slips.length}`),
    ...parts.flatMap((part) => part.length > 0 ? paragraph(part, area.columns) : [[]]),
  ];
  if (!line) return [...said, [], ...buttonLines(HELP, area.columns)];
  const rows = Math.max(1, area.rows - said.length - 2);
  const next = {
    key: "enter",
    label: index + 1 < slips.length ? "next question" : "finish",
  } as const;
  return [
    ...said,
    ...sideLineRows(state, line, { ...area, rows }),
    [],
    ...buttonLines([next], area.columns),
  ];
}
