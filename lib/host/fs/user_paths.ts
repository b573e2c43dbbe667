// A user's own places: the data folder, and paths as people type them where no shell stands between.

import { resolve, sep } from "node:path";
import tildify from "tildify";
import untildify from "untildify";

/** A file that is dropped on a terminal comes in quotes or, except on Windows, with backslashes. */
function unquotePath(typed: string): string {
  const [, , quoted] = /^(['"])(.*)\1$/s.exec(typed) ?? [];
  return quoted ?? (sep === "/" ? typed.replace(/\\(\W)/g, "$1") : typed);
}

/** Returns an absolute path. */
export function resolveTypedPath(typed: string, from = "."): string {
  return resolve(from, untildify(unquotePath(typed)));
}

/** Writes the home folder as `~`. */
export function shortenPath(path: string): string {
  return tildify(path);
}
