// Principal variation search (PVS), and the quiescence search that ends each of its lines.
//
// A PV node has a wide window, and needs an exact value. Any other node has a null window, and only
// asks whether its value reaches beta; a `cutNode` is one that is expected to. Only null-window
// nodes take cutoffs from the transposition table or from forward pruning. Values are fail-soft.
// `pruning.ts` decides how deep each move is searched, and `margins.ts` holds the numbers.

import { NO_MOVE, NO_ROLE, NULL_MOVE } from "../kernel/codes.ts";
import { inCheck } from "../kernel/memory.ts";
import { promotionOf } from "../kernel/packing.ts";
import { kernel } from "../kernel/wasm.ts";
import { NO_PIECE_TO } from "./history.ts";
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

/** Returns the value of a position, which is exact if it lies between alpha and beta. */
export function search(
  worker: SearchWorker,
  frame: SearchFrame,
  depth: number,
  alpha: number,
  beta: number,
  cutNode: boolean,
): number {
  const { ply, board, ttEntry } = frame;
  if (depth <= 0 || ply === MAX_PLY) return qsearch(worker, frame, alpha, beta, true);
  const pvNode = beta - alpha !== 1;
  worker.enterNode(frame);
  if (ply > 0) {
    if (isDraw(ply)) return DRAW;
    // Mate distance pruning: no mate from here can be quicker than one already found.
    if (ply - MATE >= beta) return ply - MATE;
    if (MATE - ply - 1 <= alpha) return MATE - ply - 1;
  }

  worker.tt.probe(board, ply, ttEntry);
  if (ply === 0) ttEntry.move = worker.rootPvMove;
  if (!pvNode && ttEntry.depth >= depth && isCutoffBound(ttEntry, beta)) return ttEntry.value;
  const refinedEval = worker.evaluate(frame);
  frame.improving = ply >= 2 && frame.staticEval > worker.frames[ply - 2].staticEval;
  worker.frames[ply + 1].picker.killer = NULL_MOVE;

  if (!pvNode && !inCheck(board) && !isMateValue(beta)) {
    const value = forwardPrune(worker, frame, depth, beta, refinedEval);
    if (value !== NO_VALUE) return value;
  }
  // Internal iterative reduction (IIR): without a ttMove, the moves are poorly ordered.
  if (depth >= margins.IIR_DEPTH && ttEntry.move === NULL_MOVE && (cutNode || pvNode)) {
    depth--;
  }
  return searchMoves(worker, frame, depth, alpha, beta, cutNode);
}

/**
 * Tries reverse futility pruning and then null move pruning. Returns `NO_VALUE` when neither cuts
 * the node off.
 */
function forwardPrune(
  worker: SearchWorker,
  frame: SearchFrame,
  depth: number,
  beta: number,
  refinedEval: number,
): number {
  if (
    depth <= margins.REVERSE_FUTILITY_DEPTH &&
    refinedEval - margins.reverseFutilityMargin(depth, frame.improving) >= beta
  ) {
    return (refinedEval + beta) >> 1;
  }
  const mayTryNullMove = depth >= margins.NULL_MOVE_DEPTH && refinedEval >= beta &&
    frame.picker.theirPieceTo !== NO_PIECE_TO &&
    frame.ply >= worker.nmpMinPly;
  // With only pawns, zugzwang is too common for a null move to prove anything.
  return mayTryNullMove && kernel.hasNonPawnMaterial(frame.board)
    ? nullMoveSearch(worker, frame, depth, beta, refinedEval)
    : NO_VALUE;
}

/** Null move pruning: a side that reaches beta even by passing would surely do so by moving. */
function nullMoveSearch(
  worker: SearchWorker,
  frame: SearchFrame,
  depth: number,
  beta: number,
  refinedEval: number,
): number {
  const nullDepth = depth - margins.nullMoveReduction(depth, refinedEval - beta);
  const value = negate(
    search(worker, worker.doMove(frame, NULL_MOVE), nullDepth, negate(beta), 1 - beta, false),
  );
  if (value < beta) return NO_VALUE;
  const mayBeZugzwang = depth >= margins.NULL_VERIFICATION_DEPTH ||
    kernel.phase(frame.board) <= margins.NULL_VERIFICATION_PHASE;
  if (mayBeZugzwang && worker.nmpMinPly === 0) {
    worker.nmpMinPly = frame.ply + nullDepth + 1;
    const verified = search(worker, frame, Math.max(nullDepth, 1), beta - 1, beta, false) >= beta;
    worker.nmpMinPly = 0;
    if (!verified) return NO_VALUE;
  }
  return isMateValue(value) ? beta : value;
}

