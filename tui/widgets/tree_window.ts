// A window on the variation tree. It follows the current move unless it is scrolled, and its
// variations can be folded.

import { clamp } from "../../lib/core/numbers.ts";
import {
  layOutParagraph,
  type TreeItem,
  type TreeLayout,
  type TreeRow,
} from "../../lib/diagram/tree.ts";
import { TreeOutline, type TreeParagraph } from "../../lib/diagram/tree_outline.ts";
import type { Game } from "../../lib/game/game.ts";
import { currentLine, followSans } from "../../lib/game/lines.ts";
import type { GameNode } from "../../lib/game/tree.ts";
import type { Viewport } from "../terminal/frame.ts";
import { spread } from "../terminal/layout.ts";
import type { Line, Target } from "../terminal/style.ts";
import { GUIDE_STYLE, TERMINAL_MEASURE, treeRowLine } from "./tree.ts";

/** Which variations are folded. A variation is known by its moves, which outlast an edit. */
export interface Folds {
  readonly all: boolean;
  /** The variations that differ from `all`, each as the moves up to and including its first. */
  readonly exceptions: ReadonlySet<string>;
}

export const UNFOLDED: Folds = { all: false, exceptions: new Set() };
export const FOLDED: Folds = { all: true, exceptions: new Set() };

const variationKey = (variation: Game): string =>
  currentLine(variation).map(({ san }) => san).join(" ");

/** A variation is given as the game at its first move. */
export function isFolded({ all, exceptions }: Folds, variation: Game): boolean {
  return all !== exceptions.has(variationKey(variation));
}

export function withFold({ all, exceptions }: Folds, variation: Game, folded: boolean): Folds {
  const changed = new Set(exceptions);
  changed[folded === all ? "delete" : "add"](variationKey(variation));
  return { all, exceptions: changed };
}

/** Returns a test of a variation's first move. A fold that would hide the current move is open. */
function foldTest({ all, exceptions }: Folds, game: Game): (first: GameNode) => boolean {
  const entered = new Set(currentLine(game).slice(0, -1));
  const excepted = new Set(Array.from(exceptions, (name) => {
    const sans = name.split(" ");
    return followSans(game.root, sans)[sans.length - 1];
  }));
  return (first) => all !== excepted.has(first) && !entered.has(first);
}

export const TREE_PANE = "tree";

interface TreeView {
  readonly folds: Folds;
  readonly hidesComments: boolean;
  readonly transposes: TreeLayout["transposes"];
  /** The row for the current move. The move rises from there to make room for its comments. */
  readonly usualRow: number;
  /** The current move's row after scrolling. It overrides `usualRow`, and may be out of view. */
  readonly row?: number;
}

export interface TreeWindow {
  readonly lines: readonly Line[];
  /** The row that the current move is on, since scrolling stops at the tree's ends. */
  readonly row: number;
  /** Whether the current move's comments go on below the window. */
  readonly isCommentCut: boolean;
  /** The items in view, each with its row. A mouse target holds an index into these. */
  readonly items: readonly (TreeItem & { readonly row: number })[];
}

/** The rows of the paragraphs near the current move, and a guess at the rows before and after. */
interface Excerpt {
  readonly rows: readonly TreeRow[];
  /** The first and last of the rows that belong to the current move. */
  readonly first: number;
  readonly last: number;
  readonly before: number;
  readonly after: number;
}

/** The scroll bar takes so many paragraphs on either side into account. */
const SURVEYED_PARAGRAPHS = 600;

/** Lays out paragraphs until they fill so many rows, and counts those that are left. */
function layOutSide(
  paragraphs: Generator<TreeParagraph>,
  reach: number,
  options: TreeLayout,
): { laidOut: TreeRow[][]; left: number } {
  const laidOut: TreeRow[][] = [];
  let [rows, left] = [0, 0];
  for (const paragraph of paragraphs) {
    if (rows < reach) {
      laidOut.push(layOutParagraph(paragraph, options));
      rows += laidOut.at(-1)!.length;
    } else if (paragraph.parent && ++left === SURVEYED_PARAGRAPHS) break;
  }
  return { laidOut, left };
}

function layOutExcerpt(
  outline: TreeOutline,
  { node, path }: Game,
  reach: number,
  options: TreeLayout,
): Excerpt {
  const current = outline.find(path);
  const own = layOutParagraph(current, options);
  const [above, below] = [outline.above(current), outline.below(current)]
    .map((paragraphs) => layOutSide(paragraphs, reach, options));
  const rowsAbove = above.laidOut.reverse().flat();
  const rows = rowsAbove.concat(own, below.laidOut.flat());
  const usual = rows.length / (above.laidOut.length + 1 + below.laidOut.length);
  const isCurrent = ({ items }: TreeRow): boolean => items.some(({ place }) => place.node === node);
  const isMove = ({ items }: TreeRow): boolean =>
    items.some(({ place, kind }) => place.node === node && kind === "move");
  return {
    rows,
    first: rowsAbove.length + Math.max(0, own.findIndex(isMove)),
    last: rowsAbove.length + Math.max(0, own.findLastIndex(isCurrent)),
    before: above.left * usual,
    after: below.left * usual,
  };
}

function withScrollBar(lines: Line[], above: number, total: number, columns: number): Line[] {
  const height = lines.length;
  if (total <= height) return lines;
  const thumb = Math.floor(height * height / total) || 1;
  const thumbTop = Math.round((height - thumb) * above / (total - height));
  return lines.map((line, row) => {
    const text = row >= thumbTop && row < thumbTop + thumb ? "┃" : " ";
    return spread(line, [{ text, style: GUIDE_STYLE }], columns);
  });
}

export function treeWindow(game: Game, view: TreeView, area: Viewport): TreeWindow {
  const { columns, rows: height, depth } = area;
  const width = columns - 1;
  const { hidesComments, transposes } = view;
  const { rows, first, last, before, after } = layOutExcerpt(
    new TreeOutline(game, width, foldTest(view.folds, game)),
    game,
    height + Math.abs(view.row ?? 0),
    { width, measure: TERMINAL_MEASURE, hidesComments, ascii: area.ascii, transposes },
  );
  const wanted = view.row ?? clamp(view.usualRow, 0, height - 1 - last + first);
  const top = clamp(first - wanted, 0, rows.length - height);

  const items: TreeWindow["items"][number][] = [];
  const lines = rows.slice(top, top + height).map((treeRow, row) => {
    const itemTarget = (item: TreeItem): Target => (
      { pane: TREE_PANE, item: items.push({ ...item, row }) - 1 }
    );
    return treeRowLine(treeRow, { current: game.node, depth, itemTarget });
  });
  return {
    lines: withScrollBar(lines, before + top, before + rows.length + after, columns),
    row: first - top,
    isCommentCut: last > first && last >= top + height,
    items,
  };
}
