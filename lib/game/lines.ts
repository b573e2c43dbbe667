// The moves that lead to a place in a game, and the places that moves lead to.

import { type Game, gameFromTree } from "./game.ts";
import { type GameNode, type GameRoot, lineToTree } from "./tree.ts";
import { visitToPath, walkAll } from "./walk.ts";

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
