// The inner loops that train the model of human moves: a module of its own, which
// `data/generators/human` compiles and runs. The loss is the cross-entropy of a softmax over moves.

import { MAX_MOVES } from "../../codes";
import {
  FIRST,
  MEASURE_ONE,
  MEASURES,
  MOVE_MEASURES,
  OUTPUT_WEIGHTS,
  PARAMETERS,
  POSITION_MEASURES,
  SECOND,
  SECOND_BIASES,
  SECOND_WEIGHTS,
} from "../../human";

const SIZE = PARAMETERS * 4;
const FIRST_SIZE = FIRST * 4;
const SECOND_SIZE = SECOND * 4;

export const WEIGHTS = memory.data(SIZE, 64);
const GRADIENTS = memory.data(SIZE, 64);
const MEANS = memory.data(SIZE, 64);
const VARIANCES = memory.data(SIZE, 64);
/** `data/generators/human/shards.ts` describes a sample's layout. */
export const SAMPLE = memory.data(MAX_MOVES * 128, 64);

/** What the position adds to the first layer of every move, and the slope of that. */
const SHARED = memory.data(FIRST_SIZE, 64);
const SHARED_SLOPES = memory.data(FIRST_SIZE, 64);
const FIRST_SUMS = memory.data(MAX_MOVES * FIRST_SIZE, 64);
const SECOND_SUMS = memory.data(MAX_MOVES * SECOND_SIZE, 64);
const FIRST_SLOPES = memory.data(FIRST_SIZE, 64);
const SECOND_SLOPES = memory.data(SECOND_SIZE, 64);
const ODDS = memory.data(MAX_MOVES * 4, 64);
/** The first layer's neurons that fire for the move at hand. */
const FIRING = memory.data(FIRST + 1, 64);

/** A move with smaller odds against the best teaches too little to be worth the time. */
const LEAST_ODDS: f32 = 0.0005;

/** Whether the move that was played had the best score in the last sample. */
export let wasHit = false;

function oddsOf(move: i32): f32 {
  return load<f32>(ODDS + 4 * move);
}

function addFour(to: usize, from: usize, factor: v128): void {
  v128.store(to, f32x4.add(v128.load(to), f32x4.mul(v128.load(from), factor)));
}

function addScaled(to: usize, from: usize, size: i32, scale: f32): void {
  const factor = f32x4.splat(scale);
  for (let at = 0; at < size; at += 64) {
    addFour(to + at, from + at, factor);
    addFour(to + at + 16, from + at + 16, factor);
    addFour(to + at + 32, from + at + 32, factor);
    addFour(to + at + 48, from + at + 48, factor);
  }
}

function dotSecond(a: usize, b: usize): f32 {
  let sum = f32x4.splat(0);
  for (let at = 0; at < SECOND_SIZE; at += 16) {
    sum = f32x4.add(sum, f32x4.mul(v128.load(a + at), v128.load(b + at)));
  }
  return f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1) + f32x4.extract_lane(sum, 2) +
    f32x4.extract_lane(sum, 3);
}

function nextRow(row: usize): usize {
  return row + 2 * (1 + load<i16>(row) + MEASURES);
}

/** Adds the weights of a row's inputs to a vector or, going back, the vector to their gradients. */
function applyRow(row: usize, firstMeasure: i32, vector: usize, isBackward: bool): void {
  const facts = load<i16>(row) as i32;
  for (let index = 0; index < facts + MEASURES; index++) {
    const word = load<i16>(row + 2 * index, 2) as i32;
    const offset = FIRST_SIZE * (index < facts ? word : firstMeasure + index - facts);
    const value: f32 = index < facts ? 1 : (word as f32) / (MEASURE_ONE as f32);
    if (isBackward) addScaled(GRADIENTS + offset, vector, FIRST_SIZE, value);
    else addScaled(vector, WEIGHTS + offset, FIRST_SIZE, value);
  }
}

/** Fills `FIRING` without a branch, which would be guessed wrong half the time. */
function listFiring(sums: usize): i32 {
  let count = 0;
  for (let neuron = 0; neuron < FIRST; neuron++) {
    store<u8>(FIRING + count, neuron);
    count += i32(load<f32>(sums + 4 * neuron) > 0);
  }
  return count;
}

function scoreMove(row: usize, move: i32): f32 {
  const first = FIRST_SUMS + move * FIRST_SIZE, second = SECOND_SUMS + move * SECOND_SIZE;
  memory.copy(first, SHARED, FIRST_SIZE);
  applyRow(row, MOVE_MEASURES, first, false);
  memory.copy(second, WEIGHTS + 4 * SECOND_BIASES, SECOND_SIZE);
  for (let index = listFiring(first) - 1; index >= 0; index--) {
    const neuron = load<u8>(FIRING + index) as i32;
    const weights = WEIGHTS + 4 * SECOND_WEIGHTS + neuron * SECOND_SIZE;
    addScaled(second, weights, SECOND_SIZE, load<f32>(first + 4 * neuron));
  }
  for (let at = second; at < second + SECOND_SIZE; at += 16) {
    v128.store(at, f32x4.pmax(v128.load(at), f32x4.splat(0)));
  }
  return dotSecond(second, WEIGHTS + 4 * OUTPUT_WEIGHTS);
}

