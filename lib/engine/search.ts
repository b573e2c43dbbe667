// Principal variation search. A node whose window is one point wide only asks whether its value
// reaches beta, and may guess; the nodes of the best line, with wider windows, may not.

import { NO_MOVE, NULL_MOVE } from "../kernel/codes.ts";
import { inCheck } from "../kernel/memory.ts";
import { kernel } from "../kernel/wasm.ts";
import { type Frame, MAX_TRIED } from "./frame.ts";
import { NO_GESTURE } from "./history.ts";
import { isForcing, isHopeless, learn, reductionOf } from "./judgement.ts";
import * as margins from "./margins.ts";
import { quiesce } from "./quiescence.ts";
import {
  DRAW,
  INFINITE,
  isMateValue,
  MATE,
  MATE_BOUND,
  MAX_PLY,
  negated,
  NO_VALUE,
} from "./scores.ts";
import { isDrawn } from "./stack.ts";
import { EXACT, LOWER_BOUND, settles, UPPER_BOUND } from "./table.ts";
import type { Workspace } from "./workspace.ts";

/** The value of a position, exact if it lies between alpha and beta. `cuts`: it is expected to reach beta. */
export function search(
  work: Workspace,
  frame: Frame,
  depth: number,
  alpha: number,
  beta: number,
  cuts: boolean,
): number {
  const { ply, board, known } = frame;
  if (depth <= 0 || ply === MAX_PLY) return quiesce(work, frame, alpha, beta, true);
  const guesses = beta - alpha === 1;
  work.enter(frame);
  if (ply > 0) {
    if (isDrawn(ply)) return DRAW;
    // No mate from here can be quicker than one already found.
    if (ply - MATE >= beta) return ply - MATE;
    if (MATE - ply - 1 <= alpha) return MATE - ply - 1;
  }

  work.table.probe(board, ply, known);
  if (ply === 0) known.move = work.rootFirst;
  if (guesses && known.depth >= depth && settles(known, beta)) return known.value;
  const estimate = work.appraise(frame);
  frame.improving = ply >= 2 && frame.staticValue > work.frames[ply - 2].staticValue;
  work.frames[ply + 1].picker.killer = NULL_MOVE;

  if (guesses && !inCheck(board) && !isMateValue(beta)) {
    const guess = guessValue(work, frame, depth, beta, estimate);
    if (guess !== NO_VALUE) return guess;
  }
  if (depth >= margins.UNKNOWN_NODE_DEPTH && known.move === NULL_MOVE && (cuts || !guesses)) {
    depth--;
  }
  return searchMoves(work, frame, depth, alpha, beta, cuts);
}

/** A value that spares searching the moves, if the position is far enough from beta; or `NO_VALUE`. */
function guessValue(
  work: Workspace,
  frame: Frame,
  depth: number,
  beta: number,
  estimate: number,
): number {
  if (
    depth <= margins.STAND_DEPTH && estimate - margins.standMargin(depth, frame.improving) >= beta
  ) {
    return (estimate + beta) >> 1;
  }
  const mayPass = depth >= margins.NULL_MOVE_DEPTH && estimate >= beta &&
    frame.picker.theirLast !== NO_GESTURE &&
    frame.ply >= work.firstNullPly;
  // With only pawns, having to move is too often the very trouble.
  return mayPass && kernel.hasPieces(frame.board)
    ? tryPassing(work, frame, depth, beta, estimate)
    : NO_VALUE;
}

/** Null move pruning: a side that reaches beta even by passing would surely do so by moving. */
function tryPassing(
  work: Workspace,
  frame: Frame,
  depth: number,
  beta: number,
  estimate: number,
): number {
  const reduced = depth - margins.nullMoveReduction(depth, estimate - beta);
  const value = negated(
    search(work, work.play(frame, NULL_MOVE), reduced, negated(beta), 1 - beta, false),
  );
  if (value < beta) return NO_VALUE;
  const doubtful = depth >= margins.VERIFY_DEPTH ||
    kernel.phase(frame.board) <= margins.VERIFY_PHASE;
  if (doubtful && work.firstNullPly === 0) {
    work.firstNullPly = frame.ply + reduced + 1;
    const verified = search(work, frame, Math.max(reduced, 1), beta - 1, beta, false) >= beta;
    work.firstNullPly = 0;
    if (!verified) return NO_VALUE;
  }
  return isMateValue(value) ? beta : value;
}

