// From what a user calls a repertoire, or from nothing, to the repertoires that are meant.

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { isStarter } from "../../../data/starters.ts";
import { ChessError, quote } from "../../core/error.ts";
import { FaultTracker, type OnFault, RemediableError } from "../../core/fault.ts";
import { type Color, sideName } from "../../core/types.ts";
import type { Game } from "../../game/game.ts";
import { isSameFile, statKind } from "../../host/fs/paths.ts";
import { findStudyLink, studyToAddress } from "../../host/sites/links.ts";
import { isCalled, listRepertoires, type RegistryEntry } from "../../host/sqlite/registry.ts";
import { parsePgn } from "../../pgn/read/parse.ts";
import { describeLeftOut } from "../../repertoire/left_out.ts";
import { getSource, type Repertoire, type RepertoireOptions } from "../../repertoire/repertoire.ts";
import { COLORS } from "../../rules/names.ts";
import { expandFolders, PGN_FILES, type ReadingOptions, STANDARD_INPUT } from "../inputs.ts";
import { isBundled, openRemembered, openRepertoireFile, type RepertoireFile } from "./source.ts";

export interface NamedRepertoire {
  readonly name: string;
  readonly repertoire: Repertoire;
}

/** A file that a name stands for, and its colour if anything says so. */
export interface OpenedRepertoire {
  readonly name: string;
  readonly source: string;
  readonly file: RepertoireFile;
  readonly color: Color | undefined;
}

export type RepertoireScope = Partial<RepertoireOptions> & ReadingOptions;

const LIKE_A_PATH = /[./\\]/;
const IF_MOVED = "; if it has moved, use tabiya repertoire remove and add: your progress stays";
const IF_COPY_IS_LOST = "; tabiya sync fetches the study again";

function misuse(message: string): ChessError {
  return new ChessError("invalid-argument", message);
}

function needsColor(message: string): ChessError {
  return new RemediableError("invalid-argument", message, "choose-color");
}

/** Compares through links, and even if the file has gone. */
function isSameSource(source: string, name: string): boolean {
  return isBundled(name) ? source === name : source === resolve(name) || isSameFile(source, name);
}

/** Finds the entries with that name or, failing that, for that file or study. */
export function findEntries(name: string, list: readonly RegistryEntry[]): RegistryEntry[] {
  const named = list.filter((entry) => isCalled(entry, name));
  if (named.length > 0) return named;
  const study = findStudyLink(name);
  if (study) return list.filter(({ source }) => source === studyToAddress(study));
  // Comparing through links asks the disk, for each entry.
  const path = resolve(name);
  const exact = isBundled(name) ? [] : list.filter(({ source }) => source === path);
  return exact.length > 0 ? exact : list.filter(({ source }) => isSameSource(source, name));
}

export function isSource(name: string): boolean {
  const kind = statKind(name);
  return kind === "file" || kind === "stream" || isBundled(name) || name === STANDARD_INPUT;
}

/** Finds the one entry that a name means, if any. A file with its colour goes by its path. */
async function findEntry(
  name: string,
  color: Color | undefined,
): Promise<RegistryEntry | undefined> {
  if (isStarter(name) || (color && isSource(name))) return undefined;
  const list = await listRepertoires();
  const entries = findEntries(name, list);
  if (entries.length === 0 && !isSource(name) && !existsSync(name) && !LIKE_A_PATH.test(name)) {
    const known = [...new Set([...list.map(({ name }) => name), "starter:white", "starter:black"])];
    throw misuse(`no repertoire or file is called ${quote(name)}; there are ${known.join(", ")}`);
  }
  if (entries.length > 1 && !color) throw needsColor(`${name} is kept for both colours`);
  return entries.find((entry) => entry.color === color) ?? entries[0];
}

/** A file that is given with its colour can be read even if the list cannot. */
async function findEntryOfFile(
  path: string,
  color: Color | undefined,
): Promise<RegistryEntry | undefined> {
  if (!color || statKind(path) !== "file") return undefined;
  try {
    return (await listRepertoires())
      .find((entry) => entry.color === color && isSameSource(entry.source, path));
  } catch (error) {
    if (!(error instanceof ChessError)) throw error;
  }
}

/** What `first` leaves open is taken from `second`. */
export function joinReading(first?: ReadingOptions, second?: ReadingOptions): ReadingOptions {
  return {
    encoding: first?.encoding ?? second?.encoding,
    language: first?.language ?? second?.language,
  };
}

/** Returns the lines whose last moves an entry leaves out, as `RepertoireOptions.without`. */
export function readLeftOut({ leftOut = [] }: Pick<RegistryEntry, "leftOut">): Game[] {
  return leftOut.map((line) => parsePgn(line));
}

