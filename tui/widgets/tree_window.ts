// A window on the variation tree, which follows the current move unless it is scrolled.

import type { Game } from "../../lib/game/game.ts";
import type { Transpositions } from "../../lib/game/transpositions.ts";
import type { GameRoot } from "../../lib/game/tree.ts";
import { plyOf } from "../../lib/rules/position.ts";
import type { Viewport } from "../terminal/frame.ts";
import { spread } from "../terminal/layout.ts";
import type { Line, Target } from "../terminal/style.ts";
import { GUIDE, rowLine } from "./tree.ts";
import { type Folds, foldTest } from "./tree_folds.ts";
import { type Item, rowsOf, type TreeOptions, type TreeRow } from "./tree_layout.ts";
import { outlineOf, type Paragraph } from "./tree_outline.ts";

export const TREE_PANE = "tree";

interface TreeView {
  readonly folds: Folds;
  readonly hidesComments: boolean;
  readonly transpositions?: Transpositions;
  /** The row for the current move, which rises from there to make room for its comments. */
  readonly usualRow: number;
  /** Overrules that, and may lie outside the window. */
  readonly row?: number;
}

export interface TreeWindow {
  readonly lines: readonly Line[];
  /** Where the current move came to stand, since scrolling stops at the ends. */
  readonly row: number;
  /** Whether the current move's comments go on below the window. */
  readonly isCommentCut: boolean;
  /** What the targets of the lines number, each with its row. */
  readonly items: readonly (Item & { readonly row: number })[];
}

/** The rows of some paragraphs in a row, and a guess at how many lie before and after them. */
interface Excerpt {
  readonly rows: readonly TreeRow[];
  /** The first and last of them that belong to the current move. */
  readonly first: number;
  readonly last: number;
  readonly before: number;
  readonly after: number;
}

const unfolded = new WeakMap<GameRoot, { width: number; outline: readonly Paragraph[] }>();

/** With no folds it does not depend on the current move, and so lasts until an edit. */
function outlineFor(game: Game, width: number, folds: Folds): readonly Paragraph[] {
  const { root, start } = game;
  if (folds.all || folds.exceptions.size > 0) {
    return outlineOf(root, plyOf(start), width, foldTest(folds, game));
  }
  if (unfolded.get(root)?.width !== width) {
    unfolded.set(root, { width, outline: outlineOf(root, plyOf(start), width) });
  }
  return unfolded.get(root)!.outline;
}

function excerptOf(
  outline: readonly Paragraph[],
  { node }: Game,
  reach: number,
  options: TreeOptions,
): Excerpt {
  const at = node ? outline.findIndex(({ nodes }) => nodes.includes(node)) : 0;
  const own = rowsOf(outline[at], options);
  const isCurrent = ({ items }: TreeRow): boolean => items.some((item) => item.node === node);
  const [above, below]: TreeRow[][] = [[], []];
  let [start, end] = [at, at + 1];
  while (start > 0 && above.length < reach) {
    for (const row of rowsOf(outline[--start], options).reverse()) above.push(row);
  }
  while (end < outline.length && below.length < reach) {
    for (const row of rowsOf(outline[end++], options)) below.push(row);
  }
  const rows = above.toReversed().concat(own, below);
  const usual = rows.length / (end - start);
  const isMove = ({ items }: TreeRow): boolean =>
    items.some((item) => item.node === node && item.kind === "move");
  return {
    rows,
    first: above.length + Math.max(0, own.findIndex(isMove)),
    last: above.length + Math.max(0, own.findLastIndex(isCurrent)),
    before: Math.max(0, start - 1) * usual,
    after: (outline.length - end) * usual,
  };
}

function withScrollBar(lines: Line[], above: number, total: number, columns: number): Line[] {
  const height = lines.length;
  if (total <= height) return lines;
  const thumb = Math.floor(height * height / total) || 1;
  const thumbTop = Math.round((height - thumb) * above / (total - height));
  return lines.map((line, row) => {
    const text = row >= thumbTop && row < thumbTop + thumb ? "┃" : " ";
    return spread(line, [{ text, style: GUIDE }], columns);
  });
}

export function treeWindow(game: Game, view: TreeView, area: Viewport): TreeWindow {
  const { columns, rows: height, depth } = area;
  const width = columns - 1;
  const { hidesComments, transpositions } = view;
  const { rows, first, last, before, after } = excerptOf(
    outlineFor(game, width, view.folds),
    game,
    height + Math.abs(view.row ?? 0),
    { width, hidesComments, transposes: (node) => transpositions?.has(node) ?? false },
  );
  const wanted = view.row ?? Math.max(0, Math.min(view.usualRow, height - 1 - last + first));
  const top = Math.max(0, Math.min(first - wanted, rows.length - height));

  const items: TreeWindow["items"][number][] = [];
  const lines = rows.slice(top, top + height).map((treeRow, row) => {
    const targetOf = (item: Item): Target => (
      { pane: TREE_PANE, item: items.push({ ...item, row }) - 1 }
    );
    return rowLine(treeRow, { current: game.node, depth, targetOf });
  });
  return {
    lines: withScrollBar(lines, before + top, before + rows.length + after, columns),
    row: first - top,
    isCommentCut: last > first && last >= top + height,
    items,
  };
}
