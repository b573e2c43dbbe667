// Finding and reading tag pairs: `[Name "value"]`, and the ways in which people get them wrong.

import { decodeText, printable } from "../core/text.ts";
import { BACKSLASH, byteClass, CLOSE_BRACKET, isNewline, lineEnd, QUOTE, SPACE } from "./bytes.ts";

export const NO_TAG = -1;

/** The Seven Tag Roster, with what stands for an unknown value. */
export const ROSTER: Readonly<Record<string, string>> = {
  Event: "?",
  Site: "?",
  Date: "????.??.??",
  Round: "?",
  White: "?",
  Black: "?",
  Result: "*",
};

/** The tags that we act on are known in any case. */
const PROPER_NAMES = new Map(
  [...Object.keys(ROSTER), "FEN", "SetUp", "Variant"].map((name) => [name.toLowerCase(), name]),
);

const NAME_START = byteClass(/[A-Za-z0-9]/);
const NAME = byteClass(/[\w+#=:.-]/);
const LONGEST_LOOSE_TAG = 1024;

const LOOSE_VALUES = [
  /^["“„'][^\r\n]*?["”“'][ \t\u00a0]*\]/, // other quotation marks, or a final lone backslash
  /^"[^"\r\n]*\r?\n[^"[\r\n]*"[ \t]*\]/, // wrapped onto a second line
  /^["“][^\r\n]*(?=[\r\n])/, // a closing quote or bracket is missing
  /^[^[\]\r\n]*\](?=[ \t]*[\r\n])/, // no quotes at all
];

function skipBlanks(bytes: Uint8Array, at: number, end: number): number {
  while (at < end && bytes[at] <= SPACE && !isNewline(bytes[at])) at++;
  return at;
}

function nameStart(bytes: Uint8Array, bracket: number, end: number): number {
  return skipBlanks(bytes, bracket + 1, end);
}

function nameEnd(bytes: Uint8Array, at: number, end: number): number {
  while (at < end && NAME[bytes[at]]) at++;
  return at;
}

/** Where the tag pair that opens at `bracket` ends, or `NO_TAG`. */
export function tagEnd(bytes: Uint8Array, bracket: number, end: number): number {
  const name = nameStart(bytes, bracket, end);
  if (name === end || !NAME_START[bytes[name]]) return NO_TAG;
  const value = skipBlanks(bytes, nameEnd(bytes, name, end), end);
  if (bytes[value] === QUOTE) {
    // Only a quote before the bracket closes the value, so that unescaped ones do no harm.
    for (let at = value + 1; at < end && !isNewline(bytes[at]); at++) {
      if (bytes[at] === BACKSLASH && !isNewline(bytes[at + 1])) at++;
      else if (bytes[at] === QUOTE) {
        const after = skipBlanks(bytes, at + 1, end);
        if (after < end && bytes[after] === CLOSE_BRACKET) return after + 1;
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
  // Otherwise it is likelier a bracketed remark, or a line of moves such as `[12. Nf3 d5]`.
  const beginsLine = bracket === 0 || isNewline(bytes[bracket - 1]);
  if (!beginsLine || !/^[A-Z][A-Za-z]+$/.test(decodeText(bytes, name, value).trim())) return NO_TAG;
  const secondLineEnd = lineEnd(bytes, Math.min(lineEnd(bytes, value, end) + 2, end), end);
  const stop = Math.min(secondLineEnd + 1, value + LONGEST_LOOSE_TAG, end);
  const text = decodeText(bytes, value, stop);
  const indent = /^\s*/.exec(text)![0];
  const found = LOOSE_VALUES.map((form) => form.exec(text.slice(indent.length))).find(Boolean);
  if (!found) return NO_TAG;
  const matched = indent + found[0];
  return value +
    (text.length === stop - value ? matched.length : new TextEncoder().encode(matched).length);
}

/** The first letter of a tag's name, in lower case: enough to pass over most tags undecoded. */
export function tagInitial(bytes: Uint8Array, start: number, end: number): string {
  return String.fromCharCode(bytes[nameStart(bytes, start, end)] | 0x20);
}

export function tagName(bytes: Uint8Array, start: number, end: number): string {
  const from = nameStart(bytes, start, end);
  const name = decodeText(bytes, from, nameEnd(bytes, from, end));
  return PROPER_NAMES.get(name.toLowerCase()) ?? name;
}

export function tagValue(bytes: Uint8Array, start: number, end: number): string {
  const from = skipBlanks(bytes, nameEnd(bytes, nameStart(bytes, start, end), end), end);
  const wellQuoted = bytes[from] === QUOTE && bytes[end - 2] === QUOTE && from < end - 2 &&
    bytes[end - 1] === CLOSE_BRACKET;
  const text = wellQuoted
    ? decodeText(bytes, from + 1, end - 2)
    : decodeText(bytes, from, end).trim().replace(/\]$/, "").trimEnd().replace(
      /^["“„']|["”“']$/g,
      "",
    );
  return printable(text.includes("\\") ? unescape(text) : text);
}

function unescape(value: string): string {
  // One backslash that escapes nothing shows that the writer did not escape any: a Windows path.
  const escapesProperly = !value.replace(/\\["\\]/g, "").includes("\\");
  return value.replace(escapesProperly ? /\\(["\\])/g : /\\(")/g, "$1");
}

export function makeTagPair(name: string, value: string): string {
  return `[${name} "${value.replace(/["\\]/g, "\\$&")}"]`;
}
