// Passing over the ordinary parts of PGN, sixteen bytes at a time.
//
// The lexer in `lib/pgn` defines the syntax. These functions know only its commonest forms, and stop
// at the first byte that they are not sure of, so they change its speed and never its answer.

import {
  CARRIAGE_RETURN,
  CLOSE_BRACE,
  CLOSE_BRACKET,
  DOLLAR,
  EQUALS,
  EXCLAMATION_MARK,
  HYPHEN,
  LETTER_A,
  LETTER_O,
  LETTER_Z,
  LINE_FEED,
  LOWER_CASE,
  NINE,
  NUMBER_SIGN,
  ONE,
  OPEN_BRACE,
  OPEN_BRACKET,
  PERCENT,
  PERIOD,
  PLUS,
  QUESTION_MARK,
  QUOTE,
  SPACE,
  ZERO,
} from "../ascii";

export const TEXT_SIZE = 1 << 16;

/** The text being read. A load may run a little past its end. */
export const TEXT = memory.data(TEXT_SIZE + 64, 64);

export function byteAt(at: i32): i32 {
  return load<u8>(TEXT + at);
}

function pairAt(at: i32): i32 {
  return load<u16>(TEXT + at);
}

/** The eight bytes from `at`, the first of them lowest. */
export function bytesAt(at: i32): u64 {
  return load<u64>(TEXT + at);
}

/** The first `length` bytes from `at`, which are at most seven. */
export function wordAt(at: i32, length: i32): u64 {
  return bytesAt(at) & (((1 as u64) << ((length * 8) as u64)) - 1);
}

export const MAX_WORD_LENGTH = 7;

/** The number of bytes before the next white space, or 8 if there are more. */
export function wordLength(at: i32): i32 {
  const bytes = bytesAt(at);
  // Adding 0x5f leaves the top bit clear only in a byte that is at most a space.
  return (ctz(~((bytes + 0x5f5f5f5f5f5f5f5f) | bytes) & 0x8080808080808080) as i32) >> 3;
}

/** A short ASCII text in the form that `wordAt` gives. */
export function packWord(text: string): u64 {
  let word: u64 = 0;
  for (let index = text.length - 1; index >= 0; index--) {
    word = (word << 8) | (text.charCodeAt(index) as u64);
  }
  return word;
}

export function sizeOfWord(word: u64): i32 {
  return (71 - (clz(word) as i32)) >> 3;
}

export function isDigit(byte: i32): bool {
  return ((byte - ZERO) as u32) <= 9;
}

export function blockAt(at: i32): v128 {
  return v128.load(TEXT + at);
}

function lanesOf(block: v128, byte: i32): v128 {
  return i8x16.eq(block, i8x16.splat(byte as i8));
}

/** A bit for each byte of the block that equals `byte`. */
export function equal(block: v128, byte: i32): i32 {
  return i8x16.bitmask(lanesOf(block, byte));
}

/** A bit for each byte of the block from `least` to `most`. */
export function within(block: v128, least: i32, most: i32): i32 {
  return i8x16.bitmask(
    i8x16.le_u(i8x16.sub(block, i8x16.splat(least as i8)), i8x16.splat((most - least) as i8)),
  );
}

function lineBreaks(block: v128): v128 {
  return v128.or(lanesOf(block, LINE_FEED), lanesOf(block, CARRIAGE_RETURN));
}

function letters(block: v128): i32 {
  return within(
    v128.or(block, i8x16.splat(LOWER_CASE as i8)),
    LETTER_A | LOWER_CASE,
    LETTER_Z | LOWER_CASE,
  );
}

/** A bit for each of the sixteen bytes from `at` that ends a line. */
function lineEnds(at: i32): i32 {
  const lone = v128.andnot(
    lanesOf(blockAt(at), CARRIAGE_RETURN),
    lanesOf(blockAt(at + 1), LINE_FEED),
  );
  return i8x16.bitmask(v128.or(lanesOf(blockAt(at), LINE_FEED), lone));
}

/** The number of line breaks, be they LF, CR LF or CR. It looks at the byte at `end`. */
export function countLines(at: i32, end: i32): i32 {
  let count = 0;
  for (; at + 16 < end; at += 16) count += popcnt(lineEnds(at));
  return count + popcnt(lineEnds(at) & ((1 << max(end - at, 0)) - 1));
}

/** A bit for each of the sixteen bytes from `at` that may be a brace or a line break. */
function commentStops(at: i32): i32 {
  const block = blockAt(at);
  const high = i8x16.gt_s(block, i8x16.splat((OPEN_BRACE - 1) as i8));
  return i8x16.bitmask(v128.or(high, i8x16.le_u(block, i8x16.splat(CARRIAGE_RETURN as i8))));
}

/**
 * Returns the end of the comment that opens at `at`. Returns `at` when the comment holds a `{` or a
 * line that may be a tag.
 */
export function skipComment(at: i32, end: i32): i32 {
  for (let next = at + 1; next < end;) {
    // A clock or a score is about one block long, so two at once spare a branch that is hard to foresee.
    const stops = commentStops(next) | (commentStops(next + 16) << 16);
    next += ctz(stops);
    if (!stops) continue;
    const stop = byteAt(next++);
    if (stop == CLOSE_BRACE) return next <= end ? next : at;
    if (stop == OPEN_BRACE || (byteAt(next) == OPEN_BRACKET && byteAt(next + 1) != PERCENT)) break;
  }
  return at;
}

