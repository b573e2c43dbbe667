// The main transposition table (TT), which threads share without locks. An entry stores its key
// xored with its data, so a torn entry fails to match. The data is the search module's own affair.

// An entry is four words: the xored key, two of data, and the age above the depth.
const WORDS = 4;
const STAMP = 3;
const AGE_SHIFT = 8;
/** An entry of this search is replaced only by an exact one, or one at most this much shallower. */
const DEPTH_SLACK = 3;
const HASHFULL_SAMPLE = 1000;

export const tableBytes = (megabytes: number): number => megabytes * 2 ** 20;

export class TranspositionTable {
  /** Counts searches from 1, so that a new one may overwrite what older ones left. */
  age = 1;

  readonly #words: Int32Array;
  readonly #entriesPerKey: number;

  constructor(buffer: ArrayBufferLike) {
    this.#words = new Int32Array(buffer);
    this.#entriesPerKey = this.#words.length / WORDS / 2 ** 32;
  }

  clear(): void {
    this.#words.fill(0);
  }

  /** Whether the table has a key. Its two words of data go into `found`. */
  probe(keyLow: number, keyHigh: number, found: Int32Array): boolean {
    const at = this.#slot(keyLow);
    const first = found[0] = this.#words[at + 1];
    const second = found[1] = this.#words[at + 2];
    return (this.#words[at] ^ first ^ second) === keyHigh;
  }

  store(
    keyLow: number,
    keyHigh: number,
    first: number,
    second: number,
    depth: number,
    isExact: number,
  ): void {
    const words = this.#words;
    const at = this.#slot(keyLow);
    const old = words[at + STAMP];
    if (!isExact && this.#isCurrent(old) && (old & 0xff) > depth + DEPTH_SLACK) return;
    words[at] = keyHigh ^ first ^ second;
    words[at + 1] = first;
    words[at + 2] = second;
    words[at + STAMP] = (this.age << AGE_SHIFT) | depth;
  }

  /** How many of a thousand entries this search has filled. */
  hashfull(): number {
    let count = 0;
    for (let at = STAMP; at < HASHFULL_SAMPLE * WORDS; at += WORDS) {
      if (this.#isCurrent(this.#words[at])) count++;
    }
    return count;
  }

  #isCurrent(stamp: number): boolean {
    return (stamp & ~0xff) === this.age << AGE_SHIFT;
  }

  #slot(keyLow: number): number {
    return ((keyLow >>> 0) * this.#entriesPerKey | 0) * WORDS;
  }
}
