// Puts games into a database, some thousands to a transaction. What a crash loses was never
// half written, and the next import adds it.

import type { Account } from "../../../collection/accounts.ts";
import { readFacts } from "../../../collection/facts.ts";
import {
  type GameText,
  gameTextToSpan,
  indexBatch,
  type IndexedBatch,
  type IndexedGame,
  type MainlineKeys,
} from "../../../collection/indexing.ts";
import { PlayerMatcher } from "../../../collection/players.ts";
import type { Decoding } from "../../../core/decoding.ts";
import { searchable } from "../../../core/search_key.ts";
import { readSpans } from "../../../pgn/read/read.ts";
import { type PgnRecord, spanToRecord } from "../../../pgn/read/record.ts";
import { packBatch } from "../../../pgn/read/span.ts";
import { readTags } from "../../../pgn/read/tags.ts";
import { type PgnSource, textChunks, withLanguage } from "../../../pgn/source.ts";
import type { Language } from "../../../rules/languages.ts";
import { createMisreader, type Misreader } from "./code_page_texts.ts";
import { CopyFinder, type Original } from "./copies.ts";
import { addToIndex, removeFromIndex } from "./position_index.ts";
import { factsToColumns } from "./schema.ts";
import type { GameStore } from "./store.ts";

/** How to import. */
export interface ImportOptions {
  /** The encoding of whatever is not UTF-8. By default it is guessed. */
  readonly encoding?: string;
  /** The language of the piece letters. By default it is the one that makes a game legal. */
  readonly language?: Language;
  /** Hears of each game that is left out. Its `check()` says why. */
  readonly onRejected?: (record: PgnRecord) => void;
  /** Stops the import. The games read until then are kept. */
  readonly signal?: AbortSignal;
}

export interface ImporterOptions {
  /** A site's game that comes again under the name of one of these accounts takes that name. */
  readonly accounts?: readonly Account[];
  /** Counts a game that was removed as a duplicate, and does not bring it back. */
  readonly skipsRemoved?: boolean;
}

