// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// The evaluation network (NNUE). Each ply keeps an accumulator, which is the hidden layer's sums,
// with the board that it stands for. An update goes by the squares on which two boards differ, so
// no kind of move needs a case of its own.

import { BLACK, MAX_PLY, WHITE } from "../codes";
import {
  FULL_ACTIVATION,
  HIDDEN_BIASES,
  NEURONS,
  OUTPUT_BIASES,
  OUTPUT_DIVISORS,
  OUTPUT_WEIGHTS,
  PARAMETERS,
} from "../network";
import { lsb, popCount, withoutLsb } from "./bits";
import { Board, BOARD_SIZE, MAILBOX } from "./board";
import { inputIndex, outputBucket, perspectiveMask } from "./inputs";

/** The network's parameters, of 16 bits each. */
export const NETWORK = memory.data(PARAMETERS * 2, 64);

const ROW = NEURONS * 2;
/** A slot is a board, then White's accumulator and Black's. An empty board marks an unused slot. */
const ACCUMULATORS: usize = (BOARD_SIZE + 63) & ~63;
const SLOT: usize = ACCUMULATORS + 2 * ROW;
const SLOTS = memory.data((MAX_PLY + 1) * (SLOT as i32), 64);

/** The addresses of the rows that an update adds and takes away. */
const ADDED = memory.data(64 * 4);
const REMOVED = memory.data(64 * 4);

function slotAt(ply: i32): Board {
  return changetype<Board>(SLOTS + ply * SLOT);
}

function accumulator(slot: Board, color: i32): usize {
  return changetype<usize>(slot) + ACCUMULATORS + color * ROW;
}

function differingSquares(a: Board, b: Board): u64 {
  let squares: u64 = 0;
  for (let at = 0; at < 64; at += 16) {
    const ours = v128.load(changetype<usize>(a) + at, MAILBOX);
    const theirs = v128.load(changetype<usize>(b) + at, MAILBOX);
    squares |= (i8x16.bitmask(i8x16.ne(ours, theirs)) as u64) << at;
  }
  return squares;
}

/** Adds and subtracts the listed rows, four vectors at a time so that they stay in registers. */
function applyRows(from: usize, to: usize, added: i32, removed: i32): void {
  for (let at = 0; at < ROW; at += 64) {
    let a = v128.load(from + at, 0);
    let b = v128.load(from + at, 16);
    let c = v128.load(from + at, 32);
    let d = v128.load(from + at, 48);
    for (let index = 0; index < added; index++) {
      const row = load<usize>(ADDED + index * 4) + at;
      a = i16x8.add(a, v128.load(row, 0));
      b = i16x8.add(b, v128.load(row, 16));
      c = i16x8.add(c, v128.load(row, 32));
      d = i16x8.add(d, v128.load(row, 48));
    }
    for (let index = 0; index < removed; index++) {
      const row = load<usize>(REMOVED + index * 4) + at;
      a = i16x8.sub(a, v128.load(row, 0));
      b = i16x8.sub(b, v128.load(row, 16));
      c = i16x8.sub(c, v128.load(row, 32));
      d = i16x8.sub(d, v128.load(row, 48));
    }
    v128.store(to + at, a, 0);
    v128.store(to + at, b, 16);
    v128.store(to + at, c, 32);
    v128.store(to + at, d, 48);
  }
}

/** Lists the rows of the men on some squares, and counts them. */
function listRows(list: usize, board: Board, squares: u64, perspective: i32): i32 {
  let count = 0;
  for (let rest = squares & board.occupied; rest; rest = withoutLsb(rest)) {
    const square = lsb(rest);
    store<usize>(
      list + 4 * count++,
      NETWORK + inputIndex(board.pieceOn(square), square, perspective) * ROW,
    );
  }
  return count;
}

function updateSide(previous: Board, board: Board, slot: Board, changed: u64, color: i32): void {
  const perspective = perspectiveMask(color, board.king(color));
  if (previous.kings && perspectiveMask(color, previous.king(color)) == perspective) {
    const added = listRows(ADDED, board, changed, perspective);
    const removed = listRows(REMOVED, previous, changed, perspective);
    applyRows(accumulator(previous, color), accumulator(slot, color), added, removed);
  } else {
    const all = listRows(ADDED, board, board.occupied, perspective);
    applyRows(NETWORK + HIDDEN_BIASES * 2, accumulator(slot, color), all, 0);
  }
}

/** Updates a slot from any other. It is quick if `previous` holds the position one move earlier. */
function update(previous: Board, board: Board, slot: Board): void {
  const changed = differingSquares(previous, board);
  for (let color = WHITE; color <= BLACK; color++) {
    updateSide(previous, board, slot, changed, color);
  }
  slot.copyFrom(board);
}

function activateAndWeigh(sums: usize, weights: usize, at: i32): v128 {
  const positive = i16x8.max_s(v128.load(sums + at), i16x8.splat(0));
  const clipped = i16x8.min_s(positive, i16x8.splat(FULL_ACTIVATION as i16));
  return i32x4.dot_i16x8_s(i16x8.mul(clipped, v128.load(weights + at)), clipped);
}

function output(slot: Board): i32 {
  const bucket = outputBucket(popCount(slot.occupied));
  const weights = NETWORK + OUTPUT_WEIGHTS * 2 + bucket * 2 * ROW;
  const ours = accumulator(slot, slot.turn);
  const theirs = accumulator(slot, slot.turn ^ 1);
  let lanes = i32x4.splat(0);
  for (let at = 0; at < ROW; at += 16) {
    lanes = i32x4.add(
      lanes,
      i32x4.add(activateAndWeigh(ours, weights, at), activateAndWeigh(theirs, weights + ROW, at)),
    );
  }
  const sum = i32x4.extract_lane(lanes, 0) + i32x4.extract_lane(lanes, 1) +
    i32x4.extract_lane(lanes, 2) + i32x4.extract_lane(lanes, 3);
  const parameters = NETWORK + bucket * 2;
  return sum / load<u16>(parameters, OUTPUT_DIVISORS * 2) +
    load<i16>(parameters, OUTPUT_BIASES * 2);
}

/**
 * The evaluation in centipawns, for the side to move. `before` is the board of the previous ply.
 */
export function evaluateNetwork(board: Board, before: Board, ply: i32): i32 {
  const slot = slotAt(ply);
  const previous = slotAt(max(ply - 1, 0));
  // The search may not have evaluated the parent, whose accumulator its other children need too.
  if (ply > 0 && previous.key != before.key) update(slotAt(max(ply - 2, 0)), before, previous);
  update(previous, board, slot);
  return output(slot);
}
