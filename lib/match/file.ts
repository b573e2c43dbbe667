// Reading a match's files back. A shard's file begins with a line that names it, so that its games
// need not, and are byte for byte those of a single run.

import { decodeText } from "../core/text.ts";
import type { Tags } from "../game/tags.ts";
import { type PgnRecord, spanOf } from "../pgn/record.ts";
import { replay } from "../pgn/replay.ts";
import { MOST_GAMES, type Shard, shardOf } from "./match.ts";

export function shardLine(id: string, shard: Shard | undefined): string {
  return shard ? `% Tabiya match ${id}, shard ${shard.index}/${shard.count}\n\n` : "";
}

/** The shard that a file's first bytes name. */
export function shardIn(head: Uint8Array): (Shard & { readonly id: string }) | undefined {
  const [, id, index, count] =
    /^% Tabiya match (\w+), shard (\d+)\/(\d+)\s/.exec(decodeText(head.subarray(0, 80))) ?? [];
  return id ? { id, index: Number(index), count: Number(count) } : undefined;
}

/** A game's own text, from its first tag to its result, and where that ends in the file; if it is whole. */
export function wholeGame(record: PgnRecord): { bytes: Uint8Array; end: number } | undefined {
  const span = spanOf(record);
  const { closedAt, error } = replay(span);
  if (error || closedAt === undefined) return undefined;
  return {
    bytes: span.bytes.slice(span.gameStart, closedAt),
    end: span.offset + closedAt - span.start,
  };
}

/** `3-4, 9, 11-20`, cut short if it is long. */
function ranges(numbers: readonly number[]): string {
  const firsts = numbers.flatMap((number, index) => numbers[index - 1] === number - 1 ? [] : index);
  const texts = firsts.slice(0, 6).map((first, run) => {
    const last = (firsts[run + 1] ?? numbers.length) - 1;
    return first === last ? `${numbers[first]}` : `${numbers[first]}-${numbers[last]}`;
  });
  return [...texts, ...firsts.length > texts.length ? ["..."] : []].join(", ");
}

/** Names some games of a match by their shards, if it was played in that many. */
export function describeGames(
  numbers: readonly number[],
  shards: number | undefined,
  state: string,
): string[] {
  const groups = Map.groupBy(numbers, (number) => shardOf(number, shards ?? 1));
  return [...groups].sort(([a], [b]) => a - b).map(([index, games]) =>
    `${shards ? `shard ${index}/${shards}: ` : ""}${
      games.length === 1 ? `game ${games[0]} is` : `games ${ranges(games)} are`
    } ${state}`
  );
}

/** The numbers of a match's games that are not among these. */
export function missingGames(games: ReadonlyMap<number, unknown>, { MatchGames }: Tags): number[] {
  const missing: number[] = [];
  for (let number = 1; number <= Math.min(Number(MatchGames), MOST_GAMES); number++) {
    if (!games.has(number)) missing.push(number);
  }
  return missing;
}