/** The bytes of ordinary movetext as a nibble table: by low nibble, a bit for each high nibble. */
const PLAIN = memory.data(16, 16);

function markPlain(least: i32, most: i32): void {
  for (let byte = least; byte <= most; byte++) {
    store<u8>(PLAIN + (byte & 15), i32(load<u8>(PLAIN + (byte & 15))) | (1 << (byte >> 4)));
  }
}

markPlain(0, EXCLAMATION_MARK);
markPlain(NUMBER_SIGN, DOLLAR);
markPlain(PLUS, PLUS);
markPlain(PERIOD, PERIOD);
markPlain(ZERO, NINE);
markPlain(EQUALS, EQUALS);
markPlain(QUESTION_MARK, QUESTION_MARK);
markPlain(LETTER_A, LETTER_Z);
markPlain(LETTER_A | LOWER_CASE, LETTER_Z | LOWER_CASE);

function plainBytes(block: v128): i32 {
  const allowed = i8x16.swizzle(v128.load(PLAIN), v128.and(block, i8x16.splat(15)));
  const high = i8x16.swizzle(
    i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0),
    i8x16.shr_u(block, 4),
  );
  return equal(v128.and(allowed, high), 0) ^ 0xffff;
}

/** Passes over moves, their numbers and marks, white space and comments. */
export function skipMovetext(at: i32, end: i32): i32 {
  while (at < end) {
    const block = blockAt(at);
    const castling = equal(block, HYPHEN) & equal(blockAt(at + 1), LETTER_O);
    const plain = plainBytes(block) | castling;
    // The step is a constant, so that the next load need not wait for this block's result.
    if (plain == 0xffff) {
      at += 16;
      continue;
    }
    at += ctz(~plain);
    const after = byteAt(at) == OPEN_BRACE ? skipComment(at, end) : at;
    if (after == at) break;
    at = after;
  }
  return min(at, end);
}

/** Passes over all but what may begin a game: a bracket that opens no command, or the word `1.`. */
export function skipToGameSign(at: i32, end: i32): i32 {
  for (; at < end; at += 16) {
    const block = blockAt(at), next = blockAt(at + 1);
    const brackets = equal(block, OPEN_BRACKET) & ~equal(next, OPEN_BRACKET) &
      ~equal(next, PERCENT);
    // The byte before the block is not looked at, since it may lie outside the text.
    const wordStarts = (within(block, 0, SPACE) << 1) | 1;
    const signs = brackets | (wordStarts & equal(block, ONE) & equal(next, PERIOD));
    if (signs) return min(at + ctz(signs), end);
  }
  return end;
}

/** How many letters, up to sixteen, follow the bracket at `at`. */
export function tagNameLength(at: i32): i32 {
  return ctz(~letters(blockAt(at + 1)));
}

function bracketsAndBreaks(block: v128): i32 {
  return within(block, OPEN_BRACKET, CLOSE_BRACKET) | i8x16.bitmask(lineBreaks(block));
}

/** A bit for each of the 32 bytes from `at` that is a bracket, a backslash or a line break. */
function tagStops(at: i32): i32 {
  return bracketsAndBreaks(blockAt(at)) | (bracketsAndBreaks(blockAt(at + 16)) << 16);
}

/**
 * The end of a tag of the form `[Name "value"]` with no escape or bracket in it; otherwise `at`.
 */
export function skipTag(at: i32, end: i32): i32 {
  if (byteAt(at) != OPEN_BRACKET) return at;
  // The search does not wait for the name, so that the next tag can be begun sooner.
  let stops = tagStops(at + 1);
  let stop = at + 1 + ctz(stops);
  for (; !stops && stop < end; stop += ctz(stops)) stops = tagStops(stop);
  const nameEnd = at + 1 + tagNameLength(at);
  if (nameEnd == at + 1 || pairAt(nameEnd) != (SPACE | (QUOTE << 8))) return at;
  if (stop <= nameEnd + 2 || stop >= end) return at;
  if (pairAt(stop - 1) != (QUOTE | (CLOSE_BRACKET << 8))) return at;
  return stop + 1;
}

function isAmong(letter: i32, alphabet: i32): bool {
  return ((alphabet >> (letter & 31)) & 1) != 0;
}

/**
 * From the end of a tag, passes over ordinary tags on the lines that directly follow. It stops
 * before a tag whose name begins with a letter of `first` and then one of `second`. Each of those
 * sets has a bit for each letter.
 */
export function skipTags(at: i32, end: i32, first: i32, second: i32): i32 {
  while (true) {
    const lineFeed = at + (byteAt(at) == CARRIAGE_RETURN ? 1 : 0);
    const start = lineFeed + 1;
    if (start >= end || byteAt(lineFeed) != LINE_FEED) break;
    if (isAmong(byteAt(start + 1), first) & isAmong(byteAt(start + 2), second)) break;
    const after = skipTag(start, end);
    if (after == start) break;
    at = after;
  }
  return at;
}
