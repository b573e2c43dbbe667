// SQLite files that are ours: checked before anything is written, and migrated in one transaction.
// One that cannot be written to is opened for reading, and nothing is left beside it.

import {
  chmodSync,
  closeSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  realpathSync,
  rmSync,
  statSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import process from "node:process";
import type { DatabaseSync, DatabaseSyncOptions } from "node:sqlite";
import { pathToFileURL } from "node:url";
import { ChessError } from "../../core/error.ts";
import { onExit } from "../exit.ts";
import { explainFileError } from "../fs/errors.ts";
import { supportsLocks } from "../fs/locked_file.ts";
import { isDeno } from "../runtime.ts";

/** One kind of file. */
export interface Schema {
  /** What messages call it: "progress file". */
  readonly name: string;
  /** Tells this kind from every other SQLite file. */
  readonly applicationId: number;
  /** The SQL or code that leads from each version to the next. Once released, it never changes. */
  readonly migrations: readonly (string | ((database: DatabaseSync) => void))[];
  /** A file that cannot be made again has every page checked on opening, and every commit synced. */
  readonly precious?: boolean;
}

const BUSY_TIMEOUT_MS = 5000;
const RETRY_MS = 10;

const CODES = {
  busy: 5,
  readOnly: 8,
  io: 10,
  corrupt: 11,
  full: 13,
  cannotOpen: 14,
  notADatabase: 26,
};
const CAUSES: Readonly<Record<number, string>> = {
  [CODES.busy]: "another program is writing to it; try again when that has finished",
  [CODES.readOnly]: "it cannot be written to",
  [CODES.full]: "the disk is full",
  [CODES.cannotOpen]: "it cannot be opened",
};

/** The module is not imported, so that the rest of the host loads where there is none. */
function loadSqlite(): typeof DatabaseSync {
  const Database = process.getBuiltinModule("node:sqlite")?.DatabaseSync;
  // This method came together with the timeout and `isTransaction`, which we need.
  if (Database && "location" in Database.prototype) return Database;
  const message = "a database needs SQLite, and so Node 22.16, Node 24 or later, or Deno";
  throw new ChessError("unsupported-runtime", message);
}

export function connect(path: string, options: DatabaseSyncOptions = {}): DatabaseSync {
  return new (loadSqlite())(path, options);
}

function sqliteCode(error: unknown): number | undefined {
  const { code, errcode } = (error ?? {}) as { code?: unknown; errcode?: number };
  // The high bits only refine the code.
  return code === "ERR_SQLITE_ERROR" ? (errcode ?? 0) & 0xff : undefined;
}

function invalidFile(path: string, why: string): ChessError {
  return new ChessError("invalid-data", `${path}: ${why}; it was left as it is`);
}

/** Turns a refusal by SQLite or the system into a `ChessError`. Any other error stays as it is. */
export function explainDatabaseError(path: string, error: unknown): unknown {
  const code = sqliteCode(error);
  if (code === undefined) return explainFileError(path, error);
  if (code === CODES.corrupt) return invalidFile(path, "the file is damaged");
  if (code === CODES.notADatabase) return invalidFile(path, "the file is damaged, or no database");
  return new ChessError("file-error", `${path}: ${CAUSES[code] ?? (error as Error).message}`);
}

/** Does all of `work` or none of it. The lock is taken first, so that two writers queue. */
export function runTransaction<T>(database: DatabaseSync, work: () => T): T {
  database.exec("BEGIN IMMEDIATE");
  try {
    const result = work();
    database.exec("COMMIT");
    return result;
  } finally {
    if (database.isTransaction) database.exec("ROLLBACK");
  }
}

/** Returns the file's version, or 0 if it is still blank. Throws unless this program can use it. */
function readVersion(database: DatabaseSync, path: string, schema: Schema): number {
  const { id, version, objects } = database.prepare(`
    SELECT application_id AS id, user_version AS version,
      (SELECT count(*) FROM sqlite_schema) AS objects
    FROM pragma_application_id, pragma_user_version`).get() as Record<string, number>;
  if (id === 0 && version === 0 && objects === 0) return 0;
  if (id !== schema.applicationId) throw invalidFile(path, `this is no ${schema.name} of Tabiya's`);
  if (version < 1) throw invalidFile(path, "the file is damaged");
  if (version <= schema.migrations.length) return version;
  throw invalidFile(
    path,
    `this ${schema.name} is from a newer Tabiya (format ${version}): upgrade`,
  );
}

function checkDatabase(database: DatabaseSync, path: string, schema: Schema): number {
  const version = readVersion(database, path, schema);
  if (schema.precious && database.prepare("PRAGMA quick_check(1)").get()?.quick_check !== "ok") {
    throw invalidFile(path, "the file is damaged");
  }
  return version;
}

/** Opens the file read-only, since even closing a writable connection may move its log into the file. */
function inspectFile(path: string, schema: Schema): void {
  const database = connect(resolve(path), { readOnly: true, timeout: BUSY_TIMEOUT_MS });
  try {
    checkDatabase(database, path, schema);
  } catch (error) {
    // A crash in a new file's first transaction leaves a journal that only a writer can undo.
    if (sqliteCode(error) !== CODES.readOnly) throw error;
  } finally {
    database.close();
  }
}

/** Changing the journal's mode does not wait for a lock as other statements do. */
function useWriteAheadLog(database: DatabaseSync): void {
  for (let waited = 0;; waited += RETRY_MS) {
    try {
      return database.exec("PRAGMA journal_mode = WAL");
    } catch (error) {
      if (sqliteCode(error) !== CODES.busy || waited >= BUSY_TIMEOUT_MS) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}

function migrate(database: DatabaseSync, path: string, schema: Schema): void {
  const { applicationId, migrations } = schema;
  runTransaction(database, () => {
    // Another program may have migrated it while this one waited for the lock.
    for (const step of migrations.slice(readVersion(database, path, schema))) {
      if (typeof step === "string") database.exec(step);
      else step(database);
    }
    database.exec(`PRAGMA application_id = ${applicationId}`);
    database.exec(`PRAGMA user_version = ${migrations.length}`);
  });
}

function openForWriting(path: string, schema: Schema): DatabaseSync {
  // The path is absolute, or SQLite would take a name such as `:memory:` for something other than a file.
  const database = connect(resolve(path), { timeout: BUSY_TIMEOUT_MS });
  try {
    const version = readVersion(database, path, schema);
    useWriteAheadLog(database);
    database.exec(`PRAGMA synchronous = ${schema.precious ? "FULL" : "NORMAL"}`);
    if (version < schema.migrations.length) migrate(database, path, schema);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/**
 * A write-ahead log cannot be shared without locks, so this takes a rollback journal, with which
 * any number of connections can at least take turns.
 */
function openWithoutLocks(path: string, schema: Schema): DatabaseSync {
  const database = connect(`${pathToFileURL(path).href}?vfs=unix-none`);
  try {
    database.exec("PRAGMA locking_mode = EXCLUSIVE");
    const version = checkDatabase(database, path, schema);
    database.exec("PRAGMA journal_mode = DELETE; PRAGMA locking_mode = NORMAL");
    if (version < schema.migrations.length) migrate(database, path, schema);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** SQLite would open such a file too, but leave files beside it that stop its owner's writes. */
function isWriteProtected(path: string): boolean {
  // This process may have the file open, and closing any descriptor would drop its locks.
  if (existsSync(`${realpathSync(path)}-shm`)) return false;
  try {
    closeSync(openSync(path, "r+"));
    return false;
  } catch (error) {
    if (/^(?:EACCES|EPERM|EROFS)$/.test((error as { code?: string }).code ?? "")) return true;
    throw error;
  }
}

/** Returns the endings of the files beside a database that may hold a part of it. */
function findLogs(file: string): string[] {
  return ["-wal", "-journal"].filter((end) =>
    statSync(file + end, { throwIfNoEntry: false })?.size
  );
}

/** Returns undefined when the file must be changed before it can be read. */
function openInPlace(path: string, schema: Schema): DatabaseSync | undefined {
  if (findLogs(realpathSync(path)).length > 0) return undefined;
  let database: DatabaseSync | undefined;
  try {
    database = connect(`${pathToFileURL(path).href}?immutable=1`, { readOnly: true });
    if (checkDatabase(database, path, schema) === schema.migrations.length) return database;
  } catch (error) {
    // Deno takes a URI only when it has every permission. Any other refusal recurs with the copy.
    if (error instanceof ChessError) {
      database?.close();
      throw error;
    }
  }
  database?.close();
}

/** Replays the logs and migrates in a temporary copy, and opens that for reading. */
function openCopy(path: string, schema: Schema): DatabaseSync {
  const folder = mkdtempSync(join(tmpdir(), "tabiya-"));
  const [file, copy] = [realpathSync(path), join(folder, "copy.sqlite")];
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  try {
    for (const end of ["", ...findLogs(file)]) {
      copyFileSync(file + end, copy + end);
      chmodSync(copy + end, 0o600);
    }
    const database = connect(copy);
    try {
      database.exec("PRAGMA journal_mode = DELETE");
      checkDatabase(database, path, schema);
      migrate(database, path, schema);
    } finally {
      database.close();
    }
    return connect(copy, { readOnly: true });
  } finally {
    // Only Windows cannot remove a file that is open.
    if (process.platform === "win32") onExit(remove);
    else remove();
  }
}

function openExisting(path: string, schema: Schema): DatabaseSync {
  try {
    if (!isWriteProtected(path)) {
      if (statSync(path).size > 0) inspectFile(path, schema);
      return openForWriting(path, schema);
    }
  } catch (error) {
    // The folder is read-only, or the files beside the database are another user's.
    const code = sqliteCode(error);
    if (code !== CODES.readOnly && code !== CODES.cannotOpen) throw error;
  }
  return openInPlace(path, schema) ?? openCopy(path, schema);
}

function openOrCreate(path: string, schema: Schema): DatabaseSync {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing?.isFile()) return openExisting(path, schema);
  if (!existing) mkdirSync(dirname(path), { recursive: true });
  // The system says why a file cannot be had, and SQLite does not.
  closeSync(openSync(path, "a"));
  return openForWriting(path, schema);
}

/** SQLite reports a file system without locks as a busy file, or as a failure of the disk. */
function lacksLocks(path: string, error: unknown): boolean {
  const code = sqliteCode(error);
  return (code === CODES.busy || code === CODES.io) && isDeno && !supportsLocks(path);
}

/**
 * Opens a file at the current version, creating it and its folder if need be. If the file or its
 * folder is read-only, it is the first change that fails.
 *
 * @throws {ChessError} `invalid-data` if it is damaged, foreign or newer, or `file-error`
 */
export function openDatabase(path: string, schema: Schema): DatabaseSync {
  // No file is made that could not be opened.
  loadSqlite();
  try {
    try {
      return openOrCreate(path, schema);
    } catch (error) {
      if (lacksLocks(path, error)) return openWithoutLocks(path, schema);
      throw error;
    }
  } catch (error) {
    throw explainDatabaseError(path, error);
  }
}
