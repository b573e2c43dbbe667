// A person's games in one file, found by position and by player.

import { indexBatch } from "../../../collection/indexing.ts";
import type { Book } from "../../../openings/book.ts";
import type { MoveCount } from "../../../openings/statistics.ts";
import { readSpans } from "../../../pgn/read/read.ts";
import { type PgnRecord, spanToRecord } from "../../../pgn/read/record.ts";
import { packBatch } from "../../../pgn/read/span.ts";
import { type PgnSource, textChunks, withLanguage } from "../../../pgn/source.ts";
import type { Language } from "../../../rules/languages.ts";
import type { Position } from "../../../rules/position.ts";
import { type ImportCount, Importer } from "./importer.ts";
import {
  findPlayerGames,
  type GameSelection,
  type PlayerCriteria,
  Selection,
} from "./selection.ts";
import { defaultDatabasePath, GameStore } from "./store.ts";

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

/** Lets a job that indexes games on many threads put them in, without making that public. */
export let createImporter: (database: GameDatabase) => Importer;

/**
 * Whole games in a SQLite file, with an index of every position of their main lines. Several
 * programs may use one file at once.
 *
 * @example
 * ```ts
 * import { Position, SAMPLES } from "@tabiya/chess";
 * import { GameDatabase } from "@tabiya/chess/host";
 * import assert from "node:assert/strict";
 *
 * const folder = await Deno.makeTempDir();
 * const database = await GameDatabase.open(`${folder}/games.sqlite`);
 * await database.import(Object.values(SAMPLES).join("\n"));
 *
 * const position = Position.initial().play("e4").play("e5");
 * assert.equal(database.moves(position)[0].games, 2);
 * const [game] = database.select({ player: "morphy" }).games({ position });
 * assert.equal(game.ply, 2);
 *
 * database.close();
 * await Deno.remove(folder, { recursive: true });
 * ```
 */
export class GameDatabase implements Book, Disposable {
  readonly #store: GameStore;

  static {
    createImporter = (database) => new Importer(database.#store);
  }

  private constructor(store: GameStore) {
    this.#store = store;
  }

  /**
   * Opens a file, by default the one in the user's data folder, and creates it if need be.
   *
   * @throws {ChessError} `invalid-data` if it is damaged, foreign or newer, or `file-error`
   */
  static async open(path?: string): Promise<GameDatabase> {
    return new GameDatabase(new GameStore(path ?? await defaultDatabasePath()));
  }

  /** Where the file is. */
  get path(): string {
    return this.#store.path;
  }

  /**
   * Adds the games that it does not have yet. If the source breaks off, those before the break are
   * kept.
   */
  async import(source: PgnSource, options: ImportOptions = {}): Promise<ImportCount> {
    const importer = createImporter(this);
    try {
      const text = textChunks(source, {
        encoding: options.encoding,
        onDecoding: importer.onDecoding,
      });
      for await (const spans of readSpans(withLanguage(text, options.language))) {
        options.signal?.throwIfAborted();
        if (spans.length === 0) continue;
        const batch = indexBatch(packBatch(spans));
        await importer.add(batch);
        for (const { isWarning, game } of batch.faults) {
          if (!isWarning) options.onRejected?.(spanToRecord(spans[game!.index - spans[0].index]));
        }
      }
    } catch (error) {
      importer.commit();
      throw error;
    }
    return importer.commit();
  }

  /** The moves played in a position in all its games, the most played first. */
  moves(position: Position): MoveCount[] {
    return this.select().moves(position);
  }

  /**
   * All its games, or those that it now has of one player.
   *
   * @throws {ChessError} `invalid-argument` for a colour with no player, or a name with no word
   */
  select(choice: PlayerCriteria = {}): GameSelection {
    return new Selection(this.#store, findPlayerGames(this.#store, choice));
  }

  /** Closes the file. Its selections can then answer no more. */
  close(): void {
    this.#store.close();
  }

  /** Closes the file at the end of a `using` block. */
  [Symbol.dispose](): void {
    this.close();
  }
}
