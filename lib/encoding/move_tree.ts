// The tree of all lines from a position, in the order that numbers it: how to walk it, and how to
// find where it first reaches a position while visiting little of it.

import { yieldToEventLoop } from "../core/async.ts";
import type { Move } from "../core/types.ts";
import { BLACK, NO_PIECE, PAWN, WHITE } from "../kernel/codes.ts";
import {
  castlingRooksOf,
  keyOf,
  movesIn,
  pieceOn,
  reserveBoard,
  reserveList,
  turnOf,
} from "../kernel/memory.ts";
import { colorOf, originOf, packPiece, promotionOf, rankOf, targetOf } from "../kernel/packing.ts";
import { type Board, kernel } from "../kernel/wasm.ts";
import { codeToMove } from "../rules/moves.ts";
import { SQUARES } from "../rules/names.ts";
import { perft } from "../rules/perft.ts";
import { boardToPosition, loadBoard, type Position } from "../rules/position.ts";

/** A position, and the line by which the tree reaches it. */
export interface MoveTreeNode {
  readonly position: Position;
  readonly ply: number;
  readonly via?: { readonly parent: MoveTreeNode; readonly move: Move };
}

const list = reserveList();
const next = reserveBoard();

/** Stored numbers depend on this order, and so it owes nothing to the generator's. */
function bySquares(a: number, b: number): number {
  return originOf(a) - originOf(b) || targetOf(a) - targetOf(b) || promotionOf(a) - promotionOf(b);
}

export function expandNode(parent: MoveTreeNode): MoveTreeNode[] {
  const { chess960 } = parent.position;
  const board = loadBoard(parent.position);
  return [...movesIn(list, kernel.legalMoves(board, list))].sort(bySquares).map((code) => {
    kernel.play(board, code, next);
    const move = codeToMove(board, code, chess960);
    return {
      position: boardToPosition(next, chess960),
      ply: parent.ply + 1,
      via: { parent, move },
    };
  });
}

export function lineTo(node: MoveTreeNode): Move[] {
  const moves: Move[] = [];
  for (let { via } = node; via; via = via.parent.via) moves.push(via.move);
  return moves.reverse();
}

/**
 * The roots of the subtrees that end before a node begins: its elder siblings, and its ancestors'.
 */
export function precedingSubtrees(node: MoveTreeNode): MoveTreeNode[] {
  const roots: MoveTreeNode[] = [];
  for (let { via } = node; via; via = via.parent.via) {
    const { parent, move } = via;
    const siblings = expandNode(parent);
    // Each move has one shared value, so identity finds it.
    roots.push(...siblings.slice(0, siblings.findIndex((sibling) => sibling.via!.move === move)));
  }
  return roots;
}

/** Walks depth first from a stack whose top is the next node, below those that `expands` allows. */
export function* walkMoveTree(
  stack: MoveTreeNode[],
  expands: (node: MoveTreeNode) => boolean,
): Generator<MoveTreeNode> {
  for (let node = stack.pop(); node; node = stack.pop()) {
    yield node;
    if (expands(node)) stack.push(...expandNode(node).reverse());
  }
}

/** The positions after exactly so many plies, in order, without the first `skip` of them. */
export function* positionsAfter(position: Position, plies: number, skip = 0): Generator<Position> {
  const expands = (node: MoveTreeNode): boolean => {
    if (node.ply === plies) return false;
    if (skip === 0) return true;
    const below = perft(node.position, plies - node.ply);
    if (below > skip) return true;
    skip -= below;
    return false;
  };
  for (const node of walkMoveTree([{ position, ply: 0 }], expands)) {
    if (node.ply < plies) continue;
    if (skip > 0) skip--;
    else yield node.position;
  }
}

const NODES_BETWEEN_YIELDS = 1 << 16;
const MAX_SEARCHED_KEYS = 1 << 20;

/** These two tables are indexed by colour. */
const PAWN_RANKS = [1, 6];
const BACK_RANKS = [0xffn, 0xffn << 56n];

interface Goal {
  readonly key: bigint;
  readonly turn: number;
  readonly castlingRooks: bigint;
  readonly pieces: readonly number[];
}

function makeGoal(position: Position): Goal {
  const board = loadBoard(position);
  return {
    key: keyOf(board),
    turn: turnOf(board),
    castlingRooks: castlingRooksOf(board),
    pieces: SQUARES.map((_, square) => pieceOn(board, square)),
  };
}

/** How one side's men differ from the goal's: the squares to fill, and those to leave. */
function countDifferences(
  board: Board,
  goal: Goal,
  color: number,
): { fill: number; leave: number } {
  let fill = 0;
  let leave = 0;
  for (let square = 0; square < 64; square++) {
    const present = pieceOn(board, square);
    const wanted = goal.pieces[square];
    if (present === wanted) continue;
    if (present !== NO_PIECE && colorOf(present) === color) leave++;
    if (wanted === NO_PIECE || colorOf(wanted) !== color) continue;
    const isPawnAtHome = wanted === packPiece(PAWN, color) && rankOf(square) === PAWN_RANKS[color];
    fill += isPawnAtHome ? Infinity : 1;
  }
  return { fill, leave };
}

/**
 * Returns false only when no line of so many plies or fewer can lead from the board to the goal.
 */
function mayReach(board: Board, goal: Goal, plies: number): boolean {
  const rooks = castlingRooksOf(board);
  if (goal.castlingRooks & ~rooks) return false;
  const turn = turnOf(board);
  const usable = plies % 2 === (turn ^ goal.turn) ? plies : plies - 1;
  const movesOf = (color: number): number => (usable + (color === turn ? 1 : 0)) >> 1;

  return usable > 0 && [WHITE, BLACK].every((color) => {
    const { fill, leave } = countDifferences(board, goal, color);
    // A move fills one square, and castling two. Men that are left over must be taken, one a move.
    const mayCastle = rooks & ~goal.castlingRooks & BACK_RANKS[color];
    return fill <= movesOf(color) + (mayCastle ? 1 : 0) &&
      leave >= fill && leave - fill <= movesOf(color ^ 1);
  });
}

/** The first node, depth first, that the repetition rule calls the same as `target`. */
export async function findFirstNode(
  root: MoveTreeNode,
  depth: number,
  target: Position,
  signal: AbortSignal | undefined,
): Promise<MoveTreeNode | undefined> {
  const goal = makeGoal(target);
  // A position met again at the same ply was searched to the end before, and in vain.
  const searched = Array.from({ length: depth }, () => new Set<bigint>());
  const expands = ({ position, ply }: MoveTreeNode): boolean => {
    const board = loadBoard(position);
    if (!mayReach(board, goal, depth - ply) || searched[ply].has(keyOf(board))) return false;
    if (searched[ply].size === MAX_SEARCHED_KEYS) searched[ply].clear();
    searched[ply].add(keyOf(board));
    return true;
  };

  let visited = 0;
  for (const node of walkMoveTree([root], expands)) {
    if (keyOf(loadBoard(node.position)) === goal.key) return node;
    if (++visited % NODES_BETWEEN_YIELDS === 0) await yieldToEventLoop(signal);
  }
  return undefined;
}
