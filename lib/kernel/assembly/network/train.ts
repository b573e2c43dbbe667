// The trainer's inner loops: a module of its own, which `data/generators/train` compiles and runs.
//
// Neighbouring samples differ by a move or two, so the hidden layer is updated from one to the next
// as in a search. So are its gradients: an input's gradient is the sum of the slopes of the samples
// that have it, which is the running sum when it leaves less the running sum when it came.

import { COLOR_SHIFT, KING, SQUARE_MASK } from "../../codes";
import {
  HIDDEN_BIASES,
  KING_BUCKETS,
  NEURONS,
  OUTPUT_BIASES,
  OUTPUT_WEIGHTS,
  PARAMETERS,
  PIECE_SQUARES,
} from "../../network";
import { lsb, popCount, withoutLsb } from "../bits";
import { inputIndex, outputBucket, perspectiveOf } from "./inputs";

export const BATCH = 8192;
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
const BUCKET_SIZE = PIECE_SQUARES * ROW;
const SIZE = PARAMETERS * 4;
/** Adam keeps two moments for each weight, and for what the king buckets have in common. */
const MOMENTS_SIZE = 2 * (SIZE + BUCKET_SIZE);

/** The weights, then the moments: all that a checkpoint needs. */
export const STATE_LENGTH = (SIZE + MOMENTS_SIZE) / 4;
export const STATE = memory.data(SIZE + MOMENTS_SIZE, 64);
const GRADIENTS = memory.data(SIZE, 64);
export const SAMPLES = memory.data(BATCH * SAMPLE_SIZE);
/** What the network said of each sample of the last pass, in centipawns. */
export const OUTPUTS = memory.data(BATCH * 4);

/** A view is what one side sees: for each square, 1 more than its input, or 0 if it is empty. */
const VIEW_SIZE = 64 * 2;
const VIEWS = memory.data(2 * VIEW_SIZE, 64);
const EMPTY_VIEW = memory.data(VIEW_SIZE, 64);

/** A chain follows one view from sample to sample, with its neurons' sums and summed slopes. */
const SUMS = VIEW_SIZE;
const SLOPES = SUMS + ROW;
const CHAIN_SIZE = SLOPES + ROW;
const CHAINS = memory.data(2 * CHAIN_SIZE, 64);

function pieceAt(sample: usize, index: i32): i32 {
  return (load<u8>(sample + (index >> 1), PIECES_OFFSET) >> (4 * (index & 1))) & 15;
}

function fillView(view: usize, sample: usize, color: i32): void {
  const occupied = load<u64>(sample);
  let king = 0;
  for (let rest = occupied, index = 0; rest; rest = withoutLsb(rest), index++) {
    king = select(lsb(rest), king, pieceAt(sample, index) == (KING | (color << COLOR_SHIFT)));
  }
  const perspective = perspectiveOf(color, king);
  for (let at = 0; at < VIEW_SIZE; at += 16) v128.store(view + at, i16x8.splat(0));
  for (let rest = occupied, index = 0; rest; rest = withoutLsb(rest), index++) {
    const input = inputIndex(pieceAt(sample, index), lsb(rest), perspective);
    store<u16>(view + 2 * (input & SQUARE_MASK), input + 1);
  }
}

function differingSquares(a: usize, b: usize): u64 {
  let squares: u64 = 0;
  for (let at = 0; at < VIEW_SIZE; at += 16) {
    squares |= (i16x8.bitmask(i16x8.ne(v128.load(a + at), v128.load(b + at))) as u64) << (at >> 1);
  }
  return squares;
}

function addTo(address: usize, vector: v128): void {
  v128.store(address, f32x4.add(v128.load(address), vector));
}

function subtractFrom(address: usize, vector: v128): void {
  v128.store(address, f32x4.sub(v128.load(address), vector));
}

function addRow(to: usize, from: usize): void {
  for (const end = from + ROW; from < end; from += 64, to += 64) {
    addTo(to, v128.load(from)), addTo(to + 16, v128.load(from, 16));
    addTo(to + 32, v128.load(from, 32)), addTo(to + 48, v128.load(from, 48));
  }
}

function subtractRow(to: usize, from: usize): void {
  for (const end = from + ROW; from < end; from += 64, to += 64) {
    subtractFrom(to, v128.load(from)), subtractFrom(to + 16, v128.load(from, 16));
    subtractFrom(to + 32, v128.load(from, 32)), subtractFrom(to + 48, v128.load(from, 48));
  }
}

