// Keeping the registry of remembered repertoires: adding, listing, removing, and extending a file.

import { dirname, resolve } from "node:path";
import { ChessError, quote, restate } from "../../core/error.ts";
import { ignoreFault, type OnFault } from "../../core/fault.ts";
import { counted } from "../../core/format.ts";
import { type Color, sideName } from "../../core/types.ts";
import { isDiagram } from "../../game/chapter.ts";
import type { Game } from "../../game/game.ts";
import {
  findStudyLink,
  isAddress,
  type StudyLink,
  studyToAddress,
} from "../../host/sites/links.ts";
import {
  listRepertoires,
  registerRepertoire,
  type RegistryEntry,
  unregisterRepertoires,
} from "../../host/sqlite/registry.ts";
import { readEditable } from "../../pgn/edit/editable.ts";
import { parsePgn } from "../../pgn/read/parse.ts";
import { extendRepertoire, type RepertoireExtension } from "../../repertoire/extend.ts";
import { formatRoute, gameToRoute } from "../../repertoire/occurrences.ts";
import { BOOK_DEPTH, getSource, Repertoire } from "../../repertoire/repertoire.ts";
import { findStrayLines, type StrayLine } from "../../repertoire/strays.ts";
import { isBookName, openBookSource } from "../books.ts";
import { PgnFile } from "../document.ts";
import { isStream, type ReadingOptions, resolveInput } from "../inputs.ts";
import { openLichess } from "../links.ts";
import { defaultName, isFitForName } from "./names.ts";
import {
  findEntries,
  joinReading,
  measureRepertoire,
  type OpenedRepertoire,
  openRepertoire,
  readEvenIfBlank,
  readLeftOut,
  readRegistered,
  type RepertoireSize,
  warnOfLeftOut,
} from "./resolve.ts";
import { isBundled, openRemembered } from "./source.ts";
import { keepStudy } from "./studies.ts";

const isFile = (source: string): boolean => !isBundled(source) && !isAddress(source);

async function warnOfBookMovesLeftOut(
  source: string,
  repertoire: Repertoire,
  onFault: OnFault,
): Promise<void> {
  using book = await openBookSource(source);
  const count = [...repertoire.stops()].reduce(
    (sum, { position, moves }) => sum + Math.max(0, book.moves(position).length - moves.length),
    0,
  );
  if (count === 0) return;
  const reason = `too rare or past ${BOOK_DEPTH} plies, and what follows`;
  onFault({ message: `${source}: left out ${counted(count, "move")}: ${reason}`, isWarning: true });
}

/** Fetches a study into the data folder, and opens that copy. */
async function openStudy(
  link: StudyLink,
  color: Color | undefined,
  onFault: OnFault,
): Promise<OpenedRepertoire> {
  const source = studyToAddress(link);
  await keepStudy(link, await openLichess(onFault)).catch((error) => {
    throw error instanceof ChessError ? restate(error, `${source}: ${error.message}`) : error;
  });
  if (link.id.includes("/")) {
    const message = `this is one chapter; the whole study is ${dirname(source)}`;
    onFault({ message, isWarning: true });
  }
  const file = await openRemembered(source, {}, onFault);
  return { name: source, source, file, color: color ?? file.orientation };
}

/** Lines are from the usual start, and are written as `formatRoute` writes them: `1. e4 e5 2. f4`. */
export interface AddOptions extends ReadingOptions {
  readonly color?: Color;
  readonly name?: string;
  /** The last move of each of these lines is left out from now on. The file stays as it is. */
  readonly leaveOut?: readonly string[];
  /** These count again. */
  readonly putBack?: readonly string[];
}

export interface AddedRepertoire {
  readonly entry: RegistryEntry;
  readonly repertoire: Repertoire;
  /** The side lines that the user may want to leave out. */
  readonly strays: readonly StrayLine[];
}

function refuseLine(line: string, cause: string): ChessError {
  return new ChessError("invalid-argument", `${line} cannot be left out: ${cause}`);
}

/** Returns the repertoire without some lines. Each must be one of several choices of the owner's. */
function leaveLinesOut(
  whole: Repertoire,
  leftOut: readonly string[],
  newLines: readonly string[],
): Repertoire {
  const { color } = whole;
  const { chapters } = getSource(whole);
  if (leftOut.length === 0) return whole;
  if (!chapters) throw refuseLine(leftOut[0], "a book is taken whole");
  const rest = Repertoire.fromGames(chapters, { color, without: readLeftOut({ leftOut }) });
  for (const line of newLines) {
    const end = parsePgn(line);
    const position = end.back()?.position;
    if (
      position?.turn !== color ||
      !whole.at(position)?.moves.some(({ san }) => san === end.node!.san)
    ) {
      throw refuseLine(line, `it does not end in one of the file's moves for ${sideName(color)}`);
    }
    if (!rest.at(position)?.moves.length) {
      throw refuseLine(line, "you have no other move there");
    }
  }
  return rest;
}

