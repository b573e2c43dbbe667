// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// Principal variation search (PVS).
//
// A PV node has a wide window, and needs an exact value. Any other node has a null window, and only
// asks whether its value reaches beta; a `cutNode` is one that is expected to. Only null-window
// nodes take cutoffs from the transposition table or from forward pruning. Values are fail-soft.
// `pruning.ts` decides how deep each move is searched, and `margins.ts` holds the numbers.

import { MAX_MOVES, MAX_PLY, NO_MOVE, NULL_MOVE } from "../../codes";
import {
  DRAW,
  EXACT,
  INFINITE,
  LOWER_BOUND,
  MATE,
  MATE_BOUND,
  NO_VALUE,
  UPPER_BOUND,
} from "../../values";
import { isDraw } from "../draws";
import { phase } from "../evaluate";
import { seeGe } from "../exchange";
import { MoveList } from "../generate";
import { countMoves } from "../count";
import { hasNonPawnMaterial } from "../queries";
import { setStaticEval, updateCorrections } from "./evaluation";
import { rewardCutoff, rewardEvalGain, updateQuietHistory } from "./history";
import * as margins from "./margins";
import { ALL_QUIETS, beginPicking, isAtBadCaptures, nextMove, NO_QUIETS } from "./move_picker";
import { isQuiet, NO_PIECE_TO } from "./moves";
import { lateMoveReduction, shouldExtendCheck, shouldPrune } from "./pruning";
import { qsearch } from "./qsearch";
import { doMove, enterNode, Frame, frameAt, MAX_SEARCHED_MOVES, stopped, updatePv } from "./stack";
import { isCutoffBound, probeTT, storeInTT } from "./table";
import { probeTablebase, tablebaseMen } from "./tablebase";
import { findThreats, hasThreatenedPiece } from "./threats";

/** The moves that the root may choose from. */
export const ROOT_MOVES = changetype<MoveList>(memory.data(MAX_MOVES * 2));
let rootMoveCount = 0;
/** The root move to search first. */
let rootPvMove = NULL_MOVE;
/** The value of the root's best line so far in this pass. */
export let rootValue = 0;
/** Null move pruning is off before this ply, while a null move cutoff is being verified. */
let nmpMinPly = 0;

/** Near the fifty-move rule, a stored value may hide the draw. */
const MAX_HALFMOVES_FOR_CUTOFF = 90;

/** Searches the first `moveCount` of `ROOT_MOVES`, beginning with `pvMove`. */
export function searchRoot(depth: i32, alpha: i32, beta: i32, moveCount: i32, pvMove: i32): i32 {
  rootMoveCount = moveCount;
  rootPvMove = pvMove;
  return search(frameAt(0), depth, alpha, beta, false);
}

function isRootMove(move: i32): bool {
  for (let index = 0; index < rootMoveCount; index++) if (ROOT_MOVES.at(index) == move) return true;
  return false;
}

function isMateValue(value: i32): bool {
  return abs(value) >= MATE_BOUND;
}

