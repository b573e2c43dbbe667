// The words in the review's panel: a summary at the game's start, the verdict on each move with its
// side lines, and the quiz. While a question is open, nothing here gives its answer away.

import { type Move, sideName } from "../../../lib/core/types.ts";
import { listMistakes } from "../../../lib/drill/mistakes.ts";
import type { Arrow, Circle } from "../../../lib/game/comment.ts";
import type { Game } from "../../../lib/game/game.ts";
import { commentParagraphs } from "../../../lib/game/prose.ts";
import { stripOurNotes } from "../../../lib/review/annotate/notes.ts";
import { listMainlineSteps } from "../../../lib/review/assemble.ts";
import {
  describeOpening,
  describeReviewedMove,
  describeSwing,
  formatWholePercent,
  praisedMoves,
  summarizeGame,
} from "../../../lib/review/report/game.ts";
import { betterLine, MARK_NAMES } from "../../../lib/review/report/move.ts";
import type { RetryResult } from "../../../lib/review/retry.ts";
import { formatScore } from "../../../lib/review/scoring.ts";
import type { Review, ReviewedMove } from "../../../lib/review/types.ts";
import { formatMoveNumber } from "../../../lib/rules/notation.ts";
import { type Position, positionPly } from "../../../lib/rules/position.ts";
import type { Viewport } from "../../terminal/frame.ts";
import { BOLD, DIM, type Line, type Span } from "../../terminal/style.ts";
import { hintText } from "../../widgets/drill_text.ts";
import { lastMoveText } from "../../widgets/game_text.ts";
import { moveLabelSpan } from "../../widgets/marks.ts";
import { wrapSpans } from "../../widgets/prose.ts";
import { buttonLines, panelHeading } from "../shared/panel.ts";
import { engineSideLines, OWN_LINE, sideLineKey } from "./navigation.ts";
import { currentSlip, quizSlips } from "./quiz.ts";
import { isAsking, moveInView, type Quiz, type ReviewState, type SideLine } from "./state.ts";

const QUIZ_BUTTONS = [
  { key: "ctrl+t", label: "hint" },
  { key: "ctrl+g", label: "give up" },
  { key: "ctrl+n", label: "skip" },
] as const;

/** Lays out a side line as clickable moves, scrolled so that the move on the board is in view. */
function sideLineRows(state: ReviewState, line: SideLine, area: Viewport): Line[] {
  const first = positionPly(state.steps[line.from].position);
  const made = state.line?.name === line.name ? state.line.made : 0;
  const rows: Span[][] = [[{
    text: `${line.name}:`,
    style: BOLD,
    target: { pane: line.name, item: 1 },
  }]];
  let [used, current] = [rows[0][0].text.length, 0];
  line.moves.forEach((san, index) => {
    const inverse = index + 1 === made;
    const number = index === 0 || (first + index) % 2 === 0
      ? `${formatMoveNumber(first + index)} `
      : "";
    const text = number + (inverse && area.depth === "none" ? `[${san}]` : san);
    const span = { text, style: { inverse }, target: { pane: line.name, item: index + 1 } };
    used += 1 + text.length;
    if (used <= area.columns) rows.at(-1)!.push({ text: " " }, span);
    else {
      rows.push([span]);
      used = text.length;
    }
    if (inverse) current = rows.length - 1;
  });
  const top = Math.max(0, current + 1 - area.rows);
  return rows.slice(top, top + area.rows);
}

function overviewLines(state: ReviewState, review: Review, width: number): Line[] {
  const { lead, move } = summarizeGame(review);
  const praised = praisedMoves(review).map(moveLabelSpan);
  return [
    panelHeading("The game", width),
    ...wrapSpans([{ text: lead }, ...move ? [moveLabelSpan(move)] : []], width),
    ...quizSlips(state).length > 0
      ? buttonLines([{ key: "enter", label: "find the better moves" }], width)
      : [],
    ...wrapSpans([{ text: describeOpening(review), style: DIM }], width),
    ...praised.length > 0 ? wrapSpans([{ text: "Well played:" }, ...praised], width) : [],
  ];
}

