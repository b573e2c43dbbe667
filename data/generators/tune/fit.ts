// Fits the hand-written evaluation's weights to labelled positions, and writes them into the
// engine. The error is taken in winning chances, so that lopsided positions count for little.

import { countFeatures, taperWeights } from "../../../lib/engine/evaluation.ts";
import { BLACK, WHITE } from "../../../lib/kernel/codes.ts";
import {
  CORNERING,
  FEATURES,
  KING_PLACEMENT,
  MATERIAL,
  MOBILITY,
  MOBILITY_STEPS,
  PLACEMENT,
  TEMPO,
} from "../../../lib/kernel/features.ts";
import { STEEPNESS } from "../../../lib/review/scoring.ts";
import { loadBoard, Position } from "../../../lib/rules/position.ts";

interface Sample {
  /** Each feature that the sides do not have alike, then White's surplus of it. */
  readonly surplus: Int16Array;
  readonly middlegame: number;
  readonly endgame: number;
  /** White's winning chance, by the label. */
  readonly chance: number;
}

const TARGET = new URL("../../../lib/engine/weights.generated.ts", import.meta.url);
const EPOCHS = 24;
const BATCH = 4096;
const HELD_OUT = 0.05;
/** Pulls rare features toward zero. */
const DECAY = 2e-9;
const INITIAL_MATERIAL = [100, 350, 370, 550, 1050];
/**
 * These weights are set by hand. The labels of won endings say nothing of how to mate, and after a
 * random move the turn is worth more than it is in play.
 */
const FIXED = new Map([[CORNERING, 20], [CORNERING + 1, 14], [TEMPO, 20]]);

const winningChance = (cp: number): number => 1 / (1 + Math.exp(-STEEPNESS * cp));
const frequency = new Float64Array(FEATURES);

function parseSample(line: string): Sample {
  const [fen, score] = line.split("\t");
  const position = Position.fromFen(fen);
  const cp = position.turn === "white" ? Number(score) : -Number(score);
  const board = loadBoard(position);
  const [white, black] = countFeatures(board);
  const surplus: number[] = [];
  for (let feature = 0; feature < FEATURES; feature++) {
    frequency[feature] += white[feature] + black[feature];
    if (white[feature] !== black[feature]) surplus.push(feature, white[feature] - black[feature]);
  }
  const [middlegame, endgame] = taperWeights(board, cp >= 0 ? WHITE : BLACK);
  return { surplus: Int16Array.from(surplus), middlegame, endgame, chance: winningChance(cp) };
}

/** `weights` holds each feature's middlegame weight and then its endgame weight. */
function predict({ surplus, middlegame, endgame }: Sample, weights: Float64Array): number {
  let cp = 0;
  for (let at = 0; at < surplus.length; at += 2) {
    cp += surplus[at + 1] *
      (middlegame * weights[2 * surplus[at]] + endgame * weights[2 * surplus[at] + 1]);
  }
  return winningChance(cp);
}

function computeGradient(batch: readonly Sample[], weights: Float64Array): Float64Array {
  const gradient = weights.map((weight, index) => index < 2 * PLACEMENT ? 0 : DECAY * weight);
  for (const sample of batch) {
    const chance = predict(sample, weights);
    const slope = (chance - sample.chance) * chance * (1 - chance) * STEEPNESS / batch.length;
    const { surplus, middlegame, endgame } = sample;
    for (let at = 0; at < surplus.length; at += 2) {
      gradient[2 * surplus[at]] += slope * surplus[at + 1] * middlegame;
      gradient[2 * surplus[at] + 1] += slope * surplus[at + 1] * endgame;
    }
  }
  return gradient;
}

/** Fits the weights by Adam, with a learning rate that falls to zero. */
function fit(samples: readonly Sample[]): Float64Array {
  const weights = new Float64Array(2 * FEATURES);
  INITIAL_MATERIAL.forEach((value, role) =>
    weights.fill(value, 2 * (MATERIAL + role), 2 * (MATERIAL + role + 1))
  );
  for (const [feature, value] of FIXED) weights.fill(value, 2 * feature, 2 * feature + 2);
  const [mean, spread] = [new Float64Array(weights.length), new Float64Array(weights.length)];
  const batches = Math.ceil(samples.length / BATCH);
  const dealt = Array.from(
    { length: batches },
    (_, batch) => samples.filter((_, index) => index % batches === batch),
  );
  for (let step = 0; step < EPOCHS * batches; step++) {
    const rate = 1.5 * (1 - step / (EPOCHS * batches));
    computeGradient(dealt[step % batches], weights).forEach((slope, index) => {
      mean[index] += 0.1 * (slope - mean[index]);
      spread[index] += 0.01 * (slope * slope - spread[index]);
      if (!FIXED.has(index >> 1)) {
        weights[index] -= rate * mean[index] / (Math.sqrt(spread[index]) + 1e-12);
      }
    });
  }
  return weights;
}

/**
 * Moves a table's average into its piece's material, which changes no score and makes both
 * readable.
 */
function centreTable(weights: number[], table: number, length: number, material?: number): void {
  const features = Array.from({ length }, (_, index) => table + index).filter((feature) =>
    frequency[feature] > 0
  );
  const total = (of: (feature: number) => number) =>
    features.reduce((sum, feature) => sum + of(feature) * frequency[feature], 0);
  const average = total((feature) => weights[feature]) / total(() => 1);
  for (const feature of features) weights[feature] -= average;
  if (material !== undefined) weights[material] += average;
}

function formatWeights(name: string, fitted: Float64Array, phase: number): string {
  const weights = [...fitted].filter((_, index) => index % 2 === phase);
  centreTable(weights, KING_PLACEMENT, 64);
  for (let role = 0; role < 5; role++) {
    centreTable(weights, PLACEMENT + role * 64, 64, MATERIAL + role);
    if (role > 0) {
      centreTable(weights, MOBILITY + (role - 1) * MOBILITY_STEPS, MOBILITY_STEPS, MATERIAL + role);
    }
  }
  const rows = weights.map((weight) => Math.round(weight) || 0).join(", ").replace(
    /((?:\S+ ){15}\S+) /g,
    "$1\n  ",
  );
  return `export const ${name}: readonly number[] = [\n  ${rows},\n];\n`;
}

if (Deno.args.length !== 1) {
  console.error("usage: deno task tune:fit LABELS");
  Deno.exit(2);
}
const samples = Deno.readTextFileSync(Deno.args[0]).trimEnd().split("\n").map(parseSample);
const heldOut = samples.splice(0, samples.length * HELD_OUT);
const weights = fit(samples);
const squares = heldOut.reduce(
  (sum, sample) => sum + (predict(sample, weights) - sample.chance) ** 2,
  0,
);
console.log(
  `${samples.length} positions; held-out error ${
    (100 * Math.sqrt(squares / heldOut.length)).toFixed(2)
  } points of winning chance`,
);
Deno.writeTextFileSync(
  TARGET,
  `// Fitted by \`deno task tune:fit\`, in the order of lib/kernel/features.ts. Do not edit.\n\n` +
    `${formatWeights("MIDDLEGAME", weights, 0)}\n${formatWeights("ENDGAME", weights, 1)}`,
);
