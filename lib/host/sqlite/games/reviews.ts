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
    return this.#store.rows<KeptReview>(
      "SELECT pgn, annotator FROM reviews WHERE game = ?",
      game,
    )[0];
  }

  /** Replaces any earlier review and digest. A game that was removed meanwhile gets none. */
  write(game: number, { pgn, annotator, digest }: KeptReview): void {
    this.#store.transaction(() => {
      const sql = "REPLACE INTO reviews SELECT id, ?, ? FROM games WHERE id = ?";
      this.#store.run(sql, annotator, pgn, game);
      if (digest === undefined) this.#store.run("DELETE FROM digests WHERE game = ?", game);
      else this.#writeDigest(game, digest);
    });
  }

  /** Gives games their digests, by number, in one transaction. A game with scores needs no review. */
  writeDigests(digests: ReadonlyMap<number, string>): void {
    this.#store.transaction(() =>
      digests.forEach((digest, game) => this.#writeDigest(game, digest))
    );
  }

  /** Lists the games whose mistakes have been made into cards. A new review does not change that. */
  listCarded(): Set<number> {
    return new Set(this.#store.json<number[]>("SELECT json_group_array(game) FROM carded"));
  }

  markCarded(game: number): void {
    this.#store.run("REPLACE INTO carded SELECT id FROM games WHERE id = ?", game);
  }

  #writeDigest(game: number, digest: string): void {
    this.#store.run("REPLACE INTO digests SELECT id, ? FROM games WHERE id = ?", digest, game);
  }
}