function moveTitle(
  { ply, mark, praise }: ReviewedMove,
  { turningPoints, turningPoint }: Review,
): string {
  const rank = turningPoints.findIndex((point) => point.ply === ply) + 1;
  if (rank === 0) return mark ? MARK_NAMES[mark] : praise ? "Well played" : "This move";
  return ply === turningPoint?.ply ? "The deciding move" : `Turning point ${rank}`;
}

function markedMoveLines(state: ReviewState, move: ReviewedMove, area: Viewport): Line[] {
  const { columns: width } = area;
  const prose = wrapSpans([moveLabelSpan(move), { text: describeReviewedMove(move) }], width);
  const lines = engineSideLines(move);
  const chances = wrapSpans([{ text: describeSwing(move), style: DIM }], width);
  // The lines get the room first, since the graph shows the figures too.
  const room = area.rows - prose.length;
  const figures = room - chances.length >= 2 * lines.length ? chances : [];
  const rows = Math.max(1, Math.floor((room - figures.length) / lines.length));
  return [
    ...prose,
    ...figures,
    ...lines.flatMap((line) => sideLineRows(state, line, { ...area, rows })),
  ];
}

function plainMoveLines(move: ReviewedMove, { leftTheory }: Review, width: number): Line[] {
  const isMate = "mate" in move.after && move.after.mate === 0;
  const text = isMate
    ? `${sideName(move.color)} mates.`
    : `White's chances: ${formatWholePercent(move.chances)}.`;
  const theory = move.ply === leftTheory?.ply ? "This leaves theory." : "";
  return wrapSpans([{ ...moveLabelSpan(move), style: BOLD }, { text }, { text: theory }], width);
}

/** Caches each game without our own comments, which would only repeat the review. */
const strippedSteps = new WeakMap<Game, Game[]>();

export function commentsInView({ steps, ply, line }: ReviewState): readonly string[] {
  if (line) return [];
  if (!strippedSteps.has(steps[0])) {
    strippedSteps.set(steps[0], listMainlineSteps(stripOurNotes(steps[0])));
  }
  const { node, root } = strippedSteps.get(steps[0])![ply];
  return (node ?? root).comments;
}

function reviewLines(state: ReviewState, area: Viewport): Line[] {
  const { review, line, steps, ply } = state;
  const { columns: width } = area;
  const below = { ...area, rows: area.rows - 1 };
  if (line?.name === OWN_LINE) {
    const score = line.score ? formatScore(line.score) : "…";
    return [panelHeading("Not played", width, score), ...sideLineRows(state, line, below)];
  }
  if (!review) {
    const advice = wrapSpans(
      [{ text: "Meanwhile the arrows step through the game.", style: DIM }],
      width,
    );
    return [panelHeading(lastMoveText(steps[ply]) ?? "The game", width), ...advice];
  }
  const move = moveInView(state);
  if (!move) return overviewLines(state, review, width);
  return [
    panelHeading(moveTitle(move, review), width, formatScore(move.after)),
    ...move.mark || move.praise
      ? markedMoveLines(state, move, below)
      : plainMoveLines(move, review, width),
  ];
}

export function verdictLines(state: ReviewState, area: Viewport): Line[] {
  const comments = commentParagraphs(commentsInView(state))
    .flatMap((text) =>
      wrapSpans([{ text, style: { italic: true }, isVerbatim: true }], area.columns)
    );
  const prose = [...reviewLines(state, area), ...comments];
  const move = state.line ? undefined : moveInView(state);
  const keys = (move ? engineSideLines(move) : []).map(({ name }) => sideLineKey(name));
  const canDrill = keys.length === 0 && !state.line && state.review &&
    listMistakes(state.review, state.side).length > 0;
  const drill = { key: "ctrl+e", label: "drill the mistakes" } as const;
  const buttons = [[], ...buttonLines(canDrill ? [drill] : keys, area.columns)];
  return prose.length + buttons.length < area.rows ? [...prose, ...buttons] : prose;
}

