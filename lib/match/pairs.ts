// Finding each game's return game: the same players and start, with the colours swapped.

import type { Tags } from "../game/tags.ts";

interface FirstGame {
  readonly round: string | undefined;
  readonly score: number;
}

/** Our own pairs are an odd round and the next. Other programs may write theirs far apart. */
function keyOf({ MatchId, Round, FEN }: Tags, white?: string, black?: string): string {
  return JSON.stringify([white, black, MatchId ? Math.ceil(Number(Round) / 2) : FEN]);
}

export class Pairs {
  readonly #open = new Map<string, FirstGame[]>();
  #waiting = 0;

  /** How many games have no return game so far. */
  get waiting(): number {
    return this.#waiting;
  }

  /** Takes a game. If it is the return game of an earlier one, gives the score of that one. */
  complete(tags: Tags, score: number): number | undefined {
    const { White, Black, Round } = tags;
    const wanted = keyOf(tags, Black, White);
    const candidates = this.#open.get(wanted);
    if (!candidates) {
      const key = keyOf(tags, White, Black);
      if (!this.#open.has(key)) this.#open.set(key, []);
      this.#open.get(key)!.push({ round: Round, score });
      this.#waiting++;
      return undefined;
    }
    // Programs that play games at once give a pair one round; otherwise the earliest is taken.
    const sameRound = candidates.findIndex(({ round }) => round === Round);
    const [first] = candidates.splice(Math.max(sameRound, 0), 1);
    if (candidates.length === 0) this.#open.delete(wanted);
    this.#waiting--;
    return first.score;
  }
}
