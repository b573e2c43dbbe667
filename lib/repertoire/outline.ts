// A chapter's tree as a book sets it: passages of moves that run from one fork to the next, each
// with its level and its label.

import type { Game } from "../game/game.ts";
import { type GameNode, type GameRoot, playNode } from "../game/tree.ts";
import type { Position } from "../rules/position.ts";

export interface OutlineMove {
  readonly node: GameNode;
  readonly before: Position;
  readonly after: Position;
}

export interface Passage {
  /** How far it is set in: 0 for the chapter's stem. */
  readonly level: number;
  /** A `resumed` passage is the main line again, after the side lines of a fork. */
  readonly kind: "stem" | "branch" | "side" | "resumed";
  /** That of the branch which it begins or belongs to, such as `B2a`. The stem has none. */
  readonly label: string;
  /** Only the stem has none, if the chapter forks at once. */
  readonly moves: readonly OutlineMove[];
}

/** Deeper forks have side lines, since longer labels are no help to a reader. */
const LABELLED_LEVELS = 4;

function extendLabel(label: string, level: number, index: number): string {
  if (level % 2 === 1) return label + (index + 1);
  const letter = String.fromCharCode(65 + index % 26).repeat(1 + Math.floor(index / 26));
  return label + (level === 0 ? letter : letter.toLowerCase());
}

function hasFork({ children }: GameRoot): boolean {
  while (children.length === 1) children = children[0].children;
  return children.length > 1;
}

function followToFork(first: GameNode | undefined, before: Position): OutlineMove[] {
  const moves: OutlineMove[] = [];
  for (let node = first; node; node = node.children.length === 1 ? node.children[0] : undefined) {
    const after = playNode(before, node);
    moves.push({ node, before, after });
    before = after;
  }
  return moves;
}

/** Lists what follows a fork. If only the main line forks again, it keeps its level and comes last. */
function listBranches(
  { level, label }: Passage,
  { children }: GameRoot,
  position: Position,
): Passage[] {
  const lines = children.map((node) => followToFork(node, position));
  if (lines.length === 0) return [];
  const hasSideLines = level >= LABELLED_LEVELS ||
    (hasFork(children[0]) && !children.slice(1).some(hasFork));
  if (hasSideLines) {
    return [
      ...lines.slice(1).map((moves): Passage => ({ kind: "side", level: level + 1, label, moves })),
      { kind: "resumed", level, label, moves: lines[0] },
    ];
  }
  return lines.map((moves, index) => (
    { kind: "branch", level: level + 1, label: extendLabel(label, level, index), moves }
  ));
}

/** Lists a chapter's passages in the order in which they are read. Each move is in one of them. */
export function outlineChapter({ root, start }: Game): Passage[] {
  const stem = followToFork(root.children.length === 1 ? root.children[0] : undefined, start);
  const passages: Passage[] = [];
  const pending: Passage[] = [{ kind: "stem", level: 0, label: "", moves: stem }];
  for (let passage = pending.pop(); passage; passage = pending.pop()) {
    passages.push(passage);
    const last = passage.moves.at(-1);
    pending.push(...listBranches(passage, last?.node ?? root, last?.after ?? start).reverse());
  }
  return passages;
}
