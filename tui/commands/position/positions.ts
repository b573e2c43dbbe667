// Going through many positions, for the subcommands that take a list of them.

import { readGames } from "../../../lib/app/games.ts";
import { type Input, resolveInput } from "../../../lib/app/inputs.ts";
import { attempt, ChessError } from "../../../lib/core/error.ts";
import type { FaultTracker } from "../../../lib/core/fault.ts";
import { splitLines } from "../../../lib/core/lines.ts";
import { textChunks } from "../../../lib/pgn/source.ts";
import { parsePositionLine } from "../../../lib/rules/epd.ts";
import type { Position } from "../../../lib/rules/position.ts";
import { type InputFlags, toInputs } from "../shared/arguments.ts";
import { usageError } from "../shared/faults.ts";

export const POSITIONS_ARGUMENT = [
  "[position...]",
  "a FEN, moves, or PGN files, for the end of each game",
] as const;

/** Runs one of many like steps. A refusal is reported, after its place if it has one. */
export function tryStep(place: string | undefined, step: () => void, faults: FaultTracker): void {
  const error = attempt(step);
  if (error instanceof ChessError) faults.onFault({ file: place, message: error.message });
}

/** Uses each line that is not blank. A bad one is reported, and the rest go on. */
export async function forEachLine(
  input: Input,
  use: (line: string) => void,
  faults: FaultTracker,
): Promise<void> {
  let number = 0;
  for await (const line of splitLines(textChunks(input.open(faults)), input.name)) {
    number++;
    if (line.trim() !== "") tryStep(`${input.name}:${number}`, () => use(line.trim()), faults);
  }
}

/** Uses the positions that the arguments name, or else those in the file of `--fens`. */
export async function forEachPosition(
  args: readonly string[],
  { fens, ...flags }: InputFlags & { readonly fens?: string },
  use: (position: Position) => void,
  faults: FaultTracker,
): Promise<void> {
  if (fens === undefined) {
    for await (const { input, record, game } of readGames(toInputs(args, flags), faults.onFault)) {
      const place = input.name && `${input.name}: game ${record.index + 1}`;
      tryStep(place, () => use(game.goTo(-1).position), faults);
    }
  } else if (args.length === 0) {
    await forEachLine(resolveInput(fens, flags), (line) => {
      const position = parsePositionLine(line);
      if (position) use(position);
    }, faults);
  } else throw usageError("give either a position or --fens");
}
