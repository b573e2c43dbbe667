// The repertoires that a user has asked us to remember: where each is, and not what is in it.

import { existsSync } from "node:fs";
import type { DatabaseSync } from "node:sqlite";
import { ChessError, quote } from "../../core/error.ts";
import type { Color } from "../../core/types.ts";
import type { Language } from "../../rules/languages.ts";
import { dataPath } from "../environment.ts";
import { explainDatabaseError, openDatabase, runTransaction, type Schema } from "./open.ts";

export interface RegistryEntry {
  readonly name: string;
  /** An absolute path, or the name of something bundled. */
  readonly source: string;
  readonly color: Color;
  /** How the file is written, as far as the user has said. */
  readonly encoding?: string;
  readonly language?: Language;
  /** Lines from the usual start, such as `1. d4`, whose last moves are no part of the repertoire. */
  readonly leftOut?: readonly string[];
}

const FILE = "repertoires.sqlite";

const SCHEMA: Schema = {
  name: "list of repertoires",
  applicationId: 0x54625270, // "TbRp"
  precious: true,
  migrations: [
    `
    CREATE TABLE repertoires (
      name TEXT NOT NULL UNIQUE,
      source TEXT NOT NULL,
      color TEXT NOT NULL CHECK (color IN ('white', 'black')),
      UNIQUE (source, color)
    ) STRICT`,
    `
    ALTER TABLE repertoires ADD COLUMN encoding TEXT;
    ALTER TABLE repertoires ADD COLUMN language TEXT`,
    "ALTER TABLE repertoires ADD COLUMN left_out TEXT",
  ],
};

async function withRegistry<T>(work: (database: DatabaseSync) => T): Promise<T> {
  const path = await dataPath(FILE);
  const database = openDatabase(path, SCHEMA);
  try {
    return work(database);
  } catch (error) {
    throw explainDatabaseError(path, error);
  } finally {
    database.close();
  }
}

function readEntries(database: DatabaseSync): RegistryEntry[] {
  return database.prepare("SELECT * FROM repertoires ORDER BY rowid").all().map((stored) => {
    const { left_out: lines, ...row } = stored;
    const leftOut = lines && String(lines).split("\n");
    const fields = Object.entries({ ...row, leftOut }).filter(([, value]) => value !== null);
    return Object.fromEntries(fields) as unknown as RegistryEntry;
  });
}

/** Whether any repertoire has ever been remembered. */
export async function hasRegistry(): Promise<boolean> {
  return existsSync(await dataPath(FILE));
}

/** Lists the entries, the oldest first. Asking creates no file. */
export async function listRepertoires(): Promise<RegistryEntry[]> {
  return await hasRegistry() ? withRegistry(readEntries) : [];
}

/** An accent typed at a keyboard is part of its letter, and in a file name from macOS is not. */
export function isCalled(entry: RegistryEntry, name: string): boolean {
  return entry.name.normalize() === name.normalize();
}

function findFreeName({ name, color }: RegistryEntry, others: readonly RegistryEntry[]): string {
  const isFree = (wanted: string): boolean => !others.some((other) => isCalled(other, wanted));
  const numbered = others.map((_, index) => `${name}-${index + 2}`);
  return [name, `${name}-${color}`, ...numbered].find(isFree)!;
}

/**
 * Adds an entry, or updates the one with its source and colour, and returns it as it is stored. A
 * name that the user chose renames such an entry, and must be free; any other gives way.
 */
export function registerRepertoire(
  wanted: RegistryEntry,
  isNameChosen: boolean,
): Promise<RegistryEntry> {
  const { source, color, encoding = null, language = null } = wanted;
  return withRegistry((database) =>
    runTransaction(database, () => {
      const entries = readEntries(database);
      const known = entries.find((entry) => entry.source === source && entry.color === color);
      const others = entries.filter((entry) => entry !== known);
      const name = known && !isNameChosen ? known.name : findFreeName(wanted, others);
      if (isNameChosen && name !== wanted.name) {
        throw new ChessError("invalid-argument", `the name ${quote(wanted.name)} is taken`);
      }
      database.prepare(`
        INSERT INTO repertoires (name, source, color, encoding, language, left_out)
        VALUES (?, ?, ?, ?, ?, ?)
        ON CONFLICT (source, color) DO UPDATE
        SET name = excluded.name, encoding = excluded.encoding, language = excluded.language,
          left_out = excluded.left_out`)
        .run(name, source, color, encoding, language, wanted.leftOut?.join("\n") || null);
      return { ...wanted, name };
    })
  );
}

/** Takes entries off the list. Their files, and what was learned of them, stay. */
export function unregisterRepertoires(entries: readonly RegistryEntry[]): Promise<void> {
  return withRegistry((database) =>
    runTransaction(database, () => {
      const removal = database.prepare("DELETE FROM repertoires WHERE source = ? AND color = ?");
      for (const { source, color } of entries) removal.run(source, color);
    })
  );
}
