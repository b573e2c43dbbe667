// Reading the games of inputs, a record at a time. A bad file or game is a fault, and the rest are
// still read. batches.ts reads on all cores, and document.ts keeps a file open for editing.

import { ChessError, restate } from "../core/error.ts";
import { describeFault, type Fault, type OnFault } from "../core/fault.ts";
import { counted } from "../core/format.ts";
import { diagramError, isDiagram } from "../game/chapter.ts";
import type { Game } from "../game/game.ts";
import { gameTitle } from "../game/tags.ts";
import { readPgn } from "../pgn/read/read.ts";
import type { PgnFaults, PgnRecord } from "../pgn/read/record.ts";
import type { Input, InputListener } from "./inputs.ts";

/** A game as it stands in an input, with its moves unparsed. */
export interface InputRecord {
  readonly input: Input;
  readonly record: PgnRecord;
}

interface ReadOptions {
  readonly onFault: OnFault;
  /** Takes only the game with this number, from 1, of each input. */
  readonly only?: number;
  readonly onRead?: (bytes: number) => void;
}

export function noGames(input: Input): ChessError {
  return new ChessError("invalid-pgn", `${input.name}: no games found`);
}

export function noSuchGame(input: Input, number: number, count: number): ChessError {
  const message = `there is no game ${number}: ${input.name ?? "the input"} has`;
  return new ChessError("invalid-argument", `${message} ${counted(count, "game")}`);
}

/** Places a cause in its game. One that has no line of its own takes the game's first. */
export function locateFault(
  { input, record }: InputRecord,
  { message, line = record.line, column, remedy }: Fault,
): Fault {
  const game = { index: record.index, title: gameTitle(record.tags) };
  return { message, file: input.name, line, column, game, ...(remedy && { remedy }) };
}

/** Makes an error, with the place in its message, for a job that cannot go on without the game. */
export function locateError(source: InputRecord, error: ChessError): ChessError {
  return restate(error, describeFault(locateFault(source, error)));
}

/** Reports what was wrong with a game, and returns whether the game is accepted. */
export function reportGameFaults(
  source: InputRecord,
  { error, warnings = [] }: Partial<PgnFaults>,
  onFault: OnFault,
): boolean {
  for (const warning of warnings) onFault({ ...locateFault(source, warning), isWarning: true });
  if (error) onFault(locateFault(source, error));
  return !error;
}

/** Parses a record's moves. Returns undefined for a rejected game or a diagram, and reports it. */
export function acceptGame(source: InputRecord, onFault: OnFault): Game | undefined {
  const read = source.record.read();
  if (!reportGameFaults(source, read, onFault)) return undefined;
  if (!isDiagram(read.game)) return read.game;
  const fault = locateFault(source, { message: `left out: ${diagramError().message}` });
  onFault({ ...fault, isWarning: true, isLossy: true });
}

/** @throws {ChessError} if the input cannot be read, or holds no game */
export async function* readInput(
  input: Input,
  listener?: InputListener,
): AsyncGenerator<PgnRecord> {
  let isEmpty = true;
  for await (const record of readPgn(input.open(listener))) {
    isEmpty = false;
    yield record;
  }
  if (isEmpty) throw noGames(input);
}

/** Reads as far as the game with this number, from 1, and no further. */
export async function readRecord(input: Input, number = 1, onFault?: OnFault): Promise<PgnRecord> {
  let count = 0;
  for await (const record of readInput(input, { onFault })) if (++count === number) return record;
  throw noSuchGame(input, number, count);
}

/**
 * Reads the one game that a job is about.
 *
 * @throws {ChessError} if it is not there, or is rejected
 */
export async function readGameAt(input: Input, number: number, onFault: OnFault): Promise<Game> {
  const source = { input, record: await readRecord(input, number, onFault) };
  const { game, error, warnings } = source.record.read();
  reportGameFaults(source, { warnings }, onFault);
  if (error || isDiagram(game)) throw locateError(source, error ?? diagramError());
  return game;
}

export async function* readRecords(
  inputs: readonly Input[],
  { only, onRead, onFault }: ReadOptions,
): AsyncGenerator<InputRecord> {
  const listener = { onRead, onFault };
  for (const input of inputs) {
    try {
      if (only) yield { input, record: await readRecord(input, only, onFault) };
      else for await (const record of readInput(input, listener)) yield { input, record };
    } catch (error) {
      if (!(error instanceof ChessError)) throw error;
      onFault({ message: error.message });
    }
  }
}

/** Yields the accepted games of all inputs, in order. */
export async function* readGames(
  inputs: readonly Input[],
  onFault: OnFault,
): AsyncGenerator<InputRecord & { readonly game: Game }> {
  for await (const source of readRecords(inputs, { onFault })) {
    const game = acceptGame(source, onFault);
    if (game) yield { ...source, game };
  }
}
