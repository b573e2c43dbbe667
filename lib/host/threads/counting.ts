// Perft and a numbering's counts, shared among threads.

import { attempt, ChessError, requireInteger } from "../../core/error.ts";
import { mapLazily } from "../../core/iterables.ts";
import type { Completed } from "../../core/pool.ts";
import type { Move } from "../../core/types.ts";
import { BRANCH_DEPTH, type TreeCounter } from "../../encoding/counting.ts";
import { positionsAfter } from "../../encoding/move_tree.ts";
import { Numbering } from "../../encoding/numbering.ts";
import { kernelConstant } from "../../kernel/wasm.ts";
import { divide, perft } from "../../rules/perft.ts";
import { type Position, snapshotOf } from "../../rules/position.ts";
import { defaultThreads } from "../environment.ts";
import { readTextFile } from "../fs/read.ts";
import { mapOnThreads } from "./pool.ts";

/** How to share a count among threads. */
export interface ThreadOptions {
  /** One for each core, unless given. With 1, no worker is started. */
  readonly threads?: number;
  /** Ends the count, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

const MAX_DEPTH = kernelConstant("MAX_PERFT_DEPTH");
const BOARDS_PER_BATCH = 16;
/** So many batches take about as long to count as a worker takes to start. */
const INLINE_BATCHES = 2;

function* inBatches<T>(items: Iterable<T>): Generator<T[]> {
  let batch: T[] = [];
  for (const item of items) {
    if (batch.push(item) < BOARDS_PER_BATCH) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

async function* countEach<Item extends { readonly position: Position }>(
  task: "perft" | "treeSizes",
  items: Iterable<Item>,
  depth: number,
  { threads = defaultThreads(), signal }: ThreadOptions,
): AsyncGenerator<Completed<Item, number>> {
  requireInteger("the number of threads", threads, 1, Infinity);
  const toInput = (batch: Item[]) => batch.map(({ position }) => snapshotOf(position));
  const options = { threads, signal, toInput, inline: INLINE_BATCHES };
  for await (const { item, result } of mapOnThreads(task, depth, inBatches(items), options)) {
    yield* item.map((item, index) => ({ item, result: result[index] }));
  }
}

/**
 * A counter for a `Numbering` that uses so many threads, or else one for each core.
 *
 * @example
 * ```ts
 * import { Numbering, Position } from "@tabiya/chess";
 * import { threadCounter } from "@tabiya/chess/host";
 * import assert from "node:assert/strict";
 *
 * const numbering = new Numbering(Position.initial(), 5);
 * assert.equal(await numbering.size({ counter: threadCounter(2) }), 5_072_213);
 * ```
 */
export function threadCounter(threads?: number): TreeCounter {
  return async function* (positions, depth) {
    const items = mapLazily(positions, (position) => ({ position }));
    for await (const { result } of countEach("treeSizes", items, depth, { threads })) yield result;
  };
}

/** `divide`, on several threads. */
export async function divideInParallel(
  position: Position,
  depth: number,
  options: ThreadOptions = {},
): Promise<{ move: Move; nodes: number }[]> {
  requireInteger("the depth", depth, 1, MAX_DEPTH);
  const toBranches = depth - 1 - BRANCH_DEPTH;
  if (toBranches < 0) return divide(position, depth);

  const rows = position.moves().map((move) => ({ move, nodes: 0 }));
  function* branches(): Generator<{ row: typeof rows[number]; position: Position }> {
    for (const row of rows) {
      const reached = positionsAfter(position.play(row.move), toBranches);
      yield* mapLazily(reached, (position) => ({ row, position }));
    }
  }
  for await (const { item, result } of countEach("perft", branches(), BRANCH_DEPTH, options)) {
    item.row.nodes += result;
  }
  return rows;
}

/** `perft`, on several threads. */
export async function perftInParallel(
  position: Position,
  depth: number,
  options: ThreadOptions = {},
): Promise<number> {
  if (depth <= BRANCH_DEPTH) return perft(position, depth);
  const rows = await divideInParallel(position, depth, options);
  return rows.reduce((sum, { nodes }) => sum + nodes, 0);
}

/**
 * Resumes a numbering from a file, compressed or not, that holds the text of its `save`.
 *
 * @throws {ChessError} `file-error` or `invalid-data`, with the file's name
 */
export async function readNumbering(path: string): Promise<Numbering> {
  const text = await readTextFile(path);
  const numbering = attempt(() => Numbering.resume(text));
  if (numbering instanceof Numbering) return numbering;
  throw new ChessError("invalid-data", `${path}: ${numbering.message}`);
}
