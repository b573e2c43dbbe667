// What a repertoire is read from: PGN, a Polyglot book, a starter or the master statistics.

import { open, stat } from "node:fs/promises";
import process from "node:process";
import { isStarter, readStarter } from "../../../data/starters.ts";
import { ChessError } from "../../core/error.ts";
import type { Color } from "../../core/types.ts";
import type { Game } from "../../game/game.ts";
import { hasBookName, openBook } from "../../host/fs/book_file.ts";
import { explainFileError } from "../../host/fs/errors.ts";
import { readFile, readTextStream } from "../../host/fs/read.ts";
import type { Book } from "../../openings/book.ts";
import { ENTRY_SIZE, LEARN_OFFSET } from "../../openings/polyglot/entry.ts";
import { MoveStatistics } from "../../openings/statistics.ts";
import { readPgn } from "../../pgn/read/read.ts";
import { type PgnRecord, readGame, recordToSpan } from "../../pgn/read/record.ts";
import type { PgnSource } from "../../pgn/source.ts";
import { tooManyMoves } from "../../repertoire/occurrences.ts";
import { Repertoire, type RepertoireOptions } from "../../repertoire/repertoire.ts";
import { COLORS } from "../../rules/names.ts";

export const MASTERS = "masters";
export const STANDARD_INPUT = "-";
/** Far more than the most moves that a repertoire may have, and their comments, would take. */
const MOST_PGN_BYTES = 1 << 26;

/** Something wrong that does not keep the rest from being used. */
export interface Fault {
  readonly error: ChessError;
  /** Set if the fault is in one game of a file. */
  readonly within?: { readonly file: string; readonly record: PgnRecord };
  /** Whether only a branch was set aside, or something mended. */
  readonly isWarning: boolean;
}

export type OnFault = (fault: Fault) => void;

export interface RepertoireFile {
  readonly isBook: boolean;
  /** The side from which all its chapters are seen, if their Orientation tags agree. */
  readonly orientation?: Color;
  /** With `marks` off, a move marked `?` counts like any other, and so the colour matters not. */
  read(options: RepertoireOptions & { readonly marks?: boolean }): Promise<Repertoire>;
}

export function isBundled(source: string): boolean {
  return source === MASTERS || isStarter(source);
}

/** By its name, or by an entry's unused bytes. Nothing is read from a pipe, which would lose it. */
async function isBookFile(path: string): Promise<boolean> {
  if (hasBookName(path)) return true;
  const stats = await stat(path);
  if (!stats.isFile() || stats.size === 0 || stats.size % ENTRY_SIZE !== 0) return false;
  const file = await open(path);
  try {
    const { buffer } = await file.read(new Uint8Array(ENTRY_SIZE), 0, ENTRY_SIZE, 0);
    return buffer.subarray(LEARN_OFFSET).every((byte) => byte === 0);
  } finally {
    await file.close();
  }
}

/** Opens a Polyglot file or `masters` for some work, and closes it however that ends. */
export async function withBook<T>(source: string, work: (book: Book) => T): Promise<T> {
  if (source === MASTERS) return work(await MoveStatistics.masters());
  using book = await openBook(source);
  return work(book);
}

function bookFile(source: string): RepertoireFile {
  return {
    isBook: true,
    read: (options) => withBook(source, (book) => Repertoire.fromBook(book, options)),
  };
}

function readOrientation(records: readonly PgnRecord[]): Color | undefined {
  const sides = new Set(
    records.flatMap(({ tags }) => tags.Orientation?.trim().toLowerCase() ?? []),
  );
  return sides.size === 1 ? COLORS.find((color) => sides.has(color)) : undefined;
}

async function openPgnFile(
  file: string,
  text: PgnSource,
  onFault: OnFault,
): Promise<RepertoireFile> {
  const records: PgnRecord[] = [];
  for await (const record of readPgn(text)) {
    if (record.offset > MOST_PGN_BYTES) throw tooManyMoves();
    records.push(record);
  }
  if (records.length === 0) throw new ChessError("invalid-pgn", `${file}: no games found`);

  /** Of a rejected game, the legal part is used. */
  function* games(marks: boolean): Generator<Game> {
    for (const record of records) {
      const keep = { comments: marks, variations: true };
      const { game, error, warnings } = readGame(recordToSpan(record), keep);
      const within = { file, record };
      for (const error of warnings) onFault({ error, within, isWarning: true });
      if (error) onFault({ error, within, isWarning: false });
      yield game;
    }
  }
  return {
    isBook: false,
    orientation: readOrientation(records),
    read: ({ marks = true, ...options }) =>
      Promise.resolve(Repertoire.fromGames(games(marks), options)),
  };
}

/** `source` is a path, `-`, or the name of something bundled. */
export async function openRepertoireFile(
  source: string,
  onFault: OnFault,
): Promise<RepertoireFile> {
  if (source === MASTERS) return bookFile(source);
  if (isStarter(source)) return openPgnFile(source, readStarter(source), onFault);
  if (source === STANDARD_INPUT) {
    return openPgnFile("standard input", readTextStream("standard input", process.stdin), onFault);
  }
  try {
    return await isBookFile(source)
      ? bookFile(source)
      : await openPgnFile(source, readFile(source), onFault);
  } catch (error) {
    throw explainFileError(source, error);
  }
}