const answerMove = (quiz: Quiz, position: Position): Move =>
  position.parseMove(currentSlip(quiz).better![0]);

export function quizMarks(quiz: Quiz, position: Position): { arrows: Arrow[]; circles: Circle[] } {
  const { from, to } = answerMove(quiz, position);
  const failed = new Set([currentSlip(quiz).san, ...quiz.retry?.line.slice(0, 1) ?? []]);
  return {
    arrows: [...failed].map((san) => ({ ...position.parseMove(san), color: "red" })),
    circles: [from, to].slice(0, quiz.hints).map((square) => ({ square, color: "blue" })),
  };
}

function refusalLines({ verdict, line: [san, reply], best, left, harm }: RetryResult): Line[] {
  const why = harm ? `It ${harm}.` : reply ? `The reply is ${reply}.` : "";
  const text = verdict === "played" ? `✗ ${san} was the game's move.` : `✗ ${san} is not it.`;
  return [
    [{ text, style: { fg: "red", bold: true } }, { text: why }],
    [{
      text: `Your chances: ${formatWholePercent(best)} → ${formatWholePercent(left)}`,
      style: DIM,
    }],
  ];
}

function questionLines(quiz: Quiz, position: Position): Line[] {
  const { stage, retry, hints } = quiz;
  const { from, to } = answerMove(quiz, position);
  const steps = [
    hintText({ step: "piece", from, role: position.pieceAt(from)!.role }),
    hintText({ step: "square", to }),
  ];
  return [
    [moveLabelSpan(currentSlip(quiz)), { text: "was played." }],
    [{ text: `Find a better move for ${sideName(position.turn)}.`, style: BOLD }],
    [],
    ...stage === "judging"
      ? [[{ text: "Thinking…", style: DIM }]]
      : retry
      ? refusalLines(retry)
      : [],
    ...steps.slice(0, hints).map((text): Line => [{ text, style: { fg: "cyan" } }]),
  ];
}

function solutionLines(quiz: Quiz): Line[] {
  const slip = currentSlip(quiz);
  const best = betterLine(slip, 1);
  const { verdict, line: [san] = [] } = quiz.stage === "found"
    ? quiz.retry!
    : {} as Partial<RetryResult>;
  const style = { fg: "green", bold: true } as const;
  const prose: Line = verdict === "best"
    ? [{ text: `✓ ${san} is the best move.`, style }]
    : verdict === "good"
    ? [{ text: `✓ ${san} is good.`, style }, { text: `The review has ${best}.` }]
    : [{ text: `Better was ${best}.`, style: BOLD }];
  return [
    prose,
    [],
    [{ text: "In the game," }, moveLabelSpan(slip), { text: describeReviewedMove(slip) }],
    [],
  ];
}

export function quizLines(state: ReviewState, quiz: Quiz, area: Viewport): Line[] {
  const { steps, ply, line } = state;
  const { index, slips } = quiz;
  const parts = isAsking(state) ? questionLines(quiz, steps[ply].position) : solutionLines(quiz);
  const prose = [
    panelHeading("Find the move", area.columns, `${index + 1} of ${slips.length}`),
    ...parts.flatMap((part) => part.length > 0 ? wrapSpans(part, area.columns) : [[]]),
  ];
  if (!line) return [...prose, [], ...buttonLines(QUIZ_BUTTONS, area.columns)];
  const rows = Math.max(1, area.rows - prose.length - 2);
  const next = {
    key: "enter",
    label: index + 1 < slips.length ? "next question" : "finish",
  } as const;
  return [
    ...prose,
    ...sideLineRows(state, line, { ...area, rows }),
    [],
    ...buttonLines([next], area.columns),
  ];
}
