// Reading inputs the way every command does: a bad file or game is reported, and the rest go on.

import { ChessError } from "../../../lib/core/error.ts";
import type { Game } from "../../../lib/game/game.ts";
import { readPgn } from "../../../lib/pgn/read.ts";
import type { PgnGame, PgnRecord } from "../../../lib/pgn/record.ts";
import { fail, located, warn } from "./faults.ts";
import type { Input } from "./inputs.ts";

/** The unparsed games of one input. Throws if it cannot be read, or holds none. */
export async function* recordsIn(input: Input): AsyncGenerator<PgnRecord> {
  let found = false;
  for await (const record of readPgn(input.open())) {
    found = true;
    yield record;
  }
  if (!found) throw new ChessError("invalid-pgn", `${input.name}: no games found`);
}

export async function* recordsOf(
  inputs: readonly Input[],
): AsyncGenerator<{ input: Input; record: PgnRecord }> {
  for (const input of inputs) {
    try {
      for await (const record of recordsIn(input)) yield { input, record };
    } catch (error) {
      if (!(error instanceof ChessError)) throw error;
      fail(error.message);
    }
  }
}

/** Reports what was wrong with a game, and returns whether it is accepted. */
export function accept(
  input: Input,
  record: PgnRecord,
  { error, warnings }: Omit<PgnGame, "game">,
): boolean {
  for (const warning of warnings) warn(located(input.name, record, warning));
  if (error) fail(located(input.name, record, error));
  return !error;
}

/** The accepted games of all inputs, in order. */
export async function* gamesOf(
  inputs: readonly Input[],
): AsyncGenerator<{ input: Input; record: PgnRecord; game: Game }> {
  for await (const { input, record } of recordsOf(inputs)) {
    const read = record.read();
    if (accept(input, record, read)) yield { input, record, game: read.game };
  }
}
