// A run's state after an epoch: a line of JSON, then the trainer's numbers.

import { readFileSync } from "node:fs";
import { writeFile } from "../../../lib/host/mod.ts";

export interface TrainingRun {
  readonly shards: readonly string[];
  readonly epochs: number;
  readonly seed: number;
  readonly neurons: number;
  readonly outputScale: number;
  /** How many epochs are finished. */
  readonly done: number;
}

export function saveCheckpoint(path: string, run: TrainingRun, state: Float32Array): Promise<void> {
  return writeFile(path, [`${JSON.stringify(run)}\n`, new Uint8Array(state.slice().buffer)]);
}

export function loadCheckpoint(path: string): { run: TrainingRun; state: Float32Array } {
  const bytes = readFileSync(path);
  const end = bytes.indexOf("\n");
  const state = new Float32Array(new Uint8Array(bytes.subarray(end + 1)).buffer);
  return { run: JSON.parse(bytes.toString("utf8", 0, end)), state };
}
