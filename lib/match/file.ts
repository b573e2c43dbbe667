// Reading games back from a file that may have been cut off.

import { decodeText } from "../core/text.ts";
import type { Result } from "../core/types.ts";
import { isOddResult } from "../game/tags.ts";
import { trimToGame } from "../pgn/edit/editable.ts";
import { type PgnRecord, readGame, recordToSpan } from "../pgn/read/record.ts";
import { replaySpan } from "../pgn/read/replay.ts";
import { MATCH_EVENT } from "./match.ts";
import { readHalfPoints } from "./standings.ts";

const DRAW = "1/2-1/2";
/** `1/2` is a result too, but not as the very last bytes of a game whose tag spells it out. */
const TORN_DRAW = /(?:^|[\s})])1\/2(?:-|-1|-1\/)?$/;

interface WholeGame {
  /** Its own text, from its first tag to its result. */
  readonly bytes: Uint8Array;
  /** Where that ends in the file. */
  readonly end: number;
  /** The moves tell it, if the tag does not. */
  readonly result: Result;
}

export function wholeGame(record: PgnRecord): WholeGame | undefined {
  const span = recordToSpan(record);
  const { closedAt, error, result = "*" } = replaySpan(span);
  if (error || closedAt === undefined) return undefined;
  const ending = decodeText(span.bytes.subarray(span.gameStart, span.end).subarray(-DRAW.length));
  if (record.tags.Result === DRAW && TORN_DRAW.test(ending)) return undefined;
  return {
    bytes: span.bytes.slice(span.gameStart, closedAt),
    end: span.offset + closedAt - span.start,
    result,
  };
}

/**
 * Reads a game for the standings. People leave out the moves, or the result after them, where the
 * tag says it. We never do, so a game of ours without them was cut off, and so was any whose file
 * stops in the middle of a line of moves. Returns undefined for those, and for a rejected game.
 */
export function readFinishedGame(
  record: PgnRecord,
): { bytes: Uint8Array; result: string } | undefined {
  const { MatchId, Event, Result: tag = "*" } = record.tags;
  const whole = wholeGame(record);
  if (MatchId || Event === MATCH_EVENT) return whole;
  if (whole && whole.result !== "*" && !isOddResult(tag)) return whole;

  const span = trimToGame(record);
  const { game, error } = readGame(span);
  const isTorn = !whole && game.root.children.length > 0 && span.end === recordToSpan(record).end;
  if (error || isTorn) return undefined;
  const result = [tag, game.tags.Result].find(readHalfPoints) ?? "*";
  return { bytes: span.bytes.slice(span.start, span.end), result };
}
