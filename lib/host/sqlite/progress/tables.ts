// The tables of the progress file, and their rows as values.

import type { DatabaseSync, SQLInputValue, StatementSync } from "node:sqlite";
import type { Backup } from "../../../drill/backup.ts";
import type { Card, DrillAnswer } from "../../../drill/card.ts";
import type { Deviation } from "../../../drill/forgetting.ts";
import { type LoggedAnswer, replayLog } from "../../../drill/memory.ts";
import { MISTAKES, type StoredLesson } from "../../../drill/mistakes.ts";
import type { PauseEntry, PauseTarget } from "../../../drill/pauses.ts";
import { type ProgressRecords, RECALL_DAYS, type StoredCard } from "../../../drill/report.ts";
import { addDays, dateToDay, type Day } from "../../../drill/schedule.ts";
import {
  correctDays,
  findMissingAnswers,
  findSettledDay,
  TIME_ZONE_DAYS,
} from "../../../drill/wrong_clock.ts";
import type { Schema } from "../open.ts";

export const PROGRESS_FILE = "progress.sqlite";

/**
 * Adds the pauses, and says from when each card's columns can be believed. Version 1 believed every
 * date, so a card whose answers are out of order has its columns worked out again.
 */
function migrateToVersion2(database: DatabaseSync): void {
  database.exec(`
    CREATE TABLE pauses (
      at INTEGER NOT NULL,
      paused INTEGER NOT NULL,
      target TEXT NOT NULL,
      PRIMARY KEY (at, paused, target)
    ) STRICT, WITHOUT ROWID;
    ALTER TABLE cards ADD COLUMN settled TEXT;
    UPDATE cards SET settled = (
      SELECT date(max(day), '-${TIME_ZONE_DAYS} days') FROM answers WHERE card = id AND NOT practice)`);
  const disordered = database.prepare(`
    SELECT DISTINCT card FROM answers AS later WHERE NOT practice AND day < (
      SELECT day FROM answers WHERE card = later.card AND at < later.at AND NOT practice
      ORDER BY at DESC LIMIT 1)`).all();
  const tables = new ProgressTables(database);
  for (const { card } of disordered) tables.reschedule(String(card));
}

/**
 * `answers` is the record. The columns of `cards` from `due` on are worked out from it, and hold
 * from the day in `settled` on.
 */
export const PROGRESS_SCHEMA: Schema = {
  name: "progress file",
  applicationId: 0x54625072, // "TbPr"
  precious: true,
  migrations: [
    `
    CREATE TABLE cards (
      id TEXT PRIMARY KEY,
      fen TEXT NOT NULL,
      moves TEXT NOT NULL,
      source TEXT NOT NULL,
      lesson TEXT,
      due TEXT,
      learned TEXT,
      stability REAL,
      lapses INTEGER NOT NULL DEFAULT 0
    ) STRICT;
    CREATE TABLE answers (
      card TEXT NOT NULL REFERENCES cards,
      at INTEGER NOT NULL,
      day TEXT NOT NULL,
      grade TEXT NOT NULL,
      played TEXT,
      practice INTEGER NOT NULL,
      PRIMARY KEY (card, at)
    ) STRICT, WITHOUT ROWID`,
    migrateToVersion2,
  ],
};

/** What an import has added. The pauses are counted only if the backup has any. */
export interface MergeCounts {
  readonly cards: number;
  readonly answers: number;
  readonly pauses?: number;
}

type SqlRow = Record<string, unknown>;

function withoutNulls(row: SqlRow): SqlRow {
  const values: SqlRow = {};
  for (const name in row) if (row[name] !== null) values[name] = row[name];
  return values;
}

function logToColumns(log: readonly LoggedAnswer[], today?: Day): Omit<StoredCard, keyof Card> {
  const { due, learned, state, lapses } = replayLog(today ? correctDays(log, today) : log);
  return { due, learned, stability: state?.stability, lapses };
}

export class ProgressTables {
  readonly #database: DatabaseSync;
  readonly #statements = new Map<string, StatementSync>();

  constructor(database: DatabaseSync) {
    this.#database = database;
  }

