// Holds a job's games until the last has been read, since any later one may be a copy with notes.
// SQLite keeps a temporary table in memory while it is small, and then in a file that has no name.

import type { StatementSync } from "node:sqlite";
import type { CandidateGame } from "../../collection/unique.ts";
import { connect, explainDatabaseError } from "./open.ts";

const SCHEMA = `
  PRAGMA temp.page_size = 16384;
  CREATE TEMP TABLE dropped (id INTEGER PRIMARY KEY);
  CREATE TEMP TABLE games (
    id INTEGER PRIMARY KEY, fingerprint REAL, result TEXT, lead INTEGER, pgn BLOB, output BLOB);
  PRAGMA temp.journal_mode = OFF;
  BEGIN`;

export class GameSpool implements Disposable {
  readonly #database = connect(":memory:");
  readonly #insert: StatementSync;
  readonly #select: StatementSync;
  readonly #update: StatementSync;
  readonly #drop: StatementSync;

  constructor() {
    const database = this.#database;
    database.exec(SCHEMA);
    this.#insert = database.prepare("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?)");
    this.#select = database.prepare(
      "SELECT id, fingerprint, result, lead, pgn FROM games WHERE id = ?",
    );
    this.#update = database.prepare("UPDATE games SET output = ? WHERE id = ?");
    this.#drop = database.prepare("INSERT INTO dropped VALUES (?)");
  }

  /** Turns a failure of the temporary file, such as a full disk, into a `ChessError`. */
  static explain(error: unknown): unknown {
    return explainDatabaseError("the temporary file", error);
  }

  /** `output` is what is to be written for the game. */
  add({ fingerprint, result, lead, pgn }: CandidateGame, output: Uint8Array): void {
    this.#insert.run(fingerprint, result, lead, pgn, output);
  }

  /** Lists, for each fingerprint that several games have, their numbers in order. */
  *listSharedLines(): Generator<number[]> {
    this.#database.exec(`
      CREATE TEMP TABLE shared AS SELECT json_group_array(id ORDER BY id) AS ids
      FROM games GROUP BY fingerprint HAVING count(*) > 1`);
    for (const { ids } of this.#database.prepare("SELECT ids FROM shared").iterate()) {
      yield JSON.parse(ids as string);
    }
  }

  *readGames(ids: readonly number[]): Generator<CandidateGame & { readonly id: number }> {
    for (const id of ids) yield this.#select.get(id) as unknown as CandidateGame & { id: number };
  }

  drop(id: number): void {
    this.#drop.run(id);
  }

  setOutput(id: number, output: Uint8Array): void {
    this.#update.run(output, id);
  }

  *listOutputs(): Generator<Uint8Array> {
    const sql = "SELECT output FROM games WHERE id NOT IN dropped ORDER BY id";
    for (const { output } of this.#database.prepare(sql).iterate()) yield output as Uint8Array;
  }

  [Symbol.dispose](): void {
    this.#database.close();
  }
}