/** Whether the ttMove is so much better than the rest that it earns a singular extension. */
function isSingular(
  worker: SearchWorker,
  frame: SearchFrame,
  depth: number,
  cutNode: boolean,
): boolean {
  const { ttEntry } = frame;
  const candidate = depth >= margins.SINGULAR_DEPTH && frame.ply > 0 &&
    frame.excludedMove === NULL_MOVE &&
    ttEntry.move !== NULL_MOVE && (ttEntry.bound & LOWER_BOUND) !== 0 &&
    ttEntry.depth >= depth - 3 &&
    !isMateValue(ttEntry.value);
  if (!candidate) return false;
  const singularBeta = ttEntry.value - margins.singularMargin(depth);
  frame.excludedMove = ttEntry.move;
  const halfDepth = (depth - 1) >> 1;
  const value = searchMoves(worker, frame, halfDepth, singularBeta - 1, singularBeta, cutNode);
  frame.excludedMove = NULL_MOVE;
  return value < singularBeta;
}

/** The move loop of `search`. */
function searchMoves(
  worker: SearchWorker,
  frame: SearchFrame,
  depth: number,
  alpha: number,
  beta: number,
  cutNode: boolean,
): number {
  const { ply, board, picker, ttEntry } = frame;
  const pvNode = beta - alpha !== 1;
  const singular = isSingular(worker, frame, depth, cutNode);
  const ttMove = ttEntry.move;
  const originalAlpha = alpha;
  let bestValue = -INFINITE;
  let bestMove = NULL_MOVE;
  let moveCount = 0;
  let searchedCount = 0;

  picker.begin(ttMove, "all");
  for (let move = picker.nextMove(); move !== NO_MOVE; move = picker.nextMove()) {
    if (move === frame.excludedMove || (ply === 0 && !worker.rootMoves.includes(move))) continue;
    moveCount++;
    const next = worker.doMove(frame, move);
    // Checks are never pruned or reduced, because most combinations begin with one.
    const givesCheck = inCheck(next.board);
    const mayPrune = ply > 0 && bestValue > -MATE_BOUND && !givesCheck;
    if (mayPrune && shouldPrune(frame, move, depth, moveCount, alpha)) continue;

    const extended = (singular && move === ttMove) ||
      (givesCheck && shouldExtendCheck(frame, move, next));
    const newDepth = extended ? depth : depth - 1;
    let value: number;
    if (moveCount === 1) {
      value = negate(
        search(worker, next, newDepth, negate(beta), negate(alpha), !pvNode && !cutNode),
      );
    } else {
      const reduction = givesCheck
        ? 0
        : lateMoveReduction(frame, move, depth, moveCount, cutNode, pvNode);
      value = searchLateMove(worker, next, newDepth, reduction, alpha, beta, cutNode);
    }
    if (worker.stopped) return DRAW;

    bestValue = Math.max(bestValue, value);
    if (value > alpha) {
      frame.updatePv(bestMove = move, next);
      if (ply === 0) worker.rootValue = value;
      if (value >= beta) break;
      alpha = value;
    } else if (searchedCount < MAX_SEARCHED_MOVES) frame.searchedMoves[searchedCount++] = move;
  }

  if (moveCount === 0) {
    return frame.excludedMove !== NULL_MOVE ? alpha : inCheck(board) ? ply - MATE : DRAW;
  }
  if (bestValue >= beta) updateHistories(frame, bestMove, depth, searchedCount);
  // A search that left moves out must not store its value as the position's.
  const sawAllMoves = frame.excludedMove === NULL_MOVE &&
    (ply > 0 || worker.rootMoves.length === kernel.countMoves(board));
  if (sawAllMoves) {
    const bound = bestValue >= beta ? LOWER_BOUND : bestValue > originalAlpha ? EXACT : UPPER_BOUND;
    worker.storeInTT(frame, bestMove, bestValue, depth, bound);
  }
  return bestValue;
}

