// Counting the trees below many positions, which is the work that threads can share.

import { type BoardSnapshot, keyOf, reserveBoard, restoreBoard } from "../kernel/memory.ts";
import { type Board, kernel } from "../kernel/wasm.ts";
import { type Position, snapshotOf } from "../rules/position.ts";

/**
 * Gives, for each position in turn, the sum of its perft counts from 0 to `depth`. A numbering uses
 * one to have its counting done elsewhere: `threadCounter` of `@tabiya/chess/host` makes one.
 */
export type TreeCounter = (
  positions: Iterable<Position>,
  depth: number,
) => Iterable<number> | AsyncIterable<number>;

/** A tree this deep is counted in milliseconds, so work is cut into such trees. */
export const BRANCH_DEPTH = 4;

const MAX_CACHED_SIZES = 1 << 20;

const scratchBoard = reserveBoard();

/** The number of lines of `depth` plies or fewer, the empty one included; 0 below depth 0. */
export function treeSize(board: Board, depth: number): number {
  let size = 0;
  for (let ply = 0; ply <= depth; ply++) size += kernel.perft(board, ply);
  return size;
}

/** Returns `treeSize` for one depth, with a cache so that a transposition is counted only once. */
function cachedTreeSize(depth: number): (snapshot: BoardSnapshot) => number {
  const known = new Map<bigint, number>();
  return (snapshot) => {
    restoreBoard(scratchBoard, snapshot);
    const size = known.get(keyOf(scratchBoard)) ?? treeSize(scratchBoard, depth);
    if (known.size === MAX_CACHED_SIZES) known.clear();
    known.set(keyOf(scratchBoard), size);
    return size;
  };
}

/** The counter that works on the calling thread. */
export function* countOnThisThread(
  positions: Iterable<Position>,
  depth: number,
): Generator<number> {
  const sizeOf = cachedTreeSize(depth);
  for (const position of positions) yield sizeOf(snapshotOf(position));
}

/** A thread's task: the sizes of the trees below some boards. */
export function prepareTreeSizes(depth: number): (boards: BoardSnapshot[]) => number[] {
  const sizeOf = cachedTreeSize(depth);
  return (boards) => boards.map(sizeOf);
}

/**
 * A thread's task: the perft counts of some boards. As a test of the generator, it skips nothing.
 */
export function preparePerft(depth: number): (boards: BoardSnapshot[]) => number[] {
  return (boards) =>
    boards.map((snapshot) => {
      restoreBoard(scratchBoard, snapshot);
      return kernel.perft(scratchBoard, depth);
    });
}
