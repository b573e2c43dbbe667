// Which moves have worked in this search, to be tried sooner wherever they are possible.

import { pieceOn, turnOf } from "../kernel/memory.ts";
import { originOf, targetOf } from "../kernel/packing.ts";
import type { Board } from "../kernel/wasm.ts";
import { capturedRole } from "../rules/moves.ts";

/** Every score stays within this, drifting back toward zero as it nears it. */
const LIMIT_BITS = 14;
const GESTURES = 16 * 64;

/** Stands for the gesture of a null move, or of a move before the search. */
export const NO_GESTURE = 0;

/** A move as a piece and its target, which means much the same in different positions. */
export function gestureOf(board: Board, move: number): number {
  return (pieceOn(board, originOf(move)) << 6) | targetOf(move);
}

function nudge(scores: Int16Array, index: number, bonus: number): void {
  scores[index] += bonus - ((scores[index] * Math.abs(bonus)) >> LIMIT_BITS);
}

const bySquares = (board: Board, move: number): number => (turnOf(board) << 12) | (move & 0xfff);
const byVictim = (board: Board, move: number): number =>
  (gestureOf(board, move) << 3) | capturedRole(board, move);

export class History {
  readonly #quiets = new Int16Array(2 << 12);
  readonly #captures = new Int16Array(GESTURES << 3);
  /** By an earlier gesture, the other side's last or our own, and the one that follows it. */
  readonly #sequels = new Int16Array(GESTURES * GESTURES);

  clear(): void {
    this.#quiets.fill(0);
    this.#captures.fill(0);
    this.#sequels.fill(0);
  }

  ofQuiet(board: Board, move: number, theirLast: number, ourLast: number): number {
    const gesture = gestureOf(board, move);
    return this.#quiets[bySquares(board, move)] + this.#sequels[theirLast * GESTURES + gesture] +
      this.#sequels[ourLast * GESTURES + gesture];
  }

  ofCapture(board: Board, move: number): number {
    return this.#captures[byVictim(board, move)];
  }

  rewardQuiet(board: Board, move: number, theirLast: number, ourLast: number, bonus: number): void {
    const gesture = gestureOf(board, move);
    nudge(this.#quiets, bySquares(board, move), bonus);
    nudge(this.#sequels, theirLast * GESTURES + gesture, bonus);
    nudge(this.#sequels, ourLast * GESTURES + gesture, bonus);
  }

  rewardCapture(board: Board, move: number, bonus: number): void {
    nudge(this.#captures, byVictim(board, move), bonus);
  }
}
