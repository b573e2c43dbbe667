// The report on one game: its scoresheet, the moves worth a remark, and a summary. The summary
// comes last, so that it is on screen when the output ends.

import { clamp } from "../../../lib/core/numbers.ts";
import { sideName } from "../../../lib/core/types.ts";
import type { Game } from "../../../lib/game/game.ts";
import { moveWithGlyphs } from "../../../lib/game/glyphs.ts";
import {
  accuracyTable,
  describeMoveBriefly,
  describeOccasion,
  describeOpening,
  describeReviewedMove,
  describeSideLines,
  describeSwing,
  describeTurn,
  movePairs,
  namedLines,
  otherSlips,
  praisedMoves,
  sideLineSlips,
  slipsHeading,
  summarizeGame,
  viewpoint,
} from "../../../lib/review/report/game.ts";
import { moveLabel } from "../../../lib/review/report/move.ts";
import { formatScore } from "../../../lib/review/scoring.ts";
import type { Review, ReviewedMove } from "../../../lib/review/types.ts";
import { COLORS } from "../../../lib/rules/names.ts";
import { BOLD, type ColorDepth, DIM, type Line, type Span } from "../../terminal/style.ts";
import { BOARD_WIDTH, boardLines } from "../board.ts";
import { chancesGraph } from "../chances_graph.ts";
import { markCountSpans, markStyle, moveLabelSpan } from "../marks.ts";
import { sectionLines, truncateLines, wrapSpans } from "../prose.ts";
import { figureTable } from "../table.ts";

export interface ReportedGame {
  readonly title: string;
  readonly game: Game;
  readonly review: Review;
}

function headerLines({ title, game, review }: ReportedGame, width: number): Line[] {
  const result = game.result === "*" ? "" : game.result;
  return [
    ...wrapSpans([{ text: title || "Game", style: BOLD }, { text: result }], width),
    ...wrapSpans([{ text: describeOccasion(game, title), style: DIM }], width),
    ...wrapSpans([{ text: describeOpening(review) }], width),
  ];
}

function markLines({ sides }: Review, width: number): Line[] {
  return COLORS.flatMap((color) => {
    const side = sides[color];
    if (!side) return [];
    const counts = markCountSpans(side.marks);
    const lead = [{ text: `${sideName(color)}: ` }];
    return wrapSpans(counts.length > 0 ? counts : [{ text: "no slips" }], width, lead);
  });
}

function conclusionLines(review: Review, width: number): Line[] {
  const { lead, move } = summarizeGame(review);
  const sentence = move ? [moveLabelSpan(move), { text: describeReviewedMove(move) }] : [];
  return wrapSpans([{ text: lead, style: BOLD }, ...sentence], width);
}

function summaryLines(review: Review, width: number): Line[] {
  return [
    ...chancesGraph(review, { width }),
    [],
    ...figureTable(accuracyTable(review), width),
    [],
    ...markLines(review, width),
    [],
    ...conclusionLines(review, width),
  ];
}

/** No line is wider than `width`. */
export function reviewReportLines(
  reviewed: ReportedGame,
  depth: ColorDepth,
  width: number,
): Line[] {
  const { title, game, review } = reviewed;
  const body = review.moves.length === 0 ? [[], ...conclusionLines(review, width)] : [
    ...sectionLines("Moves", scoresheetLines(review.moves, width), width),
    ...sectionLines("Well played", briefLines(praisedMoves(review), width), width),
    ...sectionLines("Turning points", turningPointLines(game, review, depth, width), width),
    ...sectionLines(slipsHeading(review), briefLines(otherSlips(review), width), width),
    ...sectionLines("Side lines", sideLineLines(review, width), width),
    ...sectionLines(title ? `Summary of ${title}` : "Summary", summaryLines(review, width), width),
  ];
  return truncateLines([...headerLines(reviewed, width), ...body], width);
}

/** Shorter columns are harder to follow than they are worth. */
const MIN_COLUMN_HEIGHT = 8;

const markedSan = (move: ReviewedMove): string => moveWithGlyphs(move);
const scoreAfter = (move: ReviewedMove): string => formatScore(move.after);