async function openEntry(
  entry: RegistryEntry,
  reading: ReadingOptions,
  onFault: OnFault,
): Promise<RepertoireFile> {
  const file = await openRemembered(entry.source, joinReading(reading, entry), onFault);
  return { ...file, read: (options) => file.read({ without: readLeftOut(entry), ...options }) };
}

export async function openRepertoire(
  name: string,
  { color, ...reading }: Pick<RepertoireScope, "color"> & ReadingOptions,
  onFault: OnFault,
): Promise<OpenedRepertoire> {
  const entry = await findEntry(name, color);
  const source = entry?.source ?? name;
  const known = entry ?? await findEntryOfFile(name, color);
  const file = known
    ? await openEntry({ ...known, source }, reading, onFault)
    : await openRepertoireFile(name, joinReading(reading), onFault);
  const fixed = isStarter(name) ? file.orientation : entry?.color;
  if (color && fixed && color !== fixed) {
    throw misuse(`${name} is a repertoire for ${sideName(fixed)}, not ${sideName(color)}`);
  }
  return { name: entry?.name ?? name, source, file, color: color ?? fixed ?? file.orientation };
}

function requireColor({ name, color }: OpenedRepertoire): Color {
  if (color) return color;
  throw needsColor(`nothing says whose repertoire ${name} is`);
}

function hasOwnMoves(repertoire: Repertoire): boolean {
  for (const { position, moves } of repertoire.stops()) {
    if (position.turn === repertoire.color && moves.length > 0) return true;
  }
  return false;
}

function noMoves(subject: string, side: string, { from, depth }: RepertoireScope): ChessError {
  const where = from?.ply ? " after that line" : from ? " from that position" : "";
  const within = depth === undefined ? "" : " within that depth";
  return new ChessError("invalid-data", `${subject} no moves${side}${where}${within}`);
}

/** @throws {ChessError} if it lacks a colour, or any move for that colour */
export async function readRepertoire(
  opened: OpenedRepertoire,
  scope: RepertoireScope,
): Promise<NamedRepertoire> {
  const { name, source, file } = opened;
  const color = requireColor(opened);
  const repertoire = await file.read({ ...scope, color });
  if (hasOwnMoves(repertoire)) return { name, repertoire };
  const subject = `${source}: ${file.isBook ? "the book" : "the file"} has`;
  throw noMoves(subject, ` for ${sideName(color)}`, scope);
}

/** Does the same, but accepts a repertoire that has just been started, and has no moves yet. */
export async function readEvenIfBlank(
  opened: OpenedRepertoire,
  scope: RepertoireScope,
): Promise<NamedRepertoire> {
  const { name, file } = opened;
  if (!file.isBlank) return await readRepertoire(opened, scope);
  return { name, repertoire: await file.read({ ...scope, color: requireColor(opened) }) };
}

/** Counts aloud what a user's file writes and its repertoire lacks. */
export function warnOfLeftOut({ name, repertoire }: NamedRepertoire, onFault: OnFault): void {
  const { leftOut } = getSource(repertoire);
  const message = leftOut && !isStarter(name) && describeLeftOut(leftOut);
  if (message) onFault({ message: `${name}: ${message}`, isWarning: true });
}

/** Returns undefined when the repertoire cannot be read, which is a fault that stops no other. */
export async function readRegistered(
  entry: RegistryEntry,
  scope: RepertoireScope,
  onFault: OnFault,
): Promise<NamedRepertoire | undefined> {
  const { name, source, color } = entry;
  try {
    const file = await openEntry(entry, scope, onFault);
    // Of several repertoires, some may have nothing to say on a given line, or within a depth.
    const isPart = scope.from !== undefined || scope.depth !== undefined;
    if (isPart) return { name, repertoire: await file.read({ ...scope, color }) };
    return await readEvenIfBlank({ name, source, file, color }, scope);
  } catch (error) {
    if (!(error instanceof ChessError) || error.code === "invalid-argument") throw error;
    const advice = findStudyLink(source) ? IF_COPY_IS_LOST : isSource(source) ? "" : IF_MOVED;
    const message = `the repertoire ${quote(name)} is left out: ${error.message}${advice}`;
    onFault({ message });
  }
}

/** Reads the entries that are for the colour, if one is chosen, and have moves in the scope. */
async function readAll(
  entries: readonly RegistryEntry[],
  subject: string,
  scope: RepertoireScope,
  onFault: OnFault,
): Promise<NamedRepertoire[]> {
  const read: NamedRepertoire[] = [];
  for (const entry of entries) {
    if (scope.color && entry.color !== scope.color) continue;
    const named = await readRegistered(entry, scope, onFault);
    // A repertoire that has just been started has no lines, which is no fault.
    if (named?.repertoire.roots.length) read.push(named);
  }
  const useful = read.filter(({ repertoire }) => hasOwnMoves(repertoire));
  if (useful.length > 0 || read.length === 0) return useful;
  throw noMoves(`${subject} have`, scope.color ? ` for ${sideName(scope.color)}` : "", scope);
}

