// The variation tree in colour. lib/diagram/tree.ts lays it out.

import {
  layOutTree,
  type TextMeasure,
  type TreeItem,
  type TreeRow,
} from "../../lib/diagram/tree.ts";
import type { Game } from "../../lib/game/game.ts";
import type { GameNode } from "../../lib/game/tree.ts";
import { splitForWrapping, textWidth } from "../terminal/layout.ts";
import type { ColorDepth, Line, Span, Style, Target, TerminalColor } from "../terminal/style.ts";

export const TERMINAL_MEASURE: TextMeasure = { width: textWidth, split: splitForWrapping };

export const GUIDE_STYLE: Style = { dim: true };
const CURRENT: Style = { inverse: true, bold: true };
const ITEM_STYLES: Readonly<Record<Exclude<TreeItem["kind"], "move">, Style>> = {
  comment: { fg: "green" },
  transposition: { fg: "cyan" },
  fold: { fg: "cyan" },
};

/** The keys are the codes of `!`, `?`, `!!`, `??`, `!?` and `?!`. */
const GLYPH_COLORS: Readonly<Record<number, TerminalColor>> = {
  1: "cyan",
  2: "red",
  3: "cyan",
  4: "red",
  5: "magenta",
  6: "yellow",
};

function itemStyle({ kind, place: { node } }: TreeItem, onMainline: boolean): Style {
  if (kind !== "move") return ITEM_STYLES[kind];
  return { bold: onMainline, fg: node!.glyphs.map((code) => GLYPH_COLORS[code]).find(Boolean) };
}

/** A screen gives these, and a printed tree does not. */
interface RowOptions {
  readonly current?: GameNode;
  readonly depth?: ColorDepth;
  readonly itemTarget?: (item: TreeItem) => Target;
}

/** The current move takes in the spaces on both its sides, so that marking it shifts nothing. */
export function treeRowLine(
  { guide, items }: TreeRow,
  { current, depth, itemTarget }: RowOptions = {},
): Line {
  const [open, close] = depth === "none" ? "[]" : "  ";
  const isCurrent = (item?: TreeItem): boolean =>
    item?.kind === "move" && item.place.node === current;
  const spans = items.map((item, index): Span => {
    const target = itemTarget?.(item);
    if (isCurrent(item)) return { text: open + item.text + close, style: CURRENT, target };
    const gap = isCurrent(items[index - 1]) ? "" : " ";
    const isVerbatim = item.kind === "comment";
    return { text: gap + item.text, style: itemStyle(item, guide === ""), target, isVerbatim };
  });
  // A click on the branch that a variation hangs from folds the variation.
  const target = guide.endsWith("─") ? itemTarget?.({ ...items[0], kind: "fold" }) : undefined;
  return [{ text: guide, style: GUIDE_STYLE, target }, ...spans];
}

/** Draws every move and comment of a game. */
export function treeLines(game: Game, width: number, ascii = false): Line[] {
  return layOutTree(game, { width, ascii, measure: TERMINAL_MEASURE }).map((row) =>
    treeRowLine(row)
  );
}
