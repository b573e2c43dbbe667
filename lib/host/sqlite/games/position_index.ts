// Which games reached each position. A row for every position would take many times as long to
// write, so entries are dealt into buckets by their key, and each segment of games has its own set
// of buckets. Adding games touches only the last segment; a search reads one bucket of each.

import type { IndexedGame } from "../../../collection/indexing.ts";
import type { Result } from "../../../core/types.ts";
import type { GameStore } from "./store.ts";

const SEGMENT_GAMES = 8192;
const BUCKETS = 1024;

/** An entry is three words: the key's low bits, the game, and the key's top bits, result and move. */
const WORDS = 3;
const ENTRY_BYTES = WORDS * Uint32Array.BYTES_PER_ELEMENT;
const MOVE_MASK = 0x7fff;
const RESULT_SHIFT = 15;
const RESULT_MASK = 3;
const TOP_SHIFT = 17;
const RESULTS: readonly Result[] = ["*", "1-0", "1/2-1/2", "0-1"];

const lowBits = (key: number): number => key >>> 0;
const highBits = (key: number): number => Math.floor(key / 2 ** 32);
const keyToBucket = (key: number): number => highBits(key) & (BUCKETS - 1);
const topBits = (key: number): number => (highBits(key) >>> 10) & 0x7ff;
const gameToSegment = (game: number): number => Math.floor(game / SEGMENT_GAMES);

export interface NumberedGame {
  readonly id: number;
  readonly game: IndexedGame;
}

function fillBuckets(games: readonly NumberedGame[]): Uint32Array[] {
  const sizes = new Uint32Array(BUCKETS);
  for (const { game } of games) for (const key of game.keys) sizes[keyToBucket(key)] += WORDS;
  const buckets = Array.from(sizes, (size) => new Uint32Array(size));
  const filled = new Uint32Array(BUCKETS);
  for (const { id, game: { keys, moves, result } } of games) {
    const ending = RESULTS.indexOf(result) << RESULT_SHIFT;
    for (let index = 0; index < keys.length; index++) {
      const bucket = keyToBucket(keys[index]);
      const words = buckets[bucket];
      words[filled[bucket]++] = lowBits(keys[index]);
      words[filled[bucket]++] = id;
      words[filled[bucket]++] = (topBits(keys[index]) << TOP_SHIFT) | ending | moves[index];
    }
  }
  return buckets;
}

export function addToIndex(store: GameStore, games: readonly NumberedGame[]): void {
  for (const [segment, members] of Map.groupBy(games, ({ id }) => gameToSegment(id))) {
    fillBuckets(members).forEach((words, bucket) => {
      if (words.length === 0) return;
      store.run(
        `INSERT INTO buckets VALUES (?, ?)
         ON CONFLICT DO UPDATE SET entries = CAST(entries || excluded.entries AS BLOB)`,
        segment * BUCKETS + bucket,
        new Uint8Array(words.buffer),
      );
    });
  }
}

/** Reads every bucket of the games' segments, so it is best given many games at once. */
export function removeFromIndex(store: GameStore, games: ReadonlySet<number>): void {
  for (const segment of new Set(games.values().map(gameToSegment))) {
    for (let id = segment * BUCKETS; id < (segment + 1) * BUCKETS; id++) {
      const words = readBucket(store, id);
      const kept = words.filter((_, at) => !games.has(words[at - at % WORDS + 1]));
      if (kept.length === words.length) continue;
      if (kept.length === 0) store.run("DELETE FROM buckets WHERE id = ?", id);
      else store.run("REPLACE INTO buckets VALUES (?, ?)", id, new Uint8Array(kept.buffer));
    }
  }
}

function readBucket(store: GameStore, id: number): Uint32Array {
  const [bytes] = store.column<Uint8Array>("SELECT entries FROM buckets WHERE id = ?", id);
  if (!bytes) return new Uint32Array();
  const count = Math.floor(bytes.length / ENTRY_BYTES);
  return new Uint32Array(bytes.buffer, bytes.byteOffset, count * WORDS);
}

/** Tells of each game up to number `last` that reached the position with this short key. */
export function searchIndex(
  store: GameStore,
  key: number,
  last: number,
  found: (game: number, move: number, result: Result) => void,
): void {
  const [low, top] = [lowBits(key), topBits(key)];
  for (let segment = 0; segment <= gameToSegment(last); segment++) {
    const words = readBucket(store, segment * BUCKETS + keyToBucket(key));
    for (let at = 0; at < words.length; at += WORDS) {
      const rest = words[at + 2];
      if (words[at] !== low || rest >>> TOP_SHIFT !== top || words[at + 1] > last) continue;
      found(words[at + 1], rest & MOVE_MASK, RESULTS[(rest >>> RESULT_SHIFT) & RESULT_MASK]);
    }
  }
}
