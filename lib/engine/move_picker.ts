// Move ordering: the ttMove, good captures, the killer, other quiet moves by history, and then bad
// captures. Most nodes cut off after a move or two, so moves are generated in stages, and each is
// picked only when it is needed.

import { MAX_MOVES, NO_MOVE, NO_ROLE, NULL_MOVE, QUEEN } from "../kernel/codes.ts";
import { moveAt, reserveList } from "../kernel/memory.ts";
import { promotionOf } from "../kernel/packing.ts";
import { type Board, kernel } from "../kernel/wasm.ts";
import { capturedRole } from "../rules/moves.ts";
import type { MoveHistory } from "./history.ts";

const TT_MOVE = 0;
const CAPTURE_INIT = 1;
const GOOD_CAPTURES = 2;
const QUIETS = 3;
const BAD_CAPTURES = 4;

const KILLER_SCORE = 30_000;
const SCORE_PER_VICTIM = 2000;

const generatedMoves = reserveList();

export function isQuiet(board: Board, move: number): boolean {
  return capturedRole(board, move) === NO_ROLE && promotionOf(move) === NO_ROLE;
}

/** Which quiet moves are wanted. */
type QuietFilter = "all" | "checks" | "none";

export class MovePicker {
  /** The last quiet move that refuted a line at this ply. */
  killer = NULL_MOVE;
  /** The piece-to indexes of the last two moves, for the continuation history. */
  theirPieceTo = 0;
  ourPieceTo = 0;
  /** The search may set this to "none" at any time, to skip the remaining quiet moves. */
  quiets: QuietFilter = "all";

  readonly #board: Board;
  readonly #history: MoveHistory;
  /**
   * Each entry has a score in its high half and a move in its low half, so that one comparison
   * orders moves. Bad captures gather at the front.
   */
  readonly #scoredMoves = new Int32Array(MAX_MOVES);
  #stage = TT_MOVE;
  #ttMove = NULL_MOVE;
  #next = 0;
  #end = 0;
  #badCaptures = 0;

  constructor(board: Board, history: MoveHistory) {
    this.#board = board;
    this.#history = history;
  }

  /** Whether the move just picked is a bad capture, as all that follow are. */
  get isAtBadCaptures(): boolean {
    return this.#stage === BAD_CAPTURES;
  }

  begin(ttMove: number, quiets: QuietFilter): void {
    this.#stage = TT_MOVE;
    this.#ttMove = ttMove;
    this.quiets = quiets;
  }

  /** The next legal move, or `NO_MOVE`. */
  nextMove(): number {
    if (this.#stage === TT_MOVE) {
      this.#stage = CAPTURE_INIT;
      // Two positions may share a key, so the ttMove may be illegal here.
      if (this.#ttMove !== NULL_MOVE && kernel.isLegal(this.#board, this.#ttMove)) {
        return this.#ttMove;
      }
    }
    if (this.#stage === CAPTURE_INIT) this.#scoreCaptures();
    if (this.#stage === GOOD_CAPTURES) {
      const capture = this.#pickGoodCapture();
      if (capture !== NO_MOVE) return capture;
      this.#scoreQuiets();
    }
    if (this.#stage === QUIETS) {
      if (this.#next < this.#end && this.quiets !== "none") return this.#takeBest();
      this.#stage = BAD_CAPTURES;
      this.#next = 0;
    }
    return this.#next < this.#badCaptures ? this.#scoredMoves[this.#next++] : NO_MOVE;
  }

  quietHistory(quiet: number): number {
    return this.#history.quietScore(this.#board, quiet, this.theirPieceTo, this.ourPieceTo);
  }

  updateHistory(move: number, bonus: number): void {
    if (!isQuiet(this.#board, move)) this.#history.updateCapture(this.#board, move, bonus);
    else this.#history.updateQuiet(this.#board, move, this.theirPieceTo, this.ourPieceTo, bonus);
  }

  #scoreCaptures(): void {
    const board = this.#board;
    this.#stage = GOOD_CAPTURES;
    this.#next = this.#end = this.#badCaptures = 0;
    for (let index = kernel.noisyMoves(board, generatedMoves) - 1; index >= 0; index--) {
      const move = moveAt(generatedMoves, index);
      if (move === this.#ttMove) continue;
      // Captures are ordered by the most valuable victim (MVV), and then by capture history.
      const gain = capturedRole(board, move) + promotionOf(move);
      this.#scoredMoves[this.#end++] =
        ((gain * SCORE_PER_VICTIM + (this.#history.captureScore(board, move) >> 3)) << 16) | move;
    }
  }

  #pickGoodCapture(): number {
    while (this.#next < this.#end) {
      const move = this.#takeBest();
      const underpromotes = promotionOf(move) !== NO_ROLE && promotionOf(move) !== QUEEN;
      if (!underpromotes && kernel.seeGe(this.#board, move, 0)) return move;
      this.#scoredMoves[this.#badCaptures++] = move;
    }
    return NO_MOVE;
  }

  #scoreQuiets(): void {
    this.#stage = QUIETS;
    if (this.quiets === "none") return;
    const count = this.quiets === "all"
      ? kernel.quietMoves(this.#board, generatedMoves)
      : kernel.quietChecks(this.#board, generatedMoves);
    for (let index = count - 1; index >= 0; index--) {
      const move = moveAt(generatedMoves, index);
      if (move === this.#ttMove) continue;
      this.#scoredMoves[this.#end++] =
        ((move === this.killer ? KILLER_SCORE : this.quietHistory(move) >> 1) << 16) | move;
    }
  }

  #takeBest(): number {
    const moves = this.#scoredMoves;
    const first = this.#next++;
    let best = moves[first];
    // This swaps each larger entry forward, which needs no branch, unlike a search for the largest.
    for (let index = first + 1; index < this.#end; index++) {
      const other = moves[index];
      moves[index] = Math.min(best, other);
      best = Math.max(best, other);
    }
    return best & 0xffff;
  }
}
