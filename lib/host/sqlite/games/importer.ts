// Puts games into a database, some thousands to a transaction. What a crash loses was never
// half written, and the next import adds it.

import type { IndexedBatch, IndexedGame } from "../../../collection/indexing.ts";
import type { Decoding } from "../../../core/decoding.ts";
import { searchable } from "../../../core/search_key.ts";
import { createMisreader, type Misreader } from "./code_page_texts.ts";
import { CopyFinder } from "./copies.ts";
import { addToIndex, type NumberedGame } from "./position_index.ts";
import type { GameStore } from "./store.ts";

/** What became of the games of an import. Each is counted once. */
export interface ImportCount {
  /** The new ones. */
  readonly added: number;
  /** Copies of known games that brought them more comments, glyphs or variations. */
  readonly updated: number;
  /** Copies that brought nothing. */
  readonly duplicates: number;
  /** Those that could not be read. */
  readonly rejected: number;
}

/** Enough to fill buckets in large pieces, and little enough to keep the lock briefly. */
const TRANSACTION_BYTES = 6 << 20;

export class Importer {
  readonly #store: GameStore;
  readonly #copies: CopyFinder;
  /** How many games the database had before. */
  readonly #oldSize: number;
  readonly #encodings = new Set<string>();
  /** Whether some input's own letters are in doubt, so that it may not overrule a stored game. */
  #isDoubtful = false;
  readonly #misreaders = new Map<string, Misreader>();
  readonly #count = { added: 0, updated: 0, duplicates: 0, rejected: 0 };
  readonly #players = new Map<string, number>();
  #waiting: IndexedGame[] = [];
  #waitingBytes = 0;

  constructor(store: GameStore) {
    this.#store = store;
    this.#copies = new CopyFinder(store);
    this.#oldSize = store.size;
  }

  /** Must hear how an input was decoded before it is given that input's games. */
  readonly onDecoding = ({ encoding, isDoubtful, isDamaged }: Decoding): void => {
    if (isDoubtful || isDamaged) this.#isDoubtful = true;
    if (this.#oldSize > 0) this.#encodings.add(encoding);
  };

  async add({ read, games }: IndexedBatch): Promise<void> {
    for (const encoding of this.#encodings.difference(this.#misreaders)) {
      this.#misreaders.set(encoding, await createMisreader(encoding));
    }
    this.#count.rejected += read - games.length;
    for (const game of games) {
      this.#waiting.push(game);
      this.#waitingBytes += game.pgn.length;
    }
    if (this.#waitingBytes >= TRANSACTION_BYTES) this.commit();
  }

  /** Writes the games that are waiting, and returns the count so far. */
  commit(): ImportCount {
    const games = this.#waiting;
    [this.#waiting, this.#waitingBytes] = [[], 0];
    this.#players.clear();
    if (games.length > 0) this.#store.transaction(() => this.#write(games));
    return { ...this.#count };
  }

  #write(games: readonly IndexedGame[]): void {
    const added: NumberedGame[] = [];
    let id = this.#store.size;
    for (const game of games) {
      const outcome = this.#mergeCopy(game) ?? "added";
      this.#count[outcome]++;
      if (outcome !== "added") continue;
      this.#writeGame(++id, game);
      added.push({ id, game });
    }
    this.#copies.saveNotes();
    addToIndex(this.#store, added);
  }

  /** Joins a game to the one that it is a copy of, if there is one. */
  #mergeCopy(game: IndexedGame): "updated" | "duplicates" | undefined {
    if (this.#mendMisread(game)) return "duplicates";
    const original = this.#copies.findOriginal(game);
    if (!original) return undefined;
    // The game may have been stored by a version that could not read its date.
    this.#store.run(
      "UPDATE games SET day = ?1 WHERE id = ?2 AND day = 0 AND ?1 > 0",
      game.day,
      original.id,
    );
    return original.addNotes(game) ? "updated" : "duplicates";
  }

  /** Returns whether the game was stored in the wrong code page. It then gets its right letters. */
  #mendMisread(game: IndexedGame): boolean {
    for (const misread of this.#misreaders.values()) {
      const copy = misread(game);
      const original = copy && this.#copies.findOriginal(copy);
      if (!original || original.id > this.#oldSize || !original.hasAllNotesOf(copy)) continue;
      if (!this.#isDoubtful && original.hasOnly(copy)) {
        this.#copies.forget(original.id);
        this.#writeGame(original.id, game);
      }
      return true;
    }
    return false;
  }

  #writeGame(id: number, game: IndexedGame): void {
    const [white, black] = [this.#playerId(game.white), this.#playerId(game.black)];
    const sql = "REPLACE INTO games VALUES (?, ?, ?, ?, ?)";
    this.#store.run(sql, id, game.fingerprint, white, black, game.day);
    this.#store.writeText(id, game);
  }

  #playerId(name: string): number {
    const id = this.#players.get(name) ??
      this.#store.column<number>("SELECT id FROM players WHERE name = ?", name)[0] ??
      this.#store.column<number>(
        "INSERT INTO players (name, words) VALUES (?, ?) RETURNING id",
        name,
        searchable(name),
      )[0];
    this.#players.set(name, id);
    return id;
  }
}
