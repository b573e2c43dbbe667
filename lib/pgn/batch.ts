// The games that one chunk of input completes, packed to cross to another thread cheaply.

import type { Span } from "./span.ts";

export interface Batch {
  readonly bytes: Uint8Array;
  /** The numbers of each span in turn. */
  readonly fields: Float64Array;
}

const FIELDS = 7;

/** The spans must share their bytes, as those that the splitter gives at one time do. */
export function batchOf(spans: readonly Span[]): Batch {
  const fields = new Float64Array(spans.length * FIELDS);
  let at = 0;
  for (const span of spans) {
    fields[at++] = span.start;
    fields[at++] = span.gameStart;
    fields[at++] = span.end;
    fields[at++] = span.index;
    fields[at++] = span.offset;
    fields[at++] = span.line;
    fields[at++] = Number(span.oversized);
  }
  return { bytes: spans[0].bytes, fields };
}

export function spansIn({ bytes, fields }: Batch): Span[] {
  const spans: Span[] = [];
  for (let at = 0; at < fields.length;) {
    spans.push({
      bytes,
      // As integers, or the lexer would index its bytes by floating-point numbers.
      start: fields[at++] | 0,
      gameStart: fields[at++] | 0,
      end: fields[at++] | 0,
      index: fields[at++],
      offset: fields[at++],
      line: fields[at++],
      oversized: fields[at++] === 1,
    });
  }
  return spans;
}
