// Principal variation search. A node whose window is one point wide only asks whether its value
// reaches beta, and may guess; the nodes of the best line, with wider windows, may not.

import { NO_MOVE, NO_ROLE, NULL_MOVE } from "../kernel/codes.ts";
import { inCheck } from "../kernel/memory.ts";
import { promotionOf } from "../kernel/packing.ts";
import { kernel } from "../kernel/wasm.ts";
import { NO_PIECE_TO } from "./history.ts";
import { QSEARCH_FUTILITY_MARGIN } from "./margins.ts";
import * as margins from "./margins.ts";
import { isQuiet } from "./move_picker.ts";
import { lateMoveReduction, shouldExtendCheck, shouldPrune, updateHistories } from "./pruning.ts";
import {
  DRAW,
  INFINITE,
  isMateValue,
  MATE,
  MATE_BOUND,
  MAX_PLY,
  negate,
  NO_VALUE,
} from "./scores.ts";
import { MAX_SEARCHED_MOVES, type SearchFrame, type SearchWorker } from "./search_worker.ts";
import { isDraw } from "./stack.ts";
import { EXACT, isCutoffBound, LOWER_BOUND, NO_BOUND, UPPER_BOUND } from "./transposition_table.ts";

/** The value of a position, exact if it lies between alpha and beta. `cuts`: it is expected to reach beta. */
export function search(
  work: SearchWorker,
  frame: SearchFrame,
  depth: number,
  alpha: number,
  beta: number,
  cuts: boolean,
): number {
  const { ply, board, ttEntry: known } = frame;
  if (depth <= 0 || ply === MAX_PLY) return qsearch(work, frame, alpha, beta, true);
  const guesses = beta - alpha === 1;
  work.enterNode(frame);
  if (ply > 0) {
    if (isDraw(ply)) return DRAW;
    // No mate from here can be quicker than one already found.
    if (ply - MATE >= beta) return ply - MATE;
    if (MATE - ply - 1 <= alpha) return MATE - ply - 1;
  }

  work.tt.probe(board, ply, known);
  if (ply === 0) known.move = work.rootPvMove;
  if (guesses && known.depth >= depth && isCutoffBound(known, beta)) return known.value;
  const estimate = work.evaluate(frame);
  frame.improving = ply >= 2 && frame.staticEval > work.frames[ply - 2].staticEval;
  work.frames[ply + 1].picker.killer = NULL_MOVE;

  if (guesses && !inCheck(board) && !isMateValue(beta)) {
    const guess = forwardPrune(work, frame, depth, beta, estimate);
    if (guess !== NO_VALUE) return guess;
  }
  if (depth >= margins.IIR_DEPTH && known.move === NULL_MOVE && (cuts || !guesses)) {
    depth--;
  }
  return searchMoves(work, frame, depth, alpha, beta, cuts);
}

/** A value that spares searching the moves, if the position is far enough from beta; or `NO_VALUE`. */
function forwardPrune(
  work: SearchWorker,
  frame: SearchFrame,
  depth: number,
  beta: number,
  estimate: number,
): number {
  if (
    depth <= margins.REVERSE_FUTILITY_DEPTH &&
    estimate - margins.reverseFutilityMargin(depth, frame.improving) >= beta
  ) {
    return (estimate + beta) >> 1;
  }
  const mayPass = depth >= margins.NULL_MOVE_DEPTH && estimate >= beta &&
    frame.picker.theirPieceTo !== NO_PIECE_TO &&
    frame.ply >= work.nmpMinPly;
  // With only pawns, having to move is too often the very trouble.
  return mayPass && kernel.hasPieces(frame.board)
    ? nullMoveSearch(work, frame, depth, beta, estimate)
    : NO_VALUE;
}

/** Null move pruning: a side that reaches beta even by passing would surely do so by moving. */
function nullMoveSearch(
  work: SearchWorker,
  frame: SearchFrame,
  depth: number,
  beta: number,
  estimate: number,
): number {
  const reduced = depth - margins.nullMoveReduction(depth, estimate - beta);
  const value = negate(
    search(work, work.doMove(frame, NULL_MOVE), reduced, negate(beta), 1 - beta, false),
  );
  if (value < beta) return NO_VALUE;
  const doubtful = depth >= margins.NULL_VERIFICATION_DEPTH ||
    kernel.phase(frame.board) <= margins.NULL_VERIFICATION_PHASE;
  if (doubtful && work.nmpMinPly === 0) {
    work.nmpMinPly = frame.ply + reduced + 1;
    const verified = search(work, frame, Math.max(reduced, 1), beta - 1, beta, false) >= beta;
    work.nmpMinPly = 0;
    if (!verified) return NO_VALUE;
  }
  return isMateValue(value) ? beta : value;
}

/** Whether the table's move is so much better than the rest that it deserves another ply. */
function isSingular(work: SearchWorker, frame: SearchFrame, depth: number, cuts: boolean): boolean {
  const { ttEntry: known } = frame;
  const candidate = depth >= margins.SINGULAR_DEPTH && frame.ply > 0 &&
    frame.excludedMove === NULL_MOVE &&
    known.move !== NULL_MOVE && (known.bound & LOWER_BOUND) !== 0 && known.depth >= depth - 3 &&
    !isMateValue(known.value);
  if (!candidate) return false;
  const target = known.value - margins.singularMargin(depth);
  frame.excludedMove = known.move;
  const value = searchMoves(work, frame, (depth - 1) >> 1, target - 1, target, cuts);
  frame.excludedMove = NULL_MOVE;
  return value < target;
}

