// The jobs that count lines of play on all cores: perft, and a numbering with its checkpoints.

import { existsSync } from "node:fs";
import { ChessError } from "../core/error.ts";
import type { CountOptions } from "../encoding/checkpoints.ts";
import { Numbering } from "../encoding/numbering.ts";
import {
  divideInParallel,
  perftInParallel,
  readNumbering,
  threadCounter,
} from "../host/threads/counting.ts";
import { Position } from "../rules/position.ts";
import { writeOutput } from "./outputs.ts";

export interface PerftResult {
  readonly nodes: number;
  /** The count after each first move, by the move in UCI, in alphabetical order. */
  readonly moves?: Readonly<Record<string, number>>;
}

export async function countPerft(
  position: Position,
  depth: number,
  { divide, threads }: { readonly divide?: boolean; readonly threads?: number },
): Promise<PerftResult> {
  if (!divide) return { nodes: await perftInParallel(position, depth, { threads }) };
  const counts = (await divideInParallel(position, depth, { threads }))
    .map(({ move, nodes }) => [position.formatMove(move, "uci"), nodes] as const).sort();
  const nodes = counts.reduce((sum, [, count]) => sum + count, 0);
  return { nodes, moves: Object.fromEntries(counts) };
}

export interface NumberingJob {
  readonly depth?: number;
  /** The FEN of the position with index 0. */
  readonly root?: string;
  /** The file that the work is resumed from, if it exists, and is saved to. */
  readonly checkpoints?: string;
  readonly threads?: number;
  readonly onProgress?: (done: number, total: number) => void;
}

const SAVE_INTERVAL_MS = 5000;
/** Millions of checkpoints take a while to write, and are then saved less often. */
const WORK_PER_SAVE = 20;

async function resumeNumbering(path: string, { depth, root }: NumberingJob): Promise<Numbering> {
  const numbering = await readNumbering(path);
  const isSameRoot = root === undefined || Position.fromFen(root).key === numbering.root.key;
  if (isSameRoot && (depth === undefined || depth === numbering.depth)) return numbering;
  const message = `${path} is for depth ${numbering.depth} from ${numbering.root.toFen()}`;
  throw new ChessError("invalid-argument", message);
}

function startNumbering({ depth, root }: NumberingJob): Numbering {
  if (depth === undefined) {
    throw new ChessError("invalid-argument", "give a depth, or a saved file of checkpoints");
  }
  return new Numbering(root === undefined ? Position.initial() : Position.fromFen(root), depth);
}

/** Does some work with a numbering, and saves its checkpoints on the way and at the end. */
export async function withNumbering(
  job: NumberingJob,
  work: (numbering: Numbering, options: CountOptions) => Promise<void>,
): Promise<void> {
  const path = job.checkpoints;
  const isResumed = path !== undefined && existsSync(path);
  const numbering = isResumed ? await resumeNumbering(path, job) : startNumbering(job);
  let isSaved = isResumed;
  let saveAt = performance.now() + SAVE_INTERVAL_MS;

  async function save(): Promise<void> {
    if (path === undefined || isSaved) return;
    const began = performance.now();
    await writeOutput({ path }, numbering.save(), { format: "json" });
    isSaved = true;
    const ended = performance.now();
    saveAt = ended + Math.max(SAVE_INTERVAL_MS, WORK_PER_SAVE * (ended - began));
  }

  async function onProgress(done: number, total: number): Promise<void> {
    isSaved = false;
    job.onProgress?.(done, total);
    if (performance.now() > saveAt) await save();
  }

  // A file that cannot be written is better found before the work than after it.
  await save();
  try {
    await work(numbering, { counter: threadCounter(job.threads), onProgress });
  } finally {
    await save();
  }
}
