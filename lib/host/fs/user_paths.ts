// Where a user's data lives.

import { homedir } from "node:os";
import { join, resolve, sep } from "node:path";
import process from "node:process";

/** The path of a file in `TABIYA_HOME`, or else in the platform's data folder. */
export async function dataPath(name: string): Promise<string> {
  const chosen = process.env.TABIYA_HOME;
  if (chosen) return join(chosen, name);
  // Importing it asks the system for the home folder, which needs a permission of its own.
  const { default: envPaths } = await import("env-paths");
  return join(envPaths("tabiya", { suffix: "" }).data, name);
}

// Paths as people write them, where no shell stands between.

/** A file that is dropped on a terminal comes in quotes or, except on Windows, with backslashes. */
function unquotePath(typed: string): string {
  const [, , quoted] = /^(['"])(.*)\1$/s.exec(typed) ?? [];
  return quoted ?? (sep === "/" ? typed.replace(/\\(\W)/g, "$1") : typed);
}

/** An absolute path. */
export function resolveTypedPath(typed: string, from = "."): string {
  return resolve(from, unquotePath(typed).replace(/^~(?=$|[/\\])/, homedir));
}

/** With `~` for the home folder. */
export function shortenPath(path: string): string {
  const home = homedir();
  return (path + sep).startsWith(home + sep) ? `~${path.slice(home.length)}` : path;
}
