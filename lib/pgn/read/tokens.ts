// The tokens of PGN, and the grammar of those that are words: moves, numbers, glyphs and results,
// in every typography.
//
// The grammar is a list of regular expressions, which is easy to read and slow to run. A file has
// few distinct words, so each is read once and then recognised by its bytes.

import type { Result } from "../../core/types.ts";
import { GLYPH_SYMBOLS, parseGlyph } from "../../game/glyphs.ts";
import { parseResult, RESULT_SYNTAX } from "../../game/tags.ts";
import { PERIOD, SPACE } from "../../kernel/ascii.ts";
import { type Language, moveToEnglish, replaceLookalikes } from "../../rules/languages.ts";
import { type MovePattern, normalizeDashes, parseMovePatterns } from "../../rules/pattern.ts";
import { isDigit, textAfter } from "./bytes.ts";

/** The kinds of token in PGN. */
export const Token = {
  End: 0,
  Move: 1,
  NullMove: 2,
  MoveNumber: 3,
  Glyph: 4,
  Result: 5,
  Comment: 6,
  /** A comment that is never closed. It runs to the next game's tags. */
  OpenComment: 7,
  StartVariation: 8,
  EndVariation: 9,
  Tag: 10,
  /** Text that carries no meaning: unusual white space, stray dots, `e.p.`. */
  Filler: 11,
  Unknown: 12,
} as const;

export type Token = typeof Token[keyof typeof Token];

/** One word. Fields that its kind does not use are empty, so that all words have one shape. */
export interface Word {
  readonly kind: Token;
  /** Its length in bytes. */
  readonly size: number;
  readonly text: string;
  readonly readings: readonly MovePattern[];
  readonly glyph: number;
  readonly result: Result;
}

const escapeRegExp = (text: string) => text.replace(/[$+?.()|^\\]/g, "\\$&");
const GLYPH = GLYPH_SYMBOLS.map((symbol) =>
  escapeRegExp(symbol) + (/\w$/.test(symbol) ? String.raw`(?!\w)` : "")
);

const CASTLING = String.raw`[oO0](?<dash>(?: ?- ?)?)[oO0](?:\k<dash>[oO0])?`;
const FIGURINE = String.raw`[♔-♟][\ufe0e\ufe0f]?`;
const PIECE = String.raw`(?:[PNBRQKpnbrqk]|${FIGURINE})`;
const PROMOTED = String.raw`(?:=?\(${PIECE}\)|[=/]?${PIECE})`;
const PROMOTION = String
  .raw`(?:[Pp♙♟][\ufe0e\ufe0f]?)?[a-hA-H]?[27]?[-xX:×]?[a-hA-H][18]${PROMOTED}`;
const ORIGIN = String.raw`(?:${PIECE}|${FIGURINE} )[a-hA-H]?[1-8]?|[a-hA-H][1-8]?`;
const SQUARES = String.raw`(?:${ORIGIN})?[-xX:×]?[a-hA-H][1-8]`;
/** What may follow a move or a number with no space between, as in text copied from a web page. */
const NEXT_MOVE = String.raw`(?:[NBRQK][a-h]?[1-8]?x?|[a-h]x)?[a-h][1-8]|O-O`;
const MOVE_END = String.raw`(?![\w@])|(?=${NEXT_MOVE}|[1-9]\d*\.|1-0|0-1|1/2|T?N\b)`;
/** A plus is a check unless it begins an evaluation such as `+-` or `+=`. */
const CHECK = String.raw`(?:[#†‡:]|\+(?![-=]|/[-=]))*`;
const EN_PASSANT = String.raw`[eE]\.? ?[pP](?:\.|\b)`;
/** `ed` for `exd5`. It must stand alone, as so many words begin like one. */
const FILE_TO_FILE = String.raw`[a-h][x:×]?[a-h](?:=?[NBRQ])?(?:${EN_PASSANT})?(?![\p{L}\w@.])`;
/** Spaces and invisible marks. `\s` includes the byte order mark. */
const BLANK = String.raw`[\s\u0085\u00ad\u200b-\u200f\u2060]`;

export const ENGINE_SCORE = /^[+-]\d+[.,]\d+/;

