// The variation tree as text. A line of moves breaks after each move that has alternatives, which
// hang beneath it:
//
//   1. e4 e5
//   ├─ 1... c5 2. Nf3
//   │  └─ 2. c3 d5
//   └─ 1... e6 [+12]
//   2. Nf3 Nc6
//
// tree_outline.ts cuts the tree into such paragraphs, and `layOutParagraph` wraps one into rows.

import { requireInteger } from "../core/error.ts";
import { withCommas } from "../core/format.ts";
import { printable } from "../core/text.ts";
import type { Game } from "../game/game.ts";
import { moveWithGlyphs } from "../game/glyphs.ts";
import { countMovesBelow } from "../game/lines.ts";
import { commentParagraphs } from "../game/prose.ts";
import { formatMoveNumber } from "../rules/notation.ts";
import { positionPly } from "../rules/position.ts";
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

/** How much room text takes, and how it is split into words that fit a width. */
export interface TextMeasure {
  width(text: string): number;
  split(text: string, width: number): string[];
}

export interface TreeLayout {
  readonly width: number;
  readonly measure: TextMeasure;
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
  readonly #measure: TextMeasure;
  #room = 0;

  constructor(paragraph: TreeParagraph, { width, measure }: TreeLayout) {
    this.#paragraph = paragraph;
    this.#measure = measure;
    // The last column is for the mark that closes the current move.
    this.#width = width - 1 - paragraph.guide.length;
  }

  #fits(text: string): boolean {
    return this.#measure.width(text) < this.#room;
  }

  add(item: TreeItem): void {
    if (!this.#fits(item.text)) {
      const { firstGuide, guide } = this.#paragraph;
      this.rows.push({ guide: this.rows.length === 0 ? firstGuide : guide, items: [] });
      this.#room = this.#width;
    }
    this.rows.at(-1)!.items.push(item);
    this.#room -= 1 + this.#measure.width(item.text);
  }

  addComments(comments: readonly string[], place: Game): void {
    if (comments.length === 0) return;
    // Comments keep PGN's braces, or without colour "plays d5" would look like a move.
    const joined = comments.map((comment) => commentParagraphs([comment]).join("\n"))
      .filter(Boolean).join(" ");
    (joined && `{${joined}}`).split("\n").forEach((line, index) => {
      if (index > 0) this.#room = 0;
      for (const text of this.#measure.split(line, this.#width - 1)) {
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

export function layOutParagraph(paragraph: TreeParagraph, options: TreeLayout): TreeRow[] {
  const { places, isFolded } = paragraph;
  const filler = new RowFiller(paragraph, options);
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

export function layOutTree(game: Game, layout: TreeLayout): TreeRow[] {
  const outline = new TreeOutline(game, layout.width);
  return [outline.first, ...outline.below(outline.first)]
    .flatMap((paragraph) => layOutParagraph(paragraph, layout));
}

/** How to draw a game's tree. */
export interface TreeOptions {
  /** The longest line, in characters; 80 unless given. It may be `Infinity`. */
  readonly width?: number;
  /** With `false` there are only the moves and their glyphs. */
  readonly comments?: boolean;
  /** Draws the branches and the glyphs in ASCII. */
  readonly ascii?: boolean;
}

const CHARACTER_MEASURE: TextMeasure = {
  width: (text) => text.length,
  split: (text) => text.match(/\S+/g) ?? [],
};

const ASCII_GUIDES: Readonly<Record<string, string>> = {
  "├": "+",
  "│": "|",
  "└": "+",
  "─": "-",
  "⋯": ".",
};

/**
 * Draws a game's moves and comments as text, with each variation hanging beneath its move, as
 * `tabiya show --tree` does.
 *
 * @example
 * ```ts
 * import { makeTree, parsePgn } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * const tree = makeTree(parsePgn("1. e4 e5 (1... c5!? {Sharp}) 2. Nf3 *"));
 * assert.deepEqual(tree.split("\n"), ["1. e4 e5", "└─ 1... c5!? {Sharp}", "2. Nf3"]);
 * ```
 */
export function makeTree(game: Game, options: TreeOptions = {}): string {
  const { width = 80, comments = true, ascii } = options;
  if (width !== Infinity) requireInteger("the width", width, 1, Infinity);
  // A screen's row has a spare column at each end, to mark the current move.
  const layout = { width: width + 2, hidesComments: !comments, ascii, measure: CHARACTER_MEASURE };
  return layOutTree(game, layout).map(({ guide, items }) => {
    const branches = ascii ? guide.replace(/\S/g, (sign) => ASCII_GUIDES[sign]) : guide;
    return printable([branches, ...items.map(({ text }) => text)].join(" ").slice(1));
  }).join("\n");
}
