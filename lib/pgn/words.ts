// The words of movetext: moves, numbers, glyphs and results, in every typography.
//
// The grammar is a list of regular expressions, which is easy to read and slow to run. A file has
// few distinct words, so each is read once and then recognised by its bytes.

import { decodeUtf8, decodeWindows1252 } from "../core/text.ts";
import type { Result } from "../core/types.ts";
import { GLYPH_SYMBOLS, parseGlyph } from "../game/glyphs.ts";
import { parseResult, RESULT_SYNTAX } from "../game/tags.ts";
import { type Pattern, plainDashes, readings } from "../rules/pattern.ts";
import { isDigit, PERIOD, SPACE } from "./bytes.ts";
import { Token } from "./token.ts";

/** One word. Fields that its kind does not use are empty, so that all words have one shape. */
export interface Word {
  readonly kind: Token;
  /** Its length in bytes. */
  readonly size: number;
  readonly text: string;
  readonly readings: readonly Pattern[];
  readonly glyph: number;
  readonly result: Result;
}

const escaped = (text: string) => text.replace(/[$+?]/g, "\\$&");
const GLYPH = GLYPH_SYMBOLS.map((symbol) =>
  /\w/.test(symbol) ? `${symbol}(?!\\w)` : escaped(symbol)
);

const CASTLING = String.raw`[oO0]-?[oO0](?:-?[oO0])?`;
const PIECE = String.raw`(?:[PNBRQKpnbrqk]|[♔-♟][\ufe0e\ufe0f]?)`;
const PROMOTION = String.raw`(?:=?\(${PIECE}\)|[=/]?${PIECE})`;
const SQUARES = String.raw`${PIECE}?[a-hA-H]?[1-8]?[-xX:×]?[a-hA-H][1-8]${PROMOTION}?`;
/** A plus is a check unless it begins an evaluation such as `+-` or `+=`. */
const CHECK = String.raw`(?:[#†‡]|\+(?![-=]|/[-=]))*`;
const EN_PASSANT = String.raw`e\.? ?p(?:\.|\b)`;

const GRAMMAR: readonly [Token, RegExp][] = [
  [Token.Result, new RegExp(String.raw`${RESULT_SYNTAX.source}(?![\w/])`)],
  [Token.NullMove, /^(?:--(?![-+])|Z0\b|0000\b|@@@@)/],
  [
    Token.Move,
    new RegExp(String.raw`^(?:${CASTLING}|${SQUARES})(?:${EN_PASSANT})?(?![\w@])${CHECK}`),
  ],
  [Token.MoveNumber, /^\d+(?:[.…]+|(?![\w/:-]))/],
  [Token.Glyph, new RegExp(String.raw`^(?:\$\d+|${GLYPH.join("|")})`)],
  [
    Token.Filler,
    new RegExp(String.raw`^(?:[\s\u00ad\u200b-\u200f\u2060,.…#+\\]|${EN_PASSANT}|(?:mate|ch)\b)`),
  ],
  [Token.Unknown, /^.[^\s(){};[]*/su],
];

/** Enough for the longest word that has a meaning. */
const WINDOW = 32;

function wordOf(kind: Token, text: string, size: number): Word {
  const patterns = kind === Token.Move ? readings(text) : [];
  const glyph = kind === Token.Glyph ? parseGlyph(text) : 0;
  const understood = glyph !== undefined && (kind !== Token.Move || patterns.length > 0);
  const result = kind === Token.Result ? parseResult(text)! : "*";
  return {
    kind: understood ? kind : Token.Unknown,
    size,
    text,
    readings: patterns,
    glyph: glyph ?? 0,
    result,
  };
}

export const NO_WORD: Word = wordOf(Token.Unknown, "", 0);

function readWord(bytes: Uint8Array, start: number, end: number): Word {
  let stop = Math.min(start + WINDOW, end);
  const continues = (byte: number) => byte >> 6 === 0b10;
  for (let back = 0; back < 3 && stop < end && continues(bytes[stop]); back++) stop--;
  const window = bytes.subarray(start, stop);
  const utf8 = decodeUtf8(window);
  const source = utf8 ?? decodeWindows1252(window);
  const plain = plainDashes(source);

  const [kind, pattern] = GRAMMAR.find(([, pattern]) => pattern.test(plain))!;
  const [text] = pattern.exec(plain)!;
  const size = utf8 ? new TextEncoder().encode(source.slice(0, text.length)).length : text.length;
  return wordOf(kind, text, size);
}

// A direct-mapped cache, keyed by the bytes up to the next white space.
const CACHE_BITS = 14;
const KEY_BYTES = 8;
const keys = new Int32Array(2 << CACHE_BITS);
const cached: Word[] = new Array(1 << CACHE_BITS).fill(NO_WORD);

/** The word that starts at `start`, where there is no white space. */
export function wordAt(bytes: Uint8Array, start: number, end: number): Word {
  let low = 0;
  let high = 0;
  let at = start;
  for (; at < end && bytes[at] > SPACE; at++) {
    if (at - start === KEY_BYTES) return readWord(bytes, start, end);
    high = (high << 8) | (low >>> 24);
    low = (low << 8) | bytes[at];
  }
  // `1 - 0` and `e. p.` go on after a space, so their first bytes do not settle what they are.
  if (bytes[at] === SPACE && mayGoOn(bytes, start, at)) return readWord(bytes, start, end);

  const slot = Math.imul(low ^ Math.imul(high, 0x85ebca6b), 0x9e3779b1) >>> (32 - CACHE_BITS);
  if (keys[slot * 2] !== low || keys[slot * 2 + 1] !== high) {
    cached[slot] = readWord(bytes, start, at);
    keys[slot * 2] = low;
    keys[slot * 2 + 1] = high;
  }
  return cached[slot];
}

function mayGoOn(bytes: Uint8Array, start: number, space: number): boolean {
  const first = bytes[start];
  return isDigit(first) || first >= 0x80 || bytes[space - 1] === PERIOD;
}
