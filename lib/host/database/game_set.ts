// Some of a database's games, by number.

import type { Store } from "./store.ts";

/** Up to this many are looked up and sorted. More are soon met on a walk back through the dates. */
const MOST_SORTED = 20_000;
const NO_LIMIT = -1;

export class GameSet {
  /** A byte for each game, the first for game 1. */
  readonly flags: Uint8Array;
  readonly members: number[] = [];

  /** An empty set, with room for the games up to number `last`. */
  constructor(last: number) {
    this.flags = new Uint8Array(last);
  }

  has(game: number): boolean {
    return this.flags[game - 1] === 1;
  }

  add(game: number): void {
    if (this.flags[game - 1] !== 0) return;
    this.flags[game - 1] = 1;
    this.members.push(game);
  }
}

/** The numbers of a set's games, or of all: the latest played first, and then the last imported. */
export function newest(store: Store, set: GameSet | undefined, limit = NO_LIMIT): number[] {
  const [condition, value] = !set
    ? ["?", 1]
    : set.members.length <= MOST_SORTED
    ? ["id IN (SELECT value FROM json_each(?))", JSON.stringify(set.members)]
    : ["substr(?, id, 1) = x'01'", set.flags];
  const sql = `SELECT id FROM games WHERE ${condition} ORDER BY day DESC, id DESC LIMIT ?`;
  return store.column(sql, value, limit);
}