function propagateBack(row: usize, move: i32, slope: f32): void {
  const first = FIRST_SUMS + move * FIRST_SIZE, second = SECOND_SUMS + move * SECOND_SIZE;
  addScaled(GRADIENTS + 4 * OUTPUT_WEIGHTS, second, SECOND_SIZE, slope);
  for (let at = 0; at < SECOND_SIZE; at += 16) {
    const slopes = f32x4.mul(v128.load(WEIGHTS + 4 * OUTPUT_WEIGHTS + at), f32x4.splat(slope));
    const fires = f32x4.gt(v128.load(second + at), f32x4.splat(0));
    v128.store(SECOND_SLOPES + at, v128.and(slopes, fires));
  }
  addScaled(GRADIENTS + 4 * SECOND_BIASES, SECOND_SLOPES, SECOND_SIZE, 1);
  memory.fill(FIRST_SLOPES, 0, FIRST_SIZE);
  for (let index = listFiring(first) - 1; index >= 0; index--) {
    const neuron = load<u8>(FIRING + index) as i32;
    const offset = 4 * SECOND_WEIGHTS + neuron * SECOND_SIZE;
    addScaled(GRADIENTS + offset, SECOND_SLOPES, SECOND_SIZE, load<f32>(first + 4 * neuron));
    store<f32>(FIRST_SLOPES + 4 * neuron, dotSecond(WEIGHTS + offset, SECOND_SLOPES));
  }
  applyRow(row, MOVE_MEASURES, FIRST_SLOPES, true);
  addScaled(SHARED_SLOPES, FIRST_SLOPES, FIRST_SIZE, 1);
}

/** Turns the scores into odds against the best, and returns their sum. */
function scoreMoves(position: usize, moves: i32): f32 {
  memory.fill(SHARED, 0, FIRST_SIZE);
  applyRow(position, POSITION_MEASURES, SHARED, false);
  let best = f32.NEGATIVE_INFINITY;
  for (let move = 0, row = nextRow(position); move < moves; move++, row = nextRow(row)) {
    const score = scoreMove(row, move);
    store<f32>(ODDS + 4 * move, score);
    best = max(best, score);
  }
  let total: f32 = 0;
  for (let move = 0; move < moves; move++) {
    store<f32>(ODDS + 4 * move, Mathf.exp(oddsOf(move) - best));
    total += oddsOf(move);
  }
  return total;
}

/** The slopes of the moves that are kept must add up to 0, or all scores would drift. */
function learn(position: usize, moves: i32, played: i32): void {
  let total: f32 = 0;
  for (let move = 0; move < moves; move++) {
    if (move == played || oddsOf(move) >= LEAST_ODDS) total += oddsOf(move);
  }
  memory.fill(SHARED_SLOPES, 0, FIRST_SIZE);
  for (let move = 0, row = nextRow(position); move < moves; move++, row = nextRow(row)) {
    if (move != played && oddsOf(move) < LEAST_ODDS) continue;
    propagateBack(row, move, oddsOf(move) / total - f32(move == played));
  }
  applyRow(position, POSITION_MEASURES, SHARED_SLOPES, true);
}

/** Returns the loss of the sample at `SAMPLE`, and adds to the gradients if it is to learn. */
export function pass(learns: bool): f32 {
  const moves = load<i16>(SAMPLE) as i32, played = load<i16>(SAMPLE, 2) as i32;
  const total = scoreMoves(SAMPLE + 4, moves);
  wasHit = oddsOf(played) == 1;
  if (learns) learn(SAMPLE + 4, moves, played);
  return -Mathf.log(oddsOf(played) / total);
}

function blend(old: v128, fresh: v128, share: f32): v128 {
  return f32x4.add(old, f32x4.mul(f32x4.sub(fresh, old), f32x4.splat(share)));
}

/** A step of AdamW, which clears the gradients. */
export function step(rate: f32, decay: f32): void {
  // These keep the moments of an unused input from becoming subnormal, which is slow.
  const tiny = f32x4.splat(1e-12), floor = f32x4.splat(1e-3);
  for (let at = 0; at < SIZE; at += 16) {
    const gradient = f32x4.add(v128.load(GRADIENTS + at), tiny);
    const mean = blend(v128.load(MEANS + at), gradient, 0.1);
    const variance = blend(v128.load(VARIANCES + at), f32x4.mul(gradient, gradient), 0.005);
    const change = f32x4.div(mean, f32x4.add(f32x4.sqrt(variance), floor));
    const kept = f32x4.mul(v128.load(WEIGHTS + at), f32x4.splat(1 - rate * decay));
    v128.store(WEIGHTS + at, f32x4.sub(kept, f32x4.mul(change, f32x4.splat(rate))));
    v128.store(MEANS + at, mean);
    v128.store(VARIANCES + at, variance);
    v128.store(GRADIENTS + at, f32x4.splat(0));
  }
}
