// A person's games in one file, found by position and by player.

import type { IndexedGame } from "../../../collection/indexing.ts";
import type { Book } from "../../../openings/book.ts";
import type { MoveCount } from "../../../openings/statistics.ts";
import type { PgnSource } from "../../../pgn/source.ts";
import type { Position } from "../../../rules/position.ts";
import { CopyFinder } from "./copies.ts";
import {
  type ImportCount,
  Importer,
  type ImporterOptions,
  type ImportOptions,
} from "./importer.ts";
import type { GameChoice, PlayerCriteria } from "./narrowing.ts";
import { type GameSelection, Selection } from "./selection.ts";
import { defaultDatabasePath, GameStore } from "./store.ts";

/** Lets a job that indexes games on many threads put them in, without making that public. */
export let createImporter: (database: GameDatabase, options?: ImporterOptions) => Importer;
/** Lets a job reach what a selection does not make public: numbers, rows, reviews and removal. */
export let createSelection: (database: GameDatabase, criteria: GameChoice) => Selection;
/** Gives the number of the stored game of which this one is a copy. */
export let findCopy: (database: GameDatabase, game: IndexedGame) => number | undefined;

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
    createImporter = (database, options) => new Importer(database.#store, options);
    findCopy = (database, game) => new CopyFinder(database.#store).findOriginal(game)?.id;
    createSelection = (database, criteria) => new Selection(database.#store, criteria);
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
      await importer.addSource(source, options);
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
   * All its games, or those that it now has that meet the criteria.
   *
   * @throws {ChessError} `invalid-argument` for a colour with no player, or a name with no word
   */
  select(choice: PlayerCriteria = {}): GameSelection {
    return createSelection(this, choice);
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
