// Finding and reading tag pairs: `[Name "value"]`, and the ways in which people get them wrong.

import { decodeText, printable } from "../../core/text.ts";
import { properTagName } from "../../game/tags.ts";
import { BACKSLASH, CLOSE_BRACKET, QUOTE, SPACE } from "../../kernel/ascii.ts";
import { beginsLine, byteClass, isNewline, textAfter, textBefore } from "./bytes.ts";

export const NO_TAG = -1;

const NAME_START = byteClass(/[A-Za-z0-9]/);
const NAME = byteClass(/[\w+#=:.-]/);
const MAX_LOOSE_TAG_BYTES = 1024;
/** Without a bound, a long line of unclosed tags would be searched to its end from each of them. */
const MAX_STRAY_QUOTES = 64;

const NO_BREAK_SPACE = 0xa0;
const NO_BREAK_SPACE_LEAD = 0xc2;

/** The rest of a name that has a space or an accent in it, as in `[White Elo "2000"]`. */
const NAME_TAIL = /^[\p{L}\d]+\s*(?="[^\r\n]*"\s*\])/u;

/** A value in other quotation marks, or with a final lone backslash. */
const ODDLY_QUOTED = /^["“„«'][^\r\n]*?["”“»'][^\S\r\n]*\]/;
const BADLY_CLOSED = [
  /^"[^"[]*"[ \t]*\]/, // wrapped onto further lines
  /^["“][^\r\n]*(?=[\r\n])/, // a closing quote or bracket is missing
];
const UNQUOTED = /^[^[\]\r\n]*\](?=[ \t]*[\r\n])/;

function skipBlanks(bytes: Uint8Array, at: number, end: number): number {
  for (; at < end; at++) {
    const byte = bytes[at];
    if (byte === NO_BREAK_SPACE_LEAD && bytes[at + 1] === NO_BREAK_SPACE) at++;
    else if (byte > SPACE || isNewline(byte)) break;
  }
  return at;
}

function nameStart(bytes: Uint8Array, bracket: number, end: number): number {
  return skipBlanks(bytes, bracket + 1, end);
}

function nameEnd(bytes: Uint8Array, at: number, end: number): number {
  while (at < end && NAME[bytes[at]]) at++;
  return at;
}

/** Returns where the tag pair that opens at `bracket` ends, or `NO_TAG` when none opens there. */
export function tagEnd(bytes: Uint8Array, bracket: number, end: number): number {
  const name = nameStart(bytes, bracket, end);
  if (name === end || !NAME_START[bytes[name]]) return NO_TAG;
  const value = skipBlanks(bytes, nameEnd(bytes, name, end), end);
  if (bytes[value] === QUOTE) {
    // Only a quote before the bracket closes the value, so that unescaped ones do no harm.
    for (let at = value + 1, quotes = 0; at < end && !isNewline(bytes[at]); at++) {
      if (bytes[at] === BACKSLASH && !isNewline(bytes[at + 1])) at++;
      else if (bytes[at] === QUOTE) {
        const after = skipBlanks(bytes, at + 1, end);
        if (after < end && bytes[after] === CLOSE_BRACKET) return after + 1;
        if (++quotes > MAX_STRAY_QUOTES) break;
      }
    }
  }
  return looseTagEnd(bytes, bracket, name, value, end);
}

function looseTagEnd(
  bytes: Uint8Array,
  bracket: number,
  name: number,
  value: number,
  end: number,
): number {
  // Without a plain name, it is likelier a remark, or a line of moves such as `[12. Nf3 d5]`.
  if (!/^[A-Z][A-Za-z]*$/.test(decodeText(bytes, name, value).trim())) return NO_TAG;
  const text = textAfter(bytes, value, end, MAX_LOOSE_TAG_BYTES);
  const found = ODDLY_QUOTED.exec(text)?.[0] ??
    (beginsLine(bytes, bracket) ? matchBrokenValue(textBefore(bytes, bracket), text) : undefined);
  if (!found) return NO_TAG;
  return Math.min(end, value + new TextEncoder().encode(found).length);
}

function matchBrokenValue(before: string, text: string): string | undefined {
  const quoted = BADLY_CLOSED.map((form) => form.exec(text)?.[0]).find(Boolean);
  const unquoted = UNQUOTED.exec(text)?.[0];
  if (quoted || !unquoted) return quoted;
  // Among the moves, a line such as `[Diagram]` must not pass for the next game's first tag.
  const amongTags = /\]\s*$/.test(before) || /^\s*\[/.test(text.slice(unquoted.length));
  return amongTags ? unquoted : undefined;
}

/**
 * Returns the first letter of a tag's name in lower case, by which most tags are skipped undecoded.
 */
export function tagInitial(bytes: Uint8Array, start: number, end: number): string {
  return String.fromCharCode(bytes[nameStart(bytes, start, end)] | 0x20);
}

type TextReader = (bytes: Uint8Array, from: number, to: number) => string;

/** Makes a reader for texts of which a file has few: a direct-mapped cache, by their bytes. */
function cacheByBytes(read: TextReader): TextReader {
  const slots = new Array<{ readonly bytes: Uint8Array; readonly text: string } | undefined>(256);
  return (bytes, from, to) => {
    const slot = ((to - from) * 41 + bytes[from] * 7 + bytes[to - 1] * 3 + bytes[to - 3]) & 255;
    const known = slots[slot];
    let same = known?.bytes.length === to - from;
    for (let at = from; same && at < to; at++) same = bytes[at] === known!.bytes[at - from];
    if (same) return known!.text;
    const text = read(bytes, from, to);
    slots[slot] = { bytes: new Uint8Array(bytes.subarray(from, to)), text };
    return text;
  };
}

const decodeNameCached = cacheByBytes((bytes, from, to) =>
  properTagName(decodeText(bytes, from, to))
);

/** Does what `tagValue` does, for a tag that has few distinct values, such as Result. */
export const commonTagValue: TextReader = cacheByBytes(tagValue);

export function tagName(bytes: Uint8Array, start: number, end: number): string {
  const from = nameStart(bytes, start, end);
  const to = nameEnd(bytes, from, end);
  if (bytes[skipBlanks(bytes, to, end)] === QUOTE) return decodeNameCached(bytes, from, to);
  const tail = NAME_TAIL.exec(decodeText(bytes, to, end).trimStart())?.[0] ?? "";
  return properTagName(decodeText(bytes, from, to) + tail.normalize("NFD").replace(/\W/g, ""));
}

export function tagValue(bytes: Uint8Array, start: number, end: number): string {
  const from = skipBlanks(bytes, nameEnd(bytes, nameStart(bytes, start, end), end), end);
  const wellQuoted = bytes[from] === QUOTE && bytes[end - 2] === QUOTE && from < end - 2 &&
    bytes[end - 1] === CLOSE_BRACKET;
  const text = wellQuoted
    ? decodeText(bytes, from + 1, end - 2)
    : unquote(decodeText(bytes, from, end));
  return printable(text.includes("\\") ? unescape(text) : text);
}

function unquote(value: string): string {
  const inner = value.trim().replace(NAME_TAIL, "").replace(/\]$/, "").trimEnd();
  return inner.replace(/^["“„«']|["”“»']$/g, "");
}

function unescape(value: string): string {
  // One backslash that escapes nothing shows that the writer did not escape any: a Windows path.
  const escapesProperly = !value.replace(/\\["\\]/g, "").includes("\\");
  return value.replace(escapesProperly ? /\\(["\\])/g : /\\(")/g, "$1");
}

export function makeTagPair(name: string, value: string): string {
  const plain = !value.includes('"') && !value.includes("\\");
  return `[${name} "${plain ? value : value.replace(/["\\]/g, "\\$&")}"]`;
}
