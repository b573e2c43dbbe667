// Beside the board: the graph, the verdict on a move, the moves and, with room, the game's figures.

import { sideName } from "../../../lib/core/types.ts";
import { chancesLeft, formatScore } from "../../../lib/review/chances.ts";
import { otherSlips, percent } from "../../../lib/review/narration.ts";
import type { Review, ReviewedMove } from "../../../lib/review/verdict.ts";
import { COLORS } from "../../../lib/rules/names.ts";
import type { Viewport } from "../../terminal/frame.ts";
import { fillHeight, padded, spread, targeted } from "../../terminal/layout.ts";
import { DIM, type Line } from "../../terminal/style.ts";
import { chancesGraph } from "../../widgets/chances_graph.ts";
import { moveListLines, MOVES_PANE } from "../../widgets/move_list.ts";
import { progressBar } from "../../widgets/progress_bar.ts";
import { labelOf, markSpans, paragraph } from "../../widgets/review/text.ts";
import { heading } from "../shared/scene.ts";
import { quizLines } from "./quiz_view.ts";
import { type Quiz, type ReviewState, slipsOf } from "./state.ts";
import { verdictLines } from "./verdict_view.ts";

/** The rows of the graph on each side of its middle, and of the verdict, by the panel's height. */
const SIZES = [
  { least: 40, reach: 4, verdict: 9 },
  { least: 30, reach: 3, verdict: 9 },
  { least: 19, reach: 2, verdict: 8 },
  { least: 0, reach: 1, verdict: 7 },
];
/** From so many columns on, the graph has labels, and the slips stand beside the moves. */
const WIDE = 56;
const SLIPS_WIDTH = 28;
const LABEL_ROWS = 3;
const QUIZ_ROWS = 15;

function graphLines({ review, progress, ply }: ReviewState, width: number, reach: number): Line[] {
  const isBare = width < WIDE || reach < 3;
  const body = review
    ? chancesGraph(review, { width, reach, cursor: ply, isBare })
    : typeof progress === "string"
    ? paragraph([{ text: `No review: ${progress}`, style: { fg: "red" } }], width)
    : [...fillHeight([], reach), progressBar(progress, width)];
  const isUnderWay = !review && typeof progress === "number";
  return [
    isUnderWay
      ? heading("Reviewing", width, percent(100 * progress))
      : heading("Winning chances", width),
    ...fillHeight(body, 2 * reach + 1 + (isBare ? 0 : LABEL_ROWS)),
  ];
}

function moveLines({ review, steps, ply }: ReviewState, area: Viewport, count = Infinity): Line[] {
  const moves = (review?.moves ?? steps.slice(1).map(({ node }) => node!)).slice(0, count);
  const asideOf = review && ((index: number) => formatScore(review.moves[index].after));
  const list = { start: steps[0].position, moves, current: ply, asideOf };
  return [heading("Moves", area.columns), ...moveListLines(list, { ...area, rows: area.rows - 1 })];
}

/** Without their reasons, which might name the better move before it is looked for. */
function slipLines(state: ReviewState, review: Review, width: number): Line[] {
  const wanted = new Set(slipsOf(state).map(({ ply }) => ply));
  const row = (move: ReviewedMove, rank: string): Line[] => {
    const left = chancesLeft(move);
    const cost = { text: `${Math.round(left + move.loss)} → ${percent(left)}`, style: DIM };
    const lead = { text: `${move.ply === state.ply ? "▸" : " "}${rank} ` };
    const line = spread([lead, labelOf(move)], [cost], width);
    return wanted.has(move.ply) ? [targeted(line, { pane: MOVES_PANE, item: move.ply })] : [];
  };
  const section = (title: string, rows: Line[]): Line[] =>
    rows.length > 0 ? [heading(title, width), ...rows, []] : [];
  return [
    ...section(
      "Turning points",
      review.turningPoints.flatMap((move, at) => row(move, `${at + 1}`)),
    ),
    ...section("Other slips", otherSlips(review).flatMap((move) => row(move, " "))),
  ];
}

function accuracyLines({ sides }: Review, width: number): Line[] {
  const rows = COLORS.flatMap((color) => {
    const side = sides[color];
    if (!side) return [];
    const lead = [{ text: `${sideName(color)} ${percent(side.accuracy).padStart(4)}  ` }];
    const marks = markSpans(side.marks);
    return paragraph(marks.length > 0 ? marks : [{ text: "no slips", style: DIM }], width, lead);
  });
  return rows.length > 0 ? [heading("Accuracy", width), ...rows] : [];
}

function listsOf(state: ReviewState, area: Viewport): Line[] {
  if (area.columns < WIDE || !state.review) return moveLines(state, area);
  const columns = area.columns - SLIPS_WIDTH - 2;
  const slips = slipLines(state, state.review, SLIPS_WIDTH);
  return fillHeight(moveLines(state, { ...area, columns }), area.rows)
    .map((line, row) => [...padded(line, columns + 2), ...slips[row] ?? []]);
}

/** The game's later moves might give the answer away. */
function quizPanel(state: ReviewState, quiz: Quiz, area: Viewport, reach: number): Line[] {
  const graph = reach > 2 ? graphLines(state, area.columns, reach) : [];
  const rows = Math.min(area.rows - graph.length, QUIZ_ROWS);
  const top = [...graph, ...fillHeight(quizLines(state, quiz, { ...area, rows }), rows)];
  const rest = { ...area, rows: area.rows - top.length };
  return [...top, ...rest.rows > 2 ? moveLines(state, rest, state.ply) : []];
}

export function panelLines(state: ReviewState, area: Viewport): Line[] {
  const { columns: width, rows } = area;
  const { reach, verdict } = SIZES.find(({ least }) => rows >= least)!;
  if (state.quiz) return quizPanel(state, state.quiz, area, reach);
  const top = [
    ...graphLines(state, width, reach),
    ...fillHeight(verdictLines(state, { ...area, rows: verdict }), verdict),
  ];
  const foot = state.review && reach > 2 ? accuracyLines(state.review, width) : [];
  const room = rows - top.length - foot.length;
  return [...top, ...fillHeight(listsOf(state, { ...area, rows: room }), room), ...foot];
}
