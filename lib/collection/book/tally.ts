// Votes, added up by position and move. They are dealt into bins by the first bits of their keys,
// and each bin is summed by itself, within the processor's cache: one great table is much slower.

import { ChessError } from "../../core/error.ts";
import type { BookWriter } from "../../openings/polyglot/writer.ts";
import { Chains, GAMES, KEY_HIGH, KEY_LOW, MOVE, POINTS, VOTE_SIZE, Votes } from "./votes.ts";

const BIN_BITS = 8;
/** A smaller bin is not worth summing before the end. */
const LARGE_BIN = VOTE_SIZE << 14;
/** With bins of this size, the book passes 1 GiB and the tally takes about three. */
const LARGEST_BIN = VOTE_SIZE << 19;

function addUp(numbers: Int32Array, into: number, from: number): void {
  numbers[into + POINTS] += numbers[from + POINTS];
  numbers[into + GAMES] += numbers[from + GAMES];
}

/** By key, then the most points first, then the earliest. */
function compare(numbers: Int32Array, a: number, b: number): number {
  return (numbers[a + KEY_HIGH] >>> 0) - (numbers[b + KEY_HIGH] >>> 0) ||
    (numbers[a + KEY_LOW] >>> 0) - (numbers[b + KEY_LOW] >>> 0) ||
    (numbers[b + POINTS] >>> 0) - (numbers[a + POINTS] >>> 0) || a - b;
}

/** One step of an insertion sort, as chains are short. */
function insert(numbers: Int32Array, vote: number, sorted: number[], count: number): void {
  let at = count;
  for (; at > 0 && compare(numbers, sorted[at - 1], vote) > 0; at--) sorted[at] = sorted[at - 1];
  sorted[at] = vote;
}

export class Tally {
  readonly #bins = Array.from({ length: 1 << BIN_BITS }, () => new Votes());
  readonly #chains = new Chains();

  /** It has no more different moves than this. */
  get size(): number {
    return this.#bins.reduce((size, { end }) => size + end / VOTE_SIZE, 0);
  }

  add(votes: Int32Array): void {
    for (let at = 0; at < votes.length; at += VOTE_SIZE) {
      const bin = this.#bins[votes[at + KEY_HIGH] >>> (32 - BIN_BITS)];
      if (bin.isFull && bin.end >= LARGE_BIN) this.#makeRoom(bin);
      bin.add(votes[at + KEY_LOW], votes[at + KEY_HIGH], votes[at + MOVE], votes[at + POINTS]);
    }
  }

  /** Gives the moves that are in `minGames` or more to a writer, and counts the others' games. */
  writeTo(writer: BookWriter, minGames: number): number {
    return this.#bins.reduce((dropped, bin) => dropped + this.#write(bin, writer, minGames), 0);
  }

  #makeRoom(bin: Votes): void {
    this.#chains.fold(bin, 0, BIN_BITS, addUp);
    if (bin.end <= bin.numbers.length / 2) return;
    if (bin.numbers.length < LARGEST_BIN) return bin.grow();
    const excess = "the games have more different moves than fit in a book of 1 GB";
    throw new ChessError("limit-exceeded", `${excess}; take fewer plies of each`);
  }

  #write(bin: Votes, writer: BookWriter, minGames: number): number {
    this.#chains.fold(bin, 0, BIN_BITS, addUp);
    const [{ numbers }, { firsts, nexts, count: chains }] = [bin, this.#chains];
    const sorted: number[] = [];
    let dropped = 0;
    for (let chain = 0; chain < chains; chain++) {
      let count = 0;
      for (let at = firsts[chain]; at >= 0; at = nexts[at]) {
        if (numbers[at + GAMES] < minGames) dropped += numbers[at + GAMES];
        else insert(numbers, at, sorted, count++);
      }
      for (let index = 0; index < count; index++) {
        const at = sorted[index];
        const points = numbers[at + POINTS] >>> 0;
        writer.add(numbers[at + KEY_HIGH], numbers[at + KEY_LOW], numbers[at + MOVE], points);
      }
    }
    return dropped;
  }
}
