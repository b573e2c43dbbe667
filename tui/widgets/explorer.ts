// The opening explorer's table: the moves played in a position, with bars for the results.

import { formatPercent, withCommas } from "../../lib/core/format.ts";
import { type ResultCount, sumResults } from "../../lib/openings/statistics.ts";
import type { ColorDepth, Line, Span, Style } from "../terminal/style.ts";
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
export function labelledResultBar(count: ResultCount, width: number, depth: ColorDepth): Line {
  const finished = countFinished(count);
  const hasGreys = depth !== "none" && depth !== "8";
  if (finished === 0 || !hasGreys) return [resultBar(count, width)];
  let [games, edge] = [0, 0];
  return [count.white, count.draws, count.black].map((part, index) => {
    const start = edge;
    edge = Math.round(width * (games += part) / finished);
    const size = edge - start;
    const share = percent(part, finished);
    const label = share.length <= size ? share : "";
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

/** Leaves off the parts of a name that the heading has already given. */
export function shortenOpeningName(name: string, current = ""): string {
  const [parts, given] = [name, current].map((whole) => whole.split(/(?<=[:,]) /));
  const bare = (part = ""): string => part.replace(/[:,]$/, "");
  const first = parts.findIndex((part, index) => bare(part) !== bare(given[index]));
  return first < 0 ? "" : parts.slice(first).join(" ");
}
