// A remembered repertoire, opened for the workshop: to be edited if it is a PGN file of the user's,
// and otherwise only to be read.

import { ChessError } from "../../../core/error.ts";
import type { OnFault } from "../../../core/fault.ts";
import { isDiagram } from "../../../game/chapter.ts";
import { statKind } from "../../../host/fs/paths.ts";
import type { RegistryEntry } from "../../../host/sqlite/registry.ts";
import { readEditable } from "../../../pgn/edit/editable.ts";
import { EditableRepertoire } from "../../../repertoire/editable.ts";
import { getSource, type Repertoire } from "../../../repertoire/repertoire.ts";
import { isBookName } from "../../books.ts";
import { PgnFile } from "../../document.ts";
import { readLeftOut, readRegistered } from "../resolve.ts";
import { isBundled, locateSource } from "../source.ts";

export interface OpenRepertoire {
  readonly entry: RegistryEntry;
  /** Together they make the repertoire. There are none if it cannot be read. */
  readonly layers: readonly Repertoire[];
  /** A book has no chapters. */
  readonly text?: EditableRepertoire;
  /** The name under which the study opens its chapters. */
  readonly location?: string;
  /** Set if it can be changed. */
  readonly file?: PgnFile;
  /** Says why it cannot be read. */
  readonly error?: string;
}

async function openOwnFile(
  entry: RegistryEntry,
  file: PgnFile,
  onFault: OnFault,
): Promise<OpenRepertoire> {
  await file.readRest();
  const read = file.records.map(readEditable);
  const faulty = read.findIndex(({ error }) => error);
  if (faulty >= 0) {
    const { line, message } = read[faulty].error!;
    const outcome = `chapter ${faulty + 1} counts up to there, and is never changed here`;
    onFault({ file: entry.source, line, message: `${message}; ${outcome}`, isWarning: true });
  }
  const locked = read.flatMap(({ game, error }, index) => error || isDiagram(game) ? index : []);
  const text = EditableRepertoire.read(read.map(({ game }) => game), {
    color: entry.color,
    without: readLeftOut(entry),
    locked: new Set(locked),
  });
  return { entry, layers: text.layers, text, location: entry.source, file };
}

async function openForReading(entry: RegistryEntry): Promise<OpenRepertoire> {
  let error: string | undefined;
  const read = await readRegistered(entry, {}, ({ message }) => error = message);
  if (!read) return { entry, layers: [], error };
  const { chapters } = getSource(read.repertoire);
  const text = chapters &&
    EditableRepertoire.read(chapters, { color: entry.color, without: readLeftOut(entry) });
  const location = text && await locateSource(entry.source);
  return { entry, layers: [read.repertoire], text, location };
}

/** A repertoire that cannot be read says why, and stops no other. */
export async function openForWork(entry: RegistryEntry, onFault: OnFault): Promise<OpenRepertoire> {
  const { source, encoding, language } = entry;
  try {
    const isPgn = !isBundled(source) && statKind(source) === "file" && !isBookName(source);
    const file = isPgn ? PgnFile.open(source, { encoding, language }, onFault) : undefined;
    return await (file?.isInPlace ? openOwnFile(entry, file, onFault) : openForReading(entry));
  } catch (error) {
    if (!(error instanceof ChessError)) throw error;
    return { entry, layers: [], error: error.message };
  }
}

/** Whether it must be opened again: its file has changed or gone, or it could not be read. */
export async function isStale({ file, error }: OpenRepertoire): Promise<boolean> {
  try {
    return error !== undefined || await file?.hasChanged() === true;
  } catch (error) {
    if (error instanceof ChessError) return true;
    throw error;
  }
}
