// The moves that lead to a place in a game, and the places that moves lead to.

import { type Game, gameFromTree } from "./game.ts";
import { type GameNode, type GameRoot, lineToTree } from "./tree.ts";

/** The moves from the start to the current place. */
export function currentLine(game: Game): GameNode[] {
  let node: GameRoot = game.root;
  return game.path.map((index) => node = node.children[index]);
}

/** Those moves as a game of their own, with their notes and no tags. */
export function currentLineAsGame(game: Game): Game {
  return gameFromTree(game.start, {}, lineToTree([], currentLine(game)));
}

/** As many of these moves, in SAN, as a tree has from its root on. */
export function followSans(root: GameRoot, sans: readonly string[]): GameNode[] {
  const nodes: GameNode[] = [];
  for (const san of sans) {
    const next = (nodes.at(-1) ?? root).children.find((child) => child.san === san);
    if (!next) break;
    nodes.push(next);
  }
  return nodes;
}

/** Every move below a root, with its path, which lasts only until the next. */
function* walk(root: GameRoot): Generator<{ node: GameNode; path: readonly number[] }> {
  const path: number[] = [];
  const pending = root.children.map((node, index) => ({ node, index, depth: 0 }));
  for (let step = pending.pop(); step; step = pending.pop()) {
    path.length = step.depth;
    path.push(step.index);
    yield { node: step.node, path };
    step.node.children.forEach((node, index) => pending.push({ node, index, depth: path.length }));
  }
}

export function countMovesBelow(root: GameRoot): number {
  let count = 0;
  for (const _ of walk(root)) count++;
  return count;
}

/** The game at one of its own moves. */
export function goToNode(game: Game, wanted: GameNode): Game {
  for (const { node, path } of walk(game.root)) if (node === wanted) return game.goTo(path);
  return game;
}
