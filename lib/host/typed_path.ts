// Paths as people write them, where no shell stands between.

import { homedir } from "node:os";
import { resolve, sep } from "node:path";

/** An absolute path. A file that is dropped on a terminal comes in quotes, which are taken off. */
export function typedPath(typed: string, from = "."): string {
  return resolve(from, typed.replace(/^(['"])(.*)\1$/s, "$2").replace(/^~(?=$|[/\\])/, homedir));
}

/** With `~` for the home folder. */
export function shortPath(path: string): string {
  const home = homedir();
  return (path + sep).startsWith(home + sep) ? `~${path.slice(home.length)}` : path;
}
