// The insights screen's frame: a page or a list of games, beside the position that the selected row
// stands for.

import { readIsoDate } from "../../../lib/collection/dates.ts";
import { counted, withCommas } from "../../../lib/core/format.ts";
import { opponentOf, sideName } from "../../../lib/core/types.ts";
import { gameTitle } from "../../../lib/game/tags.ts";
import type { GamePlace } from "../../../lib/insights/played_game.ts";
import type { FigureTable } from "../../../lib/insights/report/tables.ts";
import type { Frame, Viewport } from "../../terminal/frame.ts";
import {
  fillHeight,
  lineWidth,
  padLine,
  textWidth,
  truncate,
  withTarget,
} from "../../terminal/layout.ts";
import { BOLD, DIM, type Line } from "../../terminal/style.ts";
import { progressBar } from "../../widgets/bars.ts";
import { lastMoveText } from "../../widgets/game_text.ts";
import { proseLines, wrapSpans } from "../../widgets/prose.ts";
import { figureTable } from "../../widgets/table.ts";
import type { Context } from "../screen.ts";
import { listLines } from "../shared/list.ts";
import { panelHeading } from "../shared/panel.ts";
import { sceneFrame } from "../shared/scene.ts";
import type { Page } from "./pages.ts";
import { boardInView, type GameList, type InsightsState, selectedIndex } from "./state.ts";

/** The item of a click is the index of a page, or of a row. */
export const PAGES_PANE = "pages";
export const ROWS_PANE = "rows";

/** The figures matter more here than the board does. */
const PANEL_WIDTH = 47;
const PANEL_SHARE = 0.45;
/** Columns are left out until the rows' names have this much room, or all that they need. */
const NAME_WIDTH = 20;
const BAR = { least: 8, most: 24 };
/** The sentence under a table never leaves it fewer rows than this. */
const MIN_TABLE_ROWS = 5;

function tabLine({ pages, page }: InsightsState, width: number): Line {
  const tab = (item: number, text = ` ${pages[item].title} `): Line =>
    withTarget([{ text, style: item === page ? { ...BOLD, inverse: true } : {} }], {
      pane: PAGES_PANE,
      item,
    });
  const all = pages.flatMap((_, item) => tab(item));
  if (lineWidth(all) <= width) return all;
  const [previous, next] = [-1, 1].map((step) => (page + step + pages.length) % pages.length);
  return [...tab(previous, " ← "), ...tab(page), ...tab(next, " → ")];
}

function rowLine(line: Line, item: number, selected: number, width: number): Line {
  const inverse = item === selected;
  const marked = padLine([{ text: inverse ? "▸ " : "  " }, ...line], width);
  const styled = marked.map((span) => ({ ...span, style: { ...span.style, inverse } }));
  return withTarget(styled, { pane: ROWS_PANE, item });
}

function fitColumns({ head, groups, spare }: FigureTable, width: number): string[][] {
  const all = [head, ...groups.flat().map(({ cells }) => cells)];
  const widths = head.map((_, column) => Math.max(...all.map((row) => textWidth(row[column]))) + 2);
  let excess = widths.slice(1).reduce((a, b) => a + b, Math.min(widths[0] - 2, NAME_WIDTH)) - width;
  const dropped = spare.filter((column) => excess > 0 && (excess -= widths[column], true));
  return all.map((row) => row.filter((_, column) => !dropped.includes(column)));
}

/** `first` is the index, on its page, of the table's first row. */
function tableLines(table: FigureTable, first: number, selected: number, width: number): Line[] {
  const rows = table.groups.flat();
  const [head, ...lines] = figureTable(fitColumns(table, width - 3), width - 3);
  const room = Math.min(width - lineWidth(head) - 5, BAR.most);
  const most = Math.max(...rows.map(({ size = 0 }) => size));
  const drawn = lines.map((line, at): Line => {
    const length = room >= BAR.least && most > 0 ? Math.round(room * rows[at].size! / most) : 0;
    const bar = {
      text: ` ${"▇".repeat(length)}`,
      style: { fg: "cyan", dim: rows[at].isThin } as const,
    };
    return [
      ...rowLine(line, first + at, selected, lineWidth(head) + 3),
      ...length > 0 ? [bar] : [],
    ];
  });
  const body = table.groups.flatMap(({ length }) => [[], ...drawn.splice(0, length)]).slice(1);
  return [[{ text: "  " }, ...head], ...body];
}

/** Drops the gaps if it must, and then turns whole pages of rows under the first heading. */
function fitRows(lines: readonly Line[], selected: number, height: number): Line[] {
  if (lines.length <= height) return [...lines];
  const [head, ...rest] = lines.filter(({ length }) => length > 0);
  if (rest.length < height) return [head, ...rest];
  const at = rest.findIndex(([{ target }]) => target?.item === selected);
  const top = at - at % (height - 2);
  const shown = rest.slice(top, top + height - 2);
  const more = top + shown.length < rest.length ? [[{ text: "  ↓ more", style: DIM }]] : [];
  return [head, ...shown, ...more];
}

/** Counts the rows that the longest sentence takes, with the gap above it. */
function measureSentences({ rows }: Page, width: number): number {
  return 1 + Math.max(0, ...rows.map(({ sentence }) => proseLines(sentence, width).length));
}

