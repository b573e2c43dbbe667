// Lays a paragraph of moves and comments out in rows, like text.

import { withCommas } from "../../lib/core/text.ts";
import { movesBelow } from "../../lib/game/trail.ts";
import type { GameNode } from "../../lib/game/tree.ts";
import { moveNumber } from "../../lib/rules/notation.ts";
import { textWidth, wordsOf } from "../terminal/layout.ts";
import { moveWithGlyphs, paragraphsOf } from "./notes.ts";
import type { Paragraph } from "./tree_outline.ts";

export interface Item {
  /** A comment comes a word at a time. */
  readonly kind: "move" | "comment" | "transposition" | "fold";
  readonly text: string;
  /** The move that it is, or belongs to; none for the comments that open the game. */
  readonly node?: GameNode;
}

export interface TreeRow {
  /** The branch lines at its left; empty on the main line. */
  readonly guide: string;
  /** Each is drawn after a space. */
  readonly items: readonly Item[];
}

export interface TreeOptions {
  readonly width: number;
  readonly hidesComments?: boolean;
  readonly transposes?: (node: GameNode) => boolean;
}

export const TRANSPOSITION_MARK = "⇄";

/** Rows that are being filled, from left to right. */
class Flow {
  readonly rows: { guide: string; items: Item[] }[] = [];
  readonly #paragraph: Paragraph;
  readonly #width: number;
  #room = 0;

  constructor(paragraph: Paragraph, width: number) {
    this.#paragraph = paragraph;
    // The last column is for the mark that closes the current move.
    this.#width = width - 1 - paragraph.guide.length;
  }

  #fits(text: string): boolean {
    return textWidth(text) < this.#room;
  }

  add(item: Item): void {
    if (!this.#fits(item.text)) {
      const { firstGuide, guide } = this.#paragraph;
      this.rows.push({ guide: this.rows.length === 0 ? firstGuide : guide, items: [] });
      this.#room = this.#width;
    }
    this.rows.at(-1)!.items.push(item);
    this.#room -= 1 + textWidth(item.text);
  }

  addComments(comments: readonly string[], node?: GameNode): void {
    if (comments.length === 0) return;
    // In braces, as in PGN: without colour nothing else tells "plays d5" from a move.
    const paragraphs = paragraphsOf(comments);
    const joined = paragraphs.length > 0 ? `{${paragraphs.join(" ")}}` : "";
    for (const text of wordsOf(joined, this.#width - 1)) this.add({ kind: "comment", text, node });
  }

  addMove(node: GameNode, ply: number): void {
    const bare = moveWithGlyphs(node);
    const follows = (this.rows.at(-1)?.items.at(-1)?.kind ?? "comment") !== "comment";
    const answersWhite = ply % 2 === 1 && follows && this.#fits(bare);
    this.add({ kind: "move", text: answersWhite ? bare : `${moveNumber(ply)} ${bare}`, node });
  }
}

export function rowsOf(paragraph: Paragraph, options: TreeOptions): TreeRow[] {
  const { comments = [], nodes, ply, isFolded } = paragraph;
  const flow = new Flow(paragraph, options.width);
  const showsComments = !options.hidesComments && !isFolded;
  if (showsComments) flow.addComments(comments);
  nodes.forEach((node, index) => {
    if (showsComments) flow.addComments(node.commentsBefore, node);
    flow.addMove(node, ply + index);
    if (options.transposes?.(node)) {
      flow.add({ kind: "transposition", text: TRANSPOSITION_MARK, node });
    }
    if (showsComments) flow.addComments(node.comments, node);
    if (isFolded) flow.add({ kind: "fold", text: `[+${withCommas(movesBelow(node))}]`, node });
  });
  return flow.rows;
}
