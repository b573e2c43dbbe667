// Finding where the tree first reaches a position, while visiting little of it.

import { pause } from "../core/pause.ts";
import { BLACK, NO_PIECE, PAWN, WHITE } from "../kernel/codes.ts";
import { castlingRooksOf, keyOf, pieceOn, turnOf } from "../kernel/memory.ts";
import { colorOf, packPiece, rankOf } from "../kernel/packing.ts";
import type { Board } from "../kernel/wasm.ts";
import { SQUARES } from "../rules/names.ts";
import { boardOf, type Position } from "../rules/position.ts";
import { type TreeNode, walk } from "./move_tree.ts";

const NODES_BETWEEN_PAUSES = 1 << 16;
const MOST_REMEMBERED = 1 << 20;

/** By colour. */
const PAWN_RANKS = [1, 6];
const BACK_RANKS = [0xffn, 0xffn << 56n];

interface Goal {
  readonly key: bigint;
  readonly turn: number;
  readonly castlingRooks: bigint;
  readonly pieces: readonly number[];
}

function goalOf(position: Position): Goal {
  const board = boardOf(position);
  return {
    key: keyOf(board),
    turn: turnOf(board),
    castlingRooks: castlingRooksOf(board),
    pieces: SQUARES.map((_, square) => pieceOn(board, square)),
  };
}

/** How one side's men differ from the goal's: the squares to fill, and those to leave. */
function differences(board: Board, goal: Goal, color: number): { fill: number; leave: number } {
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

/** False only if no line of so many plies or fewer can lead from the board to the goal. */
function mayReach(board: Board, goal: Goal, plies: number): boolean {
  const rooks = castlingRooksOf(board);
  if (goal.castlingRooks & ~rooks) return false;
  const turn = turnOf(board);
  const usable = plies % 2 === (turn ^ goal.turn) ? plies : plies - 1;
  const movesOf = (color: number): number => (usable + (color === turn ? 1 : 0)) >> 1;

  return usable > 0 && [WHITE, BLACK].every((color) => {
    const { fill, leave } = differences(board, goal, color);
    // A move fills one square, and castling two. Men that are left over must be taken, one a move.
    const mayCastle = rooks & ~goal.castlingRooks & BACK_RANKS[color];
    return fill <= movesOf(color) + (mayCastle ? 1 : 0) &&
      leave >= fill && leave - fill <= movesOf(color ^ 1);
  });
}

/** The first node, depth first, that the repetition rule calls the same as `target`. */
export async function firstNodeAt(
  root: TreeNode,
  depth: number,
  target: Position,
  signal: AbortSignal | undefined,
): Promise<TreeNode | undefined> {
  const goal = goalOf(target);
  // A position met again at the same ply was searched to the end before, and in vain.
  const searched = Array.from({ length: depth }, () => new Set<bigint>());
  const expands = ({ position, ply }: TreeNode): boolean => {
    const board = boardOf(position);
    if (!mayReach(board, goal, depth - ply) || searched[ply].has(keyOf(board))) return false;
    if (searched[ply].size === MOST_REMEMBERED) searched[ply].clear();
    searched[ply].add(keyOf(board));
    return true;
  };

  let visited = 0;
  for (const node of walk([root], expands)) {
    if (keyOf(boardOf(node.position)) === goal.key) return node;
    if (++visited % NODES_BETWEEN_PAUSES === 0) await pause(signal);
  }
  return undefined;
}
