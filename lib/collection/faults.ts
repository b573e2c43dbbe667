// What a scan found wrong with a game, as faults that can cross from a worker thread.

import type { Fault } from "../core/fault.ts";
import { gameTitle } from "../game/tags.ts";
import type { ReplayResult } from "../pgn/read/replay.ts";
import type { GameSpan } from "../pgn/read/span.ts";
import { readTags } from "../pgn/read/tags.ts";
import { judgeStrictly } from "../pgn/strict.ts";

/** Adds a game's faults to the list, and returns whether the game is accepted. */
export function collectFaults(
  span: GameSpan,
  scan: ReplayResult,
  strict: boolean,
  faults: Fault[],
): boolean {
  const { error, warnings } = strict ? judgeStrictly(span, scan) : scan;
  for (const warning of warnings) {
    faults.push({ ...errorToFault(warning, span), isWarning: true });
  }
  if (error) faults.push(errorToFault(error, span));
  return !error;
}

export function errorToFault({ message, line, column, remedy }: Fault, span: GameSpan): Fault {
  const game = { index: span.index, title: gameTitle(readTags(span)) };
  return { message, line, column, game, ...(remedy && { remedy }) };
}
