import { type BigIntStats, fstatSync, realpathSync, statSync } from "node:fs";

/** A path, or the number of an open descriptor. */
export type FileRef = string | number;

/** Windows numbers its files beyond what a `number` holds exactly. */
const EXACT = { bigint: true } as const;

function statsOf(file: FileRef): BigIntStats | undefined {
  try {
    return typeof file === "number" ? fstatSync(file, EXACT) : statSync(file, EXACT);
  } catch {
    // Whoever goes on to open it reports why it cannot be.
    return undefined;
  }
}

/** Differs once the file has been written to or replaced. */
export function versionOf(path: string): string {
  const { ino, size, mtimeNs } = statsOf(path) ?? {};
  return [ino, size, mtimeNs].join();
}

/** Whether the two are one existing file, through links or not. */
export function isSameFile(a: FileRef, b: FileRef): boolean {
  const [first, second] = [statsOf(a), statsOf(b)];
  if (!first?.isFile() || !second?.isFile()) return false;
  if (first.ino) return first.ino === second.ino && first.dev === second.dev;
  // Some network drives number no files.
  return typeof a === "string" && typeof b === "string" && realpathSync(a) === realpathSync(b);
}