/** The offset of the row of a view's square, which is negative if the square is empty. */
function rowAt(view: usize, square: i32): i32 {
  return (load<u16>(view + 2 * square) as i32 - 1) * ROW;
}

function occupiedSquares(view: usize): u64 {
  return differingSquares(view, EMPTY_VIEW);
}

/** Hands a chain's slopes to the gradients, and leaves it with an empty board. */
function endChain(chain: usize): void {
  for (let rest = occupiedSquares(chain); rest; rest = withoutLsb(rest)) {
    addRow(GRADIENTS + rowAt(chain, lsb(rest)), chain + SLOPES);
  }
  addRow(GRADIENTS + HIDDEN_BIASES * 4, chain + SLOPES);
  memory.fill(chain, 0, CHAIN_SIZE);
}

function restartChain(chain: usize, view: usize): void {
  endChain(chain);
  addRow(chain + SUMS, STATE + HIDDEN_BIASES * 4);
  for (let rest = occupiedSquares(view); rest; rest = withoutLsb(rest)) {
    addRow(chain + SUMS, STATE + rowAt(view, lsb(rest)));
  }
}

function changeInput(chain: usize, leaving: i32, coming: i32): void {
  if (leaving >= 0) {
    subtractRow(chain + SUMS, STATE + leaving);
    addRow(GRADIENTS + leaving, chain + SLOPES);
  }
  if (coming >= 0) {
    addRow(chain + SUMS, STATE + coming);
    subtractRow(GRADIENTS + coming, chain + SLOPES);
  }
}

function advanceChain(chain: usize, view: usize, men: i32): void {
  const changed = differingSquares(chain, view);
  if (popCount(changed) >= men) restartChain(chain, view);
  else {
    for (let rest = changed; rest; rest = withoutLsb(rest)) {
      changeInput(chain, rowAt(chain, lsb(rest)), rowAt(view, lsb(rest)));
    }
  }
  for (let at = 0; at < VIEW_SIZE; at += 16) v128.store(chain + at, v128.load(view + at));
}

function clipped(sum: v128): v128 {
  return f32x4.pmin(f32x4.pmax(sum, f32x4.splat(0)), f32x4.splat(1));
}

function weighActivations(chain: usize, weights: usize): f32 {
  let even = f32x4.splat(0), odd = even;
  for (let at = 0; at < ROW; at += 32) {
    const a = clipped(v128.load(chain + at, SUMS)), b = clipped(v128.load(chain + at, SUMS + 16));
    even = f32x4.add(even, f32x4.mul(f32x4.mul(a, a), v128.load(STATE + weights + at)));
    odd = f32x4.add(odd, f32x4.mul(f32x4.mul(b, b), v128.load(STATE + weights + at, 16)));
  }
  const lanes = f32x4.add(even, odd);
  return f32x4.extract_lane(lanes, 0) + f32x4.extract_lane(lanes, 1) +
    f32x4.extract_lane(lanes, 2) + f32x4.extract_lane(lanes, 3);
}

function propagateSlope(chain: usize, weights: usize, slope: f32): void {
  for (let at = 0; at < ROW; at += 16) {
    const level = clipped(v128.load(chain + at, SUMS));
    const scaled = f32x4.mul(level, f32x4.splat(slope));
    addTo(GRADIENTS + weights + at, f32x4.mul(scaled, level));
    const inner = f32x4.mul(f32x4.add(scaled, scaled), v128.load(STATE + weights + at));
    addTo(chain + SLOPES + at, v128.and(inner, f32x4.lt(level, f32x4.splat(1))));
  }
}

function winningChance(cp: f32, scale: f32): f32 {
  return 1 / (1 + Mathf.exp(-cp / scale));
}

