// A network in floating point that learns from samples.

import type { Rng } from "../../../lib/core/rng.ts";
import { buildModule } from "../../../lib/kernel/build_module.ts";
import {
  HIDDEN_BIASES,
  KING_BUCKETS,
  OUTPUT_BIASES,
  OUTPUT_WEIGHTS,
} from "../../../lib/kernel/network.ts";
import { SAMPLE_SIZE } from "./samples.ts";

type TrainerConstant = "BATCH" | "OUTPUT_SCALE" | "OUTPUTS" | "SAMPLES" | "STATE" | "STATE_LENGTH";

interface TrainerKernel extends Record<TrainerConstant, { value: number }> {
  memory: WebAssembly.Memory;
  pass(count: number, learns: boolean): number;
  step(rate: number, decay: number): void;
}

const MODULE = { entry: "network/train.ts", pages: 256, inlinedSize: 600 };
const WEIGHT_DECAY = 0.03;
/** Samples are shuffled in runs of this many, since a sample is cheap to reach from its neighbour. */
const RUN_SIZE = 10 * SAMPLE_SIZE;

export class Trainer {
  /** The parameters, and then the optimiser's own. */
  readonly state: Float32Array;
  readonly outputScale: number;
  readonly #kernel: TrainerKernel;
  readonly #batch: Uint8Array;
  readonly #outputs: Float32Array;

  private constructor(kernel: TrainerKernel) {
    const { memory: { buffer }, BATCH, OUTPUT_SCALE, OUTPUTS, SAMPLES, STATE, STATE_LENGTH } =
      kernel;
    this.#kernel = kernel;
    this.state = new Float32Array(buffer, STATE.value, STATE_LENGTH.value);
    this.outputScale = OUTPUT_SCALE.value;
    this.#batch = new Uint8Array(buffer, SAMPLES.value, BATCH.value * SAMPLE_SIZE);
    this.#outputs = new Float32Array(buffer, OUTPUTS.value, BATCH.value);
  }

  static async start(): Promise<Trainer> {
    const { instance } = await WebAssembly.instantiate(await buildModule(MODULE));
    return new Trainer(instance.exports as unknown as TrainerKernel);
  }

  /** The king buckets start alike. */
  randomiseWeights(rng: Rng): void {
    const bucketSize = HIDDEN_BIASES / KING_BUCKETS;
    for (let index = 0; index < OUTPUT_BIASES; index++) {
      this.state[index] = 0.1 * (rng.next() - 0.5);
    }
    for (let at = bucketSize; at < HIDDEN_BIASES; at += bucketSize) {
      this.state.copyWithin(at, 0, bucketSize);
    }
    this.state.fill(0.2, HIDDEN_BIASES, OUTPUT_WEIGHTS);
  }

  /** Returns the mean loss, and the centipawns that the network gives each sample. */
  predict(samples: Uint8Array): { loss: number; outputs: Float32Array } {
    const outputs = new Float32Array(samples.length / SAMPLE_SIZE);
    let loss = 0;
    for (let at = 0; at < samples.length; at += this.#batch.length) {
      const batch = samples.subarray(at, at + this.#batch.length);
      this.#batch.set(batch);
      loss += this.#kernel.pass(batch.length / SAMPLE_SIZE, false);
      outputs.set(this.#outputs.subarray(0, batch.length / SAMPLE_SIZE), at / SAMPLE_SIZE);
    }
    return { loss: loss / outputs.length, outputs };
  }

  /** Returns the epoch's mean loss. `rateAt` gives the learning rate by how much of it is done. */
  trainEpoch(samples: Uint8Array, rng: Rng, rateAt: (share: number) => number): number {
    const order = shuffleIndexes(Math.floor(samples.length / RUN_SIZE), rng);
    const runsPerBatch = Math.floor(this.#batch.length / RUN_SIZE);
    let loss = 0;
    for (let start = 0; start < order.length; start += runsPerBatch) {
      const runs = order.subarray(start, start + runsPerBatch);
      runs.forEach((run, index) =>
        this.#batch.set(samples.subarray(run * RUN_SIZE, (run + 1) * RUN_SIZE), index * RUN_SIZE)
      );
      loss += this.#kernel.pass(runs.length * RUN_SIZE / SAMPLE_SIZE, true);
      this.#kernel.step(rateAt(start / order.length), WEIGHT_DECAY);
    }
    return loss / (samples.length / SAMPLE_SIZE);
  }
}

function shuffleIndexes(length: number, rng: Rng): Uint32Array {
  const order = new Uint32Array(length);
  for (let index = 0; index < length; index++) {
    const other = rng.below(index + 1);
    order[index] = order[other];
    order[other] = index;
  }
  return order;
}
