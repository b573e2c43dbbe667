// Lines within a game: the one that leads to the current place, and the size of what follows a move.

import { type Game, gameFromTree } from "./game.ts";
import { type GameNode, type GameRoot, lineToTree } from "./tree.ts";

/** Returns the moves from the start to the current place. */
export function currentLine(game: Game): GameNode[] {
  let node: GameRoot = game.root;
  return game.path.map((index) => node = node.children[index]);
}

/** Returns the current line as a game of its own, with its notes and no tags. */
export function currentLineAsGame(game: Game): Game {
  return gameFromTree(game.start, {}, lineToTree([], currentLine(game)));
}

/** Follows moves in SAN from the root for as long as the tree has them, and returns their nodes. */
export function followSans(root: GameRoot, sans: readonly string[]): GameNode[] {
  const nodes: GameNode[] = [];
  for (const san of sans) {
    const next = (nodes.at(-1) ?? root).children.find((child) => child.san === san);
    if (!next) break;
    nodes.push(next);
  }
  return nodes;
}

/** A folded variation is counted for every frame, and may be most of a large tree. */
const knownCounts = new WeakMap<GameRoot, number>();

export function countMovesBelow(root: GameRoot): number {
  let count = knownCounts.get(root);
  if (count !== undefined) return count;
  count = 0;
  // This is several times as fast as `walk`, which makes a visit for each move.
  for (let pending = [root], node; (node = pending.pop()); count += node.children.length) {
    for (const child of node.children) pending.push(child);
  }
  knownCounts.set(root, count);
  return count;
}