/** Returns the value of a position, which is exact if it lies between alpha and beta. */
function search(frame: Frame, depth: i32, alpha: i32, beta: i32, cutNode: bool): i32 {
  if (stopped) return DRAW;
  const ply = frame.ply, board = frame.board;
  if (depth <= 0 || ply == MAX_PLY) return qsearch(frame, alpha, beta, true);
  const pvNode = beta - alpha != 1;
  depth = min(depth, MAX_PLY);
  enterNode(frame);
  if (ply > 0) {
    if (isDraw(board, ply)) return DRAW;
    // Mate distance pruning: no mate from here can be quicker than one already found.
    if (ply - MATE >= beta) return ply - MATE;
    if (MATE - ply - 1 <= alpha) return MATE - ply - 1;
    const known = tablebaseMen ? probeTablebase(frame) : NO_VALUE;
    if (known != NO_VALUE) return searchKnownResult(frame, depth, alpha, beta, known);
  }

  probeTT(frame, depth);
  if (ply == 0) frame.ttMove = rootPvMove;
  if (pvNode) frame.ttPv = true;
  else if (
    frame.ttDepth >= depth && isCutoffBound(frame, beta) &&
    board.halfmoves < MAX_HALFMOVES_FOR_CUTOFF
  ) return takeTTCutoff(frame, depth, beta);

  const refinedEval = setStaticEval(frame);
  frame.improving = ply >= 2 && frame.staticEval > frame.plus(-2).staticEval;
  frame.plus(1).killer = NULL_MOVE;
  frame.plus(2).cutoffCount = 0;
  rewardEvalGain(frame);
  findThreats(frame);
  if (frame.reduction >= margins.HINDSIGHT_REDUCTION && hasWorsened(frame)) depth++;

  if (!pvNode && !board.checkers && !isMateValue(beta)) {
    const value = forwardPrune(frame, depth, beta, refinedEval, cutNode);
    if (value != NO_VALUE) return value;
  }
  // Internal iterative reduction (IIR): without a ttMove, the moves are poorly ordered.
  if (depth >= margins.IIR_DEPTH && frame.ttMove == NULL_MOVE && (cutNode || pvNode)) depth--;
  return searchMoves(frame, depth, alpha, beta, cutNode);
}

/** A move that the table knows to refute a line earns history, as if it had been searched. */
function takeTTCutoff(frame: Frame, depth: i32, beta: i32): i32 {
  if (frame.ttValue >= beta && frame.ttMove != NULL_MOVE && isQuiet(frame.board, frame.ttMove)) {
    findThreats(frame);
    updateQuietHistory(frame, frame.ttMove, margins.historyBonus(depth) >> 1);
  }
  return frame.ttValue;
}

/** The tables have settled the result. Only a mate could say more, if the window has room for one. */
function searchKnownResult(frame: Frame, depth: i32, alpha: i32, beta: i32, known: i32): i32 {
  if (known == DRAW || (known > DRAW ? known >= beta : known <= alpha)) return known;
  probeTT(frame, depth);
  setStaticEval(frame);
  findThreats(frame);
  const value = searchMoves(frame, depth, alpha, beta, false);
  if (known > DRAW ? value > known : value < known) return value;
  frame.pv.set(0, NULL_MOVE);
  return known;
}

/** Whether the last move lowered the static evaluation of the side that is now to move. */
function hasWorsened(frame: Frame): bool {
  const parent = frame.plus(-1);
  return !frame.board.checkers && !parent.board.checkers && frame.staticEval < -parent.staticEval;
}

/** Tries to settle a node without its move loop. Returns `NO_VALUE` when nothing does. */
function forwardPrune(frame: Frame, depth: i32, beta: i32, refinedEval: i32, cutNode: bool): i32 {
  const margin = margins.reverseFutilityMargin(depth, frame.improving, hasThreatenedPiece(frame));
  if (depth <= margins.REVERSE_FUTILITY_DEPTH && refinedEval - margin >= beta) {
    return (refinedEval + beta) >> 1;
  }

  // With only pawns, zugzwang is too common for a null move to prove anything.
  if (
    depth >= margins.NULL_MOVE_DEPTH && refinedEval >= beta && frame.pieceTo != NO_PIECE_TO &&
    frame.ply >= nmpMinPly && hasNonPawnMaterial(frame.board)
  ) {
    const value = nullMoveSearch(frame, depth, beta, refinedEval);
    if (value != NO_VALUE) return value;
  }
  return depth >= margins.PROBCUT_DEPTH ? probCut(frame, depth, beta, cutNode) : NO_VALUE;
}