function searchMoves(
  work: SearchWorker,
  frame: SearchFrame,
  depth: number,
  alpha: number,
  beta: number,
  cuts: boolean,
): number {
  const { ply, board, picker, ttEntry: known } = frame;
  const guesses = beta - alpha === 1;
  const singular = isSingular(work, frame, depth, cuts);
  let best = -INFINITE;
  let bestMove = NULL_MOVE;
  let count = 0;
  let tried = 0;

  picker.begin(known.move, "all");
  for (let move = picker.nextMove(); move !== NO_MOVE; move = picker.nextMove()) {
    if (move === frame.excludedMove || (ply === 0 && !work.rootMoves.includes(move))) continue;
    count++;
    const floor = Math.max(alpha, best);
    const next = work.doMove(frame, move);
    // Checks are never left out or cut short: they are how most combinations begin.
    const checks = inCheck(next.board);
    const mayPrune = ply > 0 && best > -MATE_BOUND && !checks;
    if (mayPrune && shouldPrune(frame, move, depth, count, floor)) continue;

    const extended = (singular && move === known.move) ||
      (checks && shouldExtendCheck(frame, move, next));
    const left = extended ? depth : depth - 1;
    let value: number;
    if (count === 1) {
      value = negate(search(work, next, left, negate(beta), negate(floor), guesses && !cuts));
    } else {
      const reduction = checks ? 0 : lateMoveReduction(frame, move, depth, count, cuts, guesses);
      value = searchLateMove(work, next, left, reduction, floor, beta, cuts);
    }
    if (work.stopped) return DRAW;

    best = Math.max(best, value);
    if (value > floor) {
      frame.updatePv(bestMove = move, next);
      if (ply === 0) work.rootValue = value;
      if (value >= beta) break;
    } else if (tried < MAX_SEARCHED_MOVES) frame.searchedMoves[tried++] = move;
  }

  if (count === 0) {
    return frame.excludedMove !== NULL_MOVE ? alpha : inCheck(board) ? ply - MATE : DRAW;
  }
  if (best >= beta) updateHistories(frame, bestMove, depth, tried);
  if (
    frame.excludedMove === NULL_MOVE &&
    (ply > 0 || work.rootMoves.length === kernel.countMoves(board))
  ) {
    work.storeInTT(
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
  work: SearchWorker,
  next: SearchFrame,
  depth: number,
  reduction: number,
  alpha: number,
  beta: number,
  cuts: boolean,
): number {
  const ceiling = negate(alpha);
  let value = negate(
    search(work, next, depth - reduction, ceiling - 1, ceiling, reduction > 0 || !cuts),
  );
  if (value > alpha && reduction > 0) {
    value = negate(search(work, next, depth, ceiling - 1, ceiling, !cuts));
  }
  if (value > alpha && value < beta) {
    value = negate(search(work, next, depth, negate(beta), ceiling, false));
  }
  return value;
}

// The end of every line: captures are played out, so that no position is judged in mid-exchange.

/** Its first ply also tries quiet checks, so that a threat of mate is not missed by a single move. */
export function qsearch(
  work: SearchWorker,
  frame: SearchFrame,
  alpha: number,
  beta: number,
  first: boolean,
): number {
  const { ply, board, ttEntry: known, picker } = frame;
  work.enterNode(frame);
  if (ply === MAX_PLY || isDraw(ply)) return DRAW;
  work.tt.probe(board, ply, known);
  if (beta - alpha === 1 && isCutoffBound(known, beta)) return known.value;

  const checked = inCheck(board);
  const standing = work.evaluate(frame);
  let best = checked ? ply - MATE : standing;
  if (best >= beta) {
    if (known.bound === NO_BOUND) work.storeInTT(frame, NULL_MOVE, best, 0, LOWER_BOUND);
    return best;
  }

  const farBehind = !checked && standing + QSEARCH_FUTILITY_MARGIN <= alpha;
  // What is left out may gain this much, so the value cannot be said to be less.
  if (farBehind) best = standing + QSEARCH_FUTILITY_MARGIN;
  let bestMove = NULL_MOVE;
  picker.begin(
    checked || !isQuiet(board, known.move) ? known.move : NULL_MOVE,
    checked ? "all" : first ? "checks" : "none",
  );
  for (let move = picker.nextMove(); move !== NO_MOVE; move = picker.nextMove()) {
    // Once mate is ruled out, neither quiet evasions nor losing captures are worth a look.
    if (best > -MATE_BOUND && picker.isAtBadCaptures) break;
    if (!checked && shouldPruneInQsearch(frame, move, farBehind)) continue;
    const floor = Math.max(alpha, best);
    const next = work.doMove(frame, move);
    const value = negate(qsearch(work, next, negate(beta), negate(floor), false));
    if (work.stopped) return DRAW;
    if (value > floor) frame.updatePv(bestMove = move, next);
    best = Math.max(best, value);
    if (best >= beta) break;
    if (checked && best > -MATE_BOUND) picker.quiets = "none";
  }
  work.storeInTT(frame, bestMove, best, 0, best >= beta ? LOWER_BOUND : UPPER_BOUND);
  return best;
}

/** A check that loses its piece; or, for a side that is far behind, a capture that wins nothing. */
function shouldPruneInQsearch({ board }: SearchFrame, move: number, farBehind: boolean): boolean {
  if (isQuiet(board, move)) return !kernel.winsAtLeast(board, move, 0);
  return farBehind && promotionOf(move) === NO_ROLE && !kernel.winsAtLeast(board, move, 1);
}
