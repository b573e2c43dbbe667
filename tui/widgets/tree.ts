// The variation tree, as styled lines.

import type { Game } from "../../lib/game/game.ts";
import type { GameNode } from "../../lib/game/tree.ts";
import { plyOf } from "../../lib/rules/position.ts";
import type { ColorDepth, Line, Span, Style, Target, TerminalColor } from "../terminal/style.ts";
import { type Item, rowsOf, type TreeRow } from "./tree_layout.ts";
import { outlineOf } from "./tree_outline.ts";

export const GUIDE: Style = { dim: true };
const CURRENT: Style = { inverse: true, bold: true };
const STYLES: Readonly<Record<Exclude<Item["kind"], "move">, Style>> = {
  comment: { fg: "green" },
  transposition: { fg: "cyan" },
  fold: { fg: "cyan" },
};

/** By glyph: `!`, `?`, `!!`, `??`, `!?` and `?!`. */
const JUDGEMENTS: Readonly<Record<number, TerminalColor>> = {
  1: "cyan",
  2: "red",
  3: "cyan",
  4: "red",
  5: "magenta",
  6: "yellow",
};

function styleOf({ kind, node }: Item, onMainline: boolean): Style {
  if (kind !== "move") return STYLES[kind];
  return { bold: onMainline, fg: node!.glyphs.map((code) => JUDGEMENTS[code]).find(Boolean) };
}

/** What a row of a screen has, and one of a report has not. */
interface Live {
  readonly current?: GameNode;
  readonly depth?: ColorDepth;
  readonly targetOf?: (item: Item) => Target;
}

/** The current move takes in the spaces on both its sides, so that marking it shifts nothing. */
export function rowLine({ guide, items }: TreeRow, { current, depth, targetOf }: Live = {}): Line {
  const [open, close] = depth === "none" ? "[]" : "  ";
  const isCurrent = (item?: Item): boolean => item?.kind === "move" && item.node === current;
  const spans = items.map((item, index): Span => {
    const target = targetOf?.(item);
    if (isCurrent(item)) return { text: open + item.text + close, style: CURRENT, target };
    const gap = isCurrent(items[index - 1]) ? "" : " ";
    return { text: gap + item.text, style: styleOf(item, guide === ""), target };
  });
  // The branch that a variation hangs from folds it.
  const target = guide.endsWith("─") ? targetOf?.({ ...items[0], kind: "fold" }) : undefined;
  return [{ text: guide, style: GUIDE, target }, ...spans];
}

/** Every move and comment of a game. */
export function treeLines({ root, start }: Game, width: number): Line[] {
  return outlineOf(root, plyOf(start), width)
    .flatMap((paragraph) => rowsOf(paragraph, { width }))
    .map((row) => rowLine(row));
}
