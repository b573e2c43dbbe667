// From a command's arguments to PGN: files, `-`, `sample:NAME`, or moves.

import { existsSync } from "node:fs";
import { type SampleName, SAMPLES } from "../../data/samples.ts";
import { isStarter, readStarter } from "../../data/starters.ts";
import { ChessError } from "../core/error.ts";
import { readFileBorrowed, readTextStream } from "../host/fs/read.ts";
import { makeTagPair } from "../pgn/read/tag_pairs.ts";
import type { PgnSource } from "../pgn/source.ts";
import { looksLikeFen } from "../rules/fen.ts";
import { Position } from "../rules/position.ts";

/** Somewhere to read games from. */
export interface Input {
  /** What messages call it. Moves given as arguments have no name. */
  readonly name: string | undefined;
  /** Set if it is a file. */
  readonly path?: string;
  /** Set if it is standard input, which the shell may have opened on a file. */
  readonly descriptor?: number;
  /** A chunk lasts until the next is asked for. `onRead` hears how many bytes of a file each read took. */
  open(onRead?: (bytes: number) => void): PgnSource;
}

const STANDARD_INPUT = "standard input";
const SAMPLE = /^sample:(.*)$/;
/** A move number, or the start of a move; and nothing like a file's extension or a folder. */
const STARTS_WITH_MOVE = /^\s*(?:\d+\.|\d+\s|[o0]-?[o0]|\S{0,4}[a-h]\d)/i;
const LIKE_A_PATH = /\.(?:pgn|txt|gz|zst|zip|bz2|tsv|epd)$|^\S*[/\\]/i;

function sample(name: string): string {
  if (Object.hasOwn(SAMPLES, name)) return SAMPLES[name as SampleName];
  const known = Object.keys(SAMPLES).map((known) => `sample:${known}`).join(", ");
  throw new ChessError("invalid-argument", `there is no sample:${name}; there are ${known}`);
}

export function resolveInput(argument: string): Input {
  if (argument === "-") {
    return {
      name: STANDARD_INPUT,
      descriptor: 0,
      open: () => readTextStream(STANDARD_INPUT, Deno.stdin.readable),
    };
  }
  if (isStarter(argument) && !existsSync(argument)) {
    return { name: argument, open: () => readStarter(argument) };
  }
  const name = existsSync(argument) ? undefined : SAMPLE.exec(argument)?.[1];
  if (name === undefined) {
    return {
      name: argument,
      path: argument,
      open: (onRead) => readFileBorrowed(argument, onRead),
    };
  }
  const text = sample(name);
  return { name: argument, open: () => text };
}

export function movesInput(moves: string, fen: string | undefined): Input {
  // The reader would mend a bad FEN and warn; on the command line it is better refused.
  if (fen !== undefined) Position.fromFen(fen);
  // After a tag, even a needless one, a mistyped first move is an error and not a title.
  const tag = fen === undefined ? makeTagPair("Event", "?") : makeTagPair("FEN", fen.trim());
  return { name: undefined, open: () => `${tag}\n${moves}` };
}

/** The inputs for `FILE... or MOVES`. With no arguments, that is one game with no moves. */
export function filesOrMoves(args: readonly string[], fen: string | undefined): Input[] {
  const text = args.join(" ");
  if (args.length === 0) return [movesInput("", fen)];
  if (!existsSync(args[0])) {
    if (fen === undefined && looksLikeFen(text)) return [movesInput("", text)];
    if (STARTS_WITH_MOVE.test(text) && !LIKE_A_PATH.test(args[0])) return [movesInput(text, fen)];
  }
  if (fen !== undefined) {
    throw new ChessError("invalid-argument", `--fen goes with moves, and ${args[0]} is not a move`);
  }
  return args.map(resolveInput);
}
