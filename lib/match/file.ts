// Reading games back from a file that may have been cut off.

import { decodeText } from "../core/text.ts";
import type { Result } from "../core/types.ts";
import { type PgnRecord, recordToSpan } from "../pgn/read/record.ts";
import { replaySpan } from "../pgn/read/replay.ts";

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