/** Reads the file first, so that only what can be used is remembered. */
export async function addRepertoire(
  given: string,
  { name, leaveOut = [], putBack = [], ...options }: AddOptions,
  onFault: OnFault,
): Promise<AddedRepertoire> {
  if (name !== undefined && !isFitForName(name)) {
    const rule = "it may not be masters, hold / \\ or :, or begin with - or .";
    throw new ChessError("invalid-argument", `${quote(name)} cannot be a name: ${rule}`);
  }
  const study = findStudyLink(given);
  const input = resolveInput(given);
  if (isStream(input) || (input.path === undefined && !study && !isBundled(given))) {
    throw new ChessError(
      "invalid-argument",
      "only a file or a Lichess study can be read again later: save this first",
    );
  }
  const list = await listRepertoires();
  const known = findEntries(given, list).at(0);
  const reading = joinReading(options, known);
  const opened = study
    ? await openStudy(study, options.color ?? known?.color, onFault)
    : await openRepertoire(given, { ...options, ...reading }, onFault);
  const { repertoire: whole } = await readEvenIfBlank(opened, { without: [] });
  const absolute = isFile(opened.source) ? resolve(opened.source) : opened.source;
  // The list may know the file by another path, through a link.
  const source = findEntries(absolute, list).at(0)?.source ?? absolute;
  const earlier = list.find((entry) => entry.source === source && entry.color === whole.color);
  const unknown = putBack.find((line) => !earlier?.leftOut?.includes(line));
  if (unknown !== undefined) throw new ChessError("invalid-argument", `${unknown} is not left out`);
  const leftOut = [...new Set([...earlier?.leftOut ?? [], ...leaveOut])]
    .filter((line) => !putBack.includes(line));
  const repertoire = leaveLinesOut(whole, leftOut, leaveOut);
  const wanted = {
    name: name ?? defaultName(source, repertoire.color, study && opened.file.title),
    source,
    color: repertoire.color,
    ...reading,
    ...leftOut.length > 0 && { leftOut },
  };
  const entry = await registerRepertoire(wanted, name !== undefined);
  warnOfLeftOut({ name: given, repertoire }, onFault);
  if (opened.file.isBook && !isBundled(source)) {
    await warnOfBookMovesLeftOut(source, repertoire, onFault);
  }
  const twin = (await listRepertoires())
    .find((other) => other.source === source && other.color !== entry.color);
  if (twin) {
    const message = `it is also remembered for ${sideName(twin.color)}, as ${twin.name}`;
    onFault({ message, isWarning: true });
  }
  return { entry, repertoire, strays: opened.file.isBook ? [] : findStrayLines(repertoire) };
}

export type ListedRepertoire = RegistryEntry & (RepertoireSize | { readonly error: string });

/** Warns of a file that cannot be read, and leaves the faults inside a file to its check. */
export async function describeRepertoires(
  color: Color | undefined,
  onFault: OnFault,
): Promise<ListedRepertoire[]> {
  const entries = (await listRepertoires()).filter((entry) => !color || entry.color === color);
  return Array.fromAsync(entries, async (entry) => {
    let error = "";
    const read = await readRegistered(entry, {}, ({ message }) => error = message);
    if (read) return { ...entry, ...measureRepertoire(read.repertoire) };
    onFault({ message: error, isWarning: true });
    return { ...entry, error };
  });
}

/** Takes a name or a path. Only the registry changes: the file stays, and so does the progress. */
export async function removeRepertoire(name: string, color?: Color): Promise<RegistryEntry[]> {
  const list = await listRepertoires();
  const entries = findEntries(name, list).filter((entry) => entry.color === (color ?? entry.color));
  if (entries.length === 0) {
    const known = list.map(({ name, color }) => `${name} (${color})`).join(", ") || "none";
    const subject = `${quote(name)} is not remembered${color ? ` for ${color}` : ""}`;
    throw new ChessError("invalid-argument", `${subject}; there are ${known}`);
  }
  await unregisterRepertoires(entries);
  // The progress file loads the scheduler, which nothing else here needs.
  const { labelRemovedCards } = await import("./removed.ts");
  await labelRemovedCards(entries);
  return entries;
}

/** Lists the repertoires that a line can be added to, which are the user's own PGN files. */
export async function listEditableRepertoires(): Promise<RegistryEntry[]> {
  return (await listRepertoires())
    .filter(({ source }) => isFile(source) && !isBookName(source));
}

/** The file is made if need be, and remembered. A chapter with a fault is never rewritten. */
export async function addLine(
  path: string,
  color: Color,
  line: Game,
  reading?: ReadingOptions,
): Promise<RepertoireExtension> {
  if (line.ply < (line.start.turn === color ? 1 : 2)) {
    throw new ChessError("invalid-argument", `this line has no move for ${sideName(color)}`);
  }
  const entry = findEntries(path, await listRepertoires()).at(0);
  const file = PgnFile.open(path, joinReading(entry, reading));
  await file.contents.readUpTo(Infinity);
  const chapters = file.contents.records.map(readEditable)
    .map(({ game, error }) => error || isDiagram(game) ? undefined : game);
  const extension = extendRepertoire(chapters, line, color);
  if (extension.added > 0 && (await file.save([extension])).kind === "changed") {
    throw new ChessError("file-error", `${path} changed just now, and is left as it is: try again`);
  }
  // Whoever adds to a line that was left out wants it after all.
  const added = `${formatRoute(gameToRoute(line))} `;
  const putBack = entry?.color === color
    ? entry.leftOut?.filter((leftOut) => added.startsWith(`${leftOut} `))
    : [];
  await addRepertoire(path, { color, putBack }, ignoreFault);
  return extension;
}
