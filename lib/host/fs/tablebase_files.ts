// Syzygy tables in folders.

import { closeSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import untildify from "untildify";
import { attempt, ChessError } from "../../core/error.ts";
import type { TableFile } from "../../tablebase/reading.ts";
import { parseTablePath, Syzygy, type SyzygyOptions } from "../../tablebase/syzygy.ts";
import { explainFileError } from "./errors.ts";
import { statKind } from "./paths.ts";

function explaining<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw explainFileError(path, error);
  }
}

/** It is opened for each read: a full set has more files than a process may hold open. */
export function tableFileAt(path: string): TableFile {
  return {
    path,
    size: () => explaining(path, () => statSync(path).size),
    read: (bytes, offset) =>
      explaining(path, () => {
        const file = openSync(path, "r");
        try {
          for (let at = 0; at < bytes.length;) {
            const count = readSync(file, bytes, at, bytes.length - at, offset + at);
            if (count === 0) throw new ChessError("file-error", `${path}: the file was cut short`);
            at += count;
          }
        } finally {
          closeSync(file);
        }
      }),
  };
}

function listFolder(folder: string): string[] {
  if (statKind(folder) === "file") {
    throw new ChessError("file-error", `${folder}: this is a file; name the folder of the tables`);
  }
  return explaining(folder, () => readdirSync(folder)).sort().map((name) => join(folder, name));
}

/**
 * Lists the tables in some folders, which are joined as in the PATH. Sets are often downloaded into
 * a folder each, so a folder without tables stands for the folders in it.
 *
 * @throws {ChessError} `file-error`
 */
export function listTables(folders: string): string[] {
  const tablesIn = (folder: string): string[] => listFolder(folder).filter(parseTablePath);
  const isWhole = statKind(folders) === "folder";
  // A shell expands only the first `~` of a list, and a GUI none.
  const named = isWhole ? [folders] : folders.split(delimiter).filter(Boolean).map(untildify);
  return named.flatMap((folder) => {
    const tables = tablesIn(folder);
    if (tables.length > 0) return tables;
    return listFolder(folder).filter((path) => statKind(path) === "folder").flatMap((inner) => {
      const found = attempt(() => tablesIn(inner));
      return found instanceof ChessError ? [] : found;
    });
  }).map((path) => resolve(path));
}

export function openTables(paths: readonly string[], options?: SyzygyOptions): Syzygy {
  return new Syzygy(paths.map(tableFileAt), options);
}

/**
 * Opens the Syzygy tables in a folder, or in several that are joined as in the PATH. No table is read
 * before a probe needs it, and nothing needs closing.
 *
 * @example
 * ```ts ignore
 * import { Position } from "@tabiya/chess";
 * import { openTablebase } from "@tabiya/chess/host";
 *
 * const tablebase = openTablebase("syzygy", { onError: console.error });
 * tablebase.probeDtz(Position.fromFen("8/2K5/4B3/3N4/8/8/4k3/8 b - - 0 1")); // -53
 * ```
 *
 * @throws {ChessError} `file-error`, if a folder cannot be read
 */
export function openTablebase(folders: string, options?: SyzygyOptions): Syzygy {
  return openTables(listTables(folders), options);
}
