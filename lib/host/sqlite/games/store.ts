// The file of a game database: a connection that keeps its statements.

import type { DatabaseSync, SQLInputValue, StatementSync } from "node:sqlite";
import type { GameText } from "../../../collection/indexing.ts";
import { ChessError } from "../../../core/error.ts";
import { dataPath } from "../../environment.ts";
import { explainDatabaseError, openDatabase, runTransaction } from "../open.ts";
import { storedTextToUtf8 } from "./code_page_texts.ts";
import { SCHEMA } from "./schema.ts";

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

  /** Games are numbered from 1, and each number up to this one is a game's or a removed one's. */
  get lastId(): number {
    return this.column<number>(`SELECT max(
      coalesce((SELECT max(id) FROM games), 0), coalesce((SELECT max(id) FROM removed), 0))`)[0];
  }

  get size(): number {
    return this.lastId - this.column<number>("SELECT count(*) FROM removed")[0];
  }

  readText(game: number): GameText {
    const [text] = this.rows<GameText>("SELECT lead, pgn FROM texts WHERE game = ?", game);
    if (text) return storedTextToUtf8(text);
    const cause = this.column("SELECT 1 FROM removed WHERE id = ?", game).length > 0
      ? "a game was removed while it was being read; try again"
      : "the file is damaged: a game is missing";
    throw new ChessError("invalid-data", `${this.path}: ${cause}`);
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

  /** Parses a query's one value. Many rows come several times as fast in one array of JSON. */
  json<Value>(sql: string, ...values: SQLInputValue[]): Value {
    return JSON.parse(this.column<string>(sql, ...values)[0]);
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
