// Paths as people write them, where no shell stands between.

import { homedir } from "node:os";
import { resolve, sep } from "node:path";

/** A file that is dropped on a terminal comes in quotes or, except on Windows, with backslashes. */
function unquoted(typed: string): string {
  const [, , quoted] = /^(['"])(.*)\1$/s.exec(typed) ?? [];
  return quoted ?? (sep === "/" ? typed.replace(/\\(\W)/g, "$1") : typed);
}

/** An absolute path. */
export function typedPath(typed: string, from = "."): string {
  return resolve(from, unquoted(typed).replace(/^~(?=$|[/\\])/, homedir));
}

/** With `~` for the home folder. */
export function shortPath(path: string): string {
  const home = homedir();
  return (path + sep).startsWith(home + sep) ? `~${path.slice(home.length)}` : path;
}
