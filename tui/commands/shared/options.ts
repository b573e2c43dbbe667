// The options that mean the same in every command.

import { InvalidArgumentError } from "@commander-js/extra-typings";
import type { Shard } from "../../../lib/match/shards.ts";

export const FILES_ARGUMENT = [
  "<files...>",
  "PGN files, plain or compressed, or - for standard input",
] as const;
export const OUTPUT_OPTION = [
  "-o, --output <file>",
  "write to this file; .zst and .gz compress it",
] as const;
export const FEN_OPTION = ["--fen <fen>", "start from this position"] as const;
export const JSON_OPTION = ["--json", "print JSON, a line for each result"] as const;
export const OPENINGS_OPTION = [
  "--openings <files...>",
  "opening names in Lichess's TSV form, in place of the bundled ones",
] as const;

export const THREADS_OPTION = [
  "--threads <count>",
  "how many threads to use (default: one for each core)",
  integerParser(1, 256),
] as const;

/** A parser for an option or argument that is a whole number. */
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

export function parseShard(text: string): Shard {
  const [, index, count] = (/^(\d{1,9})\/(\d{1,9})$/.exec(text) ?? []).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("It must be I/N, with I from 1 to N.");
}
