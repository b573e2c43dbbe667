// Draws the review screen. Its panel has the graph, the verdict on a move, the moves and, where
// there is room, the list of slips and each side's accuracy.

import { withCommas } from "../../../lib/core/format.ts";
import { type Color, sideName } from "../../../lib/core/types.ts";
import { commentDrawings } from "../../../lib/game/drawings.ts";
import { knownValue } from "../../../lib/game/tags.ts";
import { formatWholePercent, otherSlips } from "../../../lib/review/report/game.ts";
import { chancesLeft, formatScore, winPercent } from "../../../lib/review/scoring.ts";
import type { Review, ReviewedMove } from "../../../lib/review/types.ts";
import { COLORS } from "../../../lib/rules/names.ts";
import type { Frame, Viewport } from "../../terminal/frame.ts";
import { fillHeight, padLine, spread, withTarget } from "../../terminal/layout.ts";
import { BOLD, DIM, type Line } from "../../terminal/style.ts";
import { progressBar } from "../../widgets/bars.ts";
import { chancesGraph } from "../../widgets/chances_graph.ts";
import { markCountSpans, moveLabelSpan } from "../../widgets/marks.ts";
import { moveListLines, MOVES_PANE } from "../../widgets/move_list.ts";
import { wrapSpans } from "../../widgets/prose.ts";
import type { Context } from "../screen.ts";
import { panelHeading } from "../shared/panel.ts";
import { type Scene, sceneFrame } from "../shared/scene.ts";
import { commentsInView, quizLines, quizMarks, verdictLines } from "./commentary.ts";
import {
  boardOrientation,
  countedSlips,
  gameInView,
  isAsking,
  moveInView,
  type Quiz,
  type ReviewState,
} from "./state.ts";

/** For each height of the panel: the graph's rows on each side of its axis, and the verdict's. */
const SIZES = [
  { minRows: 40, reach: 4, verdict: 9 },
  { minRows: 30, reach: 3, verdict: 9 },
  { minRows: 19, reach: 2, verdict: 8 },
  { minRows: 0, reach: 1, verdict: 7 },
];
/** From so many columns on, the graph has labels, and the slips stand beside the moves. */
const WIDE_PANEL = 56;
const SLIPS_WIDTH = 28;
const LABEL_ROWS = 3;
const QUIZ_ROWS = 15;

function graphLines({ review, progress, ply }: ReviewState, width: number, reach: number): Line[] {
  const isBare = width < WIDE_PANEL || reach < 3;
  const body = review
    ? chancesGraph(review, { width, reach, cursor: ply, isBare })
    : typeof progress === "string"
    ? wrapSpans([{ text: `No review: ${progress}`, style: { fg: "red" } }], width)
    : [...fillHeight([], reach), progressBar(progress, width)];
  const isUnderWay = !review && typeof progress === "number";
  return [
    isUnderWay
      ? panelHeading("Reviewing", width, formatWholePercent(100 * progress))
      : panelHeading("Winning chances", width),
    ...fillHeight(body, 2 * reach + 1 + (isBare ? 0 : LABEL_ROWS)),
  ];
}

function moveLines({ review, steps, ply }: ReviewState, area: Viewport, count = Infinity): Line[] {
  const moves = (review?.moves ?? steps.slice(1).map(({ node }) => node!)).slice(0, count);
  const describeAside = review && ((index: number) => formatScore(review.moves[index].after));
  const list = { start: steps[0].position, moves, current: ply, describeAside };
  return [
    panelHeading("Moves", area.columns),
    ...moveListLines(list, { ...area, rows: area.rows - 1 }),
  ];
}

/** Lists the slips without their reasons, which might give the better move away. */
function slipLines(state: ReviewState, review: Review, width: number): Line[] {
  const wanted = new Set(countedSlips(state).map(({ ply }) => ply));
  const row = (move: ReviewedMove, rank: string): Line[] => {
    const left = chancesLeft(move);
    const cost = {
      text: `${Math.round(left + move.loss)} → ${formatWholePercent(left)}`,
      style: DIM,
    };
    const lead = { text: `${move.ply === state.ply ? "▸" : " "}${rank} ` };
    const line = spread([lead, moveLabelSpan(move)], [cost], width);
    return wanted.has(move.ply) ? [withTarget(line, { pane: MOVES_PANE, item: move.ply })] : [];
  };
  const section = (title: string, rows: Line[]): Line[] =>
    rows.length > 0 ? [panelHeading(title, width), ...rows, []] : [];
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
    const lead = [{
      text: `${sideName(color)} ${formatWholePercent(side.accuracy).padStart(4)}  `,
    }];
    const marks = markCountSpans(side.marks);
    return wrapSpans(marks.length > 0 ? marks : [{ text: "no slips", style: DIM }], width, lead);
  });
  return rows.length > 0 ? [panelHeading("Accuracy", width), ...rows] : [];
}

