// Trains a network on Lichess's samples and the shards that are there, holding out the first. Given
// the checkpoint of a run that was stopped, it goes on with that run's shards, and ends with the
// same weights.

import { Buffer } from "node:buffer";
import { existsSync, readFileSync } from "node:fs";
import { Rng } from "../../../lib/core/rng.ts";
import { loadCheckpoint, saveCheckpoint, type TrainingRun } from "./checkpoint.ts";
import { finishedShards, LICHESS_SAMPLES, scaleScores } from "./samples.ts";
import { Trainer } from "./trainer.ts";

const PEAK_RATE = 0.003;
/** Adam's estimates are poor at first, so the rate rises over this share of the run. */
const WARM_UP = 0.02;
/** Stockfish counted 208 of its inner units as a pawn when Lichess ran it, and 361 in 15.1. */
const LICHESS_TO_TEACHER = 208 / 361;

const rateAt = (share: number): number =>
  PEAK_RATE * Math.min(share / WARM_UP, (1 - share) / (1 - WARM_UP));

const [path, epochs, seed = "1"] = Deno.args;
if (!path || !(existsSync(path) || Number(epochs) > 0)) {
  console.error("usage: deno task train:fit CHECKPOINT EPOCHS [SEED]");
  Deno.exit(2);
}

const trainer = await Trainer.start();
trainer.randomiseWeights(new Rng(Number(seed)));
const run: TrainingRun = existsSync(path)
  ? loadCheckpoint(path, trainer.state)
  : { shards: finishedShards(), epochs: Number(epochs), seed: Number(seed), done: 0 };
if (run.shards.length < 2) throw new Error("there are too few shards: run train:label first");

const lichess = readFileSync(LICHESS_SAMPLES);
scaleScores(lichess, LICHESS_TO_TEACHER);
const [heldOut, ...rest] = run.shards.map((shard) => readFileSync(shard));
const samples = Buffer.concat([...rest.splice(0), lichess]);
for (let epoch = run.done; epoch < run.epochs; epoch++) {
  const rng = new Rng(run.seed, epoch);
  const loss = trainer.trainEpoch(samples, rng, (share) => rateAt((epoch + share) / run.epochs));
  await saveCheckpoint(path, { ...run, done: epoch + 1 }, trainer.state);
  const losses = [loss, trainer.predict(heldOut).loss].map((loss) => (1000 * loss).toFixed(3));
  console.error(`epoch ${epoch + 1} of ${run.epochs}: loss ${losses.join(", held out ")}`);
}
