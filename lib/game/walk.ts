// The general walk of a game tree. It keeps no stack and does not recurse, because a file chooses
// how deep the tree is.

import type { Move } from "../core/types.ts";
import type { Position } from "../rules/position.ts";
import { type GameNode, type GameRoot, playNode } from "./tree.ts";

/** A node that a walk has reached, and the way back to the root. It stays valid after the walk. */
export interface TreeVisit<Context> {
  /** The root in the first visit, and a `GameNode` in every other. */
  readonly node: GameRoot;
  readonly parent: TreeVisit<Context> | undefined;
  /** The node's rank among its siblings: 0 for the main continuation. */
  readonly index: number;
  /** How many moves lead here from the root. */
  readonly ply: number;
  readonly context: Context;
}

/**
 * Visits the root and then every move below it, depth first, with the main continuation before its
 * variations. `step` derives a move's context, such as the position after it, from the visit to its
 * parent. When `step` returns undefined, the walk skips that move and all that follows it.
 */
export function* walk<Context>(
  root: GameRoot,
  rootContext: Context,
  step: (node: GameNode, parent: TreeVisit<Context>, index: number) => Context | undefined,
): Generator<TreeVisit<Context>, void> {
  let visit: TreeVisit<Context> | undefined;
  yield visit = { node: root, parent: undefined, index: 0, ply: 0, context: rootContext };
  let index = 0;
  while (visit) {
    if (index === visit.node.children.length) {
      index = visit.index + 1;
      visit = visit.parent;
      continue;
    }
    const node: GameNode = visit.node.children[index];
    const context = step(node, visit, index);
    if (context === undefined) index++;
    else {
      yield visit = { node, parent: visit, index, ply: visit.ply + 1, context };
      index = 0;
    }
  }
}

/** Walks the whole tree, with no context. */
export function walkAll(root: GameRoot): Generator<TreeVisit<null>, void> {
  return walk(root, null, () => null);
}

/** Returns the child indices that lead from the root to a visit, as `Game.goTo` takes them. */
export function visitToPath(visit: TreeVisit<unknown>): number[] {
  const path: number[] = [];
  for (let at = visit; at.parent; at = at.parent) path.push(at.index);
  return path.reverse();
}

/** Returns the moves that lead from the root to a visit. */
export function visitToLine(visit: TreeVisit<unknown>): GameNode[] {
  const line: GameNode[] = [];
  for (let at = visit; at.parent; at = at.parent) line.push(at.node as GameNode);
  return line.reverse();
}

/** A move of a game, with the positions on both its sides. */
export interface GameStep {
  /** `null` is a null move. */
  readonly move: Move | null;
  /** The move in SAN. */
  readonly san: string;
  /** The position in which it is played. */
  readonly before: Position;
  /** The position that it leads to. */
  readonly after: Position;
  /** Its notes, and what follows it. */
  readonly node: GameNode;
  /** How many moves lead from the start to `after`. */
  readonly ply: number;
  /** The way to it, as `Game.goTo` takes it. */
  readonly path: number[];
}

/** Walks every move or, given a path, the moves along it. */
export function* walkSteps(
  root: GameRoot,
  start: Position,
  path?: readonly number[],
): Generator<GameStep> {
  const visits = walk(
    root,
    start,
    (node, { context, ply }, index) =>
      !path || path[ply] === index ? playNode(context, node) : undefined,
  );
  for (const visit of visits) {
    if (!visit.parent) continue;
    const node = visit.node as GameNode;
    yield {
      move: node.move,
      san: node.san,
      before: visit.parent.context,
      after: visit.context,
      node,
      ply: visit.ply,
      // Making every path would take time by the square of a game's length.
      get path() {
        return visitToPath(visit);
      },
    };
  }
}
