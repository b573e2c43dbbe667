// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// Quiescence search: plays captures out, so that no position is evaluated in mid-exchange.

import { MAX_PLY, NO_MOVE, NO_ROLE, NULL_MOVE } from "../../codes";
import { DRAW, LOWER_BOUND, MATE, MATE_BOUND, NO_BOUND, UPPER_BOUND } from "../../values";
import { Board } from "../board";
import { isDraw } from "../draws";
import { seeGe } from "../exchange";
import { setStaticEval } from "./evaluation";
import { QSEARCH_FUTILITY_MARGIN } from "./margins";
import {
  ALL_QUIETS,
  beginPicking,
  isAtBadCaptures,
  nextMove,
  NO_QUIETS,
  QUIET_CHECKS,
} from "./move_picker";
import { isQuiet, promotionOf } from "./moves";
import { doMove, enterNode, Frame, stopped, updatePv } from "./stack";
import { isCutoffBound, probeTT, storeInTT } from "./table";
import { ignoreThreats } from "./threats";

/** SEE prunes a quiet check that loses material and, in a futile node, a capture that wins none. */
function shouldPrune(board: Board, move: i32, isFutile: bool): bool {
  if (isQuiet(board, move)) return !seeGe(board, move, 0);
  return isFutile && promotionOf(move) == NO_ROLE && !seeGe(board, move, 1);
}

/** `withChecks` also tries quiet checks, so that a mate just beyond the horizon is seen. */
export function qsearch(frame: Frame, alpha: i32, beta: i32, withChecks: bool): i32 {
  if (stopped) return DRAW;
  const board = frame.board;
  const pvNode = beta - alpha != 1;
  enterNode(frame);
  if (frame.ply == MAX_PLY || isDraw(board, frame.ply)) return DRAW;
  probeTT(frame, 0);
  if (!pvNode && isCutoffBound(frame, beta)) return frame.ttValue;

  const inCheck = board.checkers != 0;
  const standPat = setStaticEval(frame);
  let bestValue = inCheck ? frame.ply - MATE : standPat;
  if (bestValue >= beta) {
    if (frame.ttBound == NO_BOUND) storeInTT(frame, NULL_MOVE, bestValue, 0, LOWER_BOUND);
    return bestValue;
  }

  const isFutile = !inCheck && standPat + QSEARCH_FUTILITY_MARGIN <= alpha;
  // A pruned move may gain this much, so the returned bound must allow for it.
  if (isFutile) bestValue = standPat + QSEARCH_FUTILITY_MARGIN;
  let bestMove = NULL_MOVE;
  ignoreThreats(frame);
  beginPicking(
    frame,
    inCheck || !isQuiet(board, frame.ttMove) ? frame.ttMove : NULL_MOVE,
    inCheck ? ALL_QUIETS : withChecks ? QUIET_CHECKS : NO_QUIETS,
  );
  for (let move = nextMove(frame); move != NO_MOVE; move = nextMove(frame)) {
    // Once mate is ruled out, losing captures are skipped.
    if (bestValue > -MATE_BOUND && isAtBadCaptures(frame)) break;
    if (!inCheck && shouldPrune(board, move, isFutile)) continue;
    alpha = max(alpha, bestValue);
    const value = -qsearch(doMove(frame, move, false), -beta, -alpha, false);
    if (stopped) return DRAW;
    if (value > alpha) updatePv(frame, bestMove = move);
    bestValue = max(bestValue, value);
    if (bestValue >= beta) break;
  }
  storeInTT(frame, bestMove, bestValue, 0, bestValue >= beta ? LOWER_BOUND : UPPER_BOUND);
  return bestValue;
}
