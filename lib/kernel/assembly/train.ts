// The trainer's inner loops: a module of its own, which `data/generators/train` compiles and runs.

import { COLOR_SHIFT, KING } from "../codes";
import { HIDDEN_BIASES, NEURONS, OUTPUT_BIASES, OUTPUT_WEIGHTS, PARAMETERS } from "../network";
import { inputIndex, outputBucket, perspectiveMask } from "./inputs";

export const BATCH = 4096;
/** `data/generators/train/samples.ts` describes a sample's layout. */
const SAMPLE_SIZE = 26;
const PIECES_OFFSET = 8;
const SCORE_OFFSET = 24;

/** The centipawns of an output of 1. */
export const OUTPUT_SCALE = 400;
/** The loss compares winning chances on two scales, so that large leads still differ. */
const SHARP_CP: f32 = 160;
const BLUNT_CP: f32 = 640;

const ROW = NEURONS * 4;
const SIZE = PARAMETERS * 4;

/** The weights, then Adam's two moments: all that a checkpoint needs. */
export const STATE = memory.data(3 * SIZE, 64);
const GRADIENTS = memory.data(SIZE, 64);
export const SAMPLES = memory.data(BATCH * SAMPLE_SIZE);

/** For each perspective: the offsets of its rows, the biases first; its sums; their gradients. */
const ROWS_SIZE = 33 * 4;
const ROWS = memory.data(2 * ROWS_SIZE);
const SUMS = memory.data(2 * ROW, 64);
const SLOPES = memory.data(2 * ROW, 64);

function pieceAt(sample: usize, index: i32): i32 {
  return (load<u8>(sample + (index >> 1), PIECES_OFFSET) >> (4 * (index & 1))) & 15;
}

function listRows(sample: usize, color: i32): void {
  const occupied = load<u64>(sample);
  let perspective = 0;
  for (let rest = occupied, index = 0; rest; rest &= rest - 1, index++) {
    const isKing = pieceAt(sample, index) == (KING | (color << COLOR_SHIFT));
    perspective = select(perspectiveMask(color, ctz(rest) as i32), perspective, isKing);
  }
  const list = ROWS + color * ROWS_SIZE;
  store<i32>(list, HIDDEN_BIASES * 4);
  for (let rest = occupied, index = 0; rest; rest &= rest - 1, index++) {
    store<i32>(
      list + index * 4,
      inputIndex(pieceAt(sample, index), ctz(rest) as i32, perspective) * ROW,
      4,
    );
  }
}

/** Sums the listed rows, eight vectors at a time so that they stay in registers. */
function sumRows(list: usize, count: i32, sums: usize): void {
  for (let at = 0; at < ROW; at += 128) {
    let a = f32x4.splat(0), b = a, c = a, d = a, e = a, f = a, g = a, h = a;
    for (let index = 0; index < count; index++) {
      const row = STATE + load<i32>(list + index * 4) + at;
      a = f32x4.add(a, v128.load(row, 0));
      b = f32x4.add(b, v128.load(row, 16));
      c = f32x4.add(c, v128.load(row, 32));
      d = f32x4.add(d, v128.load(row, 48));
      e = f32x4.add(e, v128.load(row, 64));
      f = f32x4.add(f, v128.load(row, 80));
      g = f32x4.add(g, v128.load(row, 96));
      h = f32x4.add(h, v128.load(row, 112));
    }
    const to = sums + at;
    v128.store(to, a, 0), v128.store(to, b, 16), v128.store(to, c, 32), v128.store(to, d, 48);
    v128.store(to, e, 64), v128.store(to, f, 80), v128.store(to, g, 96), v128.store(to, h, 112);
  }
}

function addTo(address: usize, vector: v128): void {
  v128.store(address, f32x4.add(v128.load(address), vector));
}

function spreadOverRows(list: usize, count: i32, slopes: usize): void {
  for (let at = 0; at < ROW; at += 128) {
    const from = slopes + at;
    const a = v128.load(from, 0), b = v128.load(from, 16);
    const c = v128.load(from, 32), d = v128.load(from, 48);
    const e = v128.load(from, 64), f = v128.load(from, 80);
    const g = v128.load(from, 96), h = v128.load(from, 112);
    for (let index = 0; index < count; index++) {
      const row = GRADIENTS + load<i32>(list + index * 4) + at;
      addTo(row, a), addTo(row + 16, b), addTo(row + 32, c), addTo(row + 48, d);
      addTo(row + 64, e), addTo(row + 80, f), addTo(row + 96, g), addTo(row + 112, h);
    }
  }
}

