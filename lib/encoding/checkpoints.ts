// What a numbering has counted so far.
//
// The tree is cut `BRANCH_DEPTH` plies above its leaves. What lies above the cut is small enough to
// count whenever it is needed. Each position on the cut starts a branch, and a branch's size is a
// checkpoint. They are counted in order, so an unfinished count is a prefix of the whole.

import { yieldToEventLoop } from "../core/async.ts";
import { ChessError } from "../core/error.ts";
import { withCommas } from "../core/format.ts";
import { perft } from "../rules/perft.ts";
import { loadBoard, type Position } from "../rules/position.ts";
import { BRANCH_DEPTH, countOnThisThread, type TreeCounter, treeSize } from "./counting.ts";
import { type MoveTreeNode, positionsAfter } from "./move_tree.ts";

/** How a numbering does the counting that a question needs. */
export interface CountOptions {
  /** Does the counting, in place of the calling thread. */
  readonly counter?: TreeCounter;
  /** Is called, and awaited, at each new checkpoint, with how many there are and can be. */
  readonly onProgress?: (done: number, total: number) => void | Promise<void>;
  /** Stops the work. The checkpoints that were reached are kept. */
  readonly signal?: AbortSignal;
}

/** A subtree, as so many whole branches and so many nodes besides. */
interface SubtreeSize {
  readonly branches: number;
  readonly others: number;
}

const MAX_BRANCHES = 1 << 23;
const NODES_BETWEEN_YIELDS = 1 << 24;

export class Checkpoints {
  /** How many branches the tree has. */
  readonly total: number = 1;
  readonly #root: Position;
  readonly #depth: number;
  readonly #cut: number;
  /** Entry n is the number of nodes in the first n branches. */
  readonly #sums = [0];

  constructor(root: Position, depth: number) {
    this.#root = root;
    this.#depth = depth;
    this.#cut = Math.max(0, depth - BRANCH_DEPTH);
    // Ply by ply, so that a hopeless depth is refused without being tried.
    for (let ply = 1; ply <= this.#cut; ply++) {
      this.total = perft(root, ply);
      if (this.total <= MAX_BRANCHES) continue;
      const message = `depth ${depth} needs more than ${withCommas(MAX_BRANCHES)} checkpoints; ` +
        `this position can be numbered to depth ${ply - 1 + BRANCH_DEPTH}`;
      throw new ChessError("limit-exceeded", message);
    }
  }

  /** How many branches have been counted. */
  get done(): number {
    return this.#sums.length - 1;
  }

  /** The nodes in the first so many branches, or `Infinity` if some of those are not counted. */
  nodesIn(branches: number): number {
    return this.#sums[branches] ?? Infinity;
  }

  measureSubtree({ position, ply }: MoveTreeNode): SubtreeSize {
    if (ply > this.#cut) {
      return { branches: 0, others: treeSize(loadBoard(position), this.#depth - ply) };
    }
    const toCut = this.#cut - ply;
    return { branches: perft(position, toCut), others: treeSize(loadBoard(position), toCut - 1) };
  }

  /** Counts on until `isEnough` holds, or no branch is left. */
  async countUntil(isEnough: () => boolean, options: CountOptions): Promise<void> {
    const { counter = countOnThisThread, onProgress, signal } = options;
    signal?.throwIfAborted();
    if (this.done === this.total || isEnough()) return;
    let branch = this.done;
    let sinceYield = 0;
    for await (const size of counter(this.#branchesFrom(branch), this.#depth - this.#cut)) {
      // Another question may be counting the same branches meanwhile.
      if (branch++ === this.done) this.#add(size);
      await onProgress?.(this.done, this.total);
      signal?.throwIfAborted();
      if (isEnough()) return;
      if ((sinceYield += size) < NODES_BETWEEN_YIELDS) continue;
      await yieldToEventLoop(signal);
      sinceYield = 0;
    }
  }

  sizes(): number[] {
    return this.#sums.slice(1).map((sum, branch) => sum - this.#sums[branch]);
  }

  /** Takes saved sizes if they seem to be this tree's: the last of them is counted again. */
  restore(sizes: readonly number[]): boolean {
    if (sizes.length === 0) return true;
    const [last] = countOnThisThread(this.#branchesFrom(sizes.length - 1), this.#depth - this.#cut);
    if (last !== sizes.at(-1)) return false;
    for (const size of sizes) this.#add(size);
    return true;
  }

  #add(size: number): void {
    this.#sums.push(this.nodesIn(this.done) + size);
  }

  #branchesFrom(first: number): Iterable<Position> {
    return positionsAfter(this.#root, this.#cut, first);
  }
}
