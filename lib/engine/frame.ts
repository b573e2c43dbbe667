// What the search keeps for each ply. Frames are made once, so that no node allocates.

import { NULL_MOVE } from "../kernel/codes.ts";
import type { Board } from "../kernel/wasm.ts";
import type { History } from "./history.ts";
import { Picker } from "./picker.ts";
import { MAX_PLY, NO_VALUE } from "./scores.ts";
import { type Entry, NO_BOUND } from "./table.ts";

/** More failed moves than this are not held against them. */
export const MAX_TRIED = 32;

export class Frame {
  readonly ply: number;
  readonly board: Board;
  readonly picker: Picker;
  readonly known: Entry = { move: NULL_MOVE, value: 0, staticValue: 0, depth: 0, bound: NO_BOUND };
  /** The best line from here, ended by a null move. */
  readonly line = new Uint16Array(MAX_PLY + 1);
  /** The moves that were searched and did not become the best. */
  readonly tried = new Uint16Array(MAX_TRIED);
  /** The evaluation, or `NO_VALUE` in check. */
  staticValue = NO_VALUE;
  /** Whether that is better than it was a move ago. */
  improving = false;
  /** A move to leave out, to learn whether any other will do. */
  excluded = NULL_MOVE;

  constructor(ply: number, board: Board, history: History) {
    this.ply = ply;
    this.board = board;
    this.picker = new Picker(board, history);
  }

  /** Makes the best line this move, and then the best line of the next ply. */
  extendLine(move: number, next: Frame): void {
    this.line[0] = move;
    for (let index = 0; (this.line[index + 1] = next.line[index]) !== NULL_MOVE; index++);
  }
}
