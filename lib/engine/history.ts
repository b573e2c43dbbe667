// The history heuristic: which moves have caused cutoffs, so that they are tried sooner elsewhere.

import { pieceOn, turnOf } from "../kernel/memory.ts";
import { originOf, targetOf } from "../kernel/packing.ts";
import type { Board } from "../kernel/wasm.ts";
import { capturedRole } from "../rules/moves.ts";

/** Every score stays within plus or minus 2 to this power. */
const LIMIT_BITS = 14;
const PIECE_TO_COUNT = 16 * 64;

/** The piece-to index of a null move, or of a move before the root. */
export const NO_PIECE_TO = 0;

/** Indexes a move by its piece and target, which mean much the same in different positions. */
export function pieceToIndex(board: Board, move: number): number {
  return (pieceOn(board, originOf(move)) << 6) | targetOf(move);
}

/** Adds a bonus, of which less counts the nearer the score is to its limit. */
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
  /** Continuation history is indexed by the move one or two plies ago, and then by this move. */
  readonly #continuationHistory = new Int16Array(PIECE_TO_COUNT * PIECE_TO_COUNT);

  clear(): void {
    this.#mainHistory.fill(0);
    this.#captureHistory.fill(0);
    this.#continuationHistory.fill(0);
  }

  quietScore(board: Board, move: number, theirPieceTo: number, ourPieceTo: number): number {
    const pieceTo = pieceToIndex(board, move);
    return this.#mainHistory[butterflyIndex(board, move)] +
      this.#continuationHistory[theirPieceTo * PIECE_TO_COUNT + pieceTo] +
      this.#continuationHistory[ourPieceTo * PIECE_TO_COUNT + pieceTo];
  }

  captureScore(board: Board, move: number): number {
    return this.#captureHistory[captureIndex(board, move)];
  }

  updateQuiet(
    board: Board,
    move: number,
    theirPieceTo: number,
    ourPieceTo: number,
    bonus: number,
  ): void {
    const pieceTo = pieceToIndex(board, move);
    applyGravity(this.#mainHistory, butterflyIndex(board, move), bonus);
    applyGravity(this.#continuationHistory, theirPieceTo * PIECE_TO_COUNT + pieceTo, bonus);
    applyGravity(this.#continuationHistory, ourPieceTo * PIECE_TO_COUNT + pieceTo, bonus);
  }

  updateCapture(board: Board, move: number, bonus: number): void {
    applyGravity(this.#captureHistory, captureIndex(board, move), bonus);
  }
}
