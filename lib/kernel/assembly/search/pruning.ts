// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// How deep each move is searched: shallow-depth pruning, the check extension and late move
// reductions (LMR).

import { NULL_MOVE } from "../../codes";
import { seeGe } from "../exchange";
import { countMoves } from "../count";
import { captureHistory, quietHistory } from "./history";
import * as margins from "./margins";
import { PLY } from "./margins";
import { isAtBadCaptures, NO_QUIETS } from "./move_picker";
import { givesCheck, isQuiet } from "./moves";
import { Frame } from "./stack";

/** Whether a move is so unlikely to raise alpha that it is not searched at all. */
export function shouldPrune(
  frame: Frame,
  move: i32,
  quiet: bool,
  depth: i32,
  moveCount: i32,
  alpha: i32,
): bool {
  const board = frame.board;
  // Late move pruning (LMP) skips all the quiet moves that remain.
  if (moveCount >= margins.lateMoveCount(depth, frame.improving)) frame.quiets = NO_QUIETS;
  if (!quiet && !isAtBadCaptures(frame)) return false;
  // Most combinations begin with a check, so one is pruned only with no depth left to justify it.
  if (givesCheck(board, move)) {
    return depth <= margins.CHECK_PRUNING_DEPTH &&
      !seeGe(board, move, margins.seeMargin(depth, false));
  }
  // Futility pruning skips a quiet move when the static evaluation is far below alpha.
  if (quiet && !board.checkers) {
    const lmrDepth = max(depth - margins.baseReduction(depth, moveCount) / PLY, 0);
    if (
      lmrDepth <= margins.FUTILITY_DEPTH &&
      frame.staticEval + margins.futilityMargin(lmrDepth) <= alpha
    ) return true;
  }
  // SEE pruning skips a move that loses too much material.
  return depth <= margins.SEE_PRUNING_DEPTH &&
    !seeGe(board, move, margins.seeMargin(depth, quiet));
}

/** A check is extended by a ply if it loses no material by SEE, or leaves few replies. */
export function shouldExtendCheck(frame: Frame, move: i32): bool {
  const next = frame.plus(1).board;
  return next.checkers != 0 &&
    (seeGe(frame.board, move, 0) || countMoves(next) <= margins.CHECK_EXTENSION_REPLIES);
}

/** The number of plies by which a move's first search is reduced. The move has been played. */
export function lateMoveReduction(
  frame: Frame,
  move: i32,
  depth: i32,
  moveCount: i32,
  cutNode: bool,
): i32 {
  const board = frame.board, next = frame.plus(1);
  if (depth < margins.LMR_DEPTH || next.board.checkers) return 0;
  let reduction = margins.baseReduction(depth, moveCount);
  if (next.followsQuiet) reduction -= quietHistory(frame, move) * PLY / margins.HISTORY_PER_PLY;
  else reduction -= PLY + captureHistory(board, move) * PLY / margins.HISTORY_PER_PLY;
  if (cutNode) reduction += 3 * PLY / 2;
  if (!frame.improving) reduction += 3 * PLY / 4;
  if (frame.ttPv) reduction -= PLY;
  if (frame.ttMove != NULL_MOVE && !isQuiet(board, frame.ttMove)) reduction += 3 * PLY / 4;
  if (next.cutoffCount > 2) reduction += PLY;
  if (move == frame.killer) reduction -= PLY;
  // Root moves are reduced less, because a mistake there changes the move that is played.
  if (frame.ply == 0) reduction -= PLY;
  return max(0, min(reduction / PLY, depth - 2));
}
