// The games that one run of a match is to play, and how far it has come.

import { type Fixture, fixtureOf, type Played } from "./fixture.ts";
import type { Match } from "./match.ts";
import type { OpeningSource } from "./openings.ts";
import type { Tally } from "./tally.ts";

export class Schedule {
  readonly match: Match;
  /** Of the games that have been played, which are the first of the numbers. */
  readonly tally: Tally;
  readonly #openings: OpeningSource;
  readonly #numbers: readonly number[];
  readonly #store: ((pgn: string) => void) | undefined;

  constructor(
    match: Match,
    openings: OpeningSource,
    numbers: readonly number[],
    tally: Tally,
    store?: (pgn: string) => void,
  ) {
    this.match = match;
    this.tally = tally;
    this.#openings = openings;
    this.#numbers = numbers;
    this.#store = store;
  }

  get left(): number {
    return Math.max(0, this.#numbers.length - this.tally.games);
  }

  get isOver(): boolean {
    return this.left === 0 || Boolean(this.tally.sprt?.accepted);
  }

  /** The games that have not been recorded. */
  due(): IteratorObject<Fixture> {
    return this.#numbers.values().drop(this.tally.games)
      .map((number) => fixtureOf(this.match, this.#openings, number));
  }

  /** Takes the games in their order. */
  record({ pgn, tags }: Played): void {
    this.#store?.(pgn);
    this.tally.add(tags);
  }
}
