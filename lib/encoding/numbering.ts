// A number for every line from a position, and the JSON in which the counting is saved. That JSON
// is a stored format, which `docs/formats.md` describes.

import { ChessError, quote, requireInteger } from "../core/error.ts";
import { sum } from "../core/numbers.ts";
import type { Move } from "../core/types.ts";
import { MAX_PERFT_DEPTH } from "../rules/perft.ts";
import { Position } from "../rules/position.ts";
import { Checkpoints, type CountOptions } from "./checkpoints.ts";
import {
  expandNode,
  findFirstNode,
  lineTo,
  type MoveTreeNode,
  precedingSubtrees,
  walkMoveTree,
} from "./move_tree.ts";

interface SavedNumbering {
  readonly root: Position;
  readonly depth: number;
  readonly sizes: readonly number[];
}

const FORMAT = "tabiya-numbering";
const VERSION = 1;

const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;

function invalidCheckpoints(reason: string): ChessError {
  return new ChessError("invalid-data", `invalid checkpoints: ${reason}`);
}

function makeSavedNumbering({ root, depth, sizes }: SavedNumbering): string {
  const head = { format: FORMAT, version: VERSION, fen: root.toFen(), chess960: root.chess960 };
  return `${JSON.stringify({ ...head, depth, sum: sum(sizes), sizes })}\n`;
}

function parseJsonFields(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text) ?? {};
  } catch (error) {
    if (error instanceof SyntaxError) throw invalidCheckpoints("this is not JSON, or is cut short");
    throw error;
  }
}

function parseSavedNumbering(text: string): SavedNumbering {
  const { format, version, fen, chess960, depth, sum: total, sizes } = parseJsonFields(text);
  if (format !== FORMAT) throw invalidCheckpoints(`the format is not ${quote(FORMAT)}`);
  if (version !== VERSION) {
    throw invalidCheckpoints(
      `the version is ${JSON.stringify(version)}, and only ${VERSION} is known`,
    );
  }
  if (typeof fen !== "string" || typeof chess960 !== "boolean" || !isCount(depth)) {
    throw invalidCheckpoints("fen, chess960 or depth is missing, or of the wrong type");
  }
  if (!Array.isArray(sizes) || !sizes.every((size) => isCount(size) && size > 0)) {
    throw invalidCheckpoints("sizes must be a list of whole numbers, 1 or more");
  }
  if (sum(sizes) !== total) throw invalidCheckpoints("the sizes do not add up to the sum");
  return { root: Position.fromFen(fen, { chess960 }), depth, sizes };
}

/** A position of a numbering, and the moves that reach it from the root. */
export interface NumberedPosition {
  /** Its place in the depth-first order. The root is 0. */
  readonly index: number;
  /** The position at the end of `moves`. */
  readonly position: Position;
  /** The moves from the root. The root itself has none. */
  readonly moves: readonly Move[];
}

/**
 * Numbers every line of up to `depth` plies from a root, depth first, with 0 for the root. Moves
 * are ordered by origin, then target (both from a1 along the ranks to h8), then promotion (knight
 * to queen), so the numbers are the same in every version.
 *
 * It counts only as far into the tree as a question needs, and keeps checkpoints of that work, with
 * which later questions take milliseconds.
 *
 * @example
 * ```ts
 * import { Numbering, Position } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * const numbering = new Numbering(Position.initial(), 2);
 * assert.equal(await numbering.size(), 1 + 20 + 400);
 * assert.equal(await numbering.indexOf(Position.initial().play("Nc3")), 22);
 * assert.deepEqual((await numbering.at(22))?.moves, [{ from: "b1", to: "c3" }]);
 * ```
 */
export class Numbering {
  readonly #top: MoveTreeNode;
  readonly #depth: number;
  readonly #checkpoints: Checkpoints;

  /**
   * Starts with nothing counted.
   *
   * @throws {ChessError} `limit-exceeded` if the tree is too large, with the depth that is possible
   */
  constructor(root: Position, depth: number) {
    requireInteger("the depth", depth, 0, MAX_PERFT_DEPTH);
    this.#top = { position: root, ply: 0 };
    this.#depth = depth;
    this.#checkpoints = new Checkpoints(root, depth);
  }

