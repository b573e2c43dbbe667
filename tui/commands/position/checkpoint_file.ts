// Running a numbering's work with progress shown, and with its checkpoints kept in a file.

import { existsSync } from "node:fs";
import { guarded } from "../../../lib/app/outputs.ts";
import { ChessError } from "../../../lib/core/error.ts";
import { withCommas } from "../../../lib/core/format.ts";
import type { CountOptions } from "../../../lib/encoding/checkpoints.ts";
import { Numbering } from "../../../lib/encoding/numbering.ts";
import { discardUnfinished, writeFile } from "../../../lib/host/fs/write.ts";
import { readNumbering, threadCounter } from "../../../lib/host/threads/counting.ts";
import { Position } from "../../../lib/rules/position.ts";
import { clearProgress, showProgress } from "../../terminal/progress.ts";

export type NumberingFlags = {
  readonly depth?: number;
  readonly root?: string;
  readonly checkpoints?: string;
  readonly threads?: number;
};

const SAVE_INTERVAL_MS = 5000;
/** Millions of checkpoints take a while to write, and are then saved less often. */
const WORK_PER_SAVE = 20;

async function resumed(path: string, { depth, root }: NumberingFlags): Promise<Numbering> {
  const numbering = await readNumbering(path);
  const sameRoot = root === undefined || Position.fromFen(root).key === numbering.root.key;
  if (sameRoot && (depth === undefined || depth === numbering.depth)) return numbering;
  const message = `${path} is for depth ${numbering.depth} from ${numbering.root.toFen()}`;
  throw new ChessError("invalid-argument", message);
}

function started({ depth, root }: NumberingFlags): Numbering {
  if (depth === undefined) {
    throw new ChessError("invalid-argument", "give --depth, or --checkpoints with a saved file");
  }
  return new Numbering(root === undefined ? Position.initial() : Position.fromFen(root), depth);
}

export async function withNumbering(
  flags: NumberingFlags,
  work: (numbering: Numbering, options: CountOptions) => Promise<void>,
): Promise<void> {
  const path = flags.checkpoints;
  const resumes = path !== undefined && existsSync(path);
  const numbering = resumes ? await resumed(path, flags) : started(flags);
  let unsaved = !resumes;
  let saveAt = performance.now() + SAVE_INTERVAL_MS;

  async function save(): Promise<void> {
    if (path === undefined || !unsaved) return;
    const began = performance.now();
    await guarded(discardUnfinished, () => writeFile(path, numbering.save()));
    unsaved = false;
    const ended = performance.now();
    saveAt = ended + Math.max(SAVE_INTERVAL_MS, WORK_PER_SAVE * (ended - began));
  }

  async function onProgress(done: number, total: number): Promise<void> {
    unsaved = true;
    showProgress(done / total, () => `${withCommas(done)} of ${withCommas(total)} checkpoints`);
    if (performance.now() > saveAt) await save();
  }

  // A file that cannot be written is better found before the work than after it.
  await save();
  try {
    await work(numbering, { counter: threadCounter(flags.threads), onProgress });
  } finally {
    clearProgress();
    await save();
  }
}
