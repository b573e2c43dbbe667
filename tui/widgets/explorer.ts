// The opening explorer's table, for a page and for a screen's panel: the moves played in a
// position, with their results.

import { formatPercent, withCommas } from "../../lib/core/format.ts";
import { clamp } from "../../lib/core/numbers.ts";
import { totalWeight } from "../../lib/openings/book.ts";
import { type ResultCount, sumResults } from "../../lib/openings/statistics.ts";
import type { Viewport } from "../terminal/frame.ts";
import { padLine, truncate, withTarget } from "../terminal/layout.ts";
import { DIM, type Line, type Span, type Style, type Target } from "../terminal/style.ts";
import { type TableColumn, tableLines } from "./table.ts";

interface ExplorerMove extends ResultCount {
  readonly san: string;
  /** The name of the position that the move leads to. */
  readonly name?: string;
}

const BAR_WIDTH = 20;
/** Both colours are set, so that White's part is the light one on any background. */
const BAR_STYLE: Style = { fg: [235, 235, 235], bg: [38, 38, 38] };

const RESULT_STYLES: readonly Style[] = [
  { fg: [30, 30, 30], bg: [222, 222, 222] },
  { fg: [20, 20, 20], bg: [150, 150, 150] },
  { fg: [222, 222, 222], bg: [62, 62, 62] },
];

const COLUMNS: readonly TableColumn[] = [
  { title: "Move" },
  { title: "Games", right: true },
  { title: "Share", right: true },
  { title: "White", right: true },
  { title: "Draw", right: true },
  { title: "Black", right: true },
  { title: "" },
  { title: "", shrinks: true },
];

export const ESTIMATE_NOTE =
  "~ marks an estimate by the model of human moves, where games are too few.";

export function formatShare(share: number, isEstimate = false, decimals = 0): string {
  return (isEstimate ? "~" : "") + formatPercent(share, decimals);
}

function percent(part: number, whole: number): string {
  return whole === 0 ? "" : formatPercent(part / whole);
}

const countFinished = ({ white, draws, black }: ResultCount): number => white + draws + black;

/** Draws White's wins, the draws and Black's wins, from light to dark. */
function resultBar(count: ResultCount, width: number): Span {
  const finished = countFinished(count);
  if (finished === 0) return { text: " ".repeat(width) };
  const edge = (games: number): number => Math.round(width * games / finished);
  const text = "█".repeat(edge(count.white)).padEnd(edge(count.white + count.draws), "▒");
  return { text: text.padEnd(width, "░"), style: BAR_STYLE };
}

/** Draws the results in flat greys, with each percentage inside its part if it fits. */
function labelledResultBar(count: ResultCount, width: number): Line {
  const finished = countFinished(count);
  if (finished === 0) return [resultBar(count, width)];
  let [games, edge] = [0, 0];
  return [count.white, count.draws, count.black].map((part, index) => {
    const start = edge;
    edge = Math.round(width * (games += part) / finished);
    const size = edge - start;
    const share = percent(part, finished);
    // A space is kept before each figure, or two would run together.
    const label = share.length < size ? share : "";
    return {
      text: label.padStart((size + label.length + 1) / 2).padEnd(size),
      style: RESULT_STYLES[index],
    };
  });
}

/** Returns a table with a row for each move, and a row for their total. */
export function explorerLines(rows: readonly ExplorerMove[], width: number): Line[] {
  const total = sumResults(rows);
  const cells = (row: ExplorerMove, style: Style): Span[] => [
    { text: row.san, style },
    { text: withCommas(row.games) },
    { text: percent(row.games, total.games) },
    ...[row.white, row.draws, row.black].map((part) => ({
      text: percent(part, countFinished(row)),
    })),
    resultBar(row, BAR_WIDTH),
    { text: row.name ?? "", style: { dim: true } },
  ];
  return tableLines(COLUMNS, [
    ...rows.map((row) => cells(row, { bold: true })),
    ...rows.length > 1 ? [cells({ ...total, san: "All" }, { dim: true })] : [],
  ], width);
}

/** A move of a book has only its weight, and no results. So has an estimate. */
interface WeightedMove extends Partial<ExplorerMove> {
  readonly san: string;
  readonly weight: number;
  readonly isEstimate?: boolean;
}

/** Returns a table of moves that have no games. An estimate's weight means nothing, and is left out. */
export function weightLines(rows: readonly WeightedMove[], width: number): Line[] {
  const [total, { isEstimate }] = [totalWeight(rows), rows[0]];
  const columns = [
    COLUMNS[0],
    ...isEstimate ? [] : [{ title: "Weight", right: true }],
    COLUMNS[2],
    COLUMNS.at(-1)!,
  ];
  return tableLines(
    columns,
    rows.map(({ san, weight, name = "" }) => [
      { text: san, style: { bold: true } },
      ...isEstimate ? [] : [{ text: withCommas(weight) }],
      { text: formatShare(weight / total, isEstimate) },
      { text: name, style: DIM },
    ]),
    width,
  );
}

