// A game's review, as a page to read.

import { counted } from "../../lib/core/text.ts";
import { sideName } from "../../lib/core/types.ts";
import type { Game } from "../../lib/game/game.ts";
import type { OpeningMatch } from "../../lib/openings/openings.ts";
import { formatScore, type Mark } from "../../lib/review/chances.ts";
import type { Review, ReviewedMove } from "../../lib/review/review.ts";
import { betterLine, consequence, moveLabel } from "../../lib/review/wording.ts";
import { COLORS } from "../../lib/rules/names.ts";
import type { ColorDepth, Line, Span, Style } from "../terminal/style.ts";
import { boardLines } from "./board.ts";

/** What a report tells. */
export interface Reviewed {
  readonly title: string;
  readonly game: Game;
  readonly opening: OpeningMatch | undefined;
  readonly review: Review;
}

const BOLD: Style = { bold: true };
const DIM: Style = { dim: true };
const MARKS: Readonly<Record<Mark, { style: Style; one: string; many: string }>> = {
  "??": { style: { fg: "red", bold: true }, one: "blunder", many: "blunders" },
  "?": { style: { fg: "yellow", bold: true }, one: "mistake", many: "mistakes" },
  "?!": { style: { fg: "cyan" }, one: "inaccuracy", many: "inaccuracies" },
};

const MOVE_WIDTH = 9;
const SCORE_WIDTH = 6;
/** A game of up to this many moves is listed in one column. */
const SHORT_GAME = 8;
const PLIES_SHOWN = 6;

const styleOf = (move: ReviewedMove): Style | undefined => move.mark && MARKS[move.mark].style;
const heading = (text: string): Line[] => [[], [{ text, style: BOLD }]];

function header({ title, game, opening }: Reviewed): Line[] {
  const date = game.tags.Date?.replace(/\.?\?+/g, "");
  const facts = [opening && `${opening.eco} ${opening.name}`, date].filter(Boolean).join(", ");
  const name: Line = [{ text: title || "Game", style: BOLD }, { text: `  ${game.result}` }];
  return facts ? [name, [{ text: facts, style: DIM }]] : [name];
}

function moveCell(move: ReviewedMove | undefined): Span[] {
  return [
    {
      text: ` ${move ? move.san + (move.mark ?? "") : ""}`.padEnd(MOVE_WIDTH + 1),
      style: move && styleOf(move),
    },
    { text: `${(move ? formatScore(move.after) : "").padStart(SCORE_WIDTH)} `, style: DIM },
  ];
}

/** The moves and their scores, in two columns like a scoresheet. */
function scoresheet(moves: readonly ReviewedMove[]): Line[] {
  const rows = [...new Set(moves.map((move) => move.number))].map((number): Line => [
    { text: `${number}.`.padStart(4), style: DIM },
    ...COLORS.flatMap((color) =>
      moveCell(moves.find((move) => move.number === number && move.color === color))
    ),
  ]);
  const height = rows.length <= SHORT_GAME ? rows.length : Math.ceil(rows.length / 2);
  return rows.slice(0, height).map((row, index) =>
    rows[height + index] ? [...row, { text: "  " }, ...rows[height + index]] : row
  );
}

function tally(moves: readonly ReviewedMove[]): Line[] {
  return COLORS.map((color) => {
    const counts = Object.entries(MARKS).map(([mark, { one, many }]) =>
      counted(moves.filter((move) => move.color === color && move.mark === mark).length, one, many)
    );
    return [{ text: `${sideName(color)}: ${counts.join(", ")}` }];
  });
}

function slip(move: ReviewedMove): Line {
  const shift = `${formatScore(move.before).padStart(SCORE_WIDTH)} → ${formatScore(move.after)}`;
  return [
    { text: `  ${moveLabel(move)}`.padEnd(18), style: styleOf(move) },
    { text: shift.padEnd(17), style: DIM },
    { text: betterLine(move, PLIES_SHOWN) },
  ];
}

function turningPoint(game: Game, move: ReviewedMove, depth: ColorDepth): Line[] {
  const { position, node } = game.goTo([]).goTo(move.ply);
  return [
    [{ text: `  ${moveLabel(move)}`, style: styleOf(move) }, { text: ` ${consequence(move)}.` }],
    [{ text: `  Better was ${betterLine(move, PLIES_SHOWN)}` }],
    [],
    ...boardLines(position, { orientation: move.color, lastMove: node!.move, depth })
      .map((line) => [{ text: "  " }, ...line]),
  ];
}

export function reportLines(reviewed: Reviewed, depth: ColorDepth): Line[] {
  const { moves, turningPoint: decisive } = reviewed.review;
  if (moves.length === 0) return [...header(reviewed), [], [{ text: "This game has no moves." }]];
  const slips = moves.filter((move) => move.mark);
  return [
    ...header(reviewed),
    [],
    ...scoresheet(moves),
    [],
    ...tally(moves),
    ...(slips.length > 0 ? [...heading("Better lines"), ...slips.map(slip)] : []),
    ...heading("Turning point"),
    ...(decisive
      ? turningPoint(reviewed.game, decisive, depth)
      : [[{ text: "  No single move turned this game." }]]),
  ];
}
