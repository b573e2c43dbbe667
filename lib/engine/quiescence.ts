// The end of every line: captures are played out, so that no position is judged in mid-exchange.

import { NO_MOVE, NO_ROLE, NULL_MOVE } from "../kernel/codes.ts";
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

/** Its first ply also tries quiet checks, so that a threat of mate is not missed by a single move. */
export function quiesce(
  work: Workspace,
  frame: Frame,
  alpha: number,
  beta: number,
  first: boolean,
): number {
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

  const farBehind = !checked && standing + QUIESCENCE_MARGIN <= alpha;
  // What is left out may gain this much, so the value cannot be said to be less.
  if (farBehind) best = standing + QUIESCENCE_MARGIN;
  let bestMove = NULL_MOVE;
  picker.begin(
    checked || !isQuiet(board, known.move) ? known.move : NULL_MOVE,
    checked ? "all" : first ? "checks" : "none",
  );
  for (let move = picker.pick(); move !== NO_MOVE; move = picker.pick()) {
    // Once mate is ruled out, neither quiet evasions nor losing captures are worth a look.
    if (best > -MATE_BOUND && picker.isAtBadCaptures) break;
    if (!checked && isPointless(frame, move, farBehind)) continue;
    const floor = Math.max(alpha, best);
    const next = work.play(frame, move);
    const value = negated(quiesce(work, next, negated(beta), negated(floor), false));
    if (work.stopped) return DRAW;
    if (value > floor) frame.extendLine(bestMove = move, next);
    best = Math.max(best, value);
    if (best >= beta) break;
    if (checked && best > -MATE_BOUND) picker.quiets = "none";
  }
  work.record(frame, bestMove, best, 0, best >= beta ? LOWER_BOUND : UPPER_BOUND);
  return best;
}

/** A check that loses its piece; or, for a side that is far behind, a capture that wins nothing. */
function isPointless({ board }: Frame, move: number, farBehind: boolean): boolean {
  if (isQuiet(board, move)) return !kernel.winsAtLeast(board, move, 0);
  return farBehind && promotionOf(move) === NO_ROLE && !kernel.winsAtLeast(board, move, 1);
}
