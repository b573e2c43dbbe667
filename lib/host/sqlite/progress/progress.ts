import type { DatabaseSync } from "node:sqlite";
import { makeBackup } from "../../../drill/backup.ts";
import type { Card, Course, DrillAnswer } from "../../../drill/card.ts";
import { type Lesson, lessonsToCourses } from "../../../drill/mistakes.ts";
import type { PauseTarget } from "../../../drill/pauses.ts";
import type { ProgressRecords } from "../../../drill/report.ts";
import { dateToDay, type Schedule } from "../../../drill/schedule.ts";
import { dataPath } from "../../environment.ts";
import { explainDatabaseError, openDatabase, runTransaction } from "../open.ts";
import type { ProgressTables } from "./tables.ts";

/** Lets a job work on the file's tables in one transaction, without making them public. */
export let withTables: <T>(progress: DrillProgress, work: (tables: ProgressTables) => T) => T;

/** Reads all that a report needs. */
export function readProgressRecords(progress: DrillProgress, now: Date): ProgressRecords {
  const today = dateToDay(now);
  return withTables(progress, (tables) => (
    { today, cards: tables.cardsOn(today), pauses: tables.pauses(), ...tables.answerCounts(today) }
  ));
}

/**
 * What a learner knows, kept in SQLite and scheduled by FSRS. Each change is on the disk when its
 * method returns, and several programs may have one file open.
 *
 * @example
 * ```ts
 * import { parsePgn } from "@tabiya/chess";
 * import { Drill, Repertoire } from "@tabiya/chess/repertoire";
 * import { DrillProgress } from "@tabiya/chess/host";
 * import assert from "node:assert/strict";
 *
 * const progress = await DrillProgress.open(await Deno.makeTempFile());
 * const repertoire = Repertoire.fromGames([parsePgn("1. e4 *")], { color: "white" });
 * const drill = Drill.start([{ name: "Mine", repertoire }], { schedule: progress.schedule() });
 * progress.record(drill.play("e4").answers);
 * assert.equal(progress.schedule().cards.size, 1);
 * progress.close();
 * ```
 */
export class DrillProgress {
  /** The file. */
  readonly path: string;
  readonly #database: DatabaseSync;
  readonly #tables: ProgressTables;

  static {
    withTables = (progress, work) => progress.#change(work);
  }

  private constructor(path: string, database: DatabaseSync, tables: ProgressTables) {
    this.path = path;
    this.#database = database;
    this.#tables = tables;
  }

  /**
   * Opens a file, by default the user's own, and creates it if need be.
   *
   * @throws {ChessError} `invalid-data` if it is damaged or from a newer version, or `file-error`
   */
  static async open(path?: string): Promise<DrillProgress> {
    // The tables load ts-fsrs, which changes `Date.prototype`. Importing the host must not do that.
    const { PROGRESS_FILE, PROGRESS_SCHEMA, ProgressTables } = await import("./tables.ts");
    path ??= await dataPath(PROGRESS_FILE);
    const database = openDatabase(path, PROGRESS_SCHEMA);
    return new DrillProgress(path, database, new ProgressTables(database));
  }

  /** What is known and due, for a drill to start from. */
  schedule(now: Date = new Date()): Schedule {
    const today = dateToDay(now);
    const scheduled = this.#explainErrors(() => this.#tables.cardsOn(today)).filter(({ due }) =>
      due
    );
    const cards = new Map(scheduled.map(({ id, due, learned }) => [id, { due, learned }]));
    return { today, cards, pauses: this.#explainErrors(() => this.#tables.pauses()) };
  }

  /** Logs a drill's answers, and reschedules their cards. */
  record(answers: readonly DrillAnswer[], now: Date = new Date()): void {
    if (answers.length === 0) return;
    this.#change((tables) => answers.forEach((answer) => tables.logAnswer(answer, now)));
  }

  /** Makes cards due today, and leaves how well they are known as it is. */
  makeDue(cards: readonly Card[], now: Date = new Date()): void {
    this.record(cards.map((card) => ({ card, grade: "due", practice: false })), now);
  }

  /** Pauses a chapter or a line, or skips a move, or with `isPaused` false takes that back. */
  setPaused(target: PauseTarget, isPaused: boolean, now: Date = new Date()): void {
    this.#change((tables) => tables.logPause(target, isPaused, now));
  }

  /** Adds those whose position has no lesson yet, as new moves, and says how many that is. */
  addLessons(lessons: readonly Lesson[], now: Date = new Date()): number {
    return this.#change((tables) =>
      lessons.filter(({ card, pgn }) => {
        if (tables.hasLesson(card)) return false;
        // A move that was learned and then missed in a game cannot wait.
        if (!tables.addCard(card, pgn)) {
          tables.logAnswer({ card, grade: "due", practice: false }, now);
        }
        return true;
      }).length
    );
  }

  /** The lessons, to drill: a course for each colour that has any. */
  lessons(): Course[] {
    return lessonsToCourses(
      this.#explainErrors(() => this.#tables.lessons()).map(({ pgn }) => pgn),
    );
  }

  /** Every card, answer and pause, as JSON. */
  export(): string {
    return makeBackup(this.#change((tables) => tables.backup()));
  }

  /**
   * Adds what an export has and this file lacks, and says how much that is. Nothing is removed.
   *
   * @throws {ChessError} if any of it is unsound; then nothing is added
   */
  async import(backup: string): Promise<{ cards: number; answers: number }> {
    const { parseBackup } = await import("../../../drill/parse_backup.ts");
    const saved = parseBackup(backup);
    return this.#change((tables) => tables.merge(saved));
  }

  /** Closes the file. */
  close(): void {
    if (!this.#database.isOpen) return;
    this.#checkpoint();
    this.#database.close();
  }

  /** The same as `close`, for `using`. */
  [Symbol.dispose](): void {
    this.close();
  }

  #change<T>(work: (tables: ProgressTables) => T): T {
    const result = this.#explainErrors(() =>
      runTransaction(this.#database, () => work(this.#tables))
    );
    this.#checkpoint();
    return result;
  }

  /** Moves the write-ahead log into the file, so that a copy of that one file has every answer. */
  #checkpoint(): void {
    try {
      this.#database.exec("PRAGMA wal_checkpoint(PASSIVE)");
    } catch {
      // The change is safe in the log, and must not be reported as lost.
    }
  }

  /** A single query needs no transaction, and then waits for no writer. */
  #explainErrors<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw explainDatabaseError(this.path, error);
    }
  }
}
