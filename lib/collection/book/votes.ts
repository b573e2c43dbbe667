// Votes for moves, packed in one array: there are millions, and they cross between threads.

/** A vote is a position's key, a move in the book's code, its points, and the games they are from. */
export const KEY_LOW = 0;
export const KEY_HIGH = 1;
export const MOVE = 2;
export const POINTS = 3;
export const GAMES = 4;
export const VOTE_SIZE = 5;

const FIRST_CAPACITY = 64;

export class Votes {
  numbers = new Int32Array(FIRST_CAPACITY * VOTE_SIZE);
  end = 0;

  get isFull(): boolean {
    return this.end === this.numbers.length;
  }

  /** Adds one game's vote, and returns where. */
  add(keyLow: number, keyHigh: number, move: number, points: number): number {
    if (this.isFull) this.grow();
    const { numbers, end } = this;
    numbers[end + KEY_LOW] = keyLow;
    numbers[end + KEY_HIGH] = keyHigh;
    numbers[end + MOVE] = move;
    numbers[end + POINTS] = points;
    numbers[end + GAMES] = 1;
    this.end += VOTE_SIZE;
    return end;
  }

  grow(): void {
    const larger = new Int32Array(2 * this.numbers.length);
    larger.set(this.numbers);
    this.numbers = larger;
  }
}

/**
 * A hash table over some votes. Its chains go by the key's leading bits, less the `skipped` ones
 * that all the votes share, so walking the chains in turn is nearly a book's order.
 */
export class Chains {
  /** For each chain and for each vote, where its first or next vote is; or -1. */
  firsts = new Int32Array(0);
  nexts = new Int32Array(0);
  count = 0;

  /** Leaves one of each move's votes from `start` on, where it first stood, with the rest folded in. */
  fold(
    votes: Votes,
    start: number,
    skipped: number,
    merge: (numbers: Int32Array, into: number, from: number) => void,
  ): void {
    const { numbers } = votes;
    const bits = 32 - Math.clz32((votes.end - start) / VOTE_SIZE | 1);
    this.#clear(1 << bits);
    const { firsts, nexts } = this;
    let end = start;
    for (let at = start; at < votes.end; at += VOTE_SIZE) {
      const chain = (numbers[at + KEY_HIGH] << skipped) >>> (32 - bits);
      let same = firsts[chain];
      while (same >= 0 && !isSameMove(numbers, same, at)) same = nexts[same - start];
      if (same >= 0) {
        merge(numbers, same, at);
        continue;
      }
      for (let field = 0; field < VOTE_SIZE; field++) numbers[end + field] = numbers[at + field];
      nexts[end - start] = firsts[chain];
      firsts[chain] = end;
      end += VOTE_SIZE;
    }
    votes.end = end;
  }

  #clear(count: number): void {
    if (count > this.firsts.length) {
      this.firsts = new Int32Array(count);
      this.nexts = new Int32Array(count * VOTE_SIZE);
    }
    this.count = count;
    this.firsts.fill(-1, 0, count);
  }
}

function isSameMove(numbers: Int32Array, a: number, b: number): boolean {
  return numbers[a + KEY_LOW] === numbers[b + KEY_LOW] && numbers[a + MOVE] === numbers[b + MOVE] &&
    numbers[a + KEY_HIGH] === numbers[b + KEY_HIGH];
}