/** Null move pruning: a side that reaches beta even by passing would surely do so by moving. */
function nullMoveSearch(frame: Frame, depth: i32, beta: i32, refinedEval: i32): i32 {
  const nullDepth = depth - margins.nullMoveReduction(depth, refinedEval - beta);
  const value = -search(doMove(frame, NULL_MOVE, false), nullDepth, -beta, 1 - beta, false);
  if (value < beta) return NO_VALUE;
  const mayBeZugzwang = depth >= margins.NULL_VERIFICATION_DEPTH ||
    phase(frame.board) <= margins.NULL_VERIFICATION_PHASE;
  if (mayBeZugzwang && nmpMinPly == 0) {
    nmpMinPly = frame.ply + max(nullDepth, 0) + 1;
    const verified = searchMoves(frame, max(nullDepth, 1), beta - 1, beta, false) >= beta;
    nmpMinPly = 0;
    if (!verified) return NO_VALUE;
  }
  return isMateValue(value) ? beta : value;
}

/** ProbCut: a capture that is far above beta in a shallow search would reach it in a deep one. */
function probCut(frame: Frame, depth: i32, beta: i32, cutNode: bool): i32 {
  const raisedBeta = beta + margins.PROBCUT_MARGIN;
  const shallow = depth - margins.PROBCUT_REDUCTION;
  if (frame.ttDepth > shallow && frame.ttValue < raisedBeta) return NO_VALUE;
  beginPicking(frame, NULL_MOVE, NO_QUIETS);
  for (
    let move = nextMove(frame);
    move != NO_MOVE && !isAtBadCaptures(frame);
    move = nextMove(frame)
  ) {
    if (!seeGe(frame.board, move, (raisedBeta - frame.staticEval) >> 1)) continue;
    const next = doMove(frame, move, false);
    if (-qsearch(next, -raisedBeta, 1 - raisedBeta, false) < raisedBeta) continue;
    const value = -search(next, shallow, -raisedBeta, 1 - raisedBeta, !cutNode);
    if (stopped) return DRAW;
    if (value < raisedBeta) continue;
    storeInTT(frame, move, value, shallow + 1, LOWER_BOUND);
    return isMateValue(value) ? value : value - margins.PROBCUT_MARGIN;
  }
  return NO_VALUE;
}

function isSingularCandidate(frame: Frame, depth: i32): bool {
  return depth >= margins.SINGULAR_DEPTH && frame.ply > 0 && frame.excludedMove == NULL_MOVE &&
    frame.ttMove != NULL_MOVE && (frame.ttBound & LOWER_BOUND) != 0 && frame.ttDepth >= depth - 3 &&
    !isMateValue(frame.ttValue);
}

/** Searches the moves other than the ttMove, at half the depth, for one that reaches a bound. */
function searchWithoutTTMove(frame: Frame, depth: i32, singularBeta: i32, cutNode: bool): i32 {
  frame.excludedMove = frame.ttMove;
  const value = searchMoves(frame, (depth - 1) >> 1, singularBeta - 1, singularBeta, cutNode);
  frame.excludedMove = NULL_MOVE;
  frame.pv.set(0, NULL_MOVE);
  return value;
}

/** The ttMove is extended if the other moves fall short of it, and reduced if they do as well. */
function singularExtension(
  frame: Frame,
  shortfall: i32,
  beta: i32,
  cutNode: bool,
  pvNode: bool,
): i32 {
  if (shortfall <= 0) return frame.ttValue >= beta || cutNode ? -2 : 0;
  const twice = !pvNode && shortfall > margins.DOUBLE_EXTENSION_MARGIN &&
    frame.doubleExtensions < margins.MAX_DOUBLE_EXTENSIONS;
  return twice ? 2 : 1;
}

