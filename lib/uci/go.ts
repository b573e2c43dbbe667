// The `go` command.

import type { Clock, Clocks, SearchLimits } from "../engine/analyser.ts";
import { makeFields, parseFields, parseInteger } from "./words.ts";

/** What a `go` asks for. */
export interface GoCommand {
  readonly limits: SearchLimits;
  /** The first moves to consider; all, if it is empty. */
  readonly searchmoves: readonly string[];
  readonly ponder: boolean;
  readonly infinite: boolean;
  /** A depth to count to, in place of a search. */
  readonly perft?: number;
}

const NUMBERS = [
  ...["depth", "nodes", "movetime", "mate", "perft"],
  ...["wtime", "btime", "winc", "binc", "movestogo"],
] as const;
const KEYWORDS = [...NUMBERS, "searchmoves", "ponder", "infinite"] as const;

type GoNumbers = Partial<Record<typeof NUMBERS[number], number>>;

/** A side whose time is left out gets the other side's. */
function readClocks({ wtime, btime, winc, binc, movestogo = 0 }: GoNumbers): Clocks | undefined {
  const either = wtime ?? btime;
  if (either === undefined) return undefined;
  const clock = (remaining = either, increment = 0): Clock => ({
    remaining,
    increment: Math.max(0, increment),
  });
  return {
    white: clock(wtime, winc),
    black: clock(btime, binc),
    ...(movestogo > 0 && { movesToGo: movestogo }),
  };
}

/** Reads the words after `go`. A limit without its number is left out, and reported. */
export function parseGo(words: readonly string[], onFault: (fault: string) => void): GoCommand {
  const fields = parseFields(words, KEYWORDS);
  const numbers: GoNumbers = {};
  for (const keyword of NUMBERS.filter((keyword) => keyword in fields)) {
    numbers[keyword] = parseInteger(fields[keyword]);
    if (numbers[keyword] === undefined) onFault(`${keyword} needs a whole number`);
  }

  const infinite = "infinite" in fields;
  const clocks = infinite ? undefined : readClocks(numbers);
  const limits: { -readonly [Name in keyof SearchLimits]: SearchLimits[Name] } = clocks
    ? { clocks }
    : {};
  for (const name of ["depth", "nodes", "movetime", "mate"] as const) {
    if (numbers[name] !== undefined) limits[name] = Math.max(1, numbers[name]);
  }
  const searchmoves = fields.searchmoves ?? [];
  return { limits, searchmoves, ponder: "ponder" in fields, infinite, perft: numbers.perft };
}

/** Engines read whole numbers only, and some take a time of 0 or less for no limit at all. */
function toUciTime(time: number | undefined): number | undefined {
  return time === undefined ? undefined : Math.max(1, Math.floor(time));
}

export function makeGo({ limits, searchmoves, ponder, infinite }: GoCommand): string {
  const { depth, nodes, mate, movetime, clocks } = limits;
  return makeFields({
    go: true,
    ponder,
    infinite,
    wtime: toUciTime(clocks?.white.remaining),
    btime: toUciTime(clocks?.black.remaining),
    winc: toUciTime(clocks?.white.increment || undefined),
    binc: toUciTime(clocks?.black.increment || undefined),
    movestogo: clocks?.movesToGo,
    depth,
    nodes,
    mate,
    movetime: toUciTime(movetime),
    // This comes last, because engines take all the rest of the line for moves.
    searchmoves: searchmoves.join(" "),
  });
}
