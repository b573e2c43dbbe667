// Quantises a checkpoint, and writes it where the engine loads it from.

import { Buffer } from "node:buffer";
import { writeFile } from "../../../lib/host/mod.ts";
import * as shape from "../../../lib/kernel/network.ts";
import { loadCheckpoint } from "./checkpoint.ts";
import { SHARD_SAMPLES } from "./samples.ts";

const TARGET = "data/network.generated.ts";

/** What brings the labels to Lichess's scale of today; docs/engine.md derives it. */
const LICHESS_SCALE = 1.21;

const { BUCKETS, FULL_ACTIVATION, LARGEST_OUTPUT_WEIGHT, NEURONS, OUTPUT_WEIGHTS } = shape;

function quantise(weights: Float32Array, centipawns: number): Int16Array {
  const whole = new Int16Array(shape.PARAMETERS);
  const put = (start: number, end: number, scale: number): void =>
    whole.set(weights.subarray(start, end).map((weight) => Math.round(weight * scale)), start);
  put(0, OUTPUT_WEIGHTS, FULL_ACTIVATION);
  put(shape.OUTPUT_BIASES, shape.OUTPUT_DIVISORS, centipawns);
  for (let bucket = 0; bucket < BUCKETS; bucket++) {
    const [start, end] = [bucket, bucket + 1].map((index) => OUTPUT_WEIGHTS + index * 2 * NEURONS);
    const finest = LARGEST_OUTPUT_WEIGHT / Math.max(...weights.subarray(start, end).map(Math.abs));
    const divisor = Math.min(Math.floor(finest * FULL_ACTIVATION ** 2 / centipawns), 2 ** 15 - 1);
    put(start, end, divisor * centipawns / FULL_ACTIVATION ** 2);
    whole[shape.OUTPUT_DIVISORS + bucket] = divisor;
  }
  return whole;
}

if (Deno.args.length !== 1) {
  console.error("usage: deno task train:ship CHECKPOINT");
  Deno.exit(2);
}
const { run, state } = loadCheckpoint(Deno.args[0]);
if (run.neurons !== NEURONS) throw new Error(`it has ${run.neurons} neurons, not ${NEURONS}`);
const { buffer } = quantise(state, run.outputScale * LICHESS_SCALE);
const millions = ((run.shards.length - 1) * SHARD_SAMPLES / 1e6).toFixed(1);
await writeFile(TARGET, [
  "// Written by `deno task train:ship`. Do not edit.\n",
  `// ${NEURONS} neurons, ${millions} million positions, ${run.done} epochs, seed ${run.seed}.\n`,
  `export const NETWORK_BASE64: string = "${Buffer.from(buffer).toString("base64")}";\n`,
]);
