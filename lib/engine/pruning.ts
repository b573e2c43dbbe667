// How deep each move is searched: shallow-depth pruning, the check extension and late move
// reductions (LMR). A move that causes a cutoff updates the histories that these rely on.

import { kernel } from "../kernel/wasm.ts";
import * as margins from "./margins.ts";
import { isQuiet } from "./move_picker.ts";
import { negate, NO_VALUE } from "./scores.ts";
import type { SearchFrame } from "./search_worker.ts";

/** Whether a move is so unlikely to raise alpha that it is not searched at all. */
export function shouldPrune(
  frame: SearchFrame,
  move: number,
  depth: number,
  moveCount: number,
  alpha: number,
): boolean {
  const quiet = isQuiet(frame.board, move);
  // Late move pruning (LMP) skips all the quiet moves that remain.
  if (quiet && moveCount > margins.lateMoveCount(depth, frame.improving)) {
    frame.picker.quiets = "none";
    return true;
  }
  // Futility pruning skips a quiet move when the static evaluation is far below alpha.
  if (quiet && frame.staticEval !== NO_VALUE) {
    const lmrDepth = Math.max(depth - margins.baseReduction(depth, moveCount), 0);
    if (
      lmrDepth <= margins.FUTILITY_DEPTH &&
      frame.staticEval + margins.futilityMargin(lmrDepth) <= alpha
    ) return true;
  }
  // SEE pruning skips a move that loses too much material.
  return depth <= margins.SEE_PRUNING_DEPTH &&
    !kernel.seeGe(frame.board, move, margins.seeMargin(depth, quiet));
}

/** A check is extended by a ply if it loses no material by SEE, or leaves few replies. */
export function shouldExtendCheck(frame: SearchFrame, move: number, next: SearchFrame): boolean {
  return kernel.seeGe(frame.board, move, 0) === 1 ||
    kernel.countMoves(next.board) <= margins.CHECK_EXTENSION_REPLIES;
}

/** The number of plies by which a move's first search is reduced. */
export function lateMoveReduction(
  frame: SearchFrame,
  move: number,
  depth: number,
  moveCount: number,
  cutNode: boolean,
  pvNode: boolean,
): number {
  const { board, picker, improving } = frame;
  if (depth < margins.LMR_DEPTH) return 0;
  if (!isQuiet(board, move)) return picker.isAtBadCaptures ? 1 : 0;
  let reduction = margins.baseReduction(depth, moveCount) -
    (picker.quietHistory(move) / margins.HISTORY_PER_PLY | 0);
  if (cutNode) reduction++;
  if (!improving) reduction++;
  if (pvNode) reduction--;
  // Root moves are reduced less, because a mistake there changes the move that is played.
  if (frame.ply === 0) reduction -= 2;
  if (move === picker.killer) reduction--;
  return Math.max(0, Math.min(reduction, depth - 2));
}

/** Gives a bonus to the move that caused a beta cutoff, and a malus to those searched before it. */
export function updateHistories(
  frame: SearchFrame,
  bestMove: number,
  depth: number,
  searchedCount: number,
): void {
  const { board, picker } = frame;
  const bonus = margins.historyBonus(depth);
  const quiet = isQuiet(board, bestMove);
  if (quiet) picker.killer = bestMove;
  picker.updateHistory(bestMove, bonus);
  for (let index = 0; index < searchedCount; index++) {
    if (quiet || !isQuiet(board, frame.searchedMoves[index])) {
      picker.updateHistory(frame.searchedMoves[index], negate(bonus));
    }
  }
}
