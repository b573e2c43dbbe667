// Trains the model of human moves on the shards that are there, holding out the first, and writes
// its weights where the library loads them.

import { Buffer } from "node:buffer";
import { fileURLToPath } from "node:url";
import { Rng, shuffle } from "../../../lib/core/rng.ts";
import { packWeights } from "../../../lib/engine/human/network.ts";
import { writeFile } from "../../../lib/host/mod.ts";
import { buildModule } from "../../../lib/kernel/build_module.ts";
import { PARAMETERS, SECOND_WEIGHTS } from "../../../lib/kernel/human.ts";
import { finishedShards, loadShard } from "./shards.ts";

interface Trainer extends Record<"SAMPLE" | "WEIGHTS" | "wasHit", { value: number }> {
  memory: WebAssembly.Memory;
  pass(learns: boolean): number;
  step(rate: number, decay: number): void;
}

const MODULE = { entry: "human/train.ts", pages: 128, inlinedSize: 200 };
const TARGET = fileURLToPath(new URL("../../human.generated.ts", import.meta.url));
const BATCH = 256;
const PEAK_RATE = 0.004;
const WEIGHT_DECAY = 0.3;
/** Adam's estimates are poor at first, so the rate rises over this share of the run. */
const WARM_UP = 0.03;

const [epochs, seed = 1] = Deno.args.map(Number);
const numbers = finishedShards();
const [heldOut, ...shards] = numbers.map(loadShard);
if (!(epochs > 0) || shards.length === 0) {
  console.error(
    "usage: deno task human:fit EPOCHS [SEED], after human:sample of two shards or more",
  );
  Deno.exit(2);
}

const { instance } = await WebAssembly.instantiate(await buildModule(MODULE));
const trainer = instance.exports as unknown as Trainer;
const weights = new Float32Array(trainer.memory.buffer, trainer.WEIGHTS.value, PARAMETERS);
const slot = new Int16Array(trainer.memory.buffer, trainer.SAMPLE.value);

/** Returns the mean loss and the share of hits, in words. It learns if it is given a rate. */
function runEpoch(samples: readonly Int16Array[], rateAt?: (share: number) => number): string {
  let [loss, hits] = [0, 0];
  samples.forEach((sample, index) => {
    slot.set(sample);
    loss += trainer.pass(rateAt !== undefined);
    hits += trainer.wasHit.value;
    if (rateAt && (index + 1) % BATCH === 0) {
      trainer.step(rateAt(index / samples.length), WEIGHT_DECAY);
    }
  });
  return `loss ${(loss / samples.length).toFixed(4)}, hits ${(hits / samples.length).toFixed(4)}`;
}

const rateAt = (share: number): number =>
  PEAK_RATE * Math.min(share / WARM_UP, (1 - share) / (1 - WARM_UP));

const rng = new Rng(seed);
weights.set(weights.map((_, index) => (rng.next() - 0.5) * (index < SECOND_WEIGHTS ? 0.06 : 0.5)));
const samples = shards.flat();
for (let epoch = 0; epoch < epochs; epoch++) {
  const trained = runEpoch(shuffle(samples, rng), (share) => rateAt((epoch + share) / epochs));
  console.error(`epoch ${epoch + 1} of ${epochs}: ${trained}; held out: ${runEpoch(heldOut)}`);
}
await writeFile(TARGET, [
  "// Written by `deno task human:fit`. Do not edit.\n",
  `// Shards ${numbers.join(", ")}.\n`,
  `// ${samples.length} positions, ${epochs} epochs, seed ${seed}.\n`,
  `export const HUMAN_BASE64: string = "${
    Buffer.from(packWeights(weights)).toString("base64")
  }";\n`,
]);
