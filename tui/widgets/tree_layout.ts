// Lays a game's tree out in rows. A line flows like text, and breaks after each move that has
// alternatives, which hang beneath it:
//
//   1. e4 e5
//   ├─ 1... c5 2. Nf3
//   │  └─ 2. c3 d5
//   └─ 1... e6
//   2. Nf3 Nc6

import type { GameNode, GameRoot } from "../../lib/game/tree.ts";
import { moveNumber } from "../../lib/rules/notation.ts";
import { textWidth, wordsOf } from "../terminal/layout.ts";
import { moveWithGlyphs, paragraphsOf } from "./notes.ts";

/** A move, or a word of a comment. */
export interface Item {
  readonly text: string;
  readonly node?: GameNode;
}

export interface TreeRow {
  /** The branch lines at its left; empty on the main line. */
  readonly guide: string;
  /** Each is drawn after a space. */
  readonly items: readonly Item[];
}

export interface TreeLayout {
  readonly rows: readonly TreeRow[];
  readonly rowOf: ReadonlyMap<GameNode, number>;
}

/** A stretch of a line that is still to be laid out. */
interface Stretch {
  readonly first: GameNode;
  /** The alternatives to the first move that are to hang beneath it. */
  readonly alternatives: readonly GameNode[];
  readonly ply: number;
  readonly firstGuide: string;
  readonly guide: string;
}

const BRANCH = { first: " ├─", rest: " │ " };
const LAST_BRANCH = { first: " └─", rest: "   " };
const ELIDED = " ⋯ ";

/** Rows that are being filled, from left to right. */
class Flow implements TreeLayout {
  readonly rows: { guide: string; items: Item[] }[] = [];
  readonly rowOf = new Map<GameNode, number>();
  readonly #width: number;
  #nextGuide = "";
  #guide = "";
  #room = 0;

  constructor(width: number) {
    // The last column is for the mark that closes the current move.
    this.#width = width - 1;
  }

  /** What comes next begins a new row. */
  break(firstGuide: string, guide: string): void {
    [this.#nextGuide, this.#guide, this.#room] = [firstGuide, guide, 0];
  }

  #fits(text: string): boolean {
    return textWidth(text) < this.#room;
  }

  #add(item: Item): void {
    if (!this.#fits(item.text)) {
      this.rows.push({ guide: this.#nextGuide, items: [] });
      [this.#nextGuide, this.#room] = [this.#guide, this.#width - this.#guide.length];
    }
    this.rows.at(-1)!.items.push(item);
    this.#room -= 1 + textWidth(item.text);
  }

  addComments(comments: readonly string[]): void {
    if (comments.length === 0) return;
    const text = paragraphsOf(comments).join(" ");
    if (text === "") return;
    // In braces, as in PGN: without colour nothing else tells "plays d5" from a move.
    for (const word of wordsOf(`{${text}}`, this.#width - this.#guide.length - 1)) {
      this.#add({ text: word });
    }
  }

  addMove(node: GameNode, ply: number): void {
    const text = moveWithGlyphs(node);
    const answersWhite = ply % 2 === 1 && this.rows.at(-1)?.items.at(-1)?.node && this.#fits(text);
    this.#add({ text: answersWhite ? text : `${moveNumber(ply)} ${text}`, node });
    this.rowOf.set(node, this.rows.length - 1);
  }
}

/** One level deeper. Past a third of the width the outermost levels give way, to leave room. */
function indent(guide: string, level: string, width: number): string {
  const crowded = guide.length > Math.max(width / 3, ELIDED.length);
  return (crowded ? ELIDED + guide.slice(ELIDED.length + level.length) : guide) + level;
}

/** `firstPly` numbers the first move: 0 for `1.`, 1 for `1...`, and so on. */
export function layOutTree(root: GameRoot, firstPly: number, width: number): TreeLayout {
  const flow = new Flow(width);
  const pending: Stretch[] = [];

  const continueAfter = ({ children }: GameRoot, ply: number, guide: string): void => {
    const [first, ...alternatives] = children;
    if (first) pending.push({ first, alternatives, ply, firstGuide: guide, guide });
  };

  flow.addComments(root.comments);
  continueAfter(root, firstPly, "");
  for (let stretch = pending.pop(); stretch; stretch = pending.pop()) {
    let { first: node, alternatives, ply } = stretch;
    flow.break(stretch.firstGuide, stretch.guide);
    while (true) {
      flow.addComments(node.commentsBefore);
      flow.addMove(node, ply);
      flow.addComments(node.comments);
      if (alternatives.length > 0 || node.children.length === 0) break;
      [node, ...alternatives] = node.children;
      ply++;
    }
    // Last in, first out: the alternatives are laid out in order, and then the line goes on.
    continueAfter(node, ply + 1, stretch.guide);
    for (const [fromLast, first] of alternatives.toReversed().entries()) {
      const branch = fromLast === 0 ? LAST_BRANCH : BRANCH;
      const firstGuide = indent(stretch.guide, branch.first, width);
      const guide = indent(stretch.guide, branch.rest, width);
      pending.push({ first, alternatives: [], ply, firstGuide, guide });
    }
  }
  return flow;
}