function clipped(sum: v128): v128 {
  return f32x4.pmin(f32x4.pmax(sum, f32x4.splat(0)), f32x4.splat(1));
}

function outputOffset(men: i32): i32 {
  return OUTPUT_WEIGHTS * 4 + outputBucket(men) * 2 * ROW;
}

function forward(sample: usize, men: i32): f32 {
  for (let color = 0; color < 2; color++) {
    listRows(sample, color);
    sumRows(ROWS + color * ROWS_SIZE, men + 1, SUMS + color * ROW);
  }
  const weights = STATE + outputOffset(men);
  let lanes = f32x4.splat(0);
  for (let at = 0; at < 2 * ROW; at += 16) {
    const level = clipped(v128.load(SUMS + at));
    lanes = f32x4.add(lanes, f32x4.mul(f32x4.mul(level, level), v128.load(weights + at)));
  }
  return f32x4.extract_lane(lanes, 0) + f32x4.extract_lane(lanes, 1) +
    f32x4.extract_lane(lanes, 2) + f32x4.extract_lane(lanes, 3) +
    load<f32>(STATE + (OUTPUT_BIASES + outputBucket(men)) * 4);
}

function backward(men: i32, slope: f32): void {
  const offset = outputOffset(men);
  for (let at = 0; at < 2 * ROW; at += 16) {
    const level = clipped(v128.load(SUMS + at));
    const scaled = f32x4.mul(level, f32x4.splat(slope));
    addTo(GRADIENTS + offset + at, f32x4.mul(scaled, level));
    const inner = f32x4.mul(f32x4.add(scaled, scaled), v128.load(STATE + offset + at));
    v128.store(SLOPES + at, v128.and(inner, f32x4.lt(level, f32x4.splat(1))));
  }
  const bias = GRADIENTS + (OUTPUT_BIASES + outputBucket(men)) * 4;
  store<f32>(bias, load<f32>(bias) + slope);
  for (let color = 0; color < 2; color++) {
    spreadOverRows(ROWS + color * ROWS_SIZE, men + 1, SLOPES + color * ROW);
  }
}

function winningChance(cp: f32, scale: f32): f32 {
  return 1 / (1 + Mathf.exp(-cp / scale));
}

/** The summed loss of the first `count` samples. With `learns`, their gradients are gathered. */
export function pass(count: i32, learns: bool): f64 {
  let loss: f64 = 0;
  for (let sample = SAMPLES; count > 0; count--, sample += SAMPLE_SIZE) {
    const men = popcnt(load<u64>(sample)) as i32;
    const cp = forward(sample, men) * (OUTPUT_SCALE as f32);
    const label = load<i16>(sample, SCORE_OFFSET) as f32;
    const sharp = winningChance(cp, SHARP_CP), sharpError = sharp - winningChance(label, SHARP_CP);
    const blunt = winningChance(cp, BLUNT_CP), bluntError = blunt - winningChance(label, BLUNT_CP);
    loss += sharpError * sharpError + bluntError * bluntError;
    const slope = sharpError * sharp * (1 - sharp) / SHARP_CP +
      bluntError * blunt * (1 - blunt) / BLUNT_CP;
    if (learns) backward(men, slope * (OUTPUT_SCALE as f32));
  }
  return loss;
}

function updateMoment(address: usize, latest: v128, share: f32): v128 {
  const old = v128.load(address);
  // The tiny term keeps an unused input's moments from becoming denormal, which is slow.
  const change = f32x4.mul(
    f32x4.sub(f32x4.add(latest, f32x4.splat(1e-20)), old),
    f32x4.splat(share),
  );
  v128.store(address, f32x4.add(old, change));
  return v128.load(address);
}

/** One step of AdamW, which uses up the gradients. */
export function step(rate: f32, decay: f32): void {
  for (let at = 0; at < SIZE; at += 16) {
    const gradient = v128.load(GRADIENTS + at);
    v128.store(GRADIENTS + at, f32x4.splat(0));
    const mean = updateMoment(STATE + SIZE + at, gradient, 0.1);
    const spread = updateMoment(STATE + 2 * SIZE + at, f32x4.mul(gradient, gradient), 0.001);
    const direction = f32x4.div(mean, f32x4.add(f32x4.sqrt(spread), f32x4.splat(1e-5)));
    const kept = f32x4.mul(v128.load(STATE + at), f32x4.splat(1 - rate * decay));
    v128.store(STATE + at, f32x4.sub(kept, f32x4.mul(direction, f32x4.splat(rate))));
  }
}
