// Votes, added up by position and move. It is a hash table whose chains go by the top bits of the
// key, so that walking them in turn gives a book's order without a sort of the whole.

import { ChessError } from "../../core/error.ts";
import { withCommas } from "../../core/text.ts";
import type { BookWriter } from "../../openings/polyglot/writer.ts";
import { isFor, KEY_HIGH, KEY_LOW, MOVE, POINTS, VOTE_SIZE } from "./harvest.ts";

/** A row is a vote, with the sum of the points, and then these. Row 0 stands for none. */
const [GAMES, NEXT] = [VOTE_SIZE, VOTE_SIZE + 1];
const ROW_SIZE = VOTE_SIZE + 2;

const FIRST_BITS = 10;
/** Enough for a book of 1 GiB. */
const MOST_BITS = 26;

export class Tally {
  #bits = FIRST_BITS;
  #rows = new Int32Array(ROW_SIZE << FIRST_BITS);
  #chains = new Int32Array(1 << FIRST_BITS);
  #end = ROW_SIZE;

  /** How many different moves it has. */
  get size(): number {
    return this.#end / ROW_SIZE - 1;
  }

  add(votes: Int32Array): void {
    for (let at = 0; at < votes.length; at += VOTE_SIZE) {
      const row = this.#rowFor(votes[at + KEY_LOW], votes[at + KEY_HIGH], votes[at + MOVE]);
      this.#rows[row + POINTS] += votes[at + POINTS];
      this.#rows[row + GAMES]++;
    }
  }

  /** Gives the moves that are in `minGames` or more to a writer, and returns the others' votes. */
  writeTo(writer: BookWriter, minGames: number): number {
    const rows = this.#rows;
    const sorted: number[] = [];
    let dropped = 0;
    for (let chain = 0; chain < this.#chains.length; chain++) {
      let count = 0;
      for (let row = this.#chains[chain]; row !== 0; row = rows[row + NEXT]) {
        if (rows[row + GAMES] < minGames) dropped += rows[row + GAMES];
        else this.#insert(row, sorted, count++);
      }
      for (let index = 0; index < count; index++) {
        const row = sorted[index];
        const points = rows[row + POINTS] >>> 0;
        writer.add(rows[row + KEY_HIGH], rows[row + KEY_LOW], rows[row + MOVE], points);
      }
    }
    return dropped;
  }

  /** One step of an insertion sort, as chains are short. */
  #insert(row: number, sorted: number[], count: number): void {
    let at = count;
    for (; at > 0 && this.#compare(sorted[at - 1], row) > 0; at--) sorted[at] = sorted[at - 1];
    sorted[at] = row;
  }

  /** By key, then the most points first, then the earliest. */
  #compare(a: number, b: number): number {
    const rows = this.#rows;
    return (rows[a + KEY_HIGH] >>> 0) - (rows[b + KEY_HIGH] >>> 0) ||
      (rows[a + KEY_LOW] >>> 0) - (rows[b + KEY_LOW] >>> 0) ||
      (rows[b + POINTS] >>> 0) - (rows[a + POINTS] >>> 0) || a - b;
  }

  #rowFor(keyLow: number, keyHigh: number, move: number): number {
    let row = this.#chains[this.#chainOf(keyHigh)];
    while (row !== 0 && !isFor(this.#rows, row, keyLow, keyHigh, move)) {
      row = this.#rows[row + NEXT];
    }
    if (row !== 0) return row;
    if (this.#end === this.#rows.length) this.#grow();
    row = this.#end;
    this.#end += ROW_SIZE;
    this.#rows[row + KEY_LOW] = keyLow;
    this.#rows[row + KEY_HIGH] = keyHigh;
    this.#rows[row + MOVE] = move;
    this.#link(row);
    return row;
  }

  #chainOf(keyHigh: number): number {
    return keyHigh >>> (32 - this.#bits);
  }

  #link(row: number): void {
    const chain = this.#chainOf(this.#rows[row + KEY_HIGH]);
    this.#rows[row + NEXT] = this.#chains[chain];
    this.#chains[chain] = row;
  }

  #grow(): void {
    if (this.#bits === MOST_BITS) {
      const excess = `the games have more than ${withCommas(2 ** MOST_BITS - 1)} different moves`;
      throw new ChessError("limit-exceeded", `${excess}; take fewer plies of each`);
    }
    const rows = new Int32Array(ROW_SIZE << ++this.#bits);
    rows.set(this.#rows);
    this.#rows = rows;
    this.#chains = new Int32Array(1 << this.#bits);
    for (let row = ROW_SIZE; row < this.#end; row += ROW_SIZE) this.#link(row);
  }
}
