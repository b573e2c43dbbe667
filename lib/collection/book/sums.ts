// The votes of one bin, added up by position and move, and put in a book's order.

import { encodeMove } from "../../openings/polyglot/entry.ts";
import type { BookWriter } from "../../openings/polyglot/writer.ts";

/** A sum is a position's key, the kernel's move, its points, and the games that they are from. */
const KEY_LOW = 0;
const KEY_HIGH = 1;
const MOVE = 2;
const POINTS = 3;
const GAMES = 4;
const SUM_SIZE = 5;

const BIN_BITS = 8;
export const BINS = 1 << BIN_BITS;
export const binOf = (keyHigh: number): number => keyHigh >>> (32 - BIN_BITS);

export class Sums {
  /** In the order of each move's first vote. */
  #numbers = new Int32Array(0);
  #end = 0;
  /** A hash table of where sums end, or 0. */
  #slots = new Int32Array(0);
  #mask = 0;

  /** Starts again from what `packed` gave, with room for so many more votes. */
  reset(packed: Int32Array, votes: number): void {
    const most = packed.length / SUM_SIZE + votes;
    // A power of two, of which under half is used.
    const slots = 4 << (31 - Math.clz32(most | 1));
    if (slots > this.#slots.length) {
      this.#slots = new Int32Array(slots);
      this.#numbers = new Int32Array(SUM_SIZE * slots / 2);
    }
    this.#slots.fill(0, 0, slots);
    this.#mask = slots - 1;
    this.#end = 0;
    for (let at = 0; at < packed.length; at += SUM_SIZE) {
      const points = packed[at + POINTS];
      this.add(
        packed[at + KEY_LOW],
        packed[at + KEY_HIGH],
        packed[at + MOVE],
        points,
        packed[at + GAMES],
      );
    }
  }

  add(low: number, high: number, move: number, points: number, games: number): void {
    const numbers = this.#numbers;
    const slots = this.#slots;
    let slot = (low + move) & this.#mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & this.#mask) {
      const at = slots[slot] - SUM_SIZE;
      if (numbers[at + KEY_LOW] !== low || numbers[at + KEY_HIGH] !== high) continue;
      if (numbers[at + MOVE] !== move) continue;
      numbers[at + POINTS] += points;
      numbers[at + GAMES] += games;
      return;
    }
    const at = this.#end;
    numbers[at + KEY_LOW] = low;
    numbers[at + KEY_HIGH] = high;
    numbers[at + MOVE] = move;
    numbers[at + POINTS] = points;
    numbers[at + GAMES] = games;
    slots[slot] = this.#end = at + SUM_SIZE;
  }

  get size(): number {
    return this.#end / SUM_SIZE;
  }

  packed(): Int32Array {
    return this.#numbers.slice(0, this.#end);
  }

  /**
   * Gives the moves that are in `minGames` or more to a writer, and counts the others' games. It
   * sorts in the hash table's room, so only `reset` may follow.
   */
  writeTo(writer: BookWriter, minGames: number): number {
    const numbers = this.#numbers;
    const order = nearlyInOrder(numbers, this.#end, this.#slots);
    finishSorting(numbers, order);
    let dropped = 0;
    for (let index = 0; index < order.length; index++) {
      const at = order[index];
      if (numbers[at + GAMES] < minGames) dropped += numbers[at + GAMES];
      else {
        const move = encodeMove(numbers[at + MOVE]);
        writer.add(numbers[at + KEY_HIGH], numbers[at + KEY_LOW], move, numbers[at + POINTS] >>> 0);
      }
    }
    return dropped;
  }
}

/** Where each sum is, by a counting sort on the key's next bits. `starts` is room to work in. */
function nearlyInOrder(numbers: Int32Array, end: number, starts: Int32Array): Int32Array {
  const order = new Int32Array(end / SUM_SIZE);
  const shift = Math.clz32(order.length | 1);
  const buckets = 1 << (32 - shift);
  const bucketOf = (at: number): number => (numbers[at + KEY_HIGH] << BIN_BITS) >>> shift;
  starts.fill(0, 0, buckets + 1);
  for (let at = 0; at < end; at += SUM_SIZE) starts[bucketOf(at) + 1]++;
  for (let bucket = 0; bucket < buckets; bucket++) starts[bucket + 1] += starts[bucket];
  for (let at = 0; at < end; at += SUM_SIZE) order[starts[bucketOf(at)]++] = at;
  return order;
}

/** By key, then the most points first. Equals stay in the order of their first votes. */
function finishSorting(numbers: Int32Array, order: Int32Array): void {
  for (let index = 1; index < order.length; index++) {
    const sum = order[index];
    let place = index;
    for (; place > 0 && comesBefore(numbers, sum, order[place - 1]); place--) {
      order[place] = order[place - 1];
    }
    order[place] = sum;
  }
}

/** The keys of one bin have the same sign. */
function comesBefore(numbers: Int32Array, a: number, b: number): boolean {
  if (numbers[a + KEY_HIGH] !== numbers[b + KEY_HIGH]) {
    return numbers[a + KEY_HIGH] < numbers[b + KEY_HIGH];
  }
  if (numbers[a + KEY_LOW] !== numbers[b + KEY_LOW]) {
    return numbers[a + KEY_LOW] >>> 0 < numbers[b + KEY_LOW] >>> 0;
  }
  return numbers[a + POINTS] >>> 0 > numbers[b + POINTS] >>> 0;
}
