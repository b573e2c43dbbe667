// The order in which moves are tried. Most nodes end after a move or two, so moves are generated in
// stages, and each is picked only when it is needed.

import { MAX_MOVES, NO_MOVE, NO_ROLE, NULL_MOVE, QUEEN } from "../kernel/codes.ts";
import { moveAt, reserveList } from "../kernel/memory.ts";
import { promotionOf } from "../kernel/packing.ts";
import { type Board, kernel } from "../kernel/wasm.ts";
import { capturedRole } from "../rules/moves.ts";
import type { History } from "./history.ts";

const TABLE_MOVE = 0;
const FIND_CAPTURES = 1;
const GOOD_CAPTURES = 2;
const QUIETS = 3;
const BAD_CAPTURES = 4;

const KILLER_RANK = 30_000;
const RANK_PER_VICTIM = 2000;

const generated = reserveList();

export function isQuiet(board: Board, move: number): boolean {
  return capturedRole(board, move) === NO_ROLE && promotionOf(move) === NO_ROLE;
}

/** Which quiet moves are wanted. */
type Quiets = "all" | "checks" | "none";

export class Picker {
  /** The last quiet move that refuted a line at this ply. */
  killer = NULL_MOVE;
  /** The gestures of the last two moves. */
  theirLast = 0;
  ourLast = 0;
  /** May be set to none at any time. */
  quiets: Quiets = "all";

  readonly #board: Board;
  readonly #history: History;
  /** Each move below its rank, so that one comparison orders both. Bad captures gather at the front. */
  readonly #ranked = new Int32Array(MAX_MOVES);
  #stage = TABLE_MOVE;
  #tableMove = NULL_MOVE;
  #next = 0;
  #end = 0;
  #badCaptures = 0;

  constructor(board: Board, history: History) {
    this.#board = board;
    this.#history = history;
  }

  /** Whether the last move loses material, as all that follow do. */
  get isAtBadCaptures(): boolean {
    return this.#stage === BAD_CAPTURES;
  }

  begin(tableMove: number, quiets: Quiets): void {
    this.#stage = TABLE_MOVE;
    this.#tableMove = tableMove;
    this.quiets = quiets;
  }

  /** The next legal move, or `NO_MOVE`. */
  pick(): number {
    if (this.#stage === TABLE_MOVE) {
      this.#stage = FIND_CAPTURES;
      // Two positions may share a key, so the table's move is not trusted.
      if (this.#tableMove !== NULL_MOVE && kernel.isLegal(this.#board, this.#tableMove)) {
        return this.#tableMove;
      }
    }
    if (this.#stage === FIND_CAPTURES) this.#rankCaptures();
    if (this.#stage === GOOD_CAPTURES) {
      const capture = this.#pickGoodCapture();
      if (capture !== NO_MOVE) return capture;
      this.#rankQuiets();
    }
    if (this.#stage === QUIETS) {
      if (this.#next < this.#end && this.quiets !== "none") return this.#takeBest();
      this.#stage = BAD_CAPTURES;
      this.#next = 0;
    }
    return this.#next < this.#badCaptures ? this.#ranked[this.#next++] : NO_MOVE;
  }

  historyOf(quiet: number): number {
    return this.#history.ofQuiet(this.#board, quiet, this.theirLast, this.ourLast);
  }

  reward(move: number, bonus: number): void {
    if (!isQuiet(this.#board, move)) this.#history.rewardCapture(this.#board, move, bonus);
    else this.#history.rewardQuiet(this.#board, move, this.theirLast, this.ourLast, bonus);
  }

  #rankCaptures(): void {
    const board = this.#board;
    this.#stage = GOOD_CAPTURES;
    this.#next = this.#end = this.#badCaptures = 0;
    for (let index = kernel.forcingMoves(board, generated) - 1; index >= 0; index--) {
      const move = moveAt(generated, index);
      if (move === this.#tableMove) continue;
      const gain = capturedRole(board, move) + promotionOf(move);
      this.#ranked[this.#end++] =
        ((gain * RANK_PER_VICTIM + (this.#history.ofCapture(board, move) >> 3)) << 16) | move;
    }
  }

  #pickGoodCapture(): number {
    while (this.#next < this.#end) {
      const move = this.#takeBest();
      const underpromotes = promotionOf(move) !== NO_ROLE && promotionOf(move) !== QUEEN;
      if (!underpromotes && kernel.winsAtLeast(this.#board, move, 0)) return move;
      this.#ranked[this.#badCaptures++] = move;
    }
    return NO_MOVE;
  }

  #rankQuiets(): void {
    this.#stage = QUIETS;
    if (this.quiets === "none") return;
    const count = this.quiets === "all"
      ? kernel.quietMoves(this.#board, generated)
      : kernel.quietChecks(this.#board, generated);
    for (let index = count - 1; index >= 0; index--) {
      const move = moveAt(generated, index);
      if (move === this.#tableMove) continue;
      this.#ranked[this.#end++] =
        ((move === this.killer ? KILLER_RANK : this.historyOf(move) >> 1) << 16) | move;
    }
  }

  #takeBest(): number {
    const ranked = this.#ranked;
    const first = this.#next++;
    let best = ranked[first];
    // Swapping each larger one forward takes no branch, which a search for the largest would.
    for (let index = first + 1; index < this.#end; index++) {
      const other = ranked[index];
      ranked[index] = Math.min(best, other);
      best = Math.max(best, other);
    }
    return best & 0xffff;
  }
}
