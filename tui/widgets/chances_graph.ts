// Winning chances through a game. Bars rise from the middle when White is better and hang from it
// when Black is, so the picture needs no colour and suits light and dark terminals alike.

import { numberedMoves } from "../../lib/review/report/game.ts";
import type { Review, ReviewedMove } from "../../lib/review/types.ts";
import { DIM, type Line, type Span, type Style, type Target } from "../terminal/style.ts";
import { markStyle } from "./marks.ts";

interface GraphOptions {
  /** The most columns to take, labels included. */
  readonly width: number;
  /** The number of rows on each side of the middle. The default is 4. */
  readonly reach?: number;
  /** The ply to put a cursor on. */
  readonly cursor?: number;
  /** Leaves out the labels, for a small panel. */
  readonly isBare?: boolean;
}

/** The item of a click on the graph is the ply that is drawn there. */
export const GRAPH_PANE = "graph";

const MARGIN = "White ".length;
/** Room for the rank of a turning point, or a move number, at the very end. */
const OVERHANG = 2;
const MAX_BAR_WIDTH = 4;
const COLUMNS_PER_NUMBER = 6;
const CURSOR: Style = { fg: "magenta", bold: true };

/** Fonts have only these for bars in both directions: empty, an eighth, half and full. */
const BLOCKS = { white: " ▁▄█", black: " ▔▀█" } as const;
const FILL_THRESHOLDS = [0.1, 0.3, 0.75];

/** Maps plies to columns. A ply may take several columns, or share one. */
class PlyScale {
  readonly columns: number;
  readonly #plies: number;

  constructor(plies: number, room: number) {
    this.#plies = plies;
    this.columns = Math.min(room, plies * MAX_BAR_WIDTH);
  }

  plyToColumn(ply: number): number {
    return Math.floor((ply - 1) * this.columns / this.#plies);
  }

  lastPlyIn(column: number): number {
    return Math.ceil((column + 1) * this.#plies / this.columns);
  }
}

/** Sets labels at their columns. A label that would cover an earlier one is left out. */
function labelRow(labels: readonly (readonly [number, Span])[], width: number): Line {
  const blank: Span = { text: " " };
  const cells = new Array<Span>(width).fill(blank);
  for (const [column, { text, style }] of labels) {
    const free = cells.slice(column, column + text.length).filter((cell) => cell === blank);
    if (free.length < text.length) continue;
    [...text].forEach((character, offset) => cells[column + offset] = { text: character, style });
  }
  return cells.slice(0, cells.findLastIndex((cell) => cell !== blank) + 1);
}

/**
 * White's turning points are marked above the graph and Black's below it, each with its rank.
 * The last line has move numbers. A game without moves has no graph.
 */
export function chancesGraph({ moves, turningPoints }: Review, options: GraphOptions): Line[] {
  if (moves.length === 0) return [];
  const { width, reach = 4, cursor, isBare } = options;
  const scale = new PlyScale(moves.length, Math.max(1, isBare ? width : width - MARGIN - OVERHANG));
  const cursorColumn = cursor ? scale.plyToColumn(cursor) : undefined;
  const isTurningPoint = ({ ply }: ReviewedMove): boolean =>
    turningPoints.some((move) => move.ply === ply);
  // A turning point is drawn even where it shares its column with later moves.
  const bars = Array.from(
    { length: scale.columns },
    (_, column) =>
      turningPoints.find(({ ply }) => scale.plyToColumn(ply) === column) ??
        moves[scale.lastPlyIn(column) - 1],
  );

  const columnTarget = (column: number): Target => ({ pane: GRAPH_PANE, item: bars[column].ply });
  const clickable = (cells: Line): Line =>
    cells.map((cell, column) =>
      column < bars.length ? { ...cell, target: columnTarget(column) } : cell
    );

  const barRow = (side: keyof typeof BLOCKS, level: number): Line =>
    bars.map((move, column) => {
      const lead = (side === "white" ? move.chances - 50 : 50 - move.chances) / 50;
      const fill = FILL_THRESHOLDS.filter((threshold) => lead * reach - level >= threshold).length;
      const text = BLOCKS[side][fill];
      if (column === cursorColumn) return { text: fill > 0 ? text : "│", style: CURSOR };
      return { text, style: fill > 0 && isTurningPoint(move) ? markStyle(move) : undefined };
    });
  const axis: Line = bars.map((_, column) =>
    column === cursorColumn ? { text: "┼", style: CURSOR } : { text: "─", style: DIM }
  );
  const labels = (list: readonly (readonly [ReviewedMove, Span])[]): Line =>
    labelRow(
      list.map(([{ ply }, span]) => [scale.plyToColumn(ply), span]),
      scale.columns + OVERHANG,
    );
  const pointers = (side: keyof typeof BLOCKS, arrow: string): Line =>
    labels(
      turningPoints.flatMap((move, index) =>
        move.color === side ? [[move, { text: arrow + (index + 1), style: markStyle(move) }]] : []
      ),
    );
  const numbers = numberedMoves(moves, scale.columns / COLUMNS_PER_NUMBER)
    .map((move) => [move, { text: String(move.number), style: DIM }] as const);

  const levels = Array.from({ length: reach }, (_, level) => level);
  const outermost = (level: number, name: string): string => level === reach - 1 ? name : "";
  const plot: (readonly [string, Line])[] = [
    ...levels.toReversed().map((at) => [outermost(at, "White"), barRow("white", at)] as const),
    ["even", axis],
    ...levels.map((at) => [outermost(at, "Black"), barRow("black", at)] as const),
  ];
  if (isBare) return plot.map(([, cells]) => clickable(cells));
  const rows: (readonly [string, Line])[] = [
    ["", pointers("white", "▼")],
    ...plot,
    ["", pointers("black", "▲")],
    ["move", labels(numbers)],
  ];
  return rows.filter(([, cells]) => cells.length > 0)
    .map(([name, cells]) => [{ text: name.padEnd(MARGIN), style: DIM }, ...clickable(cells)]);
}
