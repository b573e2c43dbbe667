// Votes for moves, packed in one array: there are millions, and they cross between threads. The
// layout is not exported, because V8 folds only a module's own constants into its code.

import { pointsFor, pointsForBoth, withMark } from "./points.ts";
import { binOf, BINS, type Sums } from "./sums.ts";

/** A vote is a position's key, and a word with the kernel's move and above it the points. */
const KEY_LOW = 0;
const KEY_HIGH = 1;
const CHOICE = 2;
const VOTE_SIZE = 3;
const POINTS_SHIFT = 16;
const MOVE_MASK = (1 << POINTS_SHIFT) - 1;

const moveIn = (choice: number): number => choice & MOVE_MASK;
const pointsIn = (choice: number): number => choice >> POINTS_SHIFT;
const choiceOf = (move: number, points: number): number => move | (points << POINTS_SHIFT);

/** Votes in the order of their keys' first bits, and within such a bin in the order of the games. */
export interface Ballot {
  readonly votes: Int32Array;
  /** Where each bin starts, and then where the last ends. */
  readonly starts: Int32Array;
}

/** Until its game is settled, a vote holds a standing in place of its points. */
export class Votes {
  #numbers = new Int32Array(VOTE_SIZE << 10);
  #gameStart = 0;
  #end = 0;
  /** A hash table of where votes end. Those of earlier games count as free, so it needs no clearing. */
  #seen = new Int32Array(1 << 12);

  /** Returns where the vote is. */
  add(keyLow: number, keyHigh: number, move: number, standing: number): number {
    const at = this.#end;
    if (at === this.#numbers.length) this.#grow();
    const numbers = this.#numbers;
    numbers[at + KEY_LOW] = keyLow;
    numbers[at + KEY_HIGH] = keyHigh;
    numbers[at + CHOICE] = choiceOf(move, standing);
    this.#end = at + VOTE_SIZE;
    return at;
  }

  mark(at: number, glyph: number): void {
    const choice = this.#numbers[at + CHOICE];
    this.#numbers[at + CHOICE] = choiceOf(moveIn(choice), withMark(pointsIn(choice), glyph));
  }

  withdrawGame(): void {
    this.#end = this.#gameStart;
  }

  /** Turns the game's standings into points, and leaves one vote for each of its moves. */
  settleGame(scale: readonly number[]): void {
    const start = this.#gameStart;
    const last = this.#end;
    while (this.#seen.length < last - start) this.#seen = new Int32Array(2 * this.#seen.length);
    const numbers = this.#numbers;
    const seen = this.#seen;
    const mask = seen.length - 1;
    let end = start;
    for (let at = start; at < last; at += VOTE_SIZE) {
      const low = numbers[at + KEY_LOW];
      const high = numbers[at + KEY_HIGH];
      const move = moveIn(numbers[at + CHOICE]);
      let points = pointsFor(pointsIn(numbers[at + CHOICE]), scale);
      let slot = (low + move) & mask;
      while (seen[slot] > start && !this.#holds(seen[slot] - VOTE_SIZE, low, high, move)) {
        slot = (slot + 1) & mask;
      }
      if (seen[slot] <= start) seen[slot] = end += VOTE_SIZE;
      else points = pointsForBoth(points, pointsIn(numbers[seen[slot] - VOTE_SIZE + CHOICE]));
      const place = seen[slot] - VOTE_SIZE;
      numbers[place + KEY_LOW] = low;
      numbers[place + KEY_HIGH] = high;
      numbers[place + CHOICE] = choiceOf(move, points);
    }
    this.#gameStart = this.#end = end;
  }

  /** Takes out the votes of the settled games. */
  take(): Ballot {
    const ballot = dealt(this.#numbers.subarray(0, this.#gameStart));
    this.#gameStart = this.#end = 0;
    this.#seen.fill(0);
    return ballot;
  }

  #holds(at: number, low: number, high: number, move: number): boolean {
    const numbers = this.#numbers;
    return numbers[at + KEY_LOW] === low && numbers[at + KEY_HIGH] === high &&
      moveIn(numbers[at + CHOICE]) === move;
  }

  #grow(): void {
    const larger = new Int32Array(2 * this.#numbers.length);
    larger.set(this.#numbers);
    this.#numbers = larger;
  }
}

function dealt(numbers: Int32Array): Ballot {
  const starts = new Int32Array(BINS + 1);
  for (let at = 0; at < numbers.length; at += VOTE_SIZE) {
    starts[binOf(numbers[at + KEY_HIGH]) + 1] += VOTE_SIZE;
  }
  for (let bin = 0; bin < BINS; bin++) starts[bin + 1] += starts[bin];
  const ends = starts.slice();
  const votes = new Int32Array(numbers.length);
  for (let at = 0; at < numbers.length; at += VOTE_SIZE) {
    const place = (ends[binOf(numbers[at + KEY_HIGH])] += VOTE_SIZE) - VOTE_SIZE;
    votes[place + KEY_LOW] = numbers[at + KEY_LOW];
    votes[place + KEY_HIGH] = numbers[at + KEY_HIGH];
    votes[place + CHOICE] = numbers[at + CHOICE];
  }
  return { votes, starts };
}

/** How many votes a ballot has in the bins from `first` up to `end`. */
export function votesIn({ starts }: Ballot, first: number, end: number): number {
  return (starts[end] - starts[first]) / VOTE_SIZE;
}

export function addBin({ votes, starts }: Ballot, bin: number, sums: Sums): void {
  for (let at = starts[bin]; at < starts[bin + 1]; at += VOTE_SIZE) {
    const choice = votes[at + CHOICE];
    sums.add(votes[at + KEY_LOW], votes[at + KEY_HIGH], moveIn(choice), pointsIn(choice), 1);
  }
}
