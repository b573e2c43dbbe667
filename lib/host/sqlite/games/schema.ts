// The tables of a game database, and the steps from each version to the next. docs/formats.md
// describes them.

import type { DatabaseSync, SQLInputValue } from "node:sqlite";
import { type GameFacts, readFacts } from "../../../collection/facts.ts";
import { type GameText, gameTextToSpan } from "../../../collection/indexing.ts";
import { parseResult } from "../../../game/tags.ts";
import { replaySpan } from "../../../pgn/read/replay.ts";
import { readTags } from "../../../pgn/read/tags.ts";
import type { Schema } from "../open.ts";
import { storedTextToUtf8 } from "./code_page_texts.ts";

const VERSION_1 = `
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
`;

const VERSION_2 = `
  ALTER TABLE games ADD COLUMN began INTEGER;
  ALTER TABLE games ADD COLUMN speed TEXT;
  ALTER TABLE games ADD COLUMN white_rating INTEGER;
  ALTER TABLE games ADD COLUMN black_rating INTEGER;
  ALTER TABLE games ADD COLUMN result TEXT NOT NULL DEFAULT '*';
  ALTER TABLE games ADD COLUMN site TEXT;
  ALTER TABLE games ADD COLUMN site_id TEXT;
  CREATE INDEX games_by_site_id ON games (site_id) WHERE site_id IS NOT NULL;
  CREATE TABLE reviews (game INTEGER PRIMARY KEY, annotator TEXT NOT NULL, pgn TEXT NOT NULL) STRICT;
  CREATE TABLE digests (game INTEGER PRIMARY KEY, digest TEXT NOT NULL) STRICT;
  CREATE TABLE carded (game INTEGER PRIMARY KEY) STRICT;
  CREATE TABLE removed (id INTEGER PRIMARY KEY, fingerprint INTEGER NOT NULL, site_id TEXT) STRICT;
  CREATE INDEX removed_by_fingerprint ON removed (fingerprint);
  CREATE INDEX removed_by_site_id ON removed (site_id);
  CREATE TABLE cursors (account TEXT PRIMARY KEY, state TEXT NOT NULL) STRICT;
`;

/** Lists the values of the columns from `day` on, in their order. */
export function factsToColumns(facts: GameFacts): SQLInputValue[] {
  const { day, began, speed, whiteRating, blackRating, result, site, siteId } = facts;
  return [day, began, speed, whiteRating, blackRating, result, site, siteId].map((value) =>
    value ?? null
  );
}

/** The new columns are read from each game's text, which stays as it is. */
function migrateToVersion2(database: DatabaseSync): void {
  database.exec(VERSION_2);
  const update = database.prepare(`
    UPDATE games SET (day, began, speed, white_rating, black_rating, result, site, site_id)
      = (?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?`);
  for (const row of database.prepare("SELECT game, lead, pgn FROM texts").iterate()) {
    const span = gameTextToSpan(storedTextToUtf8(row as unknown as GameText));
    const tags = readTags(span);
    const tagged = parseResult(tags.Result ?? "") ?? "*";
    // The tag is believed over the moves, so few games need the replay, which takes the longest.
    const result = tagged === "*" ? replaySpan(span).result ?? "*" : tagged;
    update.run(...factsToColumns(readFacts(span, tags, result)), row.game);
  }
}

export const SCHEMA: Schema = {
  name: "game database",
  applicationId: 0x54624462,
  migrations: [VERSION_1, migrateToVersion2],
};
