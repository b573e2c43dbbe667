// Lines within a game: the one that leads to the current place, and the places that others lead to.

import { type Game, gameFromTree } from "./game.ts";
import { type GameNode, type GameRoot, lineToTree } from "./tree.ts";
import { visitToPath, walkAll } from "./walk.ts";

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

export function countMovesBelow(root: GameRoot): number {
  let count = 0;
  for (const { parent } of walkAll(root)) if (parent) count++;
  return count;
}

/** Goes to a move of the game's own tree. The game stays where it is if the move is not there. */
export function goToNode(game: Game, wanted: GameNode): Game {
  for (const visit of walkAll(game.root)) {
    if (visit.node === wanted) return game.goTo(visitToPath(visit));
  }
  return game;
}
