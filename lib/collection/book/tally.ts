// Votes, added up by position and move. It is a hash table whose chains go by the top bits of the
// key, so that walking them in turn gives a book's order without a sort of the whole.

import { ChessError } from "../../core/error.ts";
import { withCommas } from "../../core/text.ts";
import { isFor, KEY_HIGH, KEY_LOW, MOVE, POINTS, VOTE_SIZE } from "./harvest.ts";

/** A row is a vote, with the sum of the points, and then these. Row 0 stands for none. */
const [GAMES, NEXT] = [VOTE_SIZE, VOTE_SIZE + 1];
const ROW_SIZE = VOTE_SIZE + 2;

const FIRST_BITS = 10;
/** Enough for a book of 1 GiB. */
const MOST_BITS = 26;

export interface Total {
  readonly key: bigint;
  readonly move: number;
  readonly points: number;
  readonly games: number;
}

export class Tally {
  #bits = FIRST_BITS;
  #rows = new Int32Array(ROW_SIZE << FIRST_BITS);
  #chains = new Int32Array(1 << FIRST_BITS);
  #end = ROW_SIZE;

  add(votes: Int32Array): void {
    for (let at = 0; at < votes.length; at += VOTE_SIZE) {
      const row = this.#rowFor(votes[at + KEY_LOW], votes[at + KEY_HIGH], votes[at + MOVE]);
      this.#rows[row + POINTS] += votes[at + POINTS];
      this.#rows[row + GAMES]++;
    }
  }

  /** Each position's totals, in the order of the keys. Its moves are in the order that they came. */
  *positions(): Generator<Total[]> {
    const rows = this.#rows;
    const keys = new BigUint64Array(rows.buffer);
    for (let row of this.#chains) {
      const totals: Total[] = [];
      for (; row !== 0; row = rows[row + NEXT]) {
        const total = {
          key: keys[row / 2],
          move: rows[row + MOVE],
          points: rows[row + POINTS] >>> 0,
          games: rows[row + GAMES],
        };
        // A chain is short, and has its latest row first.
        let at = totals.length;
        for (; at > 0 && totals[at - 1].key >= total.key; at--) totals[at] = totals[at - 1];
        totals[at] = total;
      }
      for (let start = 0, end = 1; start < totals.length; end++) {
        if (end < totals.length && totals[end].key === totals[start].key) continue;
        yield totals.slice(start, end);
        start = end;
      }
    }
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
