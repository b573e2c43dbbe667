// The positions that a command line gives.

import { accept, readRecord } from "../../../lib/app/games.ts";
import type { Input } from "../../../lib/app/inputs.ts";
import { attempt, ChessError } from "../../../lib/core/error.ts";
import { textChunks } from "../../../lib/pgn/source.ts";
import type { Position } from "../../../lib/rules/position.ts";
import { fail } from "../shared/faults.ts";

export const POSITION_ARGUMENT = [
  "[position...]",
  "a FEN, moves, or a PGN file, for the end of its first game",
] as const;

/** Far more than an EPD needs. What is longer is cut, so that no input fills the memory. */
const LONGEST_LINE = 1 << 16;

/** The position at the end of an input's first game, unless that is rejected. */
export async function positionIn(input: Input): Promise<Position | undefined> {
  const record = await readRecord(input, 1);
  const read = record.read();
  return accept(input, record, read) ? read.game.goTo(-1).position : undefined;
}

/** Runs one of many like steps. A refusal is reported, after the place if there is one. */
export function reporting(place: string | undefined, step: () => void): void {
  const error = attempt(step);
  if (error instanceof ChessError) fail(place ? `${place}: ${error.message}` : error.message);
}

async function* linesOf(input: Input): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let unfinished = "";
  for await (const chunk of textChunks(input.open())) {
    // A final CR waits, as the next chunk may begin with its LF.
    const lines = (unfinished + decoder.decode(chunk, { stream: true })).split(/\r?\n|\r(?!$)/);
    unfinished = lines.pop()!.slice(0, LONGEST_LINE);
    yield* lines;
  }
  yield unfinished;
}

/** Uses each line that is not blank. A bad one is reported, and the rest go on. */
export async function forEachLine(input: Input, use: (line: string) => void): Promise<void> {
  let number = 0;
  for await (const line of linesOf(input)) {
    number++;
    if (line.trim() !== "") reporting(`${input.name}:${number}`, () => use(line.trim()));
  }
}
