// Where a book is written, and what is said of it.

import { isArchive, isStandardOutput } from "../../../lib/app/outputs.ts";
import { ChessError } from "../../../lib/core/error.ts";
import { counted } from "../../../lib/core/format.ts";
import { eprint, print } from "../../terminal/output.ts";

export const BOOK_OUTPUT_OPTION = [
  "-o, --output <file>",
  "the book to write, or - for standard output",
] as const;

/** Refuses, before any work is done, a place where a book would be of no use. */
export function checkOutput(path: string): void {
  if (isArchive(path)) {
    throw new ChessError("invalid-argument", `${path}: a compressed book could not be looked up`);
  }
  if (/\.pgn$/i.test(path)) {
    throw new ChessError("invalid-argument", `${path}: a book is not PGN; end its name in .bin`);
  }
  if (isStandardOutput(path) && Deno.stdout.isTerminal()) {
    throw new ChessError("invalid-argument", "a book is not text: pipe it, or name a file");
  }
}

/** Prints a report, apart from the book if that went to standard output. */
export function report(output: string, lines: readonly string[]): void {
  if (isStandardOutput(output)) lines.forEach(eprint);
  else print(...lines);
}

export function headline(output: string, size: { positions: number; moves: number }): string {
  const name = isStandardOutput(output) ? "standard output" : output;
  return `${name}: ${counted(size.moves, "move")} in ${counted(size.positions, "position")}`;
}
