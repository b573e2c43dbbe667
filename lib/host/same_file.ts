import { fstatSync, type Stats, statSync } from "node:fs";

/** A path, or the number of an open descriptor. */
export type FileRef = string | number;

function statsOf(file: FileRef): Stats | undefined {
  try {
    return typeof file === "number" ? fstatSync(file) : statSync(file);
  } catch {
    // Whoever goes on to open it reports why it cannot be.
    return undefined;
  }
}

/** Whether the two are one existing file, through links or not. */
export function isSameFile(a: FileRef, b: FileRef): boolean {
  const [first, second] = [statsOf(a), statsOf(b)];
  return !!first?.isFile() && first.ino === second?.ino && first.dev === second.dev;
}
