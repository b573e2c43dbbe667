// The sorting half of book making: it adds up the counts by position and move, and writes the sums
// in a book's order. The counts arrive grouped into bins by the first bits of their keys. Each bin
// is summed and sorted by itself, within the processor's cache, which is much faster than one large
// hash table.

import { ChessError } from "../../core/error.ts";
import { type BookWriter, encodeMove } from "../../openings/polyglot/entry.ts";
import { addBinToSums, BIN_BITS, type BinnedCounts, BINS, sizeOfBins } from "./count.ts";

/** This many counts take about 100 MB. Fewer are not worth summing before the end. */
const MAX_PENDING_COUNTS = 1 << 23;
/** With this many moves in each bin, the book has 1 GiB and making it takes about 3 GiB. */
const MAX_BIN_SIZE = 1 << 18;

export class CountSorter {
  readonly #sums = new BinSums();
  readonly #maxPending: number;
  /** For each bin, the packed sums of the counts that are no longer pending. */
  readonly #bins: Int32Array[] = Array.from({ length: BINS }, () => new Int32Array(0));
  #summedSize = 0;
  #pending: BinnedCounts[] = [];
  #pendingSize = 0;

  /** Counts are summed early once they outnumber both `maxPending` and the sums so far. */
  constructor(maxPending = MAX_PENDING_COUNTS) {
    this.#maxPending = maxPending;
  }

  /** An upper bound on the number of different moves. */
  get size(): number {
    return this.#summedSize + this.#pendingSize;
  }

  add(counts: BinnedCounts): void {
    if (sizeOfBins(counts, 0, BINS) === 0) return;
    this.#pending.push(counts);
    this.#pendingSize += sizeOfBins(counts, 0, BINS);
    if (this.#pendingSize <= Math.max(this.#maxPending, this.#summedSize)) return;
    this.#summedSize = 0;
    for (let bin = 0; bin < BINS; bin++) {
      const sums = this.#sumBin(bin);
      this.#bins[bin] = sums.pack();
      this.#summedSize += sums.size;
    }
    [this.#pending, this.#pendingSize] = [[], 0];
  }

  /**
   * Writes the moves that are in at least `minGames` games. Returns how many counts it left out.
   */
  writeTo(writer: BookWriter, minGames: number): number {
    let dropped = 0;
    for (let bin = 0; bin < BINS; bin++) dropped += this.#sumBin(bin).writeTo(writer, minGames);
    return dropped;
  }

  #sumBin(bin: number): BinSums {
    const sums = this.#sums;
    let extra = 0;
    for (const counts of this.#pending) extra += sizeOfBins(counts, bin, bin + 1);
    sums.reset(this.#bins[bin], extra);
    for (const counts of this.#pending) addBinToSums(counts, bin, sums);
    if (sums.size <= MAX_BIN_SIZE) return sums;
    const excess = "the games have more different moves than fit in a book of 1 GB";
    throw new ChessError("limit-exceeded", `${excess}; take fewer plies of each`);
  }
}

/** A sum is five words: the halves of the key, the kernel's move, its points and its games. */
const KEY_LOW = 0;
const KEY_HIGH = 1;
const MOVE = 2;
const POINTS = 3;
const GAMES = 4;
const SUM_SIZE = 5;

/** The sums of one bin, by position and move. One instance serves every bin in turn. */
export class BinSums {
  /** The sums, in the order in which their moves were first counted. */
  #numbers = new Int32Array(0);
  #end = 0;
  /** A hash table of the indices at which sums end. A free slot holds 0. */
  #slots = new Int32Array(0);
  #mask = 0;

  /** Starts again from the sums that `pack` returned, with room for `extra` more. */
  reset(packed: Int32Array, extra: number): void {
    const capacity = packed.length / SUM_SIZE + extra;
    // The table's size is a power of two, and under half of it is used.
    const slots = 4 << (31 - Math.clz32(capacity | 1));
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
   * Writes the moves that are in at least `minGames` games, and returns how many counts it left
   * out. The sort overwrites the hash table, so only `reset` may follow.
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

/**
 * Returns the indices of the sums, nearly in order, by a counting sort on the key's bits after
 * those of the bin. `starts` is scratch space.
 */
function sortIntoBuckets(numbers: Int32Array, end: number, starts: Int32Array): Int32Array {
  const order = new Int32Array(end / SUM_SIZE);
  const shift = Math.clz32(order.length | 1);
  const buckets = 1 << (32 - shift);
  const findBucket = (at: number): number => (numbers[at + KEY_HIGH] << BIN_BITS) >>> shift;
  starts.fill(0, 0, buckets + 1);
  for (let at = 0; at < end; at += SUM_SIZE) starts[findBucket(at) + 1]++;
  for (let bucket = 0; bucket < buckets; bucket++) starts[bucket + 1] += starts[bucket];
  for (let at = 0; at < end; at += SUM_SIZE) order[starts[findBucket(at)]++] = at;
  return order;
}

/**
 * Orders by key and then by points, the most first. It is stable, so the earlier game wins a tie.
 */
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

/** The high halves within a bin have one sign, so they compare rightly as signed numbers. */
function comesBefore(numbers: Int32Array, a: number, b: number): boolean {
  if (numbers[a + KEY_HIGH] !== numbers[b + KEY_HIGH]) {
    return numbers[a + KEY_HIGH] < numbers[b + KEY_HIGH];
  }
  if (numbers[a + KEY_LOW] !== numbers[b + KEY_LOW]) {
    return numbers[a + KEY_LOW] >>> 0 < numbers[b + KEY_LOW] >>> 0;
  }
  return numbers[a + POINTS] >>> 0 > numbers[b + POINTS] >>> 0;
}
