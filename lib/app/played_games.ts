// Where the games that a user plays against the engine are saved.

import { dirname, resolve } from "node:path";
import type { Game } from "../game/game.ts";
import { dataPath } from "../host/environment.ts";
import { makeFolder } from "../host/fs/paths.ts";
import type { ReadingOptions } from "./inputs.ts";

/** They go to the data folder, unless the user names a file. */
export async function defaultGamesFile(): Promise<string> {
  return resolve(await dataPath("games.pgn"));
}

/** Adds a game to a file, or puts it in the place of an `earlier` save of the same game. */
export async function savePlayedGame(
  path: string,
  game: Game,
  earlier?: Game,
  reading?: ReadingOptions,
): Promise<void> {
  // Only the data folder is made if it is missing. Any other is more likely mistyped.
  if (path === await defaultGamesFile()) makeFolder(dirname(path));
  await (await import("./document.ts")).addGame(path, game, earlier, reading);
}
