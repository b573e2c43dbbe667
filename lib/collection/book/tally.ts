// Votes, added up by position and move. They come dealt into bins by the first bits of their keys,
// and each bin is summed by itself, within the processor's cache: one great table is much slower.

import { ChessError } from "../../core/error.ts";
import type { BookWriter } from "../../openings/polyglot/writer.ts";
import { BINS, Sums } from "./sums.ts";
import { addBin, type Ballot, votesIn } from "./votes.ts";

/** Fewer votes, of about 100 MB, are not worth summing before the end. */
const MANY_VOTES = 1 << 23;
/** With so many moves in each bin, the book has 1 GiB and the tally takes about three. */
const LARGEST_BIN = 1 << 18;

export class Tally {
  readonly #sums = new Sums();
  readonly #patience: number;
  /** For each bin, the sums of the votes that are no longer waiting. */
  readonly #bins: Int32Array[] = Array.from({ length: BINS }, () => new Int32Array(0));
  #summed = 0;
  #ballots: Ballot[] = [];
  #waiting = 0;

  /** At least so many votes may wait to be summed. */
  constructor(patience = MANY_VOTES) {
    this.#patience = patience;
  }

  /** It has no more different moves than this. */
  get size(): number {
    return this.#summed + this.#waiting;
  }

  add(ballot: Ballot): void {
    if (votesIn(ballot, 0, BINS) === 0) return;
    this.#ballots.push(ballot);
    this.#waiting += votesIn(ballot, 0, BINS);
    if (this.#waiting <= Math.max(this.#patience, this.#summed)) return;
    this.#summed = 0;
    for (let bin = 0; bin < BINS; bin++) {
      const sums = this.#sum(bin);
      this.#bins[bin] = sums.packed();
      this.#summed += sums.size;
    }
    [this.#ballots, this.#waiting] = [[], 0];
  }

  /** Gives the moves that are in `minGames` or more to a writer, and counts the others' games. */
  writeTo(writer: BookWriter, minGames: number): number {
    let dropped = 0;
    for (let bin = 0; bin < BINS; bin++) dropped += this.#sum(bin).writeTo(writer, minGames);
    return dropped;
  }

  #sum(bin: number): Sums {
    const sums = this.#sums;
    const waiting = this.#ballots.reduce((all, ballot) => all + votesIn(ballot, bin, bin + 1), 0);
    sums.reset(this.#bins[bin], waiting);
    for (const ballot of this.#ballots) addBin(ballot, bin, sums);
    if (sums.size <= LARGEST_BIN) return sums;
    const excess = "the games have more different moves than fit in a book of 1 GB";
    throw new ChessError("limit-exceeded", `${excess}; take fewer plies of each`);
  }
}