function moveAndSlipLines(state: ReviewState, area: Viewport): Line[] {
  if (area.columns < WIDE_PANEL || !state.review) return moveLines(state, area);
  const columns = area.columns - SLIPS_WIDTH - 2;
  const slips = slipLines(state, state.review, SLIPS_WIDTH);
  return fillHeight(moveLines(state, { ...area, columns }), area.rows)
    .map((line, row) => [...padLine(line, columns + 2), ...slips[row] ?? []]);
}

/** A quiz hides the game's later moves, which might give the answer away. */
function quizPanel(state: ReviewState, quiz: Quiz, area: Viewport, reach: number): Line[] {
  const graph = reach > 2 ? graphLines(state, area.columns, reach) : [];
  const rows = Math.min(area.rows - graph.length, QUIZ_ROWS);
  const top = [...graph, ...fillHeight(quizLines(state, quiz, { ...area, rows }), rows)];
  const rest = { ...area, rows: area.rows - top.length };
  return [...top, ...rest.rows > 2 ? moveLines(state, rest, state.ply) : []];
}

function panelLines(state: ReviewState, area: Viewport): Line[] {
  const { columns: width, rows } = area;
  const { reach, verdict } = SIZES.find(({ minRows }) => rows >= minRows)!;
  if (state.quiz) return quizPanel(state, state.quiz, area, reach);
  const top = [
    ...graphLines(state, width, reach),
    ...fillHeight(verdictLines(state, { ...area, rows: verdict }), verdict),
  ];
  const foot = state.review && reach > 2 ? accuracyLines(state.review, width) : [];
  const room = rows - top.length - foot.length;
  return [...top, ...fillHeight(moveAndSlipLines(state, { ...area, rows: room }), room), ...foot];
}

function whiteChances(state: ReviewState): number | undefined {
  const { line, review } = state;
  if (line?.score) return winPercent(line.score);
  const start = review?.moves[0]?.before;
  return moveInView(state)?.chances ?? (start && winPercent(start));
}

function boardMarks(state: ReviewState): Scene["marks"] {
  const { quiz, line, steps, ply } = state;
  const { node, position } = gameInView(state);
  const lastMove = node?.move;
  if (quiz && isAsking(state)) return { lastMove, ...quizMarks(quiz, position) };
  const better = line ? undefined : moveInView(state)?.better?.[0];
  const bestMove = better ? steps[ply - 1].position.parseMove(better) : undefined;
  return { lastMove, bestMove, ...commentDrawings(commentsInView(state)) };
}

function playerLabel(
  { steps: [{ tags }], review }: ReviewState,
  color: Color,
): { name: Line; clock: Line } {
  const name = knownValue(tags[sideName(color)]) || sideName(color);
  const accuracy = review?.sides[color]?.accuracy;
  return {
    name: [{ text: name, style: BOLD }],
    clock: accuracy === undefined
      ? []
      : [{ text: ` ${formatWholePercent(accuracy)}`, style: BOLD }, {
        text: " accuracy",
        style: DIM,
      }],
  };
}

function statusLine({ games, index, side, steps: [{ result }] }: ReviewState): Line {
  const parts = [
    side && `${sideName(side)}'s slips`,
    result !== "*" && result,
    games.length > 1 && `game ${withCommas(index + 1)} of ${withCommas(games.length)}`,
  ];
  return [{ text: ` ${parts.filter(Boolean).join("  ")}`, style: DIM }];
}

export function view(state: ReviewState, context: Context): Frame {
  const { review } = state;
  const opening = review?.opening && `  ${review.opening.eco} ${review.opening.name}`;
  return sceneFrame({
    title: [{ text: "Review", style: BOLD }, { text: opening ?? "" }],
    status: statusLine(state),
    position: gameInView(state).position,
    orientation: boardOrientation(state),
    marks: boardMarks(state),
    chances: whiteChances(state),
    players: (color) => playerLabel(state, color),
    panel: (area) => panelLines(state, area),
    prompt: state.entry,
  }, context);
}
