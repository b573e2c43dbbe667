// The transposition table (TT): what earlier searches learned of each position. Threads share it
// without locks. An entry stores its key xored with its data, so a torn entry fails to match.

import { NULL_MOVE } from "../kernel/codes.ts";
import { keyHighOf, keyLowOf } from "../kernel/memory.ts";
import type { Board } from "../kernel/wasm.ts";
import { MATE_BOUND } from "./scores.ts";

/** The true value is at least, at most, or exactly the stored one. */
export const NO_BOUND = 0;
export const LOWER_BOUND = 1;
export const UPPER_BOUND = 2;
export const EXACT = LOWER_BOUND | UPPER_BOUND;

/** The result of a probe. After a miss, the bound is `NO_BOUND` and the move is null. */
export interface TTEntry {
  move: number;
  value: number;
  staticEval: number;
  depth: number;
  bound: number;
}

// An entry is three words: the xored key; value and move; static evaluation, age, depth and bound.
const WORDS = 3;
const AGE_SHIFT = 10;
const AGE_MASK = 63;
/** An entry of this search is replaced only by an exact one, or one at most this much shallower. */
const DEPTH_SLACK = 3;
const HASHFULL_SAMPLE = 1000;

export function tableBytes(megabytes: number): number {
  return Math.floor(megabytes * 2 ** 20 / (WORDS * 4)) * WORDS * 4;
}

export class TranspositionTable {
  /** Counts searches, so that a new one may overwrite what older ones left. */
  age = 0;

  readonly #words: Int32Array;
  readonly #entriesPerKey: number;

  constructor(buffer: ArrayBufferLike) {
    this.#words = new Int32Array(buffer);
    this.#entriesPerKey = this.#words.length / WORDS / 2 ** 32;
  }

  clear(): void {
    this.#words.fill(0);
  }

  probe(board: Board, ply: number, ttEntry: TTEntry): void {
    const at = this.#slot(board);
    const first = this.#words[at + 1];
    const second = this.#words[at + 2];
    const found = (this.#words[at] ^ first ^ second) === keyHighOf(board);
    ttEntry.bound = found ? second & EXACT : NO_BOUND;
    ttEntry.move = found ? first & 0xffff : NULL_MOVE;
    ttEntry.value = shiftMate(first >> 16, 0 - ply);
    ttEntry.staticEval = second >> 16;
    ttEntry.depth = (second >> 2) & 0xff;
  }

  store(
    board: Board,
    ply: number,
    move: number,
    value: number,
    staticEval: number,
    depth: number,
    bound: number,
  ): void {
    const words = this.#words;
    const at = this.#slot(board);
    const old = words[at + 2];
    const same = (words[at] ^ words[at + 1] ^ old) === keyHighOf(board);
    const deeper = ((old >> 2) & 0xff) > depth + DEPTH_SLACK;
    if (deeper && bound !== EXACT && this.#isCurrent(old)) return;
    if (same && move === NULL_MOVE) move = words[at + 1] & 0xffff;

    const first = words[at + 1] = (shiftMate(value, ply) << 16) | move;
    const second = words[at + 2] = (staticEval << 16) | ((this.age & AGE_MASK) << AGE_SHIFT) |
      (depth << 2) | bound;
    words[at] = keyHighOf(board) ^ first ^ second;
  }

  /** How many of a thousand entries this search has filled. */
  hashfull(): number {
    let count = 0;
    for (let at = 2; at < HASHFULL_SAMPLE * WORDS; at += WORDS) {
      if ((this.#words[at] & EXACT) !== NO_BOUND && this.#isCurrent(this.#words[at])) count++;
    }
    return count;
  }

  #isCurrent(second: number): boolean {
    return (((second >> AGE_SHIFT) ^ this.age) & AGE_MASK) === 0;
  }

  #slot(board: Board): number {
    return ((keyLowOf(board) >>> 0) * this.#entriesPerKey | 0) * WORDS;
  }
}

/** Whether an entry's bound proves on which side of `beta` the true value lies. */
export function isCutoffBound({ bound, value }: TTEntry, beta: number): boolean {
  return (bound & (value >= beta ? LOWER_BOUND : UPPER_BOUND)) !== 0;
}

/** The search counts a mate from the root; the table must count it from the position itself. */
function shiftMate(value: number, plies: number): number {
  return value >= MATE_BOUND ? value + plies : value <= -MATE_BOUND ? value - plies : value;
}
