// Lines, columns and text in a run of bytes.

import { decodeText } from "../../core/text.ts";
import { CARRIAGE_RETURN, LINE_FEED, NINE, ZERO } from "../../kernel/ascii.ts";

/** How many bytes before a token may bear on what it is. */
export const LOOKBEHIND = 32;

export const isNewline = (byte: number): boolean => byte === LINE_FEED || byte === CARRIAGE_RETURN;
export const isDigit = (byte: number): boolean => byte >= ZERO && byte <= NINE;

/** Builds a table that holds 1 for each ASCII character that fits a pattern. */
export function byteClass(pattern: RegExp): Uint8Array {
  return new Uint8Array(256).map((_, byte) =>
    Number(byte < 0x80 && pattern.test(String.fromCharCode(byte)))
  );
}

/** Returns where the line that holds `at` ends, or `end` if that comes first. */
export function lineEnd(bytes: Uint8Array, at: number, end: number): number {
  while (at < end && !isNewline(bytes[at])) at++;
  return at;
}

/**
 * Decodes the text that ends at `at`, as far back as a move number or an indent may reach. It may
 * begin with U+FFFD, for a character that was cut.
 */
export function textBefore(bytes: Uint8Array, at: number): string {
  return decodeText(bytes, Math.max(0, at - LOOKBEHIND), at);
}

/** Whether only an indent or a byte order mark stands before `at` on its line. */
export function beginsLine(bytes: Uint8Array, at: number): boolean {
  return isNewline(bytes[at - 1]) || /(?:^\ufffd*|[\r\n])\s*$/.test(textBefore(bytes, at));
}

/** Decodes about `size` bytes from `at`, without cutting a character in two. */
export function textAfter(bytes: Uint8Array, at: number, end: number, size: number): string {
  return decodeText(bytes, at, Math.min(at + size, end)).replace(/(?<=.)\ufffd$/s, "");
}

/** Returns the column of `at`, in characters from 1. Its line begins no earlier than `start`. */
export function columnAt(bytes: Uint8Array, start: number, at: number): number {
  let lineStart = at;
  while (lineStart > start && !isNewline(bytes[lineStart - 1])) lineStart--;
  return decodeText(bytes, lineStart, at).replace(/^\ufeff/, "").length + 1;
}
