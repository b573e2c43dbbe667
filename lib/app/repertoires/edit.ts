// Adding to the list of remembered repertoires, and removing from it.

import { existsSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { ChessError, quote } from "../../core/error.ts";
import { printable } from "../../core/text.ts";
import { type Color, sideName } from "../../core/types.ts";
import type { Game } from "../../game/game.ts";
import { hasBookName } from "../../host/fs/book_file.ts";
import {
  listRepertoires,
  registerRepertoire,
  type RegistryEntry,
  unregisterRepertoires,
} from "../../host/sqlite/registry.ts";
import { readEditable } from "../../pgn/edit/editable.ts";
import { extendRepertoire, type RepertoireExtension } from "../../repertoire/extend.ts";
import type { Repertoire } from "../../repertoire/repertoire.ts";
import { PgnFile } from "../document.ts";
import { findEntries, openRepertoire, readRepertoire } from "./resolve.ts";
import { isBundled, type OnFault, STANDARD_INPUT } from "./source.ts";

/** What would be taken for a path, an option or something bundled. */
const UNFIT_FOR_NAME = /^[-.\s]|[/\\:\p{Cc}]|\s$|^$|^masters$/u;
const EXTENSIONS = /(?:\.(?:pgn|txt|bin|book|gz|zst))+$/i;

function defaultName(source: string, color: Color): string {
  if (isBundled(source)) return `${source.split(":")[0]}-${color}`;
  const name = printable(basename(source).replace(EXTENSIONS, ""))
    .replace(/[\\:]/g, "-").replace(/^[-.\s]+/, "").trim();
  return UNFIT_FOR_NAME.test(name) ? [name, color].filter(Boolean).join("-") : name;
}

function isPipe(source: string): boolean {
  if (source === STANDARD_INPUT) return true;
  const stats = existsSync(source) ? statSync(source) : undefined;
  return stats !== undefined && !stats.isFile() && !stats.isDirectory();
}

/** Reads the file first, so that only what can be used is remembered. */
export async function addRepertoire(
  given: string,
  { color, name }: { readonly color?: Color; readonly name?: string },
  onFault: OnFault,
): Promise<{ entry: RegistryEntry; repertoire: Repertoire }> {
  if (name !== undefined && UNFIT_FOR_NAME.test(name)) {
    const rule = "it may not be masters, hold / \\ or :, or begin with - or .";
    throw new ChessError("invalid-argument", `${quote(name)} cannot be a name: ${rule}`);
  }
  if (isPipe(given)) {
    throw new ChessError(
      "invalid-argument",
      "only a file can be read again later: save this first",
    );
  }
  const candidate = await openRepertoire(given, color, onFault);
  const { repertoire } = await readRepertoire(candidate, {});
  const absolute = isBundled(candidate.source) ? candidate.source : resolve(candidate.source);
  // The list may know the file by another path, through a link.
  const source = findEntries(absolute, await listRepertoires()).at(0)?.source ?? absolute;
  const wanted = {
    name: name ?? defaultName(source, repertoire.color),
    source,
    color: repertoire.color,
  };
  return { entry: await registerRepertoire(wanted, name !== undefined), repertoire };
}

/** By name or by path. Only the list changes: the file stays, and so does what was learned. */
export async function removeRepertoire(name: string, color?: Color): Promise<RegistryEntry[]> {
  const list = await listRepertoires();
  const entries = findEntries(name, list).filter((entry) => entry.color === (color ?? entry.color));
  if (entries.length === 0) {
    const known = list.map(({ name, color }) => `${name} (${color})`).join(", ") || "none";
    const subject = `${quote(name)} is not remembered${color ? ` for ${color}` : ""}`;
    throw new ChessError("invalid-argument", `${subject}; there are ${known}`);
  }
  await unregisterRepertoires(entries);
  return entries;
}

// Adding a line to a repertoire's file.

/** Not the bundled ones, and not books. */
export async function listEditableRepertoires(): Promise<RegistryEntry[]> {
  return (await listRepertoires())
    .filter(({ source }) => !isBundled(source) && !hasBookName(source));
}

/** The file is made if need be, and remembered. A chapter with a fault is never rewritten. */
export async function addLine(
  path: string,
  color: Color,
  line: Game,
): Promise<RepertoireExtension> {
  if (line.ply < (line.start.turn === color ? 1 : 2)) {
    throw new ChessError("invalid-argument", `this line has no move for ${sideName(color)}`);
  }
  const file = PgnFile.open(path);
  await file.contents.readUpTo(Infinity);
  const chapters = file.contents.records.map(readEditable)
    .map(({ game, error }) => error ? undefined : game);
  const extension = extendRepertoire(chapters, line, color);
  if (extension.added > 0 && (await file.save([extension])).kind === "changed") {
    throw new ChessError("file-error", `${path} changed just now, and is left as it is: try again`);
  }
  await addRepertoire(path, { color }, () => {});
  return extension;
}