/**
 * Searches a move after the first with a null window and its late move reduction. If it beats
 * alpha, it is searched again at full depth, and then with the full window.
 */
function searchLateMove(
  worker: SearchWorker,
  next: SearchFrame,
  depth: number,
  reduction: number,
  alpha: number,
  beta: number,
  cutNode: boolean,
): number {
  const childBeta = negate(alpha);
  let value = negate(
    search(worker, next, depth - reduction, childBeta - 1, childBeta, reduction > 0 || !cutNode),
  );
  if (value > alpha && reduction > 0) {
    value = negate(search(worker, next, depth, childBeta - 1, childBeta, !cutNode));
  }
  if (value > alpha && value < beta) {
    value = negate(search(worker, next, depth, negate(beta), childBeta, false));
  }
  return value;
}

/**
 * Quiescence search: plays captures out, so that no position is evaluated in mid-exchange. Its
 * first ply also tries quiet checks, so that a mate just beyond the horizon is seen.
 */
function qsearch(
  worker: SearchWorker,
  frame: SearchFrame,
  alpha: number,
  beta: number,
  withChecks: boolean,
): number {
  const { ply, board, ttEntry, picker } = frame;
  worker.enterNode(frame);
  if (ply === MAX_PLY || isDraw(ply)) return DRAW;
  worker.tt.probe(board, ply, ttEntry);
  if (beta - alpha === 1 && isCutoffBound(ttEntry, beta)) return ttEntry.value;

  const isInCheck = inCheck(board);
  const standPat = worker.evaluate(frame);
  let bestValue = isInCheck ? ply - MATE : standPat;
  if (bestValue >= beta) {
    if (ttEntry.bound === NO_BOUND) worker.storeInTT(frame, NULL_MOVE, bestValue, 0, LOWER_BOUND);
    return bestValue;
  }

  const isFutile = !isInCheck && standPat + margins.QSEARCH_FUTILITY_MARGIN <= alpha;
  // A pruned move may gain this much, so the returned bound must allow for it.
  if (isFutile) bestValue = standPat + margins.QSEARCH_FUTILITY_MARGIN;
  let bestMove = NULL_MOVE;
  picker.begin(
    isInCheck || !isQuiet(board, ttEntry.move) ? ttEntry.move : NULL_MOVE,
    isInCheck ? "all" : withChecks ? "checks" : "none",
  );
  for (let move = picker.nextMove(); move !== NO_MOVE; move = picker.nextMove()) {
    // Once mate is ruled out, quiet evasions and losing captures are skipped.
    if (bestValue > -MATE_BOUND && picker.isAtBadCaptures) break;
    if (!isInCheck && shouldPruneInQsearch(frame, move, isFutile)) continue;
    alpha = Math.max(alpha, bestValue);
    const next = worker.doMove(frame, move);
    const value = negate(qsearch(worker, next, negate(beta), negate(alpha), false));
    if (worker.stopped) return DRAW;
    if (value > alpha) frame.updatePv(bestMove = move, next);
    bestValue = Math.max(bestValue, value);
    if (bestValue >= beta) break;
    if (isInCheck && bestValue > -MATE_BOUND) picker.quiets = "none";
  }
  worker.storeInTT(frame, bestMove, bestValue, 0, bestValue >= beta ? LOWER_BOUND : UPPER_BOUND);
  return bestValue;
}

/** SEE prunes a quiet check that loses material and, in a futile node, a capture that wins none. */
function shouldPruneInQsearch({ board }: SearchFrame, move: number, isFutile: boolean): boolean {
  if (isQuiet(board, move)) return !kernel.seeGe(board, move, 0);
  return isFutile && promotionOf(move) === NO_ROLE && !kernel.seeGe(board, move, 1);
}