const GRAMMAR: readonly [Token, RegExp][] = [
  [Token.Result, new RegExp(String.raw`${RESULT_SYNTAX.source}(?![\w/])`)],
  [Token.NullMove, /^(?:-{2,4}(?![-+>])|[Zz]0\b|0000\b|@@@@|(?:[Nn]ull|NULL|[Pp]ass|PASS)\b|<>)/],
  [
    Token.Move,
    new RegExp(
      String.raw`^(?:${CASTLING}|${PROMOTION}|${SQUARES})(?:${EN_PASSANT})?(?:${MOVE_END})${CHECK}`,
    ),
  ],
  [
    Token.MoveNumber,
    new RegExp(String.raw`^\d+(?:[.…]+|:(?!\d)|-(?=${NEXT_MOVE})|(?![\w/:%-])|(?=${NEXT_MOVE}))`),
  ],
  [Token.Unknown, ENGINE_SCORE],
  [Token.Glyph, new RegExp(String.raw`^(?:\$\d+|${GLYPH.join("|")})`)],
  [
    Token.Filler,
    new RegExp(String.raw`^(?:${BLANK}|[,.…#+\\\]]|${EN_PASSANT}|(?:mate|ch|en|passant)\b)`),
  ],
  [Token.Move, new RegExp(`^${FILE_TO_FILE}${CHECK}`, "u")],
  [Token.Unknown, /^.[^\s(){};[]*/su],
];

/** This many bytes hold the longest word that has a meaning. */
export const WORD_WINDOW = 32;

/** Replaces typographic characters by those of a typewriter, one for one. */
function normalizeTypography(text: string): string {
  return replaceLookalikes(normalizeDashes(text)).replace(/[\u00a0\u2009\u202f]/g, " ");
}

function createWord(kind: Token, text: string, size: number, english = text): Word {
  const patterns = kind === Token.Move ? parseMovePatterns(english.replaceAll(" ", "")) : [];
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

export const NO_WORD: Word = createWord(Token.Unknown, "", 0);

/** Several languages mark mate with a cross, which is put as `#`. */
export function moveWordToEnglish(text: string, language: Language): string | undefined {
  return moveToEnglish(text, language)?.replace(/(?<=^\S+[1-8]=?[NBRQ]?)[xX×](?![\p{L}\d])/u, "#");
}

function readWord(bytes: Uint8Array, start: number, end: number, language: Language = "en"): Word {
  const source = textAfter(bytes, start, end, WORD_WINDOW);
  const plain = normalizeTypography(source);
  const english = language === "en" ? plain : moveWordToEnglish(plain, language);

  const [kind, pattern] = english === undefined
    ? GRAMMAR.at(-1)!
    : GRAMMAR.find(([, pattern]) => pattern.test(english))!;
  const [matched] = pattern.exec(english ?? plain)!;
  // Russian's king has two letters.
  const text = plain.slice(0, matched.length + plain.length - (english ?? plain).length);
  const size = new TextEncoder().encode(source.slice(0, text.length)).length;
  return createWord(kind, text, size, matched);
}

// A direct-mapped cache, keyed by the bytes up to the next white space.
const CACHE_BITS = 14;
const KEY_BYTES = 8;
const cacheKeys = new Int32Array(2 << CACHE_BITS);
const cachedWords: Word[] = new Array(1 << CACHE_BITS).fill(NO_WORD);

/** Returns the word that starts at `start`, which must not be white space. */
export function wordAt(bytes: Uint8Array, start: number, end: number): Word {
  let low = 0;
  let high = 0;
  let at = start;
  for (; at < end && bytes[at] > SPACE; at++) {
    if (at - start === KEY_BYTES) return readWord(bytes, start, end);
    high = (high << 8) | (low >>> 24);
    low = (low << 8) | bytes[at];
  }
  // `1 - 0`, `O - O` and `e. p.` go on after a space, so their first bytes do not settle what they are.
  if (bytes[at] === SPACE && mayContinueAfterSpace(bytes, start, at)) {
    return readWord(bytes, start, end);
  }

  const slot = Math.imul(low ^ Math.imul(high, 0x85ebca6b), 0x9e3779b1) >>> (32 - CACHE_BITS);
  if (cacheKeys[slot * 2] !== low || cacheKeys[slot * 2 + 1] !== high) {
    cachedWords[slot] = readWord(bytes, start, at);
    cacheKeys[slot * 2] = low;
    cacheKeys[slot * 2 + 1] = high;
  }
  return cachedWords[slot];
}

const MAX_FOREIGN_WORDS = 1 << 16;
const foreignWords = new Map<string, Word>();

/** Does what `wordAt` does, for the piece letters of another language. */
export function foreignWordAt(
  bytes: Uint8Array,
  start: number,
  end: number,
  language: Language,
): Word {
  let key: string = language;
  let at = start;
  for (; at < end && at - start < WORD_WINDOW && bytes[at] > SPACE; at++) {
    key += String.fromCharCode(bytes[at]);
  }
  if (bytes[at] === SPACE && mayContinueAfterSpace(bytes, start, at)) {
    return readWord(bytes, start, end, language);
  }
  if (foreignWords.size === MAX_FOREIGN_WORDS) foreignWords.clear();
  if (!foreignWords.has(key)) foreignWords.set(key, readWord(bytes, start, at, language));
  return foreignWords.get(key)!;
}

function mayContinueAfterSpace(bytes: Uint8Array, start: number, space: number): boolean {
  const first = bytes[start];
  return isDigit(first) || first >= 0x80 || space - start === 1 || bytes[space - 1] === PERIOD;
}
