import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileError } from "./file_error.ts";

/** Hidden files are left out: macOS puts a `._NAME.pgn` that is no PGN beside each file it copies. */
const PGN_NAME = /^[^.].*\.pgn(?:\.gz|\.zst)?$/is;

/** What a path leads to. Whoever goes on to open one that cannot be seen reports why. */
export function kindOf(path: string): "file" | "folder" | "stream" | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() ? "file" : stats.isDirectory() ? "folder" : "stream";
  } catch {
    return undefined;
  }
}

/** Digits compare as numbers, so that round 2 comes before round 10; and no locale has a say. */
function sortKey(name: string): string {
  return `${name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(20, "0"))}\0${name}`;
}

/** By name, in an order that is the same on every machine. */
function pathsIn(folder: string, pattern: RegExp): string[] {
  try {
    return readdirSync(folder).filter((name) => pattern.test(name))
      .sort((a, b) => sortKey(a) < sortKey(b) ? -1 : 1)
      .map((name) => join(folder, name));
  } catch (error) {
    throw fileError(folder, error);
  }
}

/** The PGN files directly in a folder. */
export function pgnFilesIn(folder: string): string[] {
  return pathsIn(folder, PGN_NAME).filter((path) => kindOf(path) !== "folder");
}

/** The folders directly in a folder, but for hidden ones. */
export function foldersIn(folder: string): string[] {
  return pathsIn(folder, /^[^.]/).filter((path) => kindOf(path) === "folder");
}
