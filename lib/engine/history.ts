// Which moves have worked in this search, to be tried sooner wherever they are possible.

import { pieceOn, turnOf } from "../kernel/memory.ts";
import { originOf, targetOf } from "../kernel/packing.ts";
import type { Board } from "../kernel/wasm.ts";
import { capturedRole } from "../rules/moves.ts";

/** Every score stays within this, drifting back toward zero as it nears it. */
const LIMIT_BITS = 14;
const PIECE_TO_COUNT = 16 * 64;

/** Stands for the gesture of a null move, or of a move before the search. */
export const NO_PIECE_TO = 0;

/** A move as a piece and its target, which means much the same in different positions. */
export function pieceToIndex(board: Board, move: number): number {
  return (pieceOn(board, originOf(move)) << 6) | targetOf(move);
}

function applyGravity(scores: Int16Array, index: number, bonus: number): void {
  scores[index] += bonus - ((scores[index] * Math.abs(bonus)) >> LIMIT_BITS);
}

const butterflyIndex = (board: Board, move: number): number =>
  (turnOf(board) << 12) | (move & 0xfff);
const captureIndex = (board: Board, move: number): number =>
  (pieceToIndex(board, move) << 3) | capturedRole(board, move);

export class MoveHistory {
  readonly #mainHistory = new Int16Array(2 << 12);
  readonly #captureHistory = new Int16Array(PIECE_TO_COUNT << 3);
  /** By an earlier gesture, the other side's last or our own, and the one that follows it. */
  readonly #continuationHistory = new Int16Array(PIECE_TO_COUNT * PIECE_TO_COUNT);

  clear(): void {
    this.#mainHistory.fill(0);
    this.#captureHistory.fill(0);
    this.#continuationHistory.fill(0);
  }

  quietScore(board: Board, move: number, theirLast: number, ourLast: number): number {
    const gesture = pieceToIndex(board, move);
    return this.#mainHistory[butterflyIndex(board, move)] +
      this.#continuationHistory[theirLast * PIECE_TO_COUNT + gesture] +
      this.#continuationHistory[ourLast * PIECE_TO_COUNT + gesture];
  }

  captureScore(board: Board, move: number): number {
    return this.#captureHistory[captureIndex(board, move)];
  }

  updateQuiet(board: Board, move: number, theirLast: number, ourLast: number, bonus: number): void {
    const gesture = pieceToIndex(board, move);
    applyGravity(this.#mainHistory, butterflyIndex(board, move), bonus);
    applyGravity(this.#continuationHistory, theirLast * PIECE_TO_COUNT + gesture, bonus);
    applyGravity(this.#continuationHistory, ourLast * PIECE_TO_COUNT + gesture, bonus);
  }

  updateCapture(board: Board, move: number, bonus: number): void {
    applyGravity(this.#captureHistory, captureIndex(board, move), bonus);
  }
}
