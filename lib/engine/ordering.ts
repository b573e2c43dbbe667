// The order in which moves are tried. Alpha-beta is fastest when the best move comes first.

import { MAX_MOVES, NO_ROLE, NULL_MOVE } from "../kernel/codes.ts";
import { moveAt } from "../kernel/memory.ts";
import { promotionOf } from "../kernel/packing.ts";
import type { Board, MoveList } from "../kernel/wasm.ts";
import { capturedRole, movingRole } from "../rules/moves.ts";
import { MAX_PLY } from "./scores.ts";

const TABLE_MOVE = 1000;
const CAPTURE = 100;
const KILLER = 50;

export function isQuiet(board: Board, move: number): boolean {
  return capturedRole(board, move) === NO_ROLE && promotionOf(move) === NO_ROLE;
}

export class Ordering {
  /** By ply: each move below its rank, so that one comparison orders both. */
  readonly #ranked = Array.from({ length: MAX_PLY }, () => new Int32Array(MAX_MOVES));
  /** By ply: the last quiet move that refuted a line there. */
  readonly #killers = new Uint16Array(MAX_PLY);

  clear(): void {
    this.#killers.fill(NULL_MOVE);
  }

  noteRefutation(board: Board, ply: number, move: number): void {
    if (isQuiet(board, move)) this.#killers[ply] = move;
  }

  rank(board: Board, ply: number, list: MoveList, count: number, tableMove: number): void {
    for (let index = 0; index < count; index++) {
      const move = moveAt(list, index);
      const rank = move === tableMove ? TABLE_MOVE : this.#rankOf(board, ply, move);
      this.#ranked[ply][index] = (rank << 16) | move;
    }
  }

  /** The best of the moves from `index` on. Most nodes need only the first, so none is sorted. */
  pick(ply: number, index: number, count: number): number {
    const ranked = this.#ranked[ply];
    let best = index;
    for (let other = index + 1; other < count; other++) {
      if (ranked[other] > ranked[best]) best = other;
    }
    const picked = ranked[best];
    ranked[best] = ranked[index];
    return picked & 0xffff;
  }

  #rankOf(board: Board, ply: number, move: number): number {
    if (isQuiet(board, move)) return move === this.#killers[ply] ? KILLER : 0;
    // The most valuable victim first, by the least valuable attacker.
    return CAPTURE + 8 * (capturedRole(board, move) + promotionOf(move)) - movingRole(board, move);
  }
}
