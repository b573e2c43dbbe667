// The variation tree: whole for a report, or as a window that follows the current move.

import type { Game } from "../../lib/game/game.ts";
import type { GameNode, GameRoot } from "../../lib/game/tree.ts";
import { plyOf } from "../../lib/rules/position.ts";
import type { Viewport } from "../terminal/frame.ts";
import { spread } from "../terminal/layout.ts";
import type { ColorDepth, Line, Span, Style, TerminalColor } from "../terminal/style.ts";
import { type Item, layOutTree, type TreeLayout, type TreeRow } from "./tree_layout.ts";

const GUIDE: Style = { dim: true };
const COMMENT: Style = { fg: "green" };
const CURRENT: Style = { inverse: true, bold: true };

/** By glyph: `!`, `?`, `!!`, `??`, `!?` and `?!`. */
const JUDGEMENTS: Readonly<Record<number, TerminalColor>> = {
  1: "cyan",
  2: "red",
  3: "cyan",
  4: "red",
  5: "magenta",
  6: "yellow",
};

/** A tree never changes, so its layout holds until the width does. */
const layouts = new WeakMap<GameRoot, { width: number; layout: TreeLayout }>();

function layoutOf(game: Game, width: number): TreeLayout {
  const known = layouts.get(game.root);
  if (known?.width === width) return known.layout;
  const layout = layOutTree(game.root, plyOf(game.start), width);
  layouts.set(game.root, { width, layout });
  return layout;
}

function styleOf({ node }: Item, onMainline: boolean): Style {
  if (!node) return COMMENT;
  return { bold: onMainline, fg: node.glyphs.map((code) => JUDGEMENTS[code]).find(Boolean) };
}

/** The current move takes in the spaces on both its sides, so that marking it shifts nothing. */
function rowLine({ guide, items }: TreeRow, current?: GameNode, depth?: ColorDepth): Line {
  const [open, close] = depth === "none" ? "[]" : "  ";
  const isCurrent = (item?: Item): boolean => current !== undefined && item?.node === current;
  const spans = items.map((item, index): Span => {
    if (isCurrent(item)) return { text: open + item.text + close, style: CURRENT };
    const gap = isCurrent(items[index - 1]) ? "" : " ";
    return { text: gap + item.text, style: styleOf(item, guide === "") };
  });
  return [{ text: guide, style: GUIDE }, ...spans];
}

/** Every move and comment of a game. */
export function treeLines(game: Game, width: number): Line[] {
  return layoutOf(game, width).rows.map((row) => rowLine(row));
}

/** The rows around the current move, which is marked, with a scroll bar if there are more. */
export function treeWindow(game: Game, { columns, rows: height, depth }: Viewport): Line[] {
  const { rows, rowOf } = layoutOf(game, columns - 1);
  const currentRow = (game.node && rowOf.get(game.node)) ?? 0;
  const hidden = Math.max(0, rows.length - height);
  // Above the middle, because a move's comments and alternatives come after it.
  const top = Math.min(Math.max(0, currentRow - Math.floor(height / 3)), hidden);
  const lines = rows.slice(top, top + height).map((row) => rowLine(row, game.node, depth));
  if (hidden === 0) return lines;

  const thumb = Math.floor(height * height / rows.length) || 1;
  const thumbTop = Math.round((height - thumb) * top / hidden);
  return lines.map((line, row) => {
    const text = row >= thumbTop && row < thumbTop + thumb ? "┃" : " ";
    return spread(line, [{ text, style: GUIDE }], columns);
  });
}
