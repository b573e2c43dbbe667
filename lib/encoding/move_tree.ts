// The tree of all lines from a position, in the order that numbers it.

import type { Move } from "../core/types.ts";
import { movesIn, reserveBoard, reserveList } from "../kernel/memory.ts";
import { originOf, promotionOf, targetOf } from "../kernel/packing.ts";
import { kernel } from "../kernel/wasm.ts";
import { moveValue } from "../rules/moves.ts";
import { perft } from "../rules/perft.ts";
import { boardOf, type Position, positionOn } from "../rules/position.ts";

/** A position, and the line by which the tree reaches it. */
export interface TreeNode {
  readonly position: Position;
  readonly ply: number;
  readonly via?: { readonly parent: TreeNode; readonly move: Move };
}

const list = reserveList();
const next = reserveBoard();

/** Stored numbers depend on this order, and so it owes nothing to the generator's. */
function bySquares(a: number, b: number): number {
  return originOf(a) - originOf(b) || targetOf(a) - targetOf(b) || promotionOf(a) - promotionOf(b);
}

export function childrenOf(parent: TreeNode): TreeNode[] {
  const { chess960 } = parent.position;
  const board = boardOf(parent.position);
  return [...movesIn(list, kernel.legalMoves(board, list))].sort(bySquares).map((code) => {
    kernel.play(board, code, next);
    const move = moveValue(board, code, chess960);
    return { position: positionOn(next, chess960), ply: parent.ply + 1, via: { parent, move } };
  });
}

export function lineTo(node: TreeNode): Move[] {
  const moves: Move[] = [];
  for (let { via } = node; via; via = via.parent.via) moves.push(via.move);
  return moves.reverse();
}

/** The roots of the subtrees that end before a node begins: its elder siblings, and its ancestors'. */
export function eldersOf(node: TreeNode): TreeNode[] {
  const elders: TreeNode[] = [];
  for (let { via } = node; via; via = via.parent.via) {
    const { parent, move } = via;
    const siblings = childrenOf(parent);
    // Each move has one shared value, so identity finds it.
    elders.push(...siblings.slice(0, siblings.findIndex((sibling) => sibling.via!.move === move)));
  }
  return elders;
}

/** Depth first, from a stack whose top is the next node, below the nodes that `expands` allows. */
export function* walk(
  stack: TreeNode[],
  expands: (node: TreeNode) => boolean,
): Generator<TreeNode> {
  for (let node = stack.pop(); node; node = stack.pop()) {
    yield node;
    if (expands(node)) stack.push(...childrenOf(node).reverse());
  }
}

/** The positions after exactly so many plies, in order, without the first `skip` of them. */
export function* positionsAfter(position: Position, plies: number, skip = 0): Generator<Position> {
  const expands = (node: TreeNode): boolean => {
    if (node.ply === plies) return false;
    if (skip === 0) return true;
    const below = perft(node.position, plies - node.ply);
    if (below > skip) return true;
    skip -= below;
    return false;
  };
  for (const node of walk([{ position, ply: 0 }], expands)) {
    if (node.ply < plies) continue;
    if (skip > 0) skip--;
    else yield node.position;
  }
}