  /** Lists the cards in the order in which they were added. */
  cards(): (StoredCard & { readonly lesson?: string })[] {
    return this.#all(
      "SELECT id, fen, moves, source, lesson, due, learned, stability, lapses FROM cards ORDER BY rowid",
    )
      .map((row) => ({ ...row, moves: String(row.moves).split(" ") }) as unknown as StoredCard);
  }

  /** Lists the cards as they stand on a day. Only a wrong clock makes this read any log. */
  cardsOn(today: Day): StoredCard[] {
    const sql = "SELECT id FROM cards WHERE due NOT NULL AND (settled IS NULL OR settled > ?)";
    const doubtful = new Set(this.#all(sql, today).map(({ id }) => id));
    return this.cards().map((card) =>
      doubtful.has(card.id) ? { ...card, ...logToColumns(this.log(card.id), today) } : card
    );
  }

  log(id: string): LoggedAnswer[] {
    const sql = "SELECT at, day, grade, played, practice FROM answers WHERE card = ? ORDER BY at";
    return this.#all(sql, id).map((row) =>
      ({ ...row, practice: row.practice === 1 }) as LoggedAnswer
    );
  }

  answerCounts(today: Day): Pick<ProgressRecords, "answers" | "asked" | "recalled"> {
    const sql = `
      SELECT (SELECT count(*) FROM answers) AS answers,
        count(*) AS asked, count(*) FILTER (WHERE grade != 'again') AS recalled
      FROM answers WHERE day BETWEEN ? AND ? AND NOT practice AND grade IN ('good', 'hard', 'again')`;
    const days = [addDays(today, 1 - RECALL_DAYS), addDays(today, TIME_ZONE_DAYS)];
    return this.#all(sql, ...days)[0] as Record<"answers" | "asked" | "recalled", number>;
  }

  /** Counts the answers that were given in drills. A day without any is left out. */
  countAnswersByDay(): Map<Day, number> {
    const sql = "SELECT day, count(*) AS count FROM answers WHERE grade != 'due' GROUP BY day";
    return new Map(this.#all(sql).map(({ day, count }) => [day as Day, count as number]));
  }

  /** Lists the lessons, the oldest first. Each has its card's number, which never changes. */
  lessons(): StoredLesson[] {
    const sql = "SELECT rowid AS number, lesson AS pgn FROM cards WHERE lesson NOT NULL ORDER BY 1";
    return this.#all(sql) as unknown as StoredLesson[];
  }

  /** The card and its log stay, as the move may be in a repertoire too. */
  removeLesson(number: number): void {
    this.#run("UPDATE cards SET lesson = NULL WHERE rowid = ?", number);
  }

  /** Lists each pausing and resuming, the oldest first. */
  pauses(): PauseEntry[] {
    return this.#all("SELECT * FROM pauses ORDER BY at, paused, target")
      .map(({ at, paused, target }) => ({
        ...JSON.parse(String(target)),
        at,
        isPaused: paused === 1,
      }));
  }

  /** The entry comes after all others even if the clock is put back, so that it decides. */
  logPause(target: PauseTarget, isPaused: boolean, now: Date): void {
    const [{ latest = -1 }] = this.#all("SELECT max(at) AS latest FROM pauses");
    this.#addPause({ ...target, at: Math.max(now.getTime(), Number(latest) + 1), isPaused });
  }

  /** Lists every card with its log, and the pauses. */
  backup(): Backup {
    const cards = this.cards().map((card) => ({ ...card, log: this.log(card.id) }));
    return { cards, pauses: this.pauses() };
  }

  /** Adds what a backup has that is not here, and counts it. */
  merge({ cards, pauses }: Backup): MergeCounts {
    const added = { cards: 0, answers: 0 };
    for (const card of cards) {
      const isBack = card.lesson !== undefined && !this.hasLesson(card);
      added.cards += Number(this.addCard(card, card.lesson) || isBack);
      const missing = findMissingAnswers(this.log(card.id), card.log);
      for (const answer of missing) this.#addAnswer(card.id, answer);
      if (missing.length > 0) this.reschedule(card.id);
      added.answers += missing.length;
    }
    if (pauses.length === 0) return added;
    return { ...added, pauses: pauses.filter((entry) => this.#addPause(entry)).length };
  }

  /** Whether a card's position has a lesson, by whatever move. An id begins with the key. */
  hasLesson({ id }: Card): boolean {
    const key = id.split(" ")[0];
    const sql = "SELECT 1 FROM cards WHERE id > ? AND id < ? AND lesson IS NOT NULL";
    return this.#all(sql, `${key} `, `${key}!`).length > 0;
  }

  /** Whether a card's position has been a lesson's, even if that has been removed. */
  hadLesson({ id }: Card): boolean {
    const key = id.split(" ")[0];
    const sql = "SELECT 1 FROM cards WHERE id > ? AND id < ? AND source = ?";
    return this.#all(sql, `${key} `, `${key}!`, MISTAKES).length > 0;
  }

  /** Returns whether the card is new. A known card keeps its line, and any lesson that it has. */
  addCard({ id, fen, moves, source }: Card, lesson?: string): boolean {
    const sql = "INSERT OR IGNORE INTO cards (id, fen, moves, source) VALUES (?, ?, ?, ?)";
    const isNew = this.#run(sql, id, fen, moves.join(" "), source);
    if (lesson) {
      this.#run("UPDATE cards SET lesson = ? WHERE id = ? AND lesson IS NULL", lesson, id);
    }
    return isNew;
  }

  setSource({ id, source }: Card): void {
    this.#run("UPDATE cards SET source = ? WHERE id = ?", source, id);
  }

  /** The log is read under the lock, so that another drill's answer to this card counts too. */
  logAnswer({ card, grade, played, practice }: DrillAnswer, now: Date, notBefore = 0): void {
    this.addCard(card);
    const log = this.log(card.id);
    // A card's answers stay in order even if the clock is put back.
    const at = Math.max(now.getTime(), notBefore, (log.at(-1)?.at ?? -1) + 1);
    const logged = { at, day: dateToDay(now), grade, played, practice };
    this.#addAnswer(card.id, logged);
    if (practice) return;
    if (card.source) this.setSource(card);
    this.reschedule(card.id, [...log, logged]);
  }

  /** Makes a card due, with an entry for each move that games had in its place. */
  logDeviations(card: Card, deviations: readonly Deviation[], now: Date): void {
    // The entries must follow the games, even if the site's clock is ahead of this one.
    const latest = deviations.reduce((latest, { start }) => Math.max(latest, start?.at ?? 0), 0);
    for (const played of new Set(deviations.map(({ played }) => played))) {
      this.logAnswer({ card, grade: "due", played, practice: false }, now, latest);
    }
  }

  /** Works out a card's columns from its log. */
  reschedule(id: string, log: readonly LoggedAnswer[] = this.log(id)): void {
    const settled = findSettledDay(log);
    const { due = null, learned = null, stability = null, lapses } = logToColumns(log, settled);
    const sql =
      "UPDATE cards SET due = ?, learned = ?, stability = ?, lapses = ?, settled = ? WHERE id = ?";
    this.#run(sql, due, learned, stability, lapses, settled ?? null, id);
  }

  #addAnswer(id: string, { at, day, grade, played, practice }: LoggedAnswer): void {
    const sql = "INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?)";
    this.#run(sql, id, at, day, grade, played ?? null, Number(practice));
  }

  /** The target's fields are sorted, so that an entry which is here already is known by its text. */
  #addPause({ at, isPaused, ...target }: PauseEntry): boolean {
    const text = JSON.stringify(target, Object.keys(target).sort());
    return this.#run("INSERT OR IGNORE INTO pauses VALUES (?, ?, ?)", at, Number(isPaused), text);
  }

  #prepared(sql: string): StatementSync {
    if (!this.#statements.has(sql)) this.#statements.set(sql, this.#database.prepare(sql));
    return this.#statements.get(sql)!;
  }

  #all(sql: string, ...values: SQLInputValue[]): SqlRow[] {
    return this.#prepared(sql).all(...values).map(withoutNulls);
  }

  #run(sql: string, ...values: SQLInputValue[]): boolean {
    return this.#prepared(sql).run(...values).changes > 0;
  }
}
