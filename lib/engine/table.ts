// The transposition table: what earlier searches learned of each position.

import { NULL_MOVE } from "../kernel/codes.ts";
import { keyHighOf, keyLowOf } from "../kernel/memory.ts";
import type { Board } from "../kernel/wasm.ts";
import { isMateValue } from "./scores.ts";

/** The true value is at least, at most, or exactly the stored one. */
export const LOWER_BOUND = 1;
export const UPPER_BOUND = 2;
export const EXACT = LOWER_BOUND | UPPER_BOUND;

const WORDS_PER_ENTRY = 3;
const [CHECK, MOVE_AND_VALUE, DEPTH_AND_BOUND] = [0, 1, 2];

export class Table {
  // The entry that `probe` last found.
  move = NULL_MOVE;
  value = 0;
  depth = 0;
  bound = 0;

  readonly #words: Int32Array;
  readonly #entries: number;

  constructor(megabytes: number) {
    this.#entries = Math.floor(megabytes * 2 ** 20 / (WORDS_PER_ENTRY * 4));
    this.#words = new Int32Array(this.#entries * WORDS_PER_ENTRY);
  }

  clear(): void {
    this.#words.fill(0);
  }

  probe(board: Board, ply: number): boolean {
    const at = this.#slot(board);
    const words = this.#words;
    if (words[at + CHECK] !== keyHighOf(board) || words[at + DEPTH_AND_BOUND] === 0) return false;
    this.move = words[at + MOVE_AND_VALUE] & 0xffff;
    this.value = shiftMate(words[at + MOVE_AND_VALUE] >> 16, -ply);
    this.depth = words[at + DEPTH_AND_BOUND] >> 2;
    this.bound = words[at + DEPTH_AND_BOUND] & EXACT;
    return true;
  }

  store(
    board: Board,
    ply: number,
    move: number,
    value: number,
    depth: number,
    bound: number,
  ): void {
    const at = this.#slot(board);
    this.#words[at + CHECK] = keyHighOf(board);
    this.#words[at + MOVE_AND_VALUE] = (shiftMate(value, ply) << 16) | move;
    this.#words[at + DEPTH_AND_BOUND] = (depth << 2) | bound;
  }

  #slot(board: Board): number {
    return ((keyLowOf(board) >>> 1) % this.#entries) * WORDS_PER_ENTRY;
  }
}

/** The search counts a mate from the root; the table must count it from the position itself. */
function shiftMate(value: number, plies: number): number {
  return isMateValue(value) ? value + Math.sign(value) * plies : value;
}