/** Sets the moves, with their marks and scores, in as many columns as fit. */
function scoresheetLines(moves: readonly ReviewedMove[], width: number): Line[] {
  const widest = (text: (move: ReviewedMove) => string): number =>
    moves.reduce((max, move) => Math.max(max, text(move).length), 0);
  const [names, scores] = [widest(markedSan), widest(scoreAfter)];
  const numbers = widest(({ number }) => `${number}.`);

  const cell = (move: ReviewedMove | undefined, side: number): Span[] => [
    { text: " ".repeat(side + 1) },
    {
      text: (move ? markedSan(move) : side ? "" : "…").padEnd(names),
      style: move && markStyle(move),
    },
    { text: (move ? scoreAfter(move) : "").padStart(scores + 1), style: DIM },
  ];
  const rows = movePairs(moves).map(([number, pair]): Line => [
    { text: `${number}.`.padStart(numbers), style: DIM },
    ...pair.flatMap(cell),
  ]);

  const rowWidth = numbers + 2 * (names + scores + 1) + 3;
  const fitting = Math.floor((width + GUTTER.length) / (rowWidth + GUTTER.length));
  const columns = clamp(fitting, 1, Math.floor(rows.length / MIN_COLUMN_HEIGHT));
  const height = Math.ceil(rows.length / columns);
  return rows.slice(0, height).map((first, top) => {
    const line = [...first];
    for (let at = top + height; at < rows.length; at += height) {
      line.push({ text: GUTTER }, ...rows[at]);
    }
    return line;
  });
}

const GUTTER = "   ";
/** With less room than this beside a board, the analysis goes under it. */
const MIN_ANALYSIS_WIDTH = 30;

function analysisLines(move: ReviewedMove, width: number): Line[] {
  const blocks = [
    wrapSpans([{ text: describeSwing(move), style: DIM }], width),
    ...namedLines(move).map(({ name, moves }) => [
      [{ text: name, style: BOLD }],
      ...wrapSpans([{ text: moves }], width),
    ]),
  ];
  return blocks.flatMap((block) => block.length > 0 ? [[], ...block] : []).slice(1);
}

function besideBoard(board: readonly Line[], text: readonly Line[]): Line[] {
  const blank: Line = [{ text: " ".repeat(BOARD_WIDTH) }];
  return Array.from(
    { length: Math.max(board.length, text.length) },
    (_, row) => text[row] ? [...board[row] ?? blank, { text: GUTTER }, ...text[row]] : board[row],
  );
}

/** Draws each turning point with its rank in the graph, and a board. */
function turningPointLines(
  game: Game,
  review: Review,
  depth: ColorDepth,
  width: number,
): Line[] {
  const room = width - BOARD_WIDTH - GUTTER.length;
  return review.turningPoints.flatMap((move, index) => {
    const { position, node } = game.goTo([]).goTo(move.ply);
    const orientation = viewpoint(review, move);
    const board = boardLines(position, { orientation, lastMove: node?.move, depth });
    const sentence = [moveLabelSpan(move), { text: describeReviewedMove(move) }, {
      text: describeTurn(review, move),
      style: BOLD,
    }];
    return [
      ...index > 0 ? [[]] : [],
      ...wrapSpans(sentence, width, [{ text: `[${index + 1}] `, style: BOLD }]),
      [],
      ...room >= MIN_ANALYSIS_WIDTH
        ? besideBoard(board, analysisLines(move, room))
        : [...board, [], ...analysisLines(move, width)],
    ];
  });
}

function briefLines(moves: readonly ReviewedMove[], width: number): Line[] {
  const widest = moves.reduce((max, move) => Math.max(max, moveLabel(move).length), 0);
  return moves.flatMap((move) => {
    const label = moveLabelSpan(move);
    const lead = [label, { text: " ".repeat(widest + 1 - label.text.length) }];
    return wrapSpans([{ text: describeMoveBriefly(move) }], width, lead);
  });
}

function sideLineLines(review: Review, width: number): Line[] {
  const entries = sideLineSlips(review).flatMap(({ line, slips }) => [
    [],
    ...wrapSpans([{ text: line, style: DIM }], width),
    ...briefLines(slips, width),
  ]);
  return [...wrapSpans([{ text: describeSideLines(review) }], width), ...entries];
}
