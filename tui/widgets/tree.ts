// The variation tree as text. A line of moves breaks after each move that has alternatives, which
// hang beneath it:
//
//   1. e4 e5
//   ├─ 1... c5 2. Nf3
//   │  └─ 2. c3 d5
//   └─ 1... e6 [+12]
//   2. Nf3 Nc6
//
// tree_outline.ts cuts the tree into such paragraphs, `layOutParagraph` wraps one into rows, and
// `treeRowLine` styles a row.

import { withCommas } from "../../lib/core/format.ts";
import type { Game } from "../../lib/game/game.ts";
import { countMovesBelow } from "../../lib/game/lines.ts";
import { commentParagraphs } from "../../lib/game/prose.ts";
import type { GameNode } from "../../lib/game/tree.ts";
import { formatMoveNumber } from "../../lib/rules/notation.ts";
import { positionPly } from "../../lib/rules/position.ts";
import { splitForWrapping, textWidth } from "../terminal/layout.ts";
import type { ColorDepth, Line, Span, Style, Target, TerminalColor } from "../terminal/style.ts";
import { moveWithGlyphs } from "./game_text.ts";
import { TreeOutline, type TreeParagraph } from "./tree_outline.ts";

export interface TreeItem {
  /** A comment comes a word at a time. */
  readonly kind: "move" | "comment" | "transposition" | "fold";
  readonly text: string;
  /** The game at the move that the item shows or belongs to. The opening comments are at its start. */
  readonly place: Game;
}

export interface TreeRow {
  /** The branch lines at the left of the row. The main line has none. */
  readonly guide: string;
  /** Each item is drawn after a space. */
  readonly items: readonly TreeItem[];
}

export interface TreeOptions {
  readonly width: number;
  readonly hidesComments?: boolean;
  readonly ascii?: boolean;
  readonly transposes?: (place: Game) => boolean;
}

export const TRANSPOSITION_MARK = "⇄";

/** Fills rows with items from left to right, and starts a new row when one is full. */
class RowFiller {
  readonly rows: { guide: string; items: TreeItem[] }[] = [];
  readonly #paragraph: TreeParagraph;
  readonly #width: number;
  #room = 0;

  constructor(paragraph: TreeParagraph, width: number) {
    this.#paragraph = paragraph;
    // The last column is for the mark that closes the current move.
    this.#width = width - 1 - paragraph.guide.length;
  }

  #fits(text: string): boolean {
    return textWidth(text) < this.#room;
  }

  add(item: TreeItem): void {
    if (!this.#fits(item.text)) {
      const { firstGuide, guide } = this.#paragraph;
      this.rows.push({ guide: this.rows.length === 0 ? firstGuide : guide, items: [] });
      this.#room = this.#width;
    }
    this.rows.at(-1)!.items.push(item);
    this.#room -= 1 + textWidth(item.text);
  }

  addComments(comments: readonly string[], place: Game): void {
    if (comments.length === 0) return;
    // Comments keep PGN's braces, or without colour "plays d5" would look like a move.
    const joined = comments.map((comment) => commentParagraphs([comment]).join("\n"))
      .filter(Boolean).join(" ");
    (joined && `{${joined}}`).split("\n").forEach((line, index) => {
      if (index > 0) this.#room = 0;
      for (const text of splitForWrapping(line, this.#width - 1)) {
        this.add({ kind: "comment", text, place });
      }
    });
  }

  addMove(place: Game, ascii?: boolean): void {
    const ply = positionPly(place.start) + place.ply - 1;
    const bare = moveWithGlyphs(place.node!, ascii);
    const follows = (this.rows.at(-1)?.items.at(-1)?.kind ?? "comment") !== "comment";
    const answersWhite = ply % 2 === 1 && follows && this.#fits(bare);
    this.add({
      kind: "move",
      text: answersWhite ? bare : `${formatMoveNumber(ply)} ${bare}`,
      place,
    });
  }
}

export function layOutParagraph(paragraph: TreeParagraph, options: TreeOptions): TreeRow[] {
  const { places, isFolded } = paragraph;
  const filler = new RowFiller(paragraph, options.width);
  const showsComments = !options.hidesComments && !isFolded;
  for (const place of places) {
    const { node } = place;
    if (node) {
      if (showsComments) filler.addComments(node.commentsBefore, place);
      filler.addMove(place, options.ascii);
      if (options.transposes?.(place)) {
        filler.add({ kind: "transposition", text: TRANSPOSITION_MARK, place });
      }
    }
    if (showsComments) filler.addComments((node ?? place.root).comments, place);
    if (isFolded) {
      filler.add({ kind: "fold", text: `[+${withCommas(countMovesBelow(node!))}]`, place });
    }
  }
  return filler.rows;
}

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
  const outline = new TreeOutline(game, width);
  const drawParagraph = (paragraph: TreeParagraph): Line[] =>
    layOutParagraph(paragraph, { width, ascii }).map((row) => treeRowLine(row));
  return [...drawParagraph(outline.first), ...outline.below(outline.first).flatMap(drawParagraph)];
}
