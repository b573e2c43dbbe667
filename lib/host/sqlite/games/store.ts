// The file of a game database: its tables, and a connection that keeps its statements.

import type { DatabaseSync, SQLInputValue, StatementSync } from "node:sqlite";
import type { GameText } from "../../../collection/indexing.ts";
import { ChessError } from "../../../core/error.ts";
import { dataPath } from "../../environment.ts";
import { explainDatabaseError, openDatabase, runTransaction, type Schema } from "../open.ts";
import { storedTextToUtf8 } from "./code_page_texts.ts";

/** docs/formats.md describes the tables. */
const SCHEMA: Schema = {
  name: "game database",
  applicationId: 0x54624462,
  migrations: [`
    CREATE TABLE players (
      id INTEGER PRIMARY KEY,
      name TEXT NOT NULL UNIQUE,
      words TEXT NOT NULL
    ) STRICT;
    CREATE TABLE games (
      id INTEGER PRIMARY KEY,
      fingerprint INTEGER NOT NULL,
      white INTEGER NOT NULL,
      black INTEGER NOT NULL,
      day INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX games_by_fingerprint ON games (fingerprint);
    CREATE INDEX games_by_white ON games (white);
    CREATE INDEX games_by_black ON games (black);
    CREATE INDEX games_by_day ON games (day);
    CREATE TABLE texts (game INTEGER PRIMARY KEY, lead INTEGER NOT NULL, pgn BLOB NOT NULL) STRICT;
    CREATE TABLE buckets (id INTEGER PRIMARY KEY, entries BLOB NOT NULL) STRICT;
  `],
};

const CACHE_KIB = 32 << 10;

export function defaultDatabasePath(): Promise<string> {
  return dataPath("games.sqlite");
}

/** Every refusal by SQLite comes out as a `ChessError` that names the file. */
export class GameStore {
  readonly path: string;
  readonly #database: DatabaseSync;
  readonly #statements = new Map<string, StatementSync>();

  constructor(path: string) {
    this.path = path;
    this.#database = openDatabase(path, SCHEMA);
    this.run(`PRAGMA cache_size = -${CACHE_KIB}`);
  }

  /** Games are numbered from 1 and never removed, so this is also the last number. */
  get size(): number {
    return this.column<number | null>("SELECT max(id) FROM games")[0] ?? 0;
  }

  readText(game: number): GameText {
    const [text] = this.rows<GameText>("SELECT lead, pgn FROM texts WHERE game = ?", game);
    if (text) return storedTextToUtf8(text);
    throw new ChessError("invalid-data", `${this.path}: the file is damaged: a game is missing`);
  }

  writeText(game: number, { lead, pgn }: GameText): void {
    this.run("REPLACE INTO texts VALUES (?, ?, ?)", game, lead, pgn);
  }

  rows<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    return this.#explainErrors(() => this.#statement(sql).all(...values) as Row[]);
  }

  /** The first column of each row. */
  column<Value>(sql: string, ...values: SQLInputValue[]): Value[] {
    return this.rows<Record<string, Value>>(sql, ...values).map((row) => Object.values(row)[0]);
  }

  run(sql: string, ...values: SQLInputValue[]): void {
    this.#explainErrors(() => this.#statement(sql).run(...values));
  }

  transaction<T>(work: () => T): T {
    return this.#explainErrors(() => runTransaction(this.#database, work));
  }

  close(): void {
    this.#statements.clear();
    if (this.#database.isOpen) this.#explainErrors(() => this.#database.close());
  }

  #statement(sql: string): StatementSync {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, statement = this.#database.prepare(sql));
    return statement;
  }

  #explainErrors<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw explainDatabaseError(this.path, error);
    }
  }
}
