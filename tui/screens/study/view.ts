// From top to bottom: the title, the board beside the tree, the comments, the prompt and the keys.

import { withCommas } from "../../../lib/core/text.ts";
import type { Frame, Viewport } from "../../terminal/frame.ts";
import { fillHeight, lineWidth, spread, wrap } from "../../terminal/layout.ts";
import type { Line, Style } from "../../terminal/style.ts";
import { BOARD_HEIGHT, BOARD_WIDTH, boardLines } from "../../widgets/board.ts";
import { statusText } from "../../widgets/status.ts";
import { treeWindow } from "../../widgets/tree.ts";
import { commentPanel } from "./comments.ts";
import { keysLine, promptLine } from "./footer.ts";
import type { StudyState } from "./state.ts";

const MARGIN = 1;
const GUTTER = 2;
/** Text under the board starts where its squares do. */
const CAPTION_INDENT = "  ";
/** Longer rows of moves and prose are hard to read. */
const WIDEST = 130;

const HEADER_ROWS = 2;
const FOOTER_ROWS = 2;
const LEAST_COMMENT_ROWS = 2;
const MOST_COMMENT_ROWS = 7;
/** A gap, the status and the opening. */
const LEAST_CAPTION_ROWS = 4;

export const MINIMUM = {
  columns: 56,
  rows: HEADER_ROWS + BOARD_HEIGHT + LEAST_CAPTION_ROWS + LEAST_COMMENT_ROWS + FOOTER_ROWS,
};

function titleLine({ study, index, chapter }: StudyState, width: number): Line {
  const count = study.chapters.length;
  const place = count > 1 ? `  ${withCommas(index + 1)} of ${withCommas(count)}` : "";
  const title = { text: chapter.title || "Tabiya", style: { bold: true } };
  return spread([title], [{ text: place, style: { dim: true } }], width);
}

function caption(text: string, style?: Style): Line[] {
  return wrap(text, BOARD_WIDTH + GUTTER - 1 - CAPTION_INDENT.length)
    .map((row) => [{ text: CAPTION_INDENT + row, style }]);
}

function boardPanel(
  { study, chapter: { game }, orientation }: StudyState,
  { depth }: Viewport,
): Line[] {
  const opening = study.openings.identify(game);
  return [
    ...boardLines(game.position, { orientation, lastMove: game.node?.move, depth }),
    [],
    ...caption(statusText(game)),
    ...caption(opening ? `${opening.eco} ${opening.name}` : "", { fg: "cyan" }),
  ];
}

function boardAndTree(state: StudyState, area: Viewport): Line[] {
  const left = BOARD_WIDTH + GUTTER;
  const tree = treeWindow(state.chapter.game, { ...area, columns: area.columns - left });
  return fillHeight(boardPanel(state, area), area.rows)
    .map((line, row) => [...spread(line, [], left), ...tree[row] ?? []]);
}

export function view(state: StudyState, viewport: Viewport): Frame {
  const columns = Math.min(viewport.columns - 2 * MARGIN, WIDEST);
  const spareRows = viewport.rows - MINIMUM.rows;
  const commentRows = Math.min(LEAST_COMMENT_ROWS + Math.ceil(spareRows / 4), MOST_COMMENT_ROWS);
  const mainRows = viewport.rows - HEADER_ROWS - commentRows - FOOTER_ROWS;
  const prompt = promptLine(state, columns);
  const lines = [
    ...fillHeight([titleLine(state, columns)], HEADER_ROWS),
    ...boardAndTree(state, { ...viewport, columns, rows: mainRows }),
    ...commentPanel(state, columns, commentRows),
    [...prompt.typed, ...prompt.remark],
    keysLine(state, columns),
  ];
  const margin = " ".repeat(Math.floor((viewport.columns - columns) / 2));
  return {
    lines: lines.map((line) => [{ text: margin }, ...line]),
    cursor: { column: margin.length + lineWidth(prompt.typed), row: viewport.rows - FOOTER_ROWS },
  };
}
