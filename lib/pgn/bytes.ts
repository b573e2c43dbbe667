// The bytes that give PGN its structure, and lines and columns in a run of bytes.

import { decodeText } from "../core/text.ts";

export const LINE_FEED = 0x0a;
export const CARRIAGE_RETURN = 0x0d;
export const SPACE = 0x20;
export const QUOTE = 0x22;
export const PERCENT = 0x25;
export const OPEN_PAREN = 0x28;
export const CLOSE_PAREN = 0x29;
export const PERIOD = 0x2e;
export const ZERO = 0x30;
export const ONE = 0x31;
export const NINE = 0x39;
export const SEMICOLON = 0x3b;
export const OPEN_BRACKET = 0x5b;
export const BACKSLASH = 0x5c;
export const CLOSE_BRACKET = 0x5d;
export const OPEN_BRACE = 0x7b;
export const CLOSE_BRACE = 0x7d;

/** How many bytes before a token may bear on what it is. */
export const LOOKBEHIND = 32;

export const isNewline = (byte: number): boolean => byte === LINE_FEED || byte === CARRIAGE_RETURN;
export const isDigit = (byte: number): boolean => byte >= ZERO && byte <= NINE;
export const continuesCharacter = (byte: number): boolean => byte >> 6 === 0b10;

/** A table that is 1 at the bytes of the ASCII characters that fit a pattern. */
export function byteClass(pattern: RegExp): Uint8Array {
  return new Uint8Array(256).map((_, byte) =>
    Number(byte < 0x80 && pattern.test(String.fromCharCode(byte)))
  );
}

/** Where the line that holds `at` ends, or `end`. */
export function lineEnd(bytes: Uint8Array, at: number, end: number): number {
  while (at < end && !isNewline(bytes[at])) at++;
  return at;
}

/** The text that ends at `at`, as far back as a move number or an indent may reach. */
export function textBefore(bytes: Uint8Array, at: number): string {
  let start = Math.max(0, at - LOOKBEHIND);
  for (let cut = 0; cut < 3 && start < at && continuesCharacter(bytes[start]); cut++) start++;
  return decodeText(bytes, start, at);
}

/** Whether only an indent or a byte order mark stands before `at` on its line. */
export function beginsLine(bytes: Uint8Array, at: number): boolean {
  return isNewline(bytes[at - 1]) || /(?:^|[\r\n]|ï»¿)\s*$/.test(textBefore(bytes, at));
}

/** The text that starts at `at`, from about `size` bytes. */
export function textAfter(bytes: Uint8Array, at: number, end: number, size: number): string {
  let stop = Math.min(at + size, end);
  for (let back = 0; back < 3 && stop < end && continuesCharacter(bytes[stop]); back++) stop--;
  return decodeText(bytes, at, stop);
}

/** The number of line breaks, be they LF, CR LF or CR. */
export function countLines(bytes: Uint8Array, start: number, end: number): number {
  let count = 0;
  for (let at = start; at < end; at++) {
    const byte = bytes[at];
    if (byte > CARRIAGE_RETURN) continue;
    if (byte === LINE_FEED || (byte === CARRIAGE_RETURN && bytes[at + 1] !== LINE_FEED)) count++;
  }
  return count;
}

/** The column of `at`, in characters from 1, on a line that begins no earlier than `start`. */
export function columnOf(bytes: Uint8Array, start: number, at: number): number {
  let lineStart = at;
  while (lineStart > start && !isNewline(bytes[lineStart - 1])) lineStart--;
  return decodeText(bytes, lineStart, at).replace(/^\ufeff/, "").length + 1;
}

export function concat(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
