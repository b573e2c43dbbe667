// Which database a command looks in, and whose games.

import { Option } from "@commander-js/extra-typings";
import { existsSync } from "node:fs";
import { ChessError, quote } from "../../../lib/core/error.ts";
import { counted } from "../../../lib/core/format.ts";
import { sideName } from "../../../lib/core/types.ts";
import { GameDatabase } from "../../../lib/host/sqlite/games/database.ts";
import type { GameSelection, PlayerCriteria } from "../../../lib/host/sqlite/games/selection.ts";
import { defaultDatabasePath } from "../../../lib/host/sqlite/games/store.ts";
import { COLORS } from "../../../lib/rules/names.ts";

export interface SourceOptions extends PlayerCriteria {
  readonly db?: string;
}

export const DB_OPTION = ["--db <file>", "this database, not the one in the data folder"] as const;
export const PLAYER_OPTION = [
  "--player <name>",
  "only this player's games: words of the name, in any order",
] as const;
export const COLOR_OPTION = new Option("--color <color>", "the side that the player had")
  .choices(COLORS);

const MOST_NAMES = 3;

/** Looking creates no file. One that the user named must exist. */
export async function openExisting(db: string | undefined): Promise<GameDatabase | undefined> {
  const path = db ?? await defaultDatabasePath();
  if (existsSync(path)) return GameDatabase.open(path);
  if (db === undefined) return undefined;
  throw new ChessError("file-error", `${db}: no such database; \`tabiya db import\` makes one`);
}

export function noGamesYet(): ChessError {
  const message = "you have imported no games yet: run `tabiya db import FILE...` first";
  return new ChessError("file-error", message);
}

/** Throws if the name fits nobody, which is likelier a slip than an answer. */
export function selectIn(database: GameDatabase, { player, color }: PlayerCriteria): GameSelection {
  const selection = database.select({ player, color });
  if (player === undefined || selection.size > 0 || database.select({ player }).size > 0) {
    return selection;
  }
  throw new ChessError("invalid-data", `${database.path}: no player fits ${quote(player)}`);
}

/** Lines that say whose games these are, how many, and where from. */
export function describe(
  { path }: GameDatabase,
  { size, players }: GameSelection,
  { player, color }: PlayerCriteria,
): string[] {
  const games = counted(size, "game");
  if (player === undefined) return [`${games} in ${path}`];
  const others = players.length - MOST_NAMES;
  const names = players.slice(0, MOST_NAMES).join(" / ") || quote(player);
  const more = others > 0 ? ` and ${counted(others, "more name")}` : "";
  const side = color ? `as ${sideName(color)}` : "with either colour";
  return [`${names}${more}, ${side}`, `${games} in ${path}`];
}
