// Cuts a game's tree into paragraphs. A line breaks after each move that has alternatives, which
// hang beneath it:
//
//   1. e4 e5
//   ├─ 1... c5 2. Nf3
//   │  └─ 2. c3 d5
//   └─ 1... e6 [+12]
//   2. Nf3 Nc6
//
// No text is measured here, so a window on a large tree pays only for the paragraphs in view.

import type { GameNode, GameRoot } from "../../lib/game/tree.ts";

export interface Paragraph {
  /** Those that open the game, in a paragraph with no moves. */
  readonly comments?: readonly string[];
  readonly nodes: readonly GameNode[];
  /** Numbers the first move: 0 for `1.`, 1 for `1...`, and so on. */
  readonly ply: number;
  /** The branch lines at the left of its first row, and of the others; empty on the main line. */
  readonly firstGuide: string;
  readonly guide: string;
  /** Whether it stands for a whole variation, of which only the first move is shown. */
  readonly isFolded?: boolean;
}

/** A stretch of a line that is still to be cut. */
interface Stretch extends Pick<Paragraph, "ply" | "firstGuide" | "guide" | "isFolded"> {
  readonly first: GameNode;
  /** The alternatives to the first move that are to hang beneath it. */
  readonly alternatives: readonly GameNode[];
}

const BRANCH = { first: " ├─", rest: " │ " };
const LAST_BRANCH = { first: " └─", rest: "   " };
const ELIDED = " ⋯ ";

/** One level deeper. Past a third of the width the outermost levels give way, to leave room. */
function indent(guide: string, level: string, width: number): string {
  const crowded = guide.length > Math.max(width / 3, ELIDED.length);
  return (crowded ? ELIDED + guide.slice(ELIDED.length + level.length) : guide) + level;
}

/** `isFolded` is asked about the first move of each variation. */
export function outlineOf(
  root: GameRoot,
  firstPly: number,
  width: number,
  isFolded: (first: GameNode) => boolean = () => false,
): Paragraph[] {
  const { comments } = root;
  const paragraphs: Paragraph[] = [{ comments, nodes: [], ply: 0, firstGuide: "", guide: "" }];
  const pending: Stretch[] = [];

  const continueAfter = ({ children }: GameRoot, ply: number, guide: string): void => {
    if (children.length === 0) return;
    const [first, alternatives] = [children[0], children.slice(1)];
    pending.push({ first, alternatives, ply, firstGuide: guide, guide, isFolded: false });
  };

  continueAfter(root, firstPly, "");
  for (let stretch = pending.pop(); stretch; stretch = pending.pop()) {
    const { firstGuide, guide } = stretch;
    let { first: node, alternatives, ply } = stretch;
    const nodes = [node];
    paragraphs.push({ nodes, ply, firstGuide, guide, isFolded: stretch.isFolded });
    if (stretch.isFolded) continue;
    while (alternatives.length === 0 && node.children.length > 0) {
      if (node.children.length > 1) alternatives = node.children.slice(1);
      nodes.push(node = node.children[0]);
    }
    // Last in, first out: the alternatives come in order, and then the line goes on.
    ply += nodes.length - 1;
    continueAfter(node, ply + 1, guide);
    for (let index = alternatives.length - 1; index >= 0; index--) {
      const first = alternatives[index];
      const branch = index === alternatives.length - 1 ? LAST_BRANCH : BRANCH;
      pending.push({
        first,
        alternatives: [],
        ply,
        firstGuide: indent(guide, branch.first, width),
        guide: indent(guide, branch.rest, width),
        isFolded: first.children.length > 0 && isFolded(first),
      });
    }
  }
  return paragraphs;
}
