import type { Schema } from "../sqlite.ts";

export const PROGRESS_FILE = "progress.sqlite";

/** `answers` is the record. The columns of `cards` from `due` on are worked out from it. */
export const PROGRESS_SCHEMA: Schema = {
  name: "progress file",
  applicationId: 0x54625072, // "TbPr"
  precious: true,
  migrations: [`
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
    ) STRICT, WITHOUT ROWID`],
};
