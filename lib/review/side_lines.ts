// A game's side lines. Each is reviewed as a short game that begins where it branches off, so that
// every move of the tree is judged once.

import { type Game, gameFromTree } from "../game/game.ts";
import { type GameNode, type GameRoot, lineToTree, mainlineFrom, playNode } from "../game/tree.ts";
import { type TreeVisit, visitToLine, walk } from "../game/walk.ts";
import type { Position } from "../rules/position.ts";
import { usersChildren } from "./annotate/notes.ts";
import type { Review, ReviewedVariation } from "./types.ts";

export interface SideLine {
  /** Leads to its first move, in the game without our own variations. */
  readonly path: readonly number[];
  /** The moves before it, in SAN. */
  readonly after: readonly string[];
  /** The node that it branches off from. */
  readonly parent: GameRoot;
  readonly nodes: readonly GameNode[];
  /** The line by itself. */
  readonly game: Game;
}

interface Place {
  readonly position: Position;
  /** The node's rank among the siblings that are not ours. */
  readonly rank: number;
}

function listRanks(visit: TreeVisit<Place>): number[] {
  const ranks: number[] = [];
  for (let at = visit; at.parent; at = at.parent) ranks.push(at.context.rank);
  return ranks.reverse();
}

/** Lists the author's side lines, and theirs in turn. Our better lines are left out. */
export function listSideLines({ root, start }: Game): SideLine[] {
  const visits = walk<Place>(root, { position: start, rank: 0 }, (node, parent, index) => {
    const rank = index === 0 ? 0 : usersChildren(parent.node).indexOf(node);
    return rank < 0 ? undefined : { position: playNode(parent.context.position, node), rank };
  });
  return [...visits].filter(({ index }) => index > 0).map((visit) => {
    const parent = visit.parent!;
    const nodes = [visit.node as GameNode, ...mainlineFrom(visit.node)];
    return {
      path: listRanks(visit),
      after: visitToLine(parent).map(({ san }) => san),
      parent: parent.node,
      nodes,
      game: gameFromTree(parent.context.position, {}, lineToTree([], nodes)),
    };
  });
}

/** Puts the review of a line by itself in its place in the game. */
export function placeVariation({ path, after }: SideLine, { moves }: Review): ReviewedVariation {
  return { path, after, moves: moves.map((move) => ({ ...move, ply: after.length + move.ply })) };
}
