// Votes, added up by position and move. They come dealt into bins by the first bits of their keys,
// and each bin is summed by itself, within the processor's cache: one great table is much slower.

import { ChessError } from "../../core/error.ts";
import { type BookWriter, encodeMove } from "../../openings/polyglot/entry.ts";
import { addBinToSums, BIN_BITS, type BinnedCounts, BINS, sizeOfBins } from "./count.ts";

/** Fewer votes, of about 100 MB, are not worth summing before the end. */
const MAX_PENDING_COUNTS = 1 << 23;
/** With so many moves in each bin, the book has 1 GiB and the tally takes about three. */
const MAX_BIN_SIZE = 1 << 18;

export class CountSorter {
  readonly #sums = new BinSums();
  readonly #maxPending: number;
  /** For each bin, the sums of the votes that are no longer waiting. */
  readonly #bins: Int32Array[] = Array.from({ length: BINS }, () => new Int32Array(0));
  #summedSize = 0;
  #pending: BinnedCounts[] = [];
  #pendingSize = 0;

  /** At least so many votes may wait to be summed. */
  constructor(patience = MAX_PENDING_COUNTS) {
    this.#maxPending = patience;
  }

  /** It has no more different moves than this. */
  get size(): number {
    return this.#summedSize + this.#pendingSize;
  }

  add(ballot: BinnedCounts): void {
    if (sizeOfBins(ballot, 0, BINS) === 0) return;
    this.#pending.push(ballot);
    this.#pendingSize += sizeOfBins(ballot, 0, BINS);
    if (this.#pendingSize <= Math.max(this.#maxPending, this.#summedSize)) return;
    this.#summedSize = 0;
    for (let bin = 0; bin < BINS; bin++) {
      const sums = this.#sumBin(bin);
      this.#bins[bin] = sums.pack();
      this.#summedSize += sums.size;
    }
    [this.#pending, this.#pendingSize] = [[], 0];
  }

  /** Gives the moves that are in `minGames` or more to a writer, and counts the others' games. */
  writeTo(writer: BookWriter, minGames: number): number {
    let dropped = 0;
    for (let bin = 0; bin < BINS; bin++) dropped += this.#sumBin(bin).writeTo(writer, minGames);
    return dropped;
  }

  #sumBin(bin: number): BinSums {
    const sums = this.#sums;
    const waiting = this.#pending.reduce(
      (all, ballot) => all + sizeOfBins(ballot, bin, bin + 1),
      0,
    );
    sums.reset(this.#bins[bin], waiting);
    for (const ballot of this.#pending) addBinToSums(ballot, bin, sums);
    if (sums.size <= MAX_BIN_SIZE) return sums;
    const excess = "the games have more different moves than fit in a book of 1 GB";
    throw new ChessError("limit-exceeded", `${excess}; take fewer plies of each`);
  }
}

// The votes of one bin, added up by position and move, and put in a book's order.

/** A sum is a position's key, the kernel's move, its points, and the games that they are from. */
const KEY_LOW = 0;
const KEY_HIGH = 1;
const MOVE = 2;
const POINTS = 3;
const GAMES = 4;
const SUM_SIZE = 5;

export class BinSums {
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

  pack(): Int32Array {
    return this.#numbers.slice(0, this.#end);
  }

  /**
   * Gives the moves that are in `minGames` or more to a writer, and counts the others' games. It
   * sorts in the hash table's room, so only `reset` may follow.
   */
  writeTo(writer: BookWriter, minGames: number): number {
    const numbers = this.#numbers;
    const order = sortIntoBuckets(numbers, this.#end, this.#slots);
    insertionSort(numbers, order);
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
function sortIntoBuckets(numbers: Int32Array, end: number, starts: Int32Array): Int32Array {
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
function insertionSort(numbers: Int32Array, order: Int32Array): void {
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
