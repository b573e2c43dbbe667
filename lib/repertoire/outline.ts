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
  /** Such as `B`, `B2` or `B2a`. A side line, and the line that goes on after it, have none. */
  readonly label: string;
  /** The label of the branch that it belongs to. */
  readonly branch: string;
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
  { level, branch }: Passage,
  { children }: GameRoot,
  position: Position,
): Passage[] {
  const passages = children.map((node) => (
    { level: level + 1, label: "", branch, moves: followToFork(node, position) }
  ));
  const [main, ...others] = passages;
  if (!main) return [];
  const hasSideLines = level >= LABELLED_LEVELS ||
    (hasFork(children[0]) && !children.slice(1).some(hasFork));
  if (hasSideLines) return [...others, { ...main, level }];
  return passages.map((passage, index) => {
    const label = extendLabel(branch, level, index);
    return { ...passage, label, branch: label };
  });
}

/** Lists a chapter's passages in the order in which they are read. Each move is in one of them. */
export function outlineChapter({ root, start }: Game): Passage[] {
  const stem = followToFork(root.children.length === 1 ? root.children[0] : undefined, start);
  const passages: Passage[] = [];
  const pending: Passage[] = [{ level: 0, label: "", branch: "", moves: stem }];
  for (let passage = pending.pop(); passage; passage = pending.pop()) {
    passages.push(passage);
    const last = passage.moves.at(-1);
    pending.push(...listBranches(passage, last?.node ?? root, last?.after ?? start).reverse());
  }
  return passages;
}
