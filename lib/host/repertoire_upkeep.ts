// Adding to the list of remembered repertoires, and removing from it.

import { existsSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { ChessError, quote } from "../core/error.ts";
import { printable } from "../core/text.ts";
import type { Color } from "../core/types.ts";
import type { Repertoire } from "../repertoire/repertoire.ts";
import { candidateFor, entriesCalled, readCandidate } from "./repertoire_choice.ts";
import { isBundled, type OnFault, STANDARD_INPUT } from "./repertoire_file.ts";
import { forget, remember, type Remembered, rememberedRepertoires } from "./repertoire_list.ts";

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
): Promise<{ entry: Remembered; repertoire: Repertoire }> {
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
  const candidate = await candidateFor(given, color, onFault);
  const { repertoire } = await readCandidate(candidate, {});
  const absolute = isBundled(candidate.source) ? candidate.source : resolve(candidate.source);
  // The list may know the file by another path, through a link.
  const source = entriesCalled(absolute, await rememberedRepertoires()).at(0)?.source ?? absolute;
  const wanted = {
    name: name ?? defaultName(source, repertoire.color),
    source,
    color: repertoire.color,
  };
  return { entry: await remember(wanted, name !== undefined), repertoire };
}

/** By name or by path. Only the list changes: the file stays, and so does what was learned. */
export async function removeRepertoire(name: string, color?: Color): Promise<Remembered[]> {
  const list = await rememberedRepertoires();
  const entries = entriesCalled(name, list).filter((entry) =>
    entry.color === (color ?? entry.color)
  );
  if (entries.length === 0) {
    const known = list.map(({ name, color }) => `${name} (${color})`).join(", ") || "none";
    const subject = `${quote(name)} is not remembered${color ? ` for ${color}` : ""}`;
    throw new ChessError("invalid-argument", `${subject}; there are ${known}`);
  }
  await forget(entries);
  return entries;
}