/** Whether the table's move is so much better than the rest that it deserves another ply. */
function isSingular(work: Workspace, frame: Frame, depth: number, cuts: boolean): boolean {
  const { known } = frame;
  const candidate = depth >= margins.SINGULAR_DEPTH && frame.ply > 0 &&
    frame.excluded === NULL_MOVE &&
    known.move !== NULL_MOVE && (known.bound & LOWER_BOUND) !== 0 && known.depth >= depth - 3 &&
    !isMateValue(known.value);
  if (!candidate) return false;
  const target = known.value - margins.singularMargin(depth);
  frame.excluded = known.move;
  const value = searchMoves(work, frame, (depth - 1) >> 1, target - 1, target, cuts);
  frame.excluded = NULL_MOVE;
  return value < target;
}

function searchMoves(
  work: Workspace,
  frame: Frame,
  depth: number,
  alpha: number,
  beta: number,
  cuts: boolean,
): number {
  const { ply, board, picker, known } = frame;
  const guesses = beta - alpha === 1;
  const singular = isSingular(work, frame, depth, cuts);
  let best = -INFINITE;
  let bestMove = NULL_MOVE;
  let count = 0;
  let tried = 0;

  picker.begin(known.move, "all");
  for (let move = picker.pick(); move !== NO_MOVE; move = picker.pick()) {
    if (move === frame.excluded || (ply === 0 && !work.rootMoves.includes(move))) continue;
    count++;
    const floor = Math.max(alpha, best);
    const next = work.play(frame, move);
    // Checks are never left out or cut short: they are how most combinations begin.
    const checks = inCheck(next.board);
    const mayPrune = ply > 0 && best > -MATE_BOUND && !checks;
    if (mayPrune && isHopeless(frame, move, depth, count, floor)) continue;

    const extended = (singular && move === known.move) || (checks && isForcing(frame, move, next));
    const left = extended ? depth : depth - 1;
    let value: number;
    if (count === 1) {
      value = negated(search(work, next, left, negated(beta), negated(floor), guesses && !cuts));
    } else {
      const reduction = checks ? 0 : reductionOf(frame, move, depth, count, cuts, guesses);
      value = searchLateMove(work, next, left, reduction, floor, beta, cuts);
    }
    if (work.stopped) return DRAW;

    best = Math.max(best, value);
    if (value > floor) {
      frame.extendLine(bestMove = move, next);
      if (ply === 0) work.rootValue = value;
      if (value >= beta) break;
    } else if (tried < MAX_TRIED) frame.tried[tried++] = move;
  }

  if (count === 0) return frame.excluded !== NULL_MOVE ? alpha : inCheck(board) ? ply - MATE : DRAW;
  if (best >= beta) learn(frame, bestMove, depth, tried);
  if (
    frame.excluded === NULL_MOVE && (ply > 0 || work.rootMoves.length === kernel.countMoves(board))
  ) {
    work.record(
      frame,
      bestMove,
      best,
      depth,
      best >= beta ? LOWER_BOUND : best > alpha ? EXACT : UPPER_BOUND,
    );
  }
  return best;
}

/** Tries to show cheaply that a move is no better than alpha, and searches it in full only if it is. */
function searchLateMove(
  work: Workspace,
  next: Frame,
  depth: number,
  reduction: number,
  alpha: number,
  beta: number,
  cuts: boolean,
): number {
  const ceiling = negated(alpha);
  let value = negated(
    search(work, next, depth - reduction, ceiling - 1, ceiling, reduction > 0 || !cuts),
  );
  if (value > alpha && reduction > 0) {
    value = negated(search(work, next, depth, ceiling - 1, ceiling, !cuts));
  }
  if (value > alpha && value < beta) {
    value = negated(search(work, next, depth, negated(beta), ceiling, false));
  }
  return value;
}
