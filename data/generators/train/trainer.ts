// A network in floating point that learns from samples.

import type { Rng } from "../../../lib/core/rng.ts";
import { buildModule } from "../../../lib/kernel/build_module.ts";
import {
  HIDDEN_BIASES,
  OUTPUT_BIASES,
  OUTPUT_WEIGHTS,
  PARAMETERS,
} from "../../../lib/kernel/network.ts";
import { SAMPLE_SIZE } from "./samples.ts";

interface TrainerKernel
  extends Record<"BATCH" | "OUTPUT_SCALE" | "SAMPLES" | "STATE", { value: number }> {
  memory: WebAssembly.Memory;
  pass(count: number, learns: boolean): number;
  step(rate: number, decay: number): void;
}

const WEIGHT_DECAY = 0.03;
/** Samples are copied as 16-bit words, which for so few bytes beats a call. */
const WORDS = SAMPLE_SIZE / 2;

export class Trainer {
  /** The parameters, and then the optimiser's own. */
  readonly state: Float32Array;
  readonly outputScale: number;
  readonly #kernel: TrainerKernel;
  readonly #batch: Uint16Array;

  private constructor(loops: TrainerKernel) {
    const { memory: { buffer }, BATCH, OUTPUT_SCALE, SAMPLES, STATE } = this.#kernel = loops;
    this.state = new Float32Array(buffer, STATE.value, 3 * PARAMETERS);
    this.outputScale = OUTPUT_SCALE.value;
    this.#batch = new Uint16Array(buffer, SAMPLES.value, BATCH.value * WORDS);
  }

  static async start(rng: Rng): Promise<Trainer> {
    const { instance } = await WebAssembly.instantiate(await buildModule("train.ts"));
    const trainer = new Trainer(instance.exports as unknown as TrainerKernel);
    for (let index = 0; index < OUTPUT_BIASES; index++) {
      const isBias = index >= HIDDEN_BIASES && index < OUTPUT_WEIGHTS;
      trainer.state[index] = isBias ? 0.2 : 0.1 * (rng.next() - 0.5);
    }
    return trainer;
  }

  /** Goes through the samples in the given order, and returns their mean loss. */
  #runBatches(samples: Uint8Array, order: Uint32Array, rateAt?: (share: number) => number): number {
    const words = new Uint16Array(samples.buffer, samples.byteOffset, samples.length / 2);
    const batch = this.#batch;
    const size = batch.length / WORDS;
    let loss = 0;
    for (let start = 0; start < order.length; start += size) {
      const count = Math.min(size, order.length - start);
      for (let index = 0; index < count; index++) {
        const from = order[start + index] * WORDS;
        for (let word = 0; word < WORDS; word++) batch[index * WORDS + word] = words[from + word];
      }
      loss += this.#kernel.pass(count, rateAt !== undefined);
      if (rateAt) this.#kernel.step(rateAt(start / order.length), WEIGHT_DECAY);
    }
    return loss / order.length;
  }

  loss(samples: Uint8Array): number {
    return this.#runBatches(samples, sampleIndexes(samples));
  }

  /** One epoch. `rateAt` gives the learning rate by how much of it is done. */
  trainEpoch(samples: Uint8Array, rng: Rng, rateAt: (share: number) => number): number {
    const order = sampleIndexes(samples);
    for (let index = order.length - 1; index > 0; index--) {
      const other = rng.below(index + 1);
      const kept = order[index];
      order[index] = order[other];
      order[other] = kept;
    }
    return this.#runBatches(samples, order, rateAt);
  }
}

function sampleIndexes(samples: Uint8Array): Uint32Array {
  return new Uint32Array(samples.length / SAMPLE_SIZE).map((_, index) => index);
}
