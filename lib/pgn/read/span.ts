// A span is where one game lies in a buffer. A batch is the spans that one chunk of input
// completes, packed to cross to another thread cheaply.

import { concat } from "../../core/bytes.ts";
import { CARRIAGE_RETURN, LINE_FEED, SPACE } from "../../kernel/ascii.ts";
import { countLines } from "../../kernel/text.ts";
import type { Language } from "../../rules/languages.ts";
import { columnAt, lineEnd } from "./bytes.ts";

/** One game's bytes within a larger buffer, and where they stand in the input. */
export interface GameSpan {
  readonly bytes: Uint8Array;
  /** Where the span starts, which may be at a title or comment above the game. */
  readonly start: number;
  /** Where the first tag or move is. */
  readonly gameStart: number;
  readonly end: number;
  /** The game's number in the input, from 0. */
  readonly index: number;
  /** The offset of `start` in the input. */
  readonly offset: number;
  /** The line of `start`, from 1. */
  readonly line: number;
  /** Whether the game was past the size limit, so that only its beginning is here. */
  readonly oversized: boolean;
  /** The language of its piece letters, if the user has stated one. */
  readonly language?: Language;
  /** The plies of a game that the splitter has checked, and found no fault in. */
  readonly checkedPlies?: number;
  /** Set if every castling right that is possible in Chess960 counts, as in a stored game. */
  readonly trustsCastling?: boolean;
}

export function lineAt(span: GameSpan, at: number): number {
  return span.line + countLines(span.bytes, span.start, at);
}

export function lineAndColumnAt(span: GameSpan, at: number): { line: number; column: number } {
  return { line: lineAt(span, at), column: columnAt(span.bytes, span.start, at) };
}

/** Returns a game's bytes with no blank line above and one below, in its own kind of line break. */
export function standaloneBytes({ bytes, start, end }: GameSpan): Uint8Array {
  while (start < end && bytes[start] <= SPACE) start++;
  while (end > start && bytes[end - 1] <= SPACE) end--;
  const lineBreak = bytes[lineEnd(bytes, start, end)] === CARRIAGE_RETURN
    ? [CARRIAGE_RETURN, LINE_FEED]
    : [LINE_FEED];
  return concat([bytes.subarray(start, end), Uint8Array.of(...lineBreak, ...lineBreak)]);
}

export interface GameBatch {
  readonly bytes: Uint8Array;
  /** The numbers of each span in turn. */
  readonly fields: Float64Array;
  readonly language?: Language;
}

const FIELDS_PER_SPAN = 8;
const UNCHECKED = -1;

/** The spans must share their bytes, as those that the splitter gives at one time do. */
export function packBatch(spans: readonly GameSpan[]): GameBatch {
  const fields = new Float64Array(spans.length * FIELDS_PER_SPAN);
  let at = 0;
  for (const span of spans) {
    fields[at++] = span.start;
    fields[at++] = span.gameStart;
    fields[at++] = span.end;
    fields[at++] = span.index;
    fields[at++] = span.offset;
    fields[at++] = span.line;
    fields[at++] = Number(span.oversized);
    fields[at++] = span.checkedPlies ?? UNCHECKED;
  }
  return { bytes: spans[0].bytes, fields, language: spans[0].language };
}

export function unpackBatch({ bytes, fields, language }: GameBatch): GameSpan[] {
  const spans: GameSpan[] = [];
  for (let at = 0; at < fields.length;) {
    spans.push({
      bytes,
      // These must be integers, or the lexer would index its bytes by floating-point numbers.
      start: fields[at++] | 0,
      gameStart: fields[at++] | 0,
      end: fields[at++] | 0,
      index: fields[at++],
      offset: fields[at++],
      line: fields[at++],
      oversized: fields[at++] === 1,
      language,
      checkedPlies: fields[at++] === UNCHECKED ? undefined : fields[at - 1] | 0,
    });
  }
  return spans;
}
