// Reading a match's games back from a file that may have been cut off.

import { type PgnRecord, spanOf } from "../pgn/record.ts";
import { replay } from "../pgn/replay.ts";

/** A game's own text, from its first tag to its result, and where that ends in the file; if it is whole. */
export function wholeGame(record: PgnRecord): { bytes: Uint8Array; end: number } | undefined {
  const span = spanOf(record);
  const { closedAt, error } = replay(span);
  if (error || closedAt === undefined) return undefined;
  return {
    bytes: span.bytes.slice(span.gameStart, closedAt),
    end: span.offset + closedAt - span.start,
  };
}
