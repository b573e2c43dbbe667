import { CARRIAGE_RETURN, LINE_FEED, SPACE } from "../kernel/ascii.ts";
import { countLines } from "../kernel/text.ts";
import { columnOf, concat, lineEnd } from "./bytes.ts";

/** One game's bytes within a larger buffer, and where they stand in the input. */
export interface Span {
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
  /** Set when the game was past the size limit, and only its beginning is here. */
  readonly oversized: boolean;
}

export function lineAt(span: Span, at: number): number {
  return span.line + countLines(span.bytes, span.start, at);
}

export function placeOf(span: Span, at: number): { line: number; column: number } {
  return { line: lineAt(span, at), column: columnOf(span.bytes, span.start, at) };
}

/** A game's own bytes, with no blank line above and one below, in its own kind of line break. */
export function standaloneBytes({ bytes, start, end }: Span): Uint8Array {
  while (start < end && bytes[start] <= SPACE) start++;
  while (end > start && bytes[end - 1] <= SPACE) end--;
  const lineBreak = bytes[lineEnd(bytes, start, end)] === CARRIAGE_RETURN
    ? [CARRIAGE_RETURN, LINE_FEED]
    : [LINE_FEED];
  return concat([bytes.subarray(start, end), Uint8Array.of(...lineBreak, ...lineBreak)]);
}