interface PanelMove extends WeightedMove {
  /** Whether the study goes on after this move. */
  readonly isAnswered?: boolean;
  /** What a click means: on the row, and on its count and share. */
  readonly target: Target;
  readonly countTarget: Target;
}

interface PanelSummary {
  /** The weight of all moves, also of those that are not shown. */
  readonly total: number;
  /** Whether a click on a count lists games, which an underline then shows. */
  readonly listsGames: boolean;
}

/** The part of each row that follows its count. */
interface ResultColumn {
  readonly title: string;
  draw(move: PanelMove): Line;
}

const ANSWERED: Span = { text: "✓", style: { fg: "green" } };
const SAN_WIDTH = 7;
const SHARE_WIDTH = 6;
const PANEL_BAR_WIDTH = 26;
const MIN_NAME_WIDTH = 12;
const RESULT_TITLES = [" White", " Draw", " Black"];
const SHORT_RESULT_TITLES = ["  1-0", "  1/2", "  0-1"];
const RESULTS_WIDTH = RESULT_TITLES.join("").length;

function weightColumn(total: number, room: number): ResultColumn {
  const width = clamp(room - 1, 0, PANEL_BAR_WIDTH);
  const bar = (weight: number): string => "▪".repeat(Math.ceil(width * weight / total));
  return {
    title: " ".repeat(width + 1),
    draw: ({ weight }) => [{ text: ` ${bar(weight).padEnd(width)}`, style: { fg: "cyan" } }],
  };
}

/** A bar needs room and greys to hold its figures. Without them, the figures stand in columns. */
function resultColumn(room: number, { depth }: Viewport): ResultColumn {
  if (room > PANEL_BAR_WIDTH && depth !== "none" && depth !== "8") {
    return {
      title: ` White${"Draw".padStart(10)}${"Black".padStart(PANEL_BAR_WIDTH - 15)}`,
      draw: (move) => [{ text: " " }, ...labelledResultBar(move as ResultCount, PANEL_BAR_WIDTH)],
    };
  }
  const titles = room < RESULTS_WIDTH ? SHORT_RESULT_TITLES : RESULT_TITLES;
  return {
    title: titles.join(""),
    draw: ({ white = 0, draws = 0, black = 0 }) =>
      [white, draws, black].map((part, index) => (
        { text: percent(part, white + draws + black).padStart(titles[index].length) }
      )),
  };
}

/** Returns the titles and the rows. A narrow panel goes without names, and then without shares. */
export function explorerPanelLines(
  moves: readonly PanelMove[],
  { total, listsGames }: PanelSummary,
  area: Viewport,
): Line[] {
  const isBook = moves[0].games === undefined;
  const { isEstimate } = moves[0];
  const countTitle = isEstimate ? "" : isBook ? "Weight" : "Games";
  const formatCount = ({ weight }: PanelMove): string => isEstimate ? "" : withCommas(weight);
  const digits = Math.max(countTitle.length, formatCount(moves[0]).length);
  const spare = area.columns - 1 - digits - SHORT_RESULT_TITLES.join("").length;
  const sanWidth = Math.max(
    Math.min(SAN_WIDTH, spare),
    "Move ".length,
    ...moves.map(({ san, isAnswered }) => san.length + (isAnswered ? 2 : 1)),
  );
  const afterCount = area.columns - 1 - sanWidth - digits;
  const hasShare = isBook || afterCount >= SHARE_WIDTH + RESULTS_WIDTH;
  const share = (text: string): string => hasShare ? text.padStart(SHARE_WIDTH) : "";
  const room = afterCount - share("").length;
  const results = isBook ? weightColumn(total, room) : resultColumn(room, area);
  const hasName = room - results.title.length >= MIN_NAME_WIDTH;

  const titles = ` ${"Move".padEnd(sanWidth)}${countTitle.padStart(digits)}${share("Share")}`;
  const rows = moves.map((move) => {
    const count = formatCount(move);
    return withTarget([
      ...padLine([
        { text: ` ${move.san} `, style: { bold: true } },
        ...move.isAnswered ? [ANSWERED] : [],
      ], 1 + sanWidth),
      ...withTarget([
        { text: " ".repeat(Math.max(0, digits - count.length)) },
        { text: count, style: { underline: listsGames } },
        { text: share(formatShare(move.weight / total, isEstimate)) },
      ], move.countTarget),
      ...results.draw(move),
      { text: hasName && move.name ? `  ${move.name}` : "", style: DIM },
    ], move.target);
  });
  return [[{ text: titles + results.title, style: DIM }], ...rows]
    .map((line) => truncate(line, area.columns));
}

/** Leaves off the parts of a name that the heading has already given. */
export function shortenOpeningName(name: string, current = ""): string {
  const [parts, given] = [name, current].map((whole) => whole.split(/(?<=[:,]) /));
  const bare = (part = ""): string => part.replace(/[:,]$/, "");
  const first = parts.findIndex((part, index) => bare(part) !== bare(given[index]));
  return first < 0 ? "" : parts.slice(first).join(" ");
}