/** Returns a sample's loss. With `learns`, its gradients are gathered. */
function passSample(index: i32, learns: bool): f32 {
  const sample = SAMPLES + index * SAMPLE_SIZE;
  const men = popCount(load<u64>(sample));
  fillView(VIEWS, sample, 0);
  fillView(VIEWS + VIEW_SIZE, sample, 1);
  // The side to move takes the chain that is nearer to its view.
  const swaps = popCount(differingSquares(CHAINS + CHAIN_SIZE, VIEWS)) <
    popCount(differingSquares(CHAINS, VIEWS));
  const ours = CHAINS + select(CHAIN_SIZE, 0, swaps),
    theirs = CHAINS + select(0, CHAIN_SIZE, swaps);
  advanceChain(ours, VIEWS, men);
  advanceChain(theirs, VIEWS + VIEW_SIZE, men);

  const weights = OUTPUT_WEIGHTS * 4 + outputBucket(men) * 2 * ROW;
  const bias = (OUTPUT_BIASES + outputBucket(men)) * 4;
  const cp = (OUTPUT_SCALE as f32) *
    (weighActivations(ours, weights) + weighActivations(theirs, weights + ROW) +
      load<f32>(STATE + bias));
  store<f32>(OUTPUTS + 4 * index, cp);

  const label = load<i16>(sample, SCORE_OFFSET) as f32;
  const sharp = winningChance(cp, SHARP_CP), sharpError = sharp - winningChance(label, SHARP_CP);
  const blunt = winningChance(cp, BLUNT_CP), bluntError = blunt - winningChance(label, BLUNT_CP);
  if (learns) {
    const slope = (OUTPUT_SCALE as f32) *
      (sharpError * sharp * (1 - sharp) / SHARP_CP + bluntError * blunt * (1 - blunt) / BLUNT_CP);
    propagateSlope(ours, weights, slope);
    propagateSlope(theirs, weights + ROW, slope);
    store<f32>(GRADIENTS + bias, load<f32>(GRADIENTS + bias) + slope);
  }
  return sharpError * sharpError + bluntError * bluntError;
}

/** Returns the summed loss of the first `count` samples. */
export function pass(count: i32, learns: bool): f64 {
  let loss: f64 = 0;
  for (let index = 0; index < count; index++) loss += passSample(index, learns);
  endChain(CHAINS);
  endChain(CHAINS + CHAIN_SIZE);
  return loss;
}

function updateMoment(address: usize, latest: v128, share: f32): v128 {
  // The tiny term keeps an unused input's moments from becoming denormal, which is slow.
  const change = f32x4.sub(f32x4.add(latest, f32x4.splat(1e-20)), v128.load(address));
  addTo(address, f32x4.mul(change, f32x4.splat(share)));
  return v128.load(address);
}

/** Adam's direction for the weights at an offset. */
function descend(at: i32, gradient: v128): v128 {
  const mean = updateMoment(STATE + SIZE + 2 * at, gradient, 0.1);
  const spread = updateMoment(STATE + SIZE + 2 * at + 16, f32x4.mul(gradient, gradient), 0.001);
  return f32x4.div(mean, f32x4.add(f32x4.sqrt(spread), f32x4.splat(1e-5)));
}

function stepWeights(at: i32, shared: v128, rate: f32, decay: f32): void {
  const direction = f32x4.add(descend(at, v128.load(GRADIENTS + at)), shared);
  v128.store(GRADIENTS + at, f32x4.splat(0));
  const kept = f32x4.mul(v128.load(STATE + at), f32x4.splat(1 - rate * decay));
  v128.store(STATE + at, f32x4.sub(kept, f32x4.mul(direction, f32x4.splat(rate))));
}

/** What a king bucket learns by itself counts for this much beside what all learn together. */
const OWN_SHARE: f32 = 0.5;

/** One step of AdamW, which uses up the gradients. The king buckets also take a step together. */
export function step(rate: f32, decay: f32): void {
  for (let at = 0; at < BUCKET_SIZE; at += 16) {
    let gradient = f32x4.splat(0);
    for (let bucket = 0; bucket < KING_BUCKETS; bucket++) {
      gradient = f32x4.add(gradient, v128.load(GRADIENTS + bucket * BUCKET_SIZE + at));
    }
    const shared = f32x4.mul(descend(SIZE + at, gradient), f32x4.splat(1 / OWN_SHARE));
    for (let bucket = 0; bucket < KING_BUCKETS; bucket++) {
      stepWeights(bucket * BUCKET_SIZE + at, shared, rate * OWN_SHARE, decay / OWN_SHARE);
    }
  }
  for (let at = HIDDEN_BIASES * 4; at < SIZE; at += 16) {
    stepWeights(at, f32x4.splat(0), rate, decay);
  }
}
