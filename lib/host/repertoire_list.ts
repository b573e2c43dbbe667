// The repertoires that a user has asked us to remember: where each is, and not what is in it.

import { existsSync } from "node:fs";
import type { DatabaseSync } from "node:sqlite";
import { ChessError, quote } from "../core/error.ts";
import type { Color } from "../core/types.ts";
import { homeFile } from "./home.ts";
import { databaseError, openDatabase, type Schema, transaction } from "./sqlite.ts";

export interface Remembered {
  readonly name: string;
  /** An absolute path, or the name of something bundled. */
  readonly source: string;
  readonly color: Color;
}

const FILE = "repertoires.sqlite";

const SCHEMA: Schema = {
  name: "list of repertoires",
  applicationId: 0x54625270, // "TbRp"
  precious: true,
  migrations: [`
    CREATE TABLE repertoires (
      name TEXT NOT NULL UNIQUE,
      source TEXT NOT NULL,
      color TEXT NOT NULL CHECK (color IN ('white', 'black')),
      UNIQUE (source, color)
    ) STRICT`],
};

async function withList<T>(work: (database: DatabaseSync) => T): Promise<T> {
  const path = await homeFile(FILE);
  const database = openDatabase(path, SCHEMA);
  try {
    return work(database);
  } catch (error) {
    throw databaseError(path, error);
  } finally {
    database.close();
  }
}

function entriesOf(database: DatabaseSync): Remembered[] {
  const rows = database.prepare("SELECT name, source, color FROM repertoires ORDER BY rowid").all();
  return rows.map((row) => ({ ...row }) as unknown as Remembered);
}

/** In the order of their adding. Asking creates nothing. */
export async function rememberedRepertoires(): Promise<Remembered[]> {
  return existsSync(await homeFile(FILE)) ? withList(entriesOf) : [];
}

/** An accent typed at a keyboard is part of its letter, and in a file name from macOS is not. */
export function isCalled(entry: Remembered, name: string): boolean {
  return entry.name.normalize() === name.normalize();
}

function freeName({ name, color }: Remembered, others: readonly Remembered[]): string {
  const isFree = (wanted: string): boolean => !others.some((other) => isCalled(other, wanted));
  const numbered = others.map((_, index) => `${name}-${index + 2}`);
  return [name, `${name}-${color}`, ...numbered].find(isFree)!;
}

/**
 * Adds an entry, unless its source is there for that colour, and returns it as it is stored. A name
 * that the user chose renames such an entry, and must be free; any other gives way.
 */
export function remember(wanted: Remembered, isNameChosen: boolean): Promise<Remembered> {
  const { source, color } = wanted;
  return withList((database) =>
    transaction(database, () => {
      const entries = entriesOf(database);
      const known = entries.find((entry) => entry.source === source && entry.color === color);
      if (known && !isNameChosen) return known;
      const name = freeName(wanted, entries.filter((entry) => entry !== known));
      if (isNameChosen && name !== wanted.name) {
        throw new ChessError("invalid-argument", `the name ${quote(wanted.name)} is taken`);
      }
      database.prepare(`
        INSERT INTO repertoires (name, source, color) VALUES (?, ?, ?)
        ON CONFLICT (source, color) DO UPDATE SET name = excluded.name`).run(name, source, color);
      return { name, source, color };
    })
  );
}

/** Takes entries off the list. Their files, and what was learned of them, stay. */
export function forget(entries: readonly Remembered[]): Promise<void> {
  return withList((database) =>
    transaction(database, () => {
      const removal = database.prepare("DELETE FROM repertoires WHERE source = ? AND color = ?");
      for (const { source, color } of entries) removal.run(source, color);
    })
  );
}
