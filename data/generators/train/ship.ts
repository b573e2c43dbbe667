// Scales a checkpoint to Lichess's scores, quantises it, and writes it where the engine loads it.

import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { writeFile } from "../../../lib/host/mod.ts";
import * as shape from "../../../lib/kernel/network.ts";
import { loadCheckpoint } from "./checkpoint.ts";
import { LICHESS_SAMPLES, readScores, SAMPLE_SIZE, SHARD_SAMPLES } from "./samples.ts";
import { fitScale } from "./scale.ts";
import { Trainer } from "./trainer.ts";

const TARGET = fileURLToPath(new URL("../../network.generated.ts", import.meta.url));
const SCALE_SAMPLES = 300_000;

const { FULL_ACTIVATION, LARGEST_OUTPUT_WEIGHT, NEURONS, OUTPUT_BUCKETS, OUTPUT_WEIGHTS } = shape;

function quantise(weights: Float32Array, centipawns: number): Int16Array {
  const whole = new Int16Array(shape.PARAMETERS);
  const put = (start: number, end: number, scale: number): void =>
    whole.set(weights.subarray(start, end).map((weight) => Math.round(weight * scale)), start);
  put(0, OUTPUT_WEIGHTS, FULL_ACTIVATION);
  put(shape.OUTPUT_BIASES, shape.OUTPUT_DIVISORS, centipawns);
  for (let bucket = 0; bucket < OUTPUT_BUCKETS; bucket++) {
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
const trainer = await Trainer.start();
const run = loadCheckpoint(Deno.args[0], trainer.state);

const lichess = readFileSync(LICHESS_SAMPLES).subarray(0, SCALE_SAMPLES * SAMPLE_SIZE);
const { outputs } = trainer.predict(lichess);
const { scale, error } = fitScale(Array.from(readScores(lichess), (cp, at) => [outputs[at], cp]));
console.error(
  `at ${scale.toFixed(2)} times the labels, it is ${error.toFixed(2)} points off Lichess`,
);

const { buffer } = quantise(trainer.state, trainer.outputScale * scale);
const millions = ((run.shards.length - 1) * SHARD_SAMPLES / 1e6).toFixed(1);
await writeFile(TARGET, [
  "// Written by `deno task train:ship`. Do not edit.\n",
  `// ${millions} million positions and Lichess's, ${run.done} epochs, seed ${run.seed}.\n`,
  `export const NETWORK_BASE64: string = "${Buffer.from(buffer).toString("base64")}";\n`,
]);
