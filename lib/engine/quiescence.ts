// The end of every line: captures are played out, so that no position is judged in mid-exchange.

import { NO_MOVE, NULL_MOVE } from "../kernel/codes.ts";
import { inCheck } from "../kernel/memory.ts";
import { promotionOf } from "../kernel/packing.ts";
import { kernel } from "../kernel/wasm.ts";
import type { Frame } from "./frame.ts";
import { QUIESCENCE_MARGIN } from "./margins.ts";
import { isQuiet } from "./picker.ts";
import { DRAW, MATE, MATE_BOUND, MAX_PLY, negated } from "./scores.ts";
import { isDrawn } from "./stack.ts";
import { LOWER_BOUND, NO_BOUND, settles, UPPER_BOUND } from "./table.ts";
import type { Workspace } from "./workspace.ts";

export function quiesce(work: Workspace, frame: Frame, alpha: number, beta: number): number {
  const { ply, board, known, picker } = frame;
  work.enter(frame);
  if (ply === MAX_PLY || isDrawn(ply)) return DRAW;
  work.table.probe(board, ply, known);
  if (beta - alpha === 1 && settles(known, beta)) return known.value;

  const checked = inCheck(board);
  const standing = work.appraise(frame);
  let best = checked ? ply - MATE : standing;
  if (best >= beta) {
    if (known.bound === NO_BOUND) work.record(frame, NULL_MOVE, best, 0, LOWER_BOUND);
    return best;
  }

  let bestMove = NULL_MOVE;
  picker.begin(checked || !isQuiet(board, known.move) ? known.move : NULL_MOVE, !checked);
  for (let move = picker.pick(); move !== NO_MOVE; move = picker.pick()) {
    // Once mate is ruled out, neither quiet evasions nor losing captures are worth a look.
    if (best > -MATE_BOUND && picker.isAtBadCaptures) break;
    const hopeless = !checked && standing + QUIESCENCE_MARGIN <= alpha && promotionOf(move) === 0;
    if (hopeless && !kernel.winsAtLeast(board, move, 1)) {
      best = Math.max(best, standing + QUIESCENCE_MARGIN);
      continue;
    }
    const floor = Math.max(alpha, best);
    const value = negated(quiesce(work, work.play(frame, move), negated(beta), negated(floor)));
    if (work.stopped) return DRAW;
    if (value > floor) bestMove = move;
    best = Math.max(best, value);
    if (best >= beta) break;
    if (best > -MATE_BOUND) picker.skipsQuiets = true;
  }
  work.record(frame, bestMove, best, 0, best >= beta ? LOWER_BOUND : UPPER_BOUND);
  return best;
}
