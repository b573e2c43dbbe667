// Finding each game's return game: the same players and start, with the colours swapped.

import type { Tags } from "../game/tags.ts";

interface Leg {
  readonly white: string;
  readonly black: string;
  /** White's, in half points. */
  readonly score: number;
}

export type Pair = readonly [first: Leg, second: Leg];

interface Single extends Leg {
  /** Not set for a game of our own matches, whose pair is never in doubt. */
  readonly start?: string;
}

/** Games that wait for their return games, each under what the two must share. */
class Queues {
  readonly #open = new Map<string, Leg[]>();

  /** Gives the earliest game that this one returns, or else keeps this one. */
  meet(leg: Leg, shared: unknown): Leg | undefined {
    const wanted = JSON.stringify([leg.black, leg.white, shared]);
    const waiting = this.#open.get(wanted);
    if (waiting) {
      if (waiting.length === 1) this.#open.delete(wanted);
      return waiting.shift();
    }
    const key = JSON.stringify([leg.white, leg.black, shared]);
    if (!this.#open.has(key)) this.#open.set(key, []);
    this.#open.get(key)!.push(leg);
  }
}

export class Pairs {
  readonly #queues = new Queues();
  readonly #singles = new Set<Single>();

  /**
   * Takes a game, and gives its pair if that is now certain. Ours are an odd round and the next;
   * programs that play games at once give a pair one round, and write its games as they end.
   */
  complete(leg: Leg, { MatchId, Round, FEN = "" }: Tags): Pair | undefined {
    const single = MatchId ? leg : { ...leg, start: FEN };
    const first = this.#queues.meet(single, MatchId ? Math.ceil(Number(Round) / 2) : [Round, FEN]);
    if (!first) return void this.#singles.add(single);
    this.#singles.delete(first);
    return [first, leg];
  }

  /** Other programs' remaining games, paired in their order whatever the round; and how many are not. */
  rest(): { pairs: Pair[]; unpaired: number } {
    const queues = new Queues();
    const pairs = [...this.#singles].flatMap((single): Pair[] => {
      const first = single.start !== undefined && queues.meet(single, single.start);
      return first ? [[first, single]] : [];
    });
    return { pairs, unpaired: this.#singles.size - 2 * pairs.length };
  }
}
