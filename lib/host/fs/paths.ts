import {
  type BigIntStats,
  fstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  statSync,
} from "node:fs";
import { join } from "node:path";
import { explainFileError } from "./errors.ts";

/** Hidden files are left out: macOS puts a `._NAME.pgn` that is no PGN beside each file it copies. */
const PGN_NAME = /^[^.].*\.pgn(?:\.gz|\.zst)?$/is;

/** What a path leads to. Whoever goes on to open one that cannot be seen reports why. */
export function statKind(path: string): "file" | "folder" | "stream" | undefined {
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
function listPaths(folder: string, pattern: RegExp): string[] {
  try {
    return readdirSync(folder).filter((name) => pattern.test(name))
      .sort((a, b) => sortKey(a) < sortKey(b) ? -1 : 1)
      .map((name) => join(folder, name));
  } catch (error) {
    throw explainFileError(folder, error);
  }
}

/** The PGN files directly in a folder. */
export function listPgnFiles(folder: string): string[] {
  return listPaths(folder, PGN_NAME).filter((path) => statKind(path) !== "folder");
}

/** The folders directly in a folder, but for hidden ones. */
export function listFolders(folder: string): string[] {
  return listPaths(folder, /^[^.]/).filter((path) => statKind(path) === "folder");
}

export function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    throw explainFileError(path, error);
  }
}

/** A path, or the number of an open descriptor. */
export type FileRef = string | number;

/** Windows numbers its files beyond what a `number` holds exactly. */
const EXACT = { bigint: true } as const;

function statExact(file: FileRef): BigIntStats | undefined {
  try {
    return typeof file === "number" ? fstatSync(file, EXACT) : statSync(file, EXACT);
  } catch {
    // Whoever goes on to open it reports why it cannot be.
    return undefined;
  }
}

/** Differs once the file has been written to or replaced. */
export function readFileVersion(path: string): string {
  const { ino, size, mtimeNs } = statExact(path) ?? {};
  return [ino, size, mtimeNs].join();
}

/** Whether the two are one existing file, through links or not. */
export function isSameFile(a: FileRef, b: FileRef): boolean {
  const [first, second] = [statExact(a), statExact(b)];
  if (!first?.isFile() || !second?.isFile()) return false;
  if (first.ino) return first.ino === second.ino && first.dev === second.dev;
  // Some network drives number no files.
  return typeof a === "string" && typeof b === "string" && realpathSync(a) === realpathSync(b);
}