/** The sentence keeps one place, whichever row is selected. */
function figureLines(page: Page, selected: number, { columns, rows }: Viewport): Line[] {
  const lines = page.tables.flatMap((table) => {
    const first = page.rows.indexOf(table.groups[0][0]);
    return [[], ...tableLines(table, first, selected, columns)];
  }).slice(1);
  const needed = measureSentences(page, columns);
  const height = Math.min(lines.length, Math.max(MIN_TABLE_ROWS, rows - needed));
  const shown = fitRows(lines, selected, height);
  return [...fillHeight(shown, height + 1), ...proseLines(page.rows[selected].sentence, columns)];
}

/** Where all the evidence does not fit, only that of the selected row is shown. */
function adviceLines(page: Page, selected: number, { columns, rows }: Viewport): Line[] {
  const parts = page.rows.map(({ cells: [title], sentence }, item) => {
    const heading = wrapSpans([{ text: title, style: BOLD }], columns - 2, [{
      text: `${item + 1}. `,
    }]);
    return {
      heading: heading.map((line, at) =>
        at === 0 ? rowLine(line, item, selected, columns) : [{ text: "  " }, ...line]
      ),
      evidence: wrapSpans([{ text: sentence }], columns, [{ text: "  " }])
        .map((line) => withTarget(line, { pane: ROWS_PANE, item })),
    };
  });
  const whole = parts.flatMap(({ heading, evidence }) => [[], ...heading, ...evidence]).slice(1);
  if (whole.length <= rows) return whole;
  return parts.flatMap(({ heading, evidence }, item) =>
    item === selected ? [...heading, ...evidence] : heading
  );
}

function pageLines(state: InsightsState, area: Viewport): Line[] {
  const { columns, rows } = area;
  const page = state.pages[state.page];
  const note = page.note ? proseLines(page.note, columns, page.rows.length > 0 ? DIM : {}) : [];
  const drawRows = page.tables.length > 0 ? figureLines : adviceLines;
  const drawUnder = (top: Line[]): Line[] => [
    ...top,
    ...drawRows(page, selectedIndex(state), { ...area, rows: rows - top.length }),
  ];
  const tabs = tabLine(state, columns);
  // In a small window the note gives way to the rows and their sentences.
  const isCramped = 2 + note.length + MIN_TABLE_ROWS + measureSentences(page, columns) > rows;
  const lines = drawUnder(isCramped && page.rows.length > 0 ? [tabs] : [tabs, [], ...note]);
  const foot = page.footnote ? proseLines(page.footnote, columns, DIM) : [];
  const above = rows - foot.length;
  return lines.length < above ? [...fillHeight(lines, above), ...foot] : lines;
}

const RESULT_WORDS: Readonly<Record<number, string>> = { 0: "Lost", 0.5: "Drew", 1: "Won " };

function describePlace({ game, ply }: GamePlace): { title: string; detail: string } {
  const { record, color, points, opponentRating } = game;
  const opponent = record.tags[sideName(opponentOf(color))] ?? "?";
  const rating = opponentRating ? ` (${opponentRating})` : "";
  return {
    title: `${RESULT_WORDS[points!] ?? "*   "}  ${opponent}${rating}`,
    detail: [ply > 0 && `move ${Math.ceil(ply / 2)}`, readIsoDate(record.tags)].filter(Boolean)
      .join("  "),
  };
}

function gameLines({ title, places, selected }: GameList, { columns, rows }: Viewport): Line[] {
  const { length } = places;
  const rowAt = (index: number) => describePlace(places[index]);
  return [
    panelHeading(title, columns, `${withCommas(selected + 1)} of ${withCommas(length)}`),
    ...listLines({ pane: ROWS_PANE, length, selected, rowAt }, columns, rows - 1),
  ];
}

function panelLines(state: InsightsState, area: Viewport): Line[] {
  const { insights, progress, list } = state;
  if (insights) return list ? gameLines(list, area) : pageLines(state, area);
  if (typeof progress === "string") return [[], ...proseLines(progress, area.columns)];
  return [[], [{ text: " Reading the games…" }], [
    { text: " " },
    ...progressBar(progress, area.columns - 2),
  ]];
}

export function view(state: InsightsState, context: Context): Frame {
  const { insights } = state;
  const { game, line, orientation } = boardInView(state);
  const caption = line ? [line.eco, line.name] : [lastMoveText(game), gameTitle(game.tags)];
  return sceneFrame({
    title: [
      { text: "Insights", style: { ...BOLD, fg: "cyan" } },
      { text: `  ${insights?.player ?? ""}`, isVerbatim: true },
    ],
    status: insights && [{ text: counted(insights.games, "game"), style: DIM }],
    position: game.position,
    orientation,
    marks: { lastMove: game.node?.move },
    panel: (area) => panelLines(state, area),
    panelWidth: Math.max(PANEL_WIDTH, Math.floor(context.viewport.columns * PANEL_SHARE)),
    prompt: truncate(
      [{ text: `  ${caption.filter(Boolean).join("  ")}`, style: DIM }],
      context.viewport.columns - 2,
    ),
  }, context);
}