/** The move loop of `search`. */
function searchMoves(frame: Frame, depth: i32, alpha: i32, beta: i32, cutNode: bool): i32 {
  const ply = frame.ply, board = frame.board;
  const pvNode = beta - alpha != 1;
  let ttExtension = 0;
  if (isSingularCandidate(frame, depth)) {
    const singularBeta = frame.ttValue - margins.singularMargin(depth);
    const others = searchWithoutTTMove(frame, depth, singularBeta, cutNode);
    // Multi-cut: a second move reaches beta too, so one of the two will hold.
    if (!pvNode && others >= max(beta, singularBeta) && !isMateValue(others)) return others;
    ttExtension = singularExtension(frame, singularBeta - others, beta, cutNode, pvNode);
  }

  let bestValue = -INFINITE;
  let bestMove = NULL_MOVE;
  let moveCount = 0;
  let searchedCount = 0;
  beginPicking(frame, frame.ttMove, ALL_QUIETS);
  for (let move = nextMove(frame); move != NO_MOVE; move = nextMove(frame)) {
    if (move == frame.excludedMove || (ply == 0 && !isRootMove(move))) continue;
    moveCount++;
    const quiet = isQuiet(board, move);
    const mayPrune = ply > 0 && bestValue > -MATE_BOUND;
    if (mayPrune && shouldPrune(frame, move, quiet, depth, moveCount, alpha)) continue;

    const next = doMove(frame, move, quiet);
    let extension = move == frame.ttMove ? ttExtension : 0;
    if (extension == 0) extension = i32(shouldExtendCheck(frame, move));
    next.doubleExtensions += i32(extension == 2);
    const newDepth = depth - 1 + extension;
    let value: i32;
    if (moveCount == 1) value = -search(next, newDepth, -beta, -alpha, !pvNode && !cutNode);
    else {
      next.reduction = lateMoveReduction(frame, move, depth, moveCount, cutNode);
      value = searchLateMove(next, newDepth, alpha, beta, bestValue, cutNode);
    }
    if (stopped) return DRAW;

    bestValue = max(bestValue, value);
    if (value > alpha) {
      updatePv(frame, bestMove = move);
      if (ply == 0) rootValue = value;
      if (value >= beta) break;
      alpha = value;
    } else if (searchedCount < MAX_SEARCHED_MOVES) frame.searchedMoves.set(searchedCount++, move);
  }

  if (moveCount == 0) {
    return frame.excludedMove != NULL_MOVE ? alpha : board.checkers ? ply - MATE : DRAW;
  }
  const bound = bestValue >= beta ? LOWER_BOUND : bestMove != NULL_MOVE ? EXACT : UPPER_BOUND;
  if (bound == LOWER_BOUND) {
    frame.cutoffCount++;
    rewardCutoff(frame, bestMove, depth, searchedCount);
    // The shallower the search, the less of its surplus over beta is believed.
    if (!pvNode && !isMateValue(bestValue) && !isMateValue(beta)) {
      bestValue = (bestValue * depth + beta) / (depth + 1);
    }
  }
  recordResult(frame, bestMove, bestValue, depth, bound);
  return bestValue;
}

/**
 * Searches a move after the first with a null window and its late move reduction. If it beats
 * alpha, it is searched again without the reduction, and then with the full window.
 */
function searchLateMove(
  next: Frame,
  depth: i32,
  alpha: i32,
  beta: i32,
  bestValue: i32,
  cutNode: bool,
): i32 {
  const reduction = next.reduction;
  let value = -search(next, depth - reduction, -alpha - 1, -alpha, reduction > 0 || !cutNode);
  next.reduction = 0;
  if (value > alpha && reduction > 0) {
    depth += i32(value > bestValue + margins.DEEPER_MARGIN + 2 * depth);
    value = -search(next, depth, -alpha - 1, -alpha, !cutNode);
  }
  return value > alpha && value < beta ? -search(next, depth, -beta, -alpha, false) : value;
}

/** Gives a node's result to the table and the histories, unless the search left moves out. */
function recordResult(frame: Frame, bestMove: i32, value: i32, depth: i32, bound: i32): void {
  if (frame.excludedMove != NULL_MOVE) return;
  if (frame.ply == 0 && rootMoveCount < countMoves(frame.board)) return;
  storeInTT(frame, bestMove, value, depth, bound);
  if (bestMove == NULL_MOVE || isQuiet(frame.board, bestMove)) {
    updateCorrections(frame, value, depth, bound);
  }
  // No answer to the last move was good enough, so that move was.
  if (bound == UPPER_BOUND && frame.followsQuiet) {
    updateQuietHistory(frame.plus(-1), frame.lastMove, margins.historyBonus(depth) >> 1);
  }
}
