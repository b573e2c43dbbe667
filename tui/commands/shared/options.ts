// The arguments and options that mean the same in every command.

import { InvalidArgumentError, Option } from "@commander-js/extra-typings";
import { parseEncoding } from "../../../lib/core/encodings.ts";
import type { Color } from "../../../lib/core/types.ts";
import type { Shard } from "../../../lib/match/shards.ts";
import { MAX_GAME_MOVES } from "../../../lib/pgn/read/faults.ts";
import { readGivenFen } from "../../../lib/rules/given_fen.ts";
import { COLORS } from "../../../lib/rules/names.ts";
import { printFault } from "./faults.ts";

export const FILES_ARGUMENT = [
  "<files...>",
  "PGN files, plain, compressed or zipped, folders of them, - for standard input, or mine",
] as const;
export const GAME_ARGUMENT = [
  "[moves or file...]",
  "moves, or a PGN file, - for standard input, mine or a sample",
] as const;
export const POSITION_ARGUMENT = [
  "[position...]",
  "a FEN, moves, or a PGN file, for the end of its first game",
] as const;
export const OUTPUT_OPTION = [
  "-o, --output <file>",
  "write to this file; .zst and .gz compress it",
] as const;
export const FORCE_OPTION = [
  "--force",
  "replace an existing file even after a fault, or with an empty result",
] as const;
/** A command's flags serve as its `ReadingOptions`. */
export const ENCODING_OPTION = [
  "--encoding <name>",
  "the code page of text that is not UTF-8, such as windows-1251 (default: a guess)",
  parseEncoding,
] as const;
export const DB_OPTION = [
  "--db <file>",
  "use this database (default: the one in the data folder)",
] as const;
export const FEN_OPTION = ["--fen <fen>", "start from this position", mendFen] as const;
export const JSON_OPTION = ["--json", "print JSON, a line for each result"] as const;
export const OPENINGS_OPTION = [
  "--openings <files...>",
  "use these opening names, in Lichess's TSV form",
] as const;
export const THREADS_OPTION = [
  "--threads <count>",
  "how many threads to use (default: one for each core)",
  integerParser(1, 256),
] as const;
export const GAMES_AT_ONCE_OPTION = [
  "--threads <count>",
  "how many games at once (default: one for each core)",
  integerParser(1, 256),
] as const;
export const GAME_OPTION = [
  "--game <n>",
  "which game of the file, from 1",
  integerParser(1),
] as const;
export const PLY_OPTION = [
  "--ply <n>",
  "the position after n plies: 0 is the start, -1 the last (the default), -2 the one before",
  integerParser(-MAX_GAME_MOVES, MAX_GAME_MOVES),
] as const;
export const ENGINE_OPTION = [
  "--engine <command>",
  "use this UCI engine in place of the built-in one",
] as const;
export const ANALYSIS_ENGINE_OPTION = [
  "--engine <command>",
  "use this UCI engine, or builtin (default: the remembered one, or builtin)",
] as const;
export const REMEMBER_ENGINE_OPTION = [
  "--remember-engine",
  "analyse with that engine from now on, in every command and screen",
] as const;
export const ENGINE_SETTING_OPTION = [
  "--engine-option <name=value>",
  "set an option of that engine; may be repeated",
  addEngineOption,
] as const;
export const SYZYGY_OPTION = [
  "--syzygy <folder>",
  "use the Syzygy endgame tables in this folder, or none (default: the remembered ones)",
] as const;
export const REMEMBER_SYZYGY_OPTION = [
  "--remember-syzygy",
  "use those tables from now on, wherever a position is analysed",
] as const;
export const ENGINE_TIMEOUT_OPTION = [
  "--engine-timeout <seconds>",
  "how long a UCI engine may take to load, or to answer (default: 30 to load, then 10)",
  integerParser(1, 86_400),
] as const;

export function colorOption(
  description: string,
): Option<"--color <color>", undefined, undefined, undefined, false, Color> {
  return new Option("--color <color>", description).choices(COLORS);
}

/** Makes a parser for an option or argument that is a whole number. */
export function integerParser(
  least: number,
  most = Number.MAX_SAFE_INTEGER,
): (text: string) => number {
  return (text) => {
    const value = /^[+-]?\d[\d_]*$/.test(text) ? Number(text.replaceAll("_", "")) : NaN;
    if (value >= least && value <= most) return value;
    const range = most === Number.MAX_SAFE_INTEGER
      ? `${least} or more`
      : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number, ${range}.`);
  };
}

/** Drops the rights that the position rules out, with a warning, so that jobs get a sound FEN. */
export function mendFen(fen: string): string {
  const warnings: string[] = [];
  const position = readGivenFen(fen, (message) => warnings.push(message));
  for (const message of warnings) printFault({ message, isWarning: true });
  return warnings.length > 0 ? position.toFen({ shredder: position.chess960 }) : fen;
}

export function parseShard(text: string): Shard {
  const [, index, count] = (/^(\d{1,9})\/(\d{1,9})$/.exec(text) ?? []).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("It must be I/N, with I from 1 to N.");
}

function addEngineOption(
  text: string,
  earlier: Readonly<Record<string, string>> | undefined,
): Readonly<Record<string, string>> {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (name === undefined) throw new InvalidArgumentError("It must be NAME=VALUE.");
  return { ...earlier, [name.trim()]: value.trim() };
}
