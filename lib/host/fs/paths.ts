// What is at a path: its kind, its identity, and the files of a folder.

import {
  type BigIntStats,
  fstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  statSync,
} from "node:fs";
import { join } from "node:path";
import { type FileStats, runtime } from "../runtime.ts";
import { explainFileError, isNotCapable } from "./errors.ts";

/** A path, or the number of an open descriptor. */
export type FileRef = string | number;

/** Windows numbers its files beyond what a `number` holds exactly. */
const EXACT = { bigint: true } as const;

export const PGN_NAME = /\.(?:pgn(?:\.gz|\.zst)?|zip)$/i;

/** Returns undefined when the file cannot be seen. Whoever goes on to open it reports why. */
function tryStat(file: FileRef): BigIntStats | undefined {
  try {
    return typeof file === "number" ? fstatSync(file, EXACT) : statSync(file, EXACT);
  } catch {
    return undefined;
  }
}

/** Every command asks this as it starts, so it does not load `node:fs`. */
function tryStatPath(path: string): FileStats | undefined {
  try {
    return runtime.statSync(path);
  } catch {
    return undefined;
  }
}

/** Does what `existsSync` does, which is to throw only for want of a permission. */
export function pathExists(path: string): boolean {
  try {
    runtime.statSync(path);
    return true;
  } catch (error) {
    if (isNotCapable(error)) throw error;
    return false;
  }
}

/** A stream is a pipe or a device, which can be read only once. */
export function statKind(path: string): "file" | "folder" | "stream" | undefined {
  const stats = tryStatPath(path);
  return stats && (stats.isFile ? "file" : stats.isDirectory ? "folder" : "stream");
}

/** Returns undefined when the path leads to no ordinary file. */
export function statSize(path: string): number | undefined {
  const stats = tryStatPath(path);
  return stats?.isFile ? stats.size : undefined;
}

/** The version differs once the file has been written to or replaced. */
export function readFileVersion(path: string): string {
  const { ino, size, mtimeNs } = tryStat(path) ?? {};
  return [ino, size, mtimeNs].join();
}

/** The number differs once the file has been replaced or removed. */
export const readFileNumber = (path: string): number | undefined =>
  tryStatPath(path)?.ino ?? undefined;

/** Whether the two are one existing file, through links or not. */
export function isSameFile(a: FileRef, b: FileRef): boolean {
  const [first, second] = [tryStat(a), tryStat(b)];
  if (!first?.isFile() || !second?.isFile()) return false;
  if (first.ino) return first.ino === second.ino && first.dev === second.dev;
  // Some network drives number no files.
  return typeof a === "string" && typeof b === "string" && realpathSync(a) === realpathSync(b);
}

/** Digits compare as numbers, so that round 2 comes before round 10; and no locale has a say. */
function sortKey(name: string): string {
  return `${name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(20, "0"))}\0${name}`;
}

/**
 * The order is the same on every machine. Hidden names are left out: beside each file that it
 * copies, macOS puts a `._NAME.pgn` that is no PGN.
 */
function listPaths(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => !name.startsWith("."))
      .sort((a, b) => sortKey(a) < sortKey(b) ? -1 : 1)
      .map((name) => join(folder, name));
  } catch (error) {
    throw explainFileError(folder, error);
  }
}

/** Lists the files directly in a folder whose names fit a pattern. */
export function listFiles(folder: string, pattern: RegExp): string[] {
  return listPaths(folder).filter((path) => pattern.test(path) && statKind(path) !== "folder");
}

export function listPgnFiles(folder: string): string[] {
  return listFiles(folder, PGN_NAME);
}

export function listFolders(folder: string): string[] {
  return listPaths(folder).filter((path) => statKind(path) === "folder");
}

export function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    throw explainFileError(path, error);
  }
}
