// The reviews that are kept with a database's games, apart from the games' own texts.

import type { GameStore } from "./store.ts";

export interface KeptReview {
  /** The game's bare main line, annotated. */
  readonly pgn: string;
  /** The engine and the settings that made it. */
  readonly annotator: string;
  /** JSON that sums it up, for whoever would otherwise parse thousands of reviews. */
  readonly digest?: string;
}

export class ReviewTable {
  readonly #store: GameStore;

  constructor(store: GameStore) {
    this.#store = store;
  }

  read(game: number): KeptReview | undefined {
    const sql = "SELECT pgn, annotator, digest FROM reviews WHERE game = ?";
    const [row] = this.#store.rows<KeptReview>(sql, game);
    return row && { ...row, digest: row.digest ?? undefined };
  }

  /** Replaces any earlier review. A game that was removed meanwhile gets none. */
  write(game: number, { pgn, annotator, digest }: KeptReview): void {
    const sql = "REPLACE INTO reviews SELECT id, ?, ?, ? FROM games WHERE id = ?";
    this.#store.run(sql, digest ?? null, annotator, pgn, game);
  }

  /** Gives reviews their digests, by the games' numbers, in one transaction. */
  writeDigests(digests: ReadonlyMap<number, string>): void {
    this.#store.transaction(() => {
      for (const [game, digest] of digests) {
        this.#store.run("UPDATE reviews SET digest = ? WHERE game = ?", digest, game);
      }
    });
  }
}
