// Going through many positions, for the subcommands that take a list of them.

import { readGames } from "../../../lib/app/games.ts";
import { type Input, resolveInput } from "../../../lib/app/inputs.ts";
import { attempt, ChessError } from "../../../lib/core/error.ts";
import type { FaultTracker } from "../../../lib/core/fault.ts";
import { splitLines } from "../../../lib/core/lines.ts";
import { textChunks } from "../../../lib/pgn/source.ts";
import { parsePositionLine } from "../../../lib/rules/epd.ts";
import type { Position } from "../../../lib/rules/position.ts";
import { print } from "../../terminal/output.ts";
import { type InputFlags, toInputs } from "../shared/arguments.ts";
import { usageError } from "../shared/faults.ts";

export const POSITIONS_ARGUMENT = [
  "[position...]",
  "a FEN, moves, or PGN files, for the end of each game",
] as const;

const ROWS_PER_WRITE = 256;

/** Prints the row of one of many like items. A refusal is reported, after its place if it has one. */
export function printRow(
  place: string | undefined,
  makeRow: () => string,
  faults: FaultTracker,
): void {
  const row = attempt(makeRow);
  if (row instanceof ChessError) faults.onFault({ file: place, message: row.message });
  else print(row);
}

/** Prints the row that each line gives, if any. A bad line is reported, and the rest go on. */
export async function printLineRows(
  input: Input,
  makeRow: (line: string) => string | undefined,
  faults: FaultTracker,
): Promise<void> {
  const rows: string[] = [];
  const flush = (): void => print(...rows.splice(0));
  // A write costs as much as a row, but a program that feeds a pipe may be waiting for its answer.
  async function* readChunks(): AsyncGenerator<Uint8Array> {
    for await (const chunk of textChunks(input.open(faults))) {
      yield chunk;
      flush();
    }
  }

  let number = 0;
  try {
    for await (const line of splitLines(readChunks(), input.name)) {
      number++;
      const row = line.trim() === "" ? undefined : attempt(() => makeRow(line.trim()));
      if (row instanceof ChessError) {
        flush();
        faults.onFault({ file: `${input.name}:${number}`, message: row.message });
      } else if (row !== undefined && rows.push(row) === ROWS_PER_WRITE) flush();
    }
  } finally {
    flush();
  }
}

/** Prints a row for each position that the arguments name, or else for those of `--fens`. */
export async function printPositionRows(
  args: readonly string[],
  { fens, ...flags }: InputFlags & { readonly fens?: string },
  makeRow: (position: Position) => string,
  faults: FaultTracker,
): Promise<void> {
  if (fens === undefined) {
    for await (const { input, record, game } of readGames(toInputs(args, flags), faults.onFault)) {
      const place = input.name && `${input.name}: game ${record.index + 1}`;
      printRow(place, () => makeRow(game.goTo(-1).position), faults);
    }
  } else if (args.length === 0) {
    await printLineRows(resolveInput(fens, flags), (line) => {
      const position = parsePositionLine(line);
      return position && makeRow(position);
    }, faults);
  } else throw usageError("give either a position or --fens");
}
