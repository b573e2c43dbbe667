// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// The evaluation network (NNUE). Each ply keeps an accumulator, which is the hidden layer's sums,
// with the board that it stands for. An update goes by the squares on which two boards differ, so
// no kind of move needs a case of its own, and it waits until a position is evaluated.

import { BLACK, MAX_PLY, WHITE } from "../../codes";
import {
  FULL_ACTIVATION,
  HIDDEN_BIASES,
  NEURONS,
  OUTPUT_BIASES,
  OUTPUT_DIVISORS,
  OUTPUT_WEIGHTS,
  PARAMETERS,
} from "../../network";
import { lsb, popCount, withoutLsb } from "../bits";
import { Board, BOARD_SIZE, MAILBOX } from "../board";
import { inputIndex, outputBucket, perspectiveIndex, perspectiveOf, PERSPECTIVES } from "./inputs";

/** The network's parameters, of 16 bits each. */
export const NETWORK = memory.data(PARAMETERS * 2, 64);

const ROW = NEURONS * 2;
const ZERO_ROW = memory.data(ROW, 64);

/** A slot is a board, then White's accumulator and Black's. An empty board marks an unused slot. */
const ACCUMULATORS: usize = (BOARD_SIZE + 63) & ~63;
const SLOT: usize = ACCUMULATORS + 2 * ROW;
const PLY_SLOTS = memory.data((MAX_PLY + 1) * (SLOT as i32), 64);
/** A king that changes its side's perspective goes on from the last board that was seen so. */
const REFRESH_SLOTS = memory.data(PERSPECTIVES * (SLOT as i32), 64);

function slotAt(ply: i32): Board {
  return changetype<Board>(PLY_SLOTS + ply * SLOT);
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

// Deno checks the bounds of every access, and a constant offset is the cheapest to check. So the
// loops below step their addresses, and take four vectors at a time.

function moveInput(from: usize, to: usize, added: usize, removed: usize): void {
  for (const end = to + ROW; to < end; from += 64, to += 64, added += 64, removed += 64) {
    const a = i16x8.sub(v128.load(added, 0), v128.load(removed, 0));
    const b = i16x8.sub(v128.load(added, 16), v128.load(removed, 16));
    const c = i16x8.sub(v128.load(added, 32), v128.load(removed, 32));
    const d = i16x8.sub(v128.load(added, 48), v128.load(removed, 48));
    v128.store(to, i16x8.add(v128.load(from, 0), a), 0);
    v128.store(to, i16x8.add(v128.load(from, 16), b), 16);
    v128.store(to, i16x8.add(v128.load(from, 32), c), 32);
    v128.store(to, i16x8.add(v128.load(from, 48), d), 48);
  }
}

/** A capture removes a second input, which is cheaper in the same pass. */
function captureInput(from: usize, to: usize, added: usize, removed: usize, taken: usize): void {
  for (const end = to + ROW; to < end; from += 64, to += 64, added += 64, removed += 64) {
    const a = i16x8.sub(v128.load(added, 0), v128.load(removed, 0));
    const b = i16x8.sub(v128.load(added, 16), v128.load(removed, 16));
    const c = i16x8.sub(v128.load(added, 32), v128.load(removed, 32));
    const d = i16x8.sub(v128.load(added, 48), v128.load(removed, 48));
    v128.store(to, i16x8.add(v128.load(from, 0), i16x8.sub(a, v128.load(taken, 0))), 0);
    v128.store(to, i16x8.add(v128.load(from, 16), i16x8.sub(b, v128.load(taken, 16))), 16);
    v128.store(to, i16x8.add(v128.load(from, 32), i16x8.sub(c, v128.load(taken, 32))), 32);
    v128.store(to, i16x8.add(v128.load(from, 48), i16x8.sub(d, v128.load(taken, 48))), 48);
    taken += 64;
  }
}

/** The row of the man on the first of some squares, or zeros if there is none. */
function firstRow(board: Board, squares: u64, perspective: i32): usize {
  const row = NETWORK + inputIndex(board.pieceOn(lsb(squares)), lsb(squares), perspective) * ROW;
  return select(row, ZERO_ROW, squares != 0);
}

function applyChanges(previous: Board, board: Board, changed: u64, color: i32, to: usize): void {
  const perspective = perspectiveOf(color, board.king(color));
  let from = previous.kings ? accumulator(previous, color) : NETWORK + HIDDEN_BIASES * 2;
  let added = changed & board.occupied;
  let removed = changed & previous.occupied;
  do {
    const addedRow = firstRow(board, added, perspective);
    const removedRow = firstRow(previous, removed, perspective);
    added = withoutLsb(added);
    removed = withoutLsb(removed);
    if (popCount(removed) > popCount(added)) {
      captureInput(from, to, addedRow, removedRow, firstRow(previous, removed, perspective));
      removed = withoutLsb(removed);
    } else moveInput(from, to, addedRow, removedRow);
    from = to;
  } while (added | removed);
}

function refresh(board: Board, color: i32, perspective: i32, to: usize): void {
  const last = changetype<Board>(REFRESH_SLOTS + perspectiveIndex(perspective) * SLOT);
  applyChanges(last, board, differingSquares(last, board), color, accumulator(last, color));
  last.copyFrom(board);
  memory.copy(to, accumulator(last, color), ROW);
}

/** Updates a slot from any other. It is quick if `previous` holds the position one move earlier. */
function update(previous: Board, board: Board, slot: Board): void {
  const changed = differingSquares(previous, board);
  for (let color = WHITE; color <= BLACK; color++) {
    const perspective = perspectiveOf(color, board.king(color));
    if (previous.kings && perspectiveOf(color, previous.king(color)) == perspective) {
      applyChanges(previous, board, changed, color, accumulator(slot, color));
    } else refresh(board, color, perspective, accumulator(slot, color));
  }
  slot.copyFrom(board);
}

/** The runtime would build a constant vector anew at each use, but keeps a loaded one. */
const CEILING = memory.data<i16>([FULL_ACTIVATION as i16]);

function activateAndWeigh(sums: v128, weights: v128, floor: v128, ceiling: v128): v128 {
  const clipped = i16x8.min_s(i16x8.max_s(sums, floor), ceiling);
  return i32x4.dot_i16x8_s(i16x8.mul(clipped, weights), clipped);
}

function weighActivations(sums: usize, weights: usize): v128 {
  const floor = v128.load(ZERO_ROW), ceiling = v128.load16_splat(CEILING);
  let lanes = floor;
  for (const end = sums + ROW; sums < end; sums += 64, weights += 64) {
    const a = activateAndWeigh(v128.load(sums, 0), v128.load(weights, 0), floor, ceiling);
    const b = activateAndWeigh(v128.load(sums, 16), v128.load(weights, 16), floor, ceiling);
    const c = activateAndWeigh(v128.load(sums, 32), v128.load(weights, 32), floor, ceiling);
    const d = activateAndWeigh(v128.load(sums, 48), v128.load(weights, 48), floor, ceiling);
    lanes = i32x4.add(lanes, i32x4.add(i32x4.add(a, b), i32x4.add(c, d)));
  }
  return lanes;
}

function output(slot: Board): i32 {
  const bucket = outputBucket(popCount(slot.occupied));
  const weights = NETWORK + OUTPUT_WEIGHTS * 2 + bucket * 2 * ROW;
  const lanes = i32x4.add(
    weighActivations(accumulator(slot, slot.turn), weights),
    weighActivations(accumulator(slot, slot.turn ^ 1), weights + ROW),
  );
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
