// How much of the search each move deserves, and what is learned from the one that was best.

import { kernel } from "../kernel/wasm.ts";
import * as margins from "./margins.ts";
import { isQuiet } from "./move_picker.ts";
import { negate, NO_VALUE } from "./scores.ts";
import type { SearchFrame } from "./search_worker.ts";

/** Whether the `count`th move is too late, too slow or too costly to raise alpha in the plies that are left. */
export function shouldPrune(
  frame: SearchFrame,
  move: number,
  depth: number,
  count: number,
  alpha: number,
): boolean {
  const quiet = isQuiet(frame.board, move);
  if (quiet && count > margins.lateMoveCount(depth, frame.improving)) {
    frame.picker.quiets = "none";
    return true;
  }
  if (quiet && frame.staticEval !== NO_VALUE) {
    const reduced = Math.max(depth - margins.baseReduction(depth, count), 0);
    if (
      reduced <= margins.FUTILITY_DEPTH &&
      frame.staticEval + margins.futilityMargin(reduced) <= alpha
    ) return true;
  }
  return depth <= margins.SEE_PRUNING_DEPTH &&
    !kernel.winsAtLeast(frame.board, move, margins.seeMargin(depth, quiet));
}

/** Whether a check deserves another ply. */
export function shouldExtendCheck(frame: SearchFrame, move: number, next: SearchFrame): boolean {
  return kernel.winsAtLeast(frame.board, move, 0) === 1 ||
    kernel.countMoves(next.board) <= margins.CHECK_EXTENSION_REPLIES;
}

/** By how many plies less the `count`th move is searched at first. */
export function lateMoveReduction(
  frame: SearchFrame,
  move: number,
  depth: number,
  count: number,
  cuts: boolean,
  guesses: boolean,
): number {
  const { board, picker, improving } = frame;
  if (depth < margins.LMR_DEPTH) return 0;
  if (!isQuiet(board, move)) return picker.isAtBadCaptures ? 1 : 0;
  let reduction = margins.baseReduction(depth, count) -
    (picker.quietHistory(move) / margins.HISTORY_PER_PLY | 0);
  if (cuts) reduction++;
  if (!improving) reduction++;
  if (!guesses) reduction--;
  // A surprise at the root is the only kind that changes the move played.
  if (frame.ply === 0) reduction -= 2;
  if (move === picker.killer) reduction--;
  return Math.max(0, Math.min(reduction, depth - 2));
}

/** Rewards the move that reached beta, at the cost of those that were tried before it. */
export function updateHistories(
  frame: SearchFrame,
  bestMove: number,
  depth: number,
  tried: number,
): void {
  const { board, picker } = frame;
  const bonus = margins.historyBonus(depth);
  const quiet = isQuiet(board, bestMove);
  if (quiet) picker.killer = bestMove;
  picker.updateHistory(bestMove, bonus);
  for (let index = 0; index < tried; index++) {
    if (quiet || !isQuiet(board, frame.searchedMoves[index])) {
      picker.updateHistory(frame.searchedMoves[index], negate(bonus));
    }
  }
}
