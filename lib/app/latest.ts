// Keeping the latest of many games, which is known only when all have been read.

import { readGameDays, readStartTime } from "../collection/dates.ts";
import { concat } from "../core/bytes.ts";
import { readPgn } from "../pgn/read/read.ts";
import { Utf8Chunks } from "../pgn/source.ts";

interface DatedGame {
  readonly day: number;
  readonly began: number;
  readonly index: number;
  readonly bytes: Uint8Array;
}

/** This is the order of a database: of two games that no tag tells apart, the later read is later. */
function latestFirst(one: DatedGame, other: DatedGame): number {
  return other.day - one.day || other.began - one.began || other.index - one.index;
}

/** Returns the text of the latest games of some PGN, in the order in which they came. */
export async function keepLatest(
  pgn: AsyncIterable<Uint8Array>,
  count: number,
): Promise<Uint8Array> {
  let games: DatedGame[] = [];
  const dropEarlier = (): DatedGame[] => games.sort(latestFirst).slice(0, count);
  for await (const record of readPgn(new Utf8Chunks(pgn))) {
    const [day = 0] = readGameDays(record.tags);
    const began = readStartTime(record.tags, day) ?? Number.MIN_SAFE_INTEGER;
    games.push({ day, began, index: record.index, bytes: record.bytes() });
    if (games.length >= 2 * count) games = dropEarlier();
  }
  return concat(dropEarlier().sort((a, b) => a.index - b.index).map(({ bytes }) => bytes));
}
