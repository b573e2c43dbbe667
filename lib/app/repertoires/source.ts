// What a repertoire is read from: PGN, a starter, a Lichess study, or a source of opening moves.

import { isStarter } from "../../../data/starters.ts";
import type { OnFault } from "../../core/fault.ts";
import type { Color } from "../../core/types.ts";
import type { Game } from "../../game/game.ts";
import { findStudyLink } from "../../host/sites/links.ts";
import { type PgnRecord, readGame, recordToSpan } from "../../pgn/read/record.ts";
import { tooManyMoves } from "../../repertoire/occurrences.ts";
import { Repertoire, type RepertoireOptions } from "../../repertoire/repertoire.ts";
import { COLORS } from "../../rules/names.ts";
import { isBookName, MASTERS, openBookSource } from "../books.ts";
import { readInput, reportGameFaults } from "../games.ts";
import { type Input, type ReadingOptions, resolveInput } from "../inputs.ts";
import { keptStudyPath } from "../links.ts";

/** This is far more than the most moves that a repertoire may have would take, with comments. */
const MAX_PGN_BYTES = 1 << 26;

export interface RepertoireFile {
  readonly isBook: boolean;
  /** Whether it is one chapter with a side and no moves, as a repertoire that has just been started. */
  readonly isBlank?: boolean;
  /** The side from which all its chapters are seen, if their Orientation tags agree. */
  readonly orientation?: Color;
  /** What a study calls itself. */
  readonly title?: string;
  /** With `marks` off, a move marked `?` counts like any other, so the colour makes no difference. */
  read(options: RepertoireOptions & { readonly marks?: boolean }): Promise<Repertoire>;
}

export function isBundled(source: string): boolean {
  return source === MASTERS || isStarter(source);
}

function openBookFile(name: string, onFault: OnFault): RepertoireFile {
  return {
    isBook: true,
    async read(options) {
      // The book stays open, since a repertoire is later asked about what lies past its depth.
      return Repertoire.fromBook(await openBookSource(name, onFault), options);
    },
  };
}

function readOrientation(records: readonly PgnRecord[]): Color | undefined {
  const sides = new Set(
    records.flatMap(({ tags }) => tags.Orientation?.trim().toLowerCase() ?? []),
  );
  return sides.size === 1 ? COLORS.find((color) => sides.has(color)) : undefined;
}

function isWithoutMoves(record: PgnRecord): boolean {
  const { plies, error } = record.check();
  return plies === 0 && !error;
}

async function openPgnFile(input: Input, onFault: OnFault): Promise<RepertoireFile> {
  const records: PgnRecord[] = [];
  for await (const record of readInput(input, { onFault })) {
    if (record.offset > MAX_PGN_BYTES) throw tooManyMoves();
    records.push(record);
  }

  /** The legal part of a rejected game is still used. */
  function* readChapters(marks: boolean): Generator<Game> {
    for (const record of records) {
      const read = readGame(recordToSpan(record), { comments: marks, variations: true });
      reportGameFaults({ input, record }, read, onFault);
      yield read.game;
    }
  }
  const orientation = readOrientation(records);
  return {
    isBook: false,
    isBlank: records.length === 1 && orientation && isWithoutMoves(records[0]),
    orientation,
    title: records[0].tags.StudyName ?? records[0].tags.Event?.split(": ")[0],
    read: ({ marks = true, ...options }) =>
      Promise.resolve(Repertoire.fromGames(readChapters(marks), options)),
  };
}

/** `source` is a path, `-`, an address, or the name of something bundled. */
export async function openRepertoireFile(
  source: string,
  reading: ReadingOptions,
  onFault: OnFault,
): Promise<RepertoireFile> {
  return isBookName(source)
    ? openBookFile(source, onFault)
    : await openPgnFile(resolveInput(source, reading), onFault);
}

/** Gives the name under which a remembered source is read. For a study that is its copy's path. */
export async function locateSource(source: string): Promise<string> {
  const study = findStudyLink(source);
  return study ? await keptStudyPath(study) : source;
}

/** Opens a remembered source, and never uses the network. */
export async function openRemembered(
  source: string,
  reading: ReadingOptions,
  onFault: OnFault,
): Promise<RepertoireFile> {
  const name = await locateSource(source);
  // How the user's own files are written says nothing of what Lichess wrote.
  return await openRepertoireFile(name, name === source ? reading : {}, onFault);
}
