import { type ChessError, restate } from "../core/error.ts";
import { columnOf, countLines } from "./bytes.ts";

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

/** An error with the line and column of a byte. */
export function locate(
  span: Span,
  at: number,
  error: ChessError,
  message = error.message,
): ChessError {
  return restate(error, message, {
    line: lineAt(span, at),
    column: columnOf(span.bytes, span.start, at),
  });
}