  /**
   * Goes on from the text of {@linkcode Numbering.save}.
   *
   * @throws {ChessError} `invalid-data`, or what its root is refused for
   */
  static resume(saved: string): Numbering {
    const { root, depth, sizes } = parseSavedNumbering(saved);
    if (depth > MAX_PERFT_DEPTH) throw invalidCheckpoints(`the depth is above ${MAX_PERFT_DEPTH}`);
    const numbering = new Numbering(root, depth);
    if (numbering.#checkpoints.restore(sizes)) return numbering;
    throw invalidCheckpoints("the sizes are not those of this position and depth");
  }

  /** The position with index 0. */
  get root(): Position {
    return this.#top.position;
  }

  /** The length of the longest lines, in plies. */
  get depth(): number {
    return this.#depth;
  }

  /** The root, the depth and the checkpoints so far, as text in a stored format. */
  save(): string {
    return makeSavedNumbering({
      root: this.root,
      depth: this.#depth,
      sizes: this.#checkpoints.sizes(),
    });
  }

  /** How many indexes there are: the sum of the perft counts from 0 to the depth. */
  size(options: CountOptions = {}): Promise<number> {
    return this.#sizeOf([this.#top], options);
  }

  /** The position with an index, or `undefined` past the last. */
  async at(index: number, options: CountOptions = {}): Promise<NumberedPosition | undefined> {
    for await (const entry of this.entries(index, options)) return entry;
    return undefined;
  }

  /**
   * The first index of a position, or `undefined` if no line reaches it. Positions are compared as
   * the repetition rule compares them, so their counters do not matter.
   */
  async indexOf(position: Position, options: CountOptions = {}): Promise<number | undefined> {
    const node = await findFirstNode(this.#top, this.#depth, position, options.signal);
    return node && node.ply + await this.#sizeOf(precedingSubtrees(node), options);
  }

  /** The positions in order, from an index to the last. */
  async *entries(first = 0, options: CountOptions = {}): AsyncGenerator<NumberedPosition> {
    requireInteger("the index", first, 0, Infinity);
    const checkpoints = this.#checkpoints;
    await checkpoints.countUntil(() => checkpoints.nodesIn(checkpoints.done) > first, options);
    let index = first;
    for (const node of walkMoveTree(this.#stackAt(first), ({ ply }) => ply < this.#depth)) {
      options.signal?.throwIfAborted();
      yield { index: index++, position: node.position, moves: lineTo(node) };
    }
  }

  /** The nodes of some subtrees whose branches, taken together, are the tree's first. */
  async #sizeOf(subtrees: readonly MoveTreeNode[], options: CountOptions): Promise<number> {
    const checkpoints = this.#checkpoints;
    const extents = subtrees.map((node) => checkpoints.measureSubtree(node));
    const branches = sum(extents.map(({ branches }) => branches));
    await checkpoints.countUntil(() => checkpoints.done >= branches, options);
    return checkpoints.nodesIn(branches) + sum(extents.map(({ others }) => others));
  }

  /**
   * The stack that a walk has on reaching an index, found by stepping over whole subtrees. One that
   * is not counted to its end holds the index, because the count has gone past that.
   */
  #stackAt(index: number): MoveTreeNode[] {
    const stack = [this.#top];
    const passed = { branches: 0, others: 0 };
    const checkpoints = this.#checkpoints;
    while (stack.length > 0 && checkpoints.nodesIn(passed.branches) + passed.others < index) {
      const node = stack.pop()!;
      const { branches, others } = checkpoints.measureSubtree(node);
      if (checkpoints.nodesIn(passed.branches + branches) + passed.others + others <= index) {
        passed.branches += branches;
        passed.others += others;
      } else {
        passed.others++;
        stack.push(...expandNode(node).reverse());
      }
    }
    return stack;
  }
}
