// Splitting a match into shards, and joining their files again. A shard's file begins with a line
// that names it, so that its games need not, and are byte for byte those of a single run.

import { groupBy } from "../core/iterables.ts";
import { decodeText } from "../core/text.ts";
import type { Tags } from "../game/tags.ts";
import { gameCount, type Match, MAX_MATCH_GAMES } from "./match.ts";
import { MatchTally } from "./standings.ts";

/** One of `count` equal parts of a match. `index` counts from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

/** This much of a file holds the line that names its shard. */
export const SHARD_HEADER_BYTES = 80;

/** Pairs are dealt out in turn, so that a shard has both games of each of its pairs. */
function assignShard(number: number, count: number): number {
  return Math.floor((number - 1) / 2) % count + 1;
}

export function* listGameNumbers(
  match: Match,
  shard: Shard = { index: 1, count: 1 },
): Generator<number> {
  for (let number = 1, last = gameCount(match); number <= last; number++) {
    if (assignShard(number, shard.count) === shard.index) yield number;
  }
}

export function makeShardHeader(id: string, shard: Shard | undefined): string {
  return shard ? `% Tabiya match ${id}, shard ${shard.index}/${shard.count}\n\n` : "";
}

/** Returns undefined when a file's first bytes name no shard. */
export function parseShardHeader(head: Uint8Array): (Shard & { readonly id: string }) | undefined {
  const [, id, index, count] = /^% Tabiya match (\w+), shard (\d+)\/(\d+)\s/.exec(
    decodeText(head.subarray(0, SHARD_HEADER_BYTES)),
  ) ?? [];
  return id ? { id, index: Number(index), count: Number(count) } : undefined;
}

interface ShardGame {
  readonly tags: Tags;
  /** The game's text, if it is to be written again. */
  readonly bytes?: Uint8Array;
}

const MAX_RANGES = 6;

const ascending = (a: number, b: number): number => a - b;

/**
 * Collects the games of one match by their numbers. Other programs' games are numbered as they
 * come.
 */
export class JoinedMatch {
  readonly #games = new Map<number, ShardGame>();
  readonly #repeated = new Set<number>();
  readonly #shardCounts = new Set<number>();

  /** Notes that a file calls itself one of this many shards. */
  addShard(count: number): void {
    this.#shardCounts.add(count);
  }

  /** Returns false, and leaves the game out, when it is one of ours that has lost its number. */
  add(game: ShardGame): boolean {
    const { MatchId, Round } = game.tags;
    const number = MatchId ? Number(Round) : this.#games.size + 1;
    if (!(Number.isInteger(number) && number >= 1)) return false;
    if (this.#games.has(number)) this.#repeated.add(number);
    else this.#games.set(number, game);
    return true;
  }

  /** Lists the games in the order of a single run. */
  games(): ShardGame[] {
    return this.#numbers().map((number) => this.#games.get(number)!);
  }

  tally(): MatchTally {
    const tally = new MatchTally();
    for (const { tags } of this.games()) tally.add(tags);
    return tally;
  }

  /** Returns a sentence for each shard with missing games, and for each with repeated games. */
  faults(): string[] {
    const counts = [...this.#shardCounts].sort(ascending);
    // When the files disagree on the number of shards, a game belongs to no one shard.
    const shards = counts.length === 1 ? counts[0] : undefined;
    const faults = [
      ...describeGames(this.#missing(), shards, "missing"),
      ...describeGames([...this.#repeated].sort(ascending), shards, "repeated, and counted once"),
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
    // A decided SPRT needs no more games, but those before its last must all be there.
    const decided = MatchSprt && this.tally().sprt?.accepted;
    const last = Math.min(decided ? this.#numbers().at(-1)! : Number(MatchGames), MAX_MATCH_GAMES);
    const missing: number[] = [];
    for (let number = 1; number <= last; number++) {
      if (!this.#games.has(number)) missing.push(number);
    }
    return missing;
  }
}

/** Names some games by their shards, if the match was played in that many. */
function describeGames(
  numbers: readonly number[],
  shards: number | undefined,
  state: string,
): string[] {
  const groups = groupBy(numbers, (number) => assignShard(number, shards ?? 1));
  return [...groups].sort(([a], [b]) => a - b).map(([index, games]) => {
    const shard = shards ? `shard ${index}/${shards}: ` : "";
    const subject = games.length === 1 ? `game ${games[0]} is` : `games ${formatRanges(games)} are`;
    return `${shard}${subject} ${state}`;
  });
}

/** Writes `3-4, 9, 11-20`, cut short if it is long. */
function formatRanges(numbers: readonly number[]): string {
  const firsts = numbers.flatMap((number, index) => numbers[index - 1] === number - 1 ? [] : index);
  const texts = firsts.slice(0, MAX_RANGES).map((first, run) => {
    const last = (firsts[run + 1] ?? numbers.length) - 1;
    return first === last ? `${numbers[first]}` : `${numbers[first]}-${numbers[last]}`;
  });
  return [...texts, ...firsts.length > texts.length ? ["..."] : []].join(", ");
}