/** The starters stand in for a user who has no repertoire yet. */
export function loadStarters(
  scope: RepertoireScope,
  onFault: OnFault,
): Promise<NamedRepertoire[]> {
  const entries = COLORS.map((color) => ({
    name: `starter:${color}`,
    source: `starter:${color}`,
    color,
  }));
  return readAll(entries, "the starters", scope, onFault);
}

/** Loads the repertoire of that name or path or, without one, all that are remembered. */
export async function loadRepertoires(
  name: string | undefined,
  scope: RepertoireScope,
  onFault: OnFault,
): Promise<NamedRepertoire[]> {
  return name === undefined
    ? readAll(await listRepertoires(), "your repertoires", scope, onFault)
    : [await readRepertoire(await openRepertoire(name, scope, onFault), scope)];
}

export interface RepertoireSize {
  readonly positions: number;
  /** Only the owner's moves count. */
  readonly moves: number;
}

export function measureRepertoire(repertoire: Repertoire): RepertoireSize {
  const stops = [...repertoire.stops()];
  const own = stops.filter(({ position }) => position.turn === repertoire.color);
  return { positions: stops.length, moves: own.reduce((sum, { moves }) => sum + moves.length, 0) };
}

export const HOW_TO_BEGIN = "add one with tabiya repertoire add FILE, or starter:white";

/** A folder stands for its files, unless a repertoire is remembered under that name. */
async function expandNames(names: readonly string[]): Promise<Set<string>> {
  const registry = names.some((name) => statKind(name) === "folder") ? await listRepertoires() : [];
  return new Set(
    names.flatMap((name) =>
      registry.some((entry) => isCalled(entry, name)) ? name : expandFolders([name], PGN_FILES)
    ),
  );
}

/** Loads the named repertoires or, if none is named, the remembered ones. There must be some. */
export async function requireRepertoires(
  names: readonly string[],
  scope: RepertoireScope,
  onFault: OnFault,
): Promise<NamedRepertoire[]> {
  const faults = new FaultTracker(onFault);
  const chosen: NamedRepertoire[] = [];
  for (const name of names.length > 0 ? await expandNames(names) : [undefined]) {
    chosen.push(...await loadRepertoires(name, scope, faults.onFault));
  }
  for (const named of chosen) warnOfLeftOut(named, onFault);
  if (chosen.length > 0) return chosen;
  if (faults.hasErrors) throw new ChessError("file-error", "no repertoire could be read");
  const side = scope.color ? ` for ${sideName(scope.color)}` : "";
  if ((await listRepertoires()).some(({ color }) => color === (scope.color ?? color))) {
    throw noMoves("your repertoires have", `${side} yet`, {});
  }
  throw misuse(`no repertoire is remembered${side}: ${HOW_TO_BEGIN}`);
}

export interface JoinedRepertoire extends NamedRepertoire {
  /** The names of its parts. */
  readonly names: readonly string[];
}

/** Makes one repertoire for each colour: what one file lacks, another may answer or contradict. */
export function joinByColor(chosen: readonly NamedRepertoire[]): JoinedRepertoire[] {
  return COLORS.flatMap((color) => {
    const parts = chosen.filter(({ repertoire }) => repertoire.color === color);
    const [first, ...others] = parts.map(({ repertoire }) => repertoire);
    const names = parts.map(({ name }) => name);
    return first ? { name: names.join(" + "), names, repertoire: first.with(...others) } : [];
  });
}

/**
 * Loads two repertoires alike, to be compared. The colour of either serves for both.
 * Two PGN files need none: every move then counts, whatever
 * its mark. Either may be without moves.
 */
export async function loadPair(
  names: readonly [string, string],
  scope: RepertoireScope,
  onFault: OnFault,
): Promise<[Repertoire, Repertoire]> {
  const first = await openRepertoire(names[0], scope, onFault);
  const second = await openRepertoire(names[1], scope, onFault);
  const color = first.color ?? second.color;
  if (color !== (second.color ?? color)) {
    throw new ChessError("invalid-argument", `${names.join(" and ")} are for different colours`);
  }
  if (!color && (first.file.isBook || second.file.isBook)) {
    throw needsColor("a book is read for one side");
  }
  const options = { ...scope, color: color ?? "white", marks: color !== undefined };
  return [await first.file.read(options), await second.file.read(options)];
}
