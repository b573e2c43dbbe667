// The men that hang: those that the side to move could take at a profit.

import { KING, NO_ROLE, NO_SQUARE, NULL_MOVE } from "../../kernel/codes.ts";
import { moveAt, reserveList } from "../../kernel/memory.ts";
import { originOf, targetOf } from "../../kernel/packing.ts";
import { type Board, kernel } from "../../kernel/wasm.ts";
import { capturedRole } from "../../rules/moves.ts";

export interface Threats {
  /** The squares of the men that hang. */
  readonly squares: number[];
  /** The biggest of them, and the move that takes it. */
  victim: number;
  capture: number;
  /** The biggest man that the watched square attacks, at a profit or not. */
  attacked: number;
}

const list = reserveList();

export function findThreats(board: Board, watched: number = NO_SQUARE): Threats {
  const threats: Threats = { squares: [], victim: NO_ROLE, capture: NULL_MOVE, attacked: NO_ROLE };
  for (let index = kernel.noisyMoves(board, list) - 1; index >= 0; index--) {
    const move = moveAt(list, index);
    const victim = capturedRole(board, move);
    // A side in check has been made to pass, so its king can be taken.
    if (victim === NO_ROLE || victim === KING) continue;
    if (originOf(move) === watched) threats.attacked = Math.max(threats.attacked, victim);
    if (!kernel.seeGe(board, move, 1)) continue;
    if (!threats.squares.includes(targetOf(move))) threats.squares.push(targetOf(move));
    if (victim <= threats.victim) continue;
    threats.victim = victim;
    threats.capture = move;
  }
  return threats;
}
