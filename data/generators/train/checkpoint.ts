// A run's state after an epoch: a line of JSON, then the trainer's numbers.

import { readFileSync } from "node:fs";
import { writeFile } from "../../../lib/host/mod.ts";

export interface TrainingRun {
  readonly shards: readonly string[];
  readonly epochs: number;
  readonly seed: number;
  /** How many epochs are finished. */
  readonly done: number;
}

export function saveCheckpoint(path: string, run: TrainingRun, state: Float32Array): Promise<void> {
  return writeFile(path, [`${JSON.stringify(run)}\n`, new Uint8Array(state.slice().buffer)]);
}

/** Puts the saved numbers into `state`. */
export function loadCheckpoint(path: string, state: Float32Array): TrainingRun {
  const bytes = readFileSync(path);
  const end = bytes.indexOf("\n");
  const saved = new Float32Array(new Uint8Array(bytes.subarray(end + 1)).buffer);
  if (saved.length !== state.length) throw new Error(`${path} is of a network of another shape`);
  state.set(saved);
  return JSON.parse(bytes.toString("utf8", 0, end));
}
