// Reading inputs the way every command does: a bad file or game is reported, and the rest go on.

import { fail, located, warn } from "../../tui/commands/shared/faults.ts";
import { noSuchGame } from "../../tui/commands/shared/one_game.ts";
import { ChessError } from "../core/error.ts";
import type { Game } from "../game/game.ts";
import type { PgnDocument } from "../pgn/edit/document.ts";
import { readPgn } from "../pgn/read/read.ts";
import type { PgnFaults, PgnRecord } from "../pgn/read/record.ts";
import type { Input } from "./inputs.ts";

export function noGames(input: Input): ChessError {
  return new ChessError("invalid-pgn", `${input.name}: no games found`);
}

/** The unparsed games of one input. Throws if it cannot be read, or holds none. */
async function* recordsIn(
  input: Input,
  onRead?: (bytes: number) => void,
): AsyncGenerator<PgnRecord> {
  let found = false;
  for await (const record of readPgn(input.open(onRead))) {
    found = true;
    yield record;
  }
  if (!found) throw noGames(input);
}

/** One game of an input, by its number from 1. It reads no further than it must. */
export async function readRecord(input: Input, number: number): Promise<PgnRecord> {
  let count = 0;
  for await (const record of recordsIn(input)) if (++count === number) return record;
  throw noSuchGame(input, number, count);
}

/** Reads an input's contents as far as the game with this number, from 1, which must be there. */
export async function readAsFarAs(
  number: number,
  contents: PgnDocument,
  input: Input,
): Promise<void> {
  await contents.readUpTo(number);
  const { records: { length }, fault } = contents;
  if (length >= number) return;
  throw fault ?? (length === 0 ? noGames(input) : noSuchGame(input, number, length));
}

interface Reading {
  readonly only?: number;
  readonly onRead?: (bytes: number) => void;
  /** Hears why an input could not be read to its end. By default that is reported. */
  readonly onFault?: (message: string) => void;
}

/** The unparsed games of all inputs or, given `only`, just that game of each. */
export async function* readRecords(
  inputs: readonly Input[],
  { only, onRead, onFault = fail }: Reading = {},
): AsyncGenerator<{ input: Input; record: PgnRecord }> {
  for (const input of inputs) {
    try {
      if (only) yield { input, record: await readRecord(input, only) };
      else for await (const record of recordsIn(input, onRead)) yield { input, record };
    } catch (error) {
      if (!(error instanceof ChessError)) throw error;
      onFault(error.message);
    }
  }
}

/** Reports what was wrong with a game, and returns whether it is accepted. */
export function accept(
  input: Input,
  record: PgnRecord,
  { error, warnings }: PgnFaults,
): boolean {
  for (const warning of warnings) warn(located(input.name, record, warning));
  if (error) fail(located(input.name, record, error));
  return !error;
}

/** The accepted games of all inputs, in order. */
export async function* readGames(
  inputs: readonly Input[],
): AsyncGenerator<{ input: Input; record: PgnRecord; game: Game }> {
  for await (const { input, record } of readRecords(inputs)) {
    const read = record.read();
    if (accept(input, record, read)) yield { input, record, game: read.game };
  }
}
