// The variation tree as text. A line of moves breaks after each move that has alternatives, which
// hang beneath it:
//
//   1. e4 e5
//   ├─ 1... c5 2. Nf3
//   │  └─ 2. c3 d5
//   └─ 1... e6 [+12]
//   2. Nf3 Nc6
//
// `outlineTree` cuts the tree into such paragraphs, `layOutParagraph` wraps one into rows, and
// `treeRowLine` styles a row. The outline measures no text, so a window on a large tree pays only
// for the paragraphs in view.

import { withCommas } from "../../lib/core/format.ts";
import type { Game } from "../../lib/game/game.ts";
import { countMovesBelow } from "../../lib/game/lines.ts";
import { commentParagraphs } from "../../lib/game/prose.ts";
import type { GameNode, GameRoot } from "../../lib/game/tree.ts";
import { formatMoveNumber } from "../../lib/rules/notation.ts";
import { positionPly } from "../../lib/rules/position.ts";
import { splitForWrapping, textWidth } from "../terminal/layout.ts";
import type { ColorDepth, Line, Span, Style, Target, TerminalColor } from "../terminal/style.ts";
import { moveWithGlyphs } from "./game_text.ts";

export interface TreeParagraph {
  /** The comments that open the game. Their paragraph has no moves. */
  readonly comments?: readonly string[];
  readonly nodes: readonly GameNode[];
  /** The ply of the first move: 0 for `1.`, 1 for `1...`, and so on. */
  readonly ply: number;
  /** The branch lines at the left of the first row, and of later rows. The main line has none. */
  readonly firstGuide: string;
  readonly guide: string;
  /** Whether the paragraph stands for a whole variation, and shows only its first move. */
  readonly isFolded?: boolean;
}

/** A part of a line that is still to be cut into paragraphs. */
interface PendingBranch extends Pick<TreeParagraph, "ply" | "firstGuide" | "guide" | "isFolded"> {
  readonly first: GameNode;
  /** The alternatives to the first move that are to hang beneath it. */
  readonly alternatives: readonly GameNode[];
}

const BRANCH = { first: " ├─", rest: " │ " };
const LAST_BRANCH = { first: " └─", rest: "   " };
const ELIDED = " ⋯ ";

/** Adds a level to a guide. Past a third of the width, the outermost levels are elided. */
function indent(guide: string, level: string, width: number): string {
  const crowded = guide.length > Math.max(width / 3, ELIDED.length);
  return (crowded ? ELIDED + guide.slice(ELIDED.length + level.length) : guide) + level;
}

/** `isFolded` is asked about the first move of each variation. */
export function outlineTree(
  root: GameRoot,
  firstPly: number,
  width: number,
  isFolded: (first: GameNode) => boolean = () => false,
): TreeParagraph[] {
  const { comments } = root;
  const paragraphs: TreeParagraph[] = [{ comments, nodes: [], ply: 0, firstGuide: "", guide: "" }];
  const pending: PendingBranch[] = [];

  const continueAfter = ({ children }: GameRoot, ply: number, guide: string): void => {
    if (children.length === 0) return;
    const [first, alternatives] = [children[0], children.slice(1)];
    pending.push({ first, alternatives, ply, firstGuide: guide, guide, isFolded: false });
  };

  continueAfter(root, firstPly, "");
  for (let branch = pending.pop(); branch; branch = pending.pop()) {
    const { firstGuide, guide } = branch;
    let { first: node, alternatives, ply } = branch;
    const nodes = [node];
    paragraphs.push({ nodes, ply, firstGuide, guide, isFolded: branch.isFolded });
    if (branch.isFolded) continue;
    while (alternatives.length === 0 && node.children.length > 0) {
      if (node.children.length > 1) alternatives = node.children.slice(1);
      nodes.push(node = node.children[0]);
    }
    // Last in, first out: the alternatives come in order, and then the line goes on.
    ply += nodes.length - 1;
    continueAfter(node, ply + 1, guide);
    for (let index = alternatives.length - 1; index >= 0; index--) {
      const first = alternatives[index];
      const guides = index === alternatives.length - 1 ? LAST_BRANCH : BRANCH;
      pending.push({
        first,
        alternatives: [],
        ply,
        firstGuide: indent(guide, guides.first, width),
        guide: indent(guide, guides.rest, width),
        isFolded: first.children.length > 0 && isFolded(first),
      });
    }
  }
  return paragraphs;
}

export interface TreeItem {
  /** A comment comes a word at a time. */
  readonly kind: "move" | "comment" | "transposition" | "fold";
  readonly text: string;
  /** The move that the item shows or belongs to. The comments that open the game have none. */
  readonly node?: GameNode;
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
  readonly transposes?: (node: GameNode) => boolean;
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

  addComments(comments: readonly string[], node?: GameNode): void {
    if (comments.length === 0) return;
    // Comments keep PGN's braces, or without colour "plays d5" would look like a move.
    const joined = comments.map((comment) => commentParagraphs([comment]).join("\n"))
      .filter(Boolean).join(" ");
    (joined && `{${joined}}`).split("\n").forEach((line, index) => {
      if (index > 0) this.#room = 0;
      for (const text of splitForWrapping(line, this.#width - 1)) {
        this.add({ kind: "comment", text, node });
      }
    });
  }

  addMove(node: GameNode, ply: number, ascii?: boolean): void {
    const bare = moveWithGlyphs(node, ascii);
    const follows = (this.rows.at(-1)?.items.at(-1)?.kind ?? "comment") !== "comment";
    const answersWhite = ply % 2 === 1 && follows && this.#fits(bare);
    this.add({
      kind: "move",
      text: answersWhite ? bare : `${formatMoveNumber(ply)} ${bare}`,
      node,
    });
  }
}

export function layOutParagraph(paragraph: TreeParagraph, options: TreeOptions): TreeRow[] {
  const { comments = [], nodes, ply, isFolded } = paragraph;
  const filler = new RowFiller(paragraph, options.width);
  const showsComments = !options.hidesComments && !isFolded;
  if (showsComments) filler.addComments(comments);
  nodes.forEach((node, index) => {
    if (showsComments) filler.addComments(node.commentsBefore, node);
    filler.addMove(node, ply + index, options.ascii);
    if (options.transposes?.(node)) {
      filler.add({ kind: "transposition", text: TRANSPOSITION_MARK, node });
    }
    if (showsComments) filler.addComments(node.comments, node);
    if (isFolded) {
      filler.add({ kind: "fold", text: `[+${withCommas(countMovesBelow(node))}]`, node });
    }
  });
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

function itemStyle({ kind, node }: TreeItem, onMainline: boolean): Style {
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
  const isCurrent = (item?: TreeItem): boolean => item?.kind === "move" && item.node === current;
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
export function treeLines({ root, start }: Game, width: number, ascii = false): Line[] {
  return outlineTree(root, positionPly(start), width)
    .flatMap((paragraph) => layOutParagraph(paragraph, { width, ascii }))
    .map((row) => treeRowLine(row));
}
