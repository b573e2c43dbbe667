// The name that stands for the user. Every command loads this file, and few need the database.

import { existsSync } from "node:fs";

/** As an input this names the user's games, and as a player's name the user. */
export const MINE = "mine";

/** Whether the name of an input means the user's games. A file or folder of that name wins. */
export function isMine(name: string): boolean {
  return name === MINE && !existsSync(name);
}
