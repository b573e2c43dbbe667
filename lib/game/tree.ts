// The nodes of a game, as plain data, and walks over them. No walk recurses: a file chooses the depth.

import type { Move } from "../core/types.ts";

/** What a game's start and its moves have in common: a place from which play goes on. */
export interface GameRoot {
  /** The comments that follow the move, or that open the game. `parseComment` reads their commands. */
  readonly comments: readonly string[];
  /** The continuations: the main one first, then its variations. */
  readonly children: readonly GameNode[];
}

/** A move in a game, with its annotations and everything that follows it. */
export interface GameNode extends GameRoot {
  /** `null` is a null move. */
  readonly move: Move | null;
  readonly san: string;
  /** Numeric annotation glyphs: 1 is `!`, 2 is `?`, and so on. */
  readonly glyphs: readonly number[];
  /** The comments that lead in to the move. */
  readonly commentsBefore: readonly string[];
}

/** Shared by every empty list in every tree. */
export const NONE: readonly never[] = Object.freeze([]);

export const EMPTY_ROOT: GameRoot = Object.freeze({ comments: NONE, children: NONE });

export function leaf(move: Move | null, san: string): GameNode {
  return { move, san, glyphs: NONE, commentsBefore: NONE, comments: NONE, children: NONE };
}

export function mainlineFrom(root: GameRoot): GameNode[] {
  const line: GameNode[] = [];
  for (let node = root.children[0]; node; node = node.children[0]) line.push(node);
  return line;
}

/** Every line from the root to a last move, the main line first. */
export function* linesFrom(root: GameRoot): Generator<GameNode[]> {
  const line: GameNode[] = [];
  const pending = root.children.map((node) => ({ node, depth: 0 })).reverse();
  for (let step = pending.pop(); step; step = pending.pop()) {
    line.length = step.depth;
    line.push(step.node);
    if (step.node.children.length === 0) yield [...line];
    for (const node of step.node.children.toReversed()) pending.push({ node, depth: line.length });
  }
}

/** A tree of one line, with the annotations of its moves. */
export function treeOfLine(comments: readonly string[], line: readonly GameNode[]): GameRoot {
  const children = line.reduceRight<readonly GameNode[]>(
    (rest, node) => [{ ...node, children: rest }],
    NONE,
  );
  return { comments, children };
}
