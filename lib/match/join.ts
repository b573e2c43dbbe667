// Putting the games of several files back together as one match.

import type { Tags } from "../game/tags.ts";
import { MOST_GAMES } from "./match.ts";
import { shardOf } from "./shard.ts";
import { Tally } from "./tally.ts";

interface FiledGame {
  readonly tags: Tags;
  /** Its text, if it is to be written again. */
  readonly bytes?: Uint8Array;
}

const MOST_RANGES = 6;

const ascending = (a: number, b: number): number => a - b;

/** The games of one match, by number; or games that no match of ours made, as they come. */
export class JoinedMatch {
  readonly #games = new Map<number, FiledGame>();
  readonly #repeated = new Set<number>();
  readonly #shardCounts = new Set<number>();

  /** Notes that a file calls itself one of this many shards. */
  addShard(count: number): void {
    this.#shardCounts.add(count);
  }

  /** Returns false, and leaves it out, if a game of ours has lost its number. */
  add(game: FiledGame): boolean {
    const { MatchId, Round } = game.tags;
    const number = MatchId ? Number(Round) : this.#games.size + 1;
    if (!(Number.isInteger(number) && number >= 1)) return false;
    if (this.#games.has(number)) this.#repeated.add(number);
    else this.#games.set(number, game);
    return true;
  }

  /** In the order of a single run. */
  games(): FiledGame[] {
    return this.#numbers().map((number) => this.#games.get(number)!);
  }

  tally(): Tally {
    const tally = new Tally();
    for (const { tags } of this.games()) tally.add(tags);
    return tally;
  }

  /** A sentence for each shard that has games missing, and for each that has games repeated. */
  faults(): string[] {
    const counts = [...this.#shardCounts].sort(ascending);
    // Between two ways of dealing the games out, a game belongs to no one shard.
    const shards = counts.length === 1 ? counts[0] : undefined;
    const faults = [
      ...describe(this.#missing(), shards, "missing"),
      ...describe([...this.#repeated].sort(ascending), shards, "repeated, and counted once"),
    ];
    if (faults.length === 0 || counts.length < 2) return faults;
    return [`these files mix shards of ${counts.join(" and of ")}`, ...faults];
  }

  #numbers(): number[] {
    return [...this.#games.keys()].sort(ascending);
  }

  #missing(): number[] {
    const [first] = this.#games.values();
    const { MatchGames, MatchSprt } = first?.tags ?? {};
    // A test that is decided owes no more games, but those before its last must all be there.
    const decided = MatchSprt && this.tally().sprt?.accepted;
    const last = Math.min(decided ? this.#numbers().at(-1)! : Number(MatchGames), MOST_GAMES);
    const missing: number[] = [];
    for (let number = 1; number <= last; number++) {
      if (!this.#games.has(number)) missing.push(number);
    }
    return missing;
  }
}

/** Names some games by their shards, if the match was played in that many. */
function describe(numbers: readonly number[], shards: number | undefined, state: string): string[] {
  const groups = Map.groupBy(numbers, (number) => shardOf(number, shards ?? 1));
  return [...groups].sort(([a], [b]) => a - b).map(([index, games]) => {
    const shard = shards ? `shard ${index}/${shards}: ` : "";
    const subject = games.length === 1 ? `game ${games[0]} is` : `games ${ranges(games)} are`;
    return `${shard}${subject} ${state}`;
  });
}

/** `3-4, 9, 11-20`, cut short if it is long. */
function ranges(numbers: readonly number[]): string {
  const firsts = numbers.flatMap((number, index) => numbers[index - 1] === number - 1 ? [] : index);
  const texts = firsts.slice(0, MOST_RANGES).map((first, run) => {
    const last = (firsts[run + 1] ?? numbers.length) - 1;
    return first === last ? `${numbers[first]}` : `${numbers[first]}-${numbers[last]}`;
  });
  return [...texts, ...firsts.length > texts.length ? ["..."] : []].join(", ");
}
