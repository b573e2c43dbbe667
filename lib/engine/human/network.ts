// The network that scores each move. The position's inputs and the move's own meet in the first of
// two hidden layers.

import { sum } from "../../core/numbers.ts";
import * as shape from "../../kernel/human.ts";

const { FIRST, MEASURE_ONE, MEASURES, PARAMETERS, SECOND } = shape;

/** A weight is stored in a byte. A run of so many shares a scale, which is one byte more. */
const RUN = 32;
const scaleOf = (byte: number): number => 2 ** (byte / 8 - 10);

export function packWeights(weights: Float32Array): Uint8Array {
  const packed = new Int8Array(PARAMETERS + PARAMETERS / RUN);
  for (let start = 0; start < PARAMETERS; start += RUN) {
    const run = weights.subarray(start, start + RUN);
    const largest = Math.max(...run.map(Math.abs));
    let byte = -128;
    while (127 * scaleOf(byte) < largest) byte++;
    packed.set(run.map((weight) => Math.round(weight / scaleOf(byte))), start);
    packed[PARAMETERS + start / RUN] = byte;
  }
  return new Uint8Array(packed.buffer);
}

export function unpackWeights(bytes: Uint8Array): Float32Array {
  const packed = new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  const scales = Array.from(packed.subarray(PARAMETERS), scaleOf);
  return new Float32Array(packed.subarray(0, PARAMETERS))
    .map((weight, index) => weight * scales[Math.floor(index / RUN)]);
}

/** Returns each move's share, from the rows of a position and its moves. */
export function predictShares(weights: Float32Array, rows: readonly number[]): number[] {
  let at = 0;
  const add = (sums: Float32Array, start: number, factor: number): void => {
    for (let index = 0; index < sums.length; index++) {
      sums[index] += factor * weights[start + index];
    }
  };
  const addRow = (sums: Float32Array, firstMeasure: number): void => {
    for (let facts = rows[at++]; facts > 0; facts--) add(sums, rows[at++] * FIRST, 1);
    for (let index = 0; index < MEASURES; index++) {
      add(sums, (firstMeasure + index) * FIRST, rows[at++] / MEASURE_ONE);
    }
  };

  const [shared, first, second] = [FIRST, FIRST, SECOND].map((size) => new Float32Array(size));
  addRow(shared, shape.POSITION_MEASURES);
  const scores: number[] = [];
  while (at < rows.length) {
    first.set(shared);
    addRow(first, shape.MOVE_MEASURES);
    second.set(weights.subarray(shape.SECOND_BIASES, shape.OUTPUT_WEIGHTS));
    for (let neuron = 0; neuron < FIRST; neuron++) {
      if (first[neuron] > 0) add(second, shape.SECOND_WEIGHTS + neuron * SECOND, first[neuron]);
    }
    let score = 0;
    for (let neuron = 0; neuron < SECOND; neuron++) {
      score += Math.max(second[neuron], 0) * weights[shape.OUTPUT_WEIGHTS + neuron];
    }
    scores.push(score);
  }
  const best = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - best));
  const total = sum(odds);
  return odds.map((odd) => odd / total);
}