/** How far an account has been fetched. Only the code that fetches knows what the state means. */
export interface SyncCursor {
  readonly account: string;
  readonly state: string;
}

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
  /** The numbers of the new games that have been committed. */
  readonly addedIds: number[] = [];
  readonly #store: GameStore;
  readonly #user: PlayerMatcher | undefined;
  readonly #skipsRemoved: boolean;
  readonly #copies: CopyFinder;
  /** The number of the last game that the database had before. */
  readonly #oldLastId: number;
  readonly #encodings = new Set<string>();
  /** Whether some input's own letters are in doubt, so that it may not overrule a stored game. */
  #isDoubtful = false;
  readonly #misreaders = new Map<string, Misreader>();
  readonly #count = { added: 0, updated: 0, duplicates: 0, rejected: 0 };
  readonly #players = new Map<string, number>();
  #waiting: IndexedGame[] = [];
  #waitingBytes = 0;

  constructor(store: GameStore, { accounts = [], skipsRemoved = false }: ImporterOptions = {}) {
    this.#store = store;
    this.#user = accounts.length > 0 ? new PlayerMatcher(accounts) : undefined;
    this.#skipsRemoved = skipsRemoved;
    this.#copies = new CopyFinder(store);
    this.#oldLastId = store.lastId;
  }

  /** Must hear how an input was decoded before it is given that input's games. */
  readonly onDecoding = ({ encoding, isDoubtful, isDamaged }: Decoding): void => {
    if (isDoubtful || isDamaged) this.#isDoubtful = true;
    if (this.#oldLastId > 0) this.#encodings.add(encoding);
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

  /** Reads a source on this thread, and adds its games. */
  async addSource(source: PgnSource, options: ImportOptions = {}): Promise<void> {
    const text = textChunks(source, { encoding: options.encoding, onDecoding: this.onDecoding });
    for await (const spans of readSpans(withLanguage(text, options.language))) {
      options.signal?.throwIfAborted();
      if (spans.length === 0) continue;
      const batch = indexBatch(packBatch(spans));
      await this.add(batch);
      for (const { isWarning, game } of batch.faults) {
        if (!isWarning) options.onRejected?.(spanToRecord(spans[game!.index - spans[0].index]));
      }
    }
  }

  readCursor(account: string): string | undefined {
    return this.#store.column<string>("SELECT state FROM cursors WHERE account = ?", account)[0];
  }

  /** Writes the games that are waiting and the cursor, all or none, and returns the count so far. */
  commit(cursor?: SyncCursor): ImportCount {
    const games = this.#waiting;
    [this.#waiting, this.#waitingBytes] = [[], 0];
    this.#players.clear();
    if (games.length === 0 && !cursor) return { ...this.#count };
    const added = this.#store.transaction(() => {
      if (cursor) {
        this.#store.run("REPLACE INTO cursors VALUES (?, ?)", cursor.account, cursor.state);
      }
      return this.#write(games);
    });
    for (const id of added) this.addedIds.push(id);
    return { ...this.#count };
  }

  /** Returns the numbers of the new games. */
  #write(games: readonly IndexedGame[]): number[] {
    const unindexed = new Map<number, IndexedGame>();
    const oldLastId = this.#store.lastId;
    let id = oldLastId;
    for (const game of games) {
      const outcome = this.#mergeCopy(game, unindexed) ?? "added";
      this.#count[outcome]++;
      if (outcome !== "added") continue;
      this.#writeGame(++id, game);
      unindexed.set(id, game);
    }
    for (const { id, text } of this.#copies.takeChanges()) {
      this.#rewriteGame(id, text);
    }
    removeFromIndex(this.#store, new Set(unindexed.keys().filter((id) => id <= oldLastId)));
    addToIndex(this.#store, Array.from(unindexed, ([id, game]) => ({ id, game })));
    return [...unindexed.keys()].filter((id) => id > oldLastId);
  }

  /** Joins a game to the one that it is a copy of, if there is one. */
  #mergeCopy(
    game: IndexedGame,
    unindexed: Map<number, IndexedGame>,
  ): "updated" | "duplicates" | undefined {
    if (this.#mendMisread(game)) return "duplicates";
    const original = this.#copies.findOriginal(game);
    if (original) return original.addNotes(game) ? "updated" : "duplicates";
    const exported = this.#copies.findExport(game);
    if (!exported) return this.#skipsRemoved && this.#wasRemoved(game) ? "duplicates" : undefined;
    if (exported.isOvertaken) {
      this.#writeGame(exported.original.id, game);
      for (const table of ["reviews", "digests", "carded"]) {
        this.#store.run(`DELETE FROM ${table} WHERE game = ?`, exported.original.id);
      }
      unindexed.set(exported.original.id, game);
      exported.original.continueAs(game);
      return "updated";
    }
    const isRenamed = this.#takeNames(exported.original, game);
    return exported.original.addNotes(game) || isRenamed ? "updated" : "duplicates";
  }

  #wasRemoved({ siteId, fingerprint }: IndexedGame): boolean {
    const sql = `SELECT 1 FROM removed
      WHERE site_id = ?1 OR (fingerprint = ?2 AND (site_id IS NULL OR ?1 IS NULL))`;
    return this.#store.column(sql, siteId ?? null, fingerprint).length > 0;
  }

  /** A user who has been renamed on a site would otherwise lose the games of the old name. */
  #takeNames(original: Original, game: IndexedGame): boolean {
    if (!this.#user || this.#user.findSides(original.tags).length > 0) return false;
    if (this.#user.findSides(readTags(gameTextToSpan(game))).length === 0) return false;
    original.rename({ White: game.white, Black: game.black });
    return true;
  }

  /** Returns whether the game was stored in the wrong code page. It then gets its right letters. */
  #mendMisread(game: IndexedGame): boolean {
    for (const misread of this.#misreaders.values()) {
      const copy = misread(game);
      const original = copy && this.#copies.findOriginal(copy);
      if (!original || original.id > this.#oldLastId || !original.hasAllNotesOf(copy)) continue;
      if (!this.#isDoubtful && original.hasOnly(copy)) {
        this.#copies.forget(original.id);
        this.#writeGame(original.id, game);
      }
      return true;
    }
    return false;
  }

  #writeGame(id: number, game: Omit<IndexedGame, keyof MainlineKeys>): void {
    const [white, black] = [this.#playerId(game.white), this.#playerId(game.black)];
    const sql = "REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    this.#store.run(sql, id, game.fingerprint, white, black, ...factsToColumns(game));
    this.#store.writeText(id, game);
  }

  /** A game that has gained notes or tags keeps its fingerprint, by which its first copy is found. */
  #rewriteGame(id: number, text: GameText): void {
    const sql = "SELECT fingerprint, result FROM games WHERE id = ?";
    const [{ fingerprint, result }] = this.#store.rows<IndexedGame>(sql, id);
    const span = gameTextToSpan(text);
    this.#writeGame(id, { ...readFacts(span, readTags(span), result), ...text, fingerprint });
    // The notes may have brought clocks or scores, of which the digest tells.
    this.#store.run("DELETE FROM digests WHERE game = ?", id);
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
