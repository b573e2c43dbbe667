// Where games start and end. Blank lines and result tokens are both unreliable, so a game ends only
// where another is seen to start.

import { CLOSE_BRACKET, ONE, OPEN_BRACKET, PERIOD, QUOTE, SPACE } from "../../kernel/ascii.ts";
import { countLines, findGameSign, makeTagNameFilter } from "../../kernel/text.ts";
import { replaceLookalikes } from "../../rules/languages.ts";
import { namesOnlyFiles } from "../../rules/pattern.ts";
import { beginsLine, byteClass, lineEnd, LOOKBEHIND, textAfter, textBefore } from "./bytes.ts";
import { Lexer } from "./lexer.ts";
import { NO_TAG, tagEnd, tagName } from "./tag_pairs.ts";
import { Token } from "./tokens.ts";

/** A line is judged to be moves or prose by at most this many of its bytes. */
const LINE_SAMPLE = 256;

/** A numbered move with another language's piece letter, such as `1. Sf3`. */
const FOREIGN_MOVE = /^\d+(?:[.):]+\s*|\s+)\p{L}{1,2}[a-h]?[1-8]?[-x:]?[a-h]\d\b/u;
const EVENT_SIEVE = makeTagNameFilter("Event");
const EVENT_TAG = new TextEncoder().encode("[Event ");

const isComment = (token: Token): boolean => token === Token.Comment || token === Token.OpenComment;

/**
 * Reads the next token outside a game. A tag or a move starts a game; a line of anything else, such
 * as a title, comes back whole as one unknown token.
 */
function nextOutsideGame(lexer: Lexer): Token {
  const token = lexer.next();
  if (token === Token.End || token === Token.Tag || isComment(token)) return token;
  const { start } = lexer;
  const moves = (token === Token.Move || token === Token.MoveNumber) && isLineOfMoves(lexer);
  lexer.position = start;
  lexer.next();
  if (moves) return token;
  lexer.takeLine();
  return Token.Unknown;
}

/** Whether the line from the last token on is movetext, and not a title like "1. e4 for beginners". */
function isLineOfMoves(lexer: Lexer): boolean {
  const sampleEnd = Math.min(lexer.start + LINE_SAMPLE, lexer.end);
  const end = lineEnd(lexer.bytes, lexer.start, sampleEnd);
  const sample = textAfter(lexer.bytes, lexer.start, end, 16);
  const words: Token[] = [];
  lexer.position = lexer.start;
  let token = lexer.next();
  for (; lexer.start < (words.length === 0 ? sampleEnd : end); token = lexer.next()) {
    if (token === Token.MoveNumber || isComment(token)) continue;
    // No game opens with a capture, so this `de` is part of a name.
    const isName = words.length < 2 && token === Token.Move &&
      namesOnlyFiles(lexer.word.readings[0]);
    words.push(isName ? Token.Unknown : token);
  }
  // A long comment may stand between the number and the move.
  if (words.length === 0) return token === Token.Move;
  // Moves in another language make a game to report, and not a title to pass over.
  if (words[0] === Token.Unknown && FOREIGN_MOVE.test(replaceLookalikes(sample))) return true;
  const isTitle = token === Token.Tag && words.includes(Token.Unknown) &&
    !words.includes(Token.Result);
  return !isTitle && words.slice(0, 2).includes(Token.Move);
}

/** Goes on to the start of a game, and returns its first token: a tag, a move or the end. */
export function findGame(lexer: Lexer): Token {
  let token = nextOutsideGame(lexer);
  while (token === Token.Unknown || isComment(token)) token = nextOutsideGame(lexer);
  return token;
}

/**
 * Passes over the game whose first token was just read, and returns where it ends. Afterwards the
 * lexer's last token is the first of the next game, or the end.
 */
export function skipGame(lexer: Lexer, first: Token): number {
  const tagged = first === Token.Tag;
  const token = tagged ? skipTags(lexer) : first;
  return token === Token.Tag ? lexer.start : skipMovetext(lexer, token, tagged);
}

/** Returns the first token of the movetext, or the next game's first tag if there is none. */
function skipTags(lexer: Lexer): Token {
  const { bytes, start } = lexer;
  /** The names so far, gathered only once there is cause to suspect a game without moves. */
  let names: Set<string> | undefined;
  while (true) {
    if (!names) lexer.skipTags(EVENT_SIEVE);
    const gap = lexer.position;
    const token = lexer.next();
    if (token === Token.Comment) continue;
    if (token !== Token.Tag) return token;
    const afterBlankLine = lexer.start - gap > 1 && countLines(bytes, gap, lexer.start) > 1;
    const isEvent = isEventTag(bytes, lexer.start);
    if (afterBlankLine || isEvent) names ??= collectTagNames(new Lexer(bytes, start, lexer.start));
    if (!names) continue;
    const name = tagName(bytes, lexer.start, lexer.position);
    if (names.has(name) && (afterBlankLine || (isEvent && nextTagIsIn(names, lexer)))) return token;
    names.add(name);
  }
}

function isEventTag(bytes: Uint8Array, at: number): boolean {
  return bytes[at + 1] === EVENT_TAG[1] &&
    EVENT_TAG.every((byte, index) => bytes[at + index] === byte);
}

function collectTagNames(lexer: Lexer): Set<string> {
  const names = new Set<string>();
  for (let token = lexer.next(); token !== Token.End; token = lexer.next()) {
    if (token === Token.Tag) names.add(tagName(lexer.bytes, lexer.start, lexer.position));
  }
  return names;
}

function nextTagIsIn(names: ReadonlySet<string>, lexer: Lexer): boolean {
  const ahead = lexer.fork();
  return ahead.next() === Token.Tag && names.has(tagName(ahead.bytes, ahead.start, ahead.position));
}

function skipMovetext(lexer: Lexer, first: Token, tagged: boolean): number {
  let depth = 0;
  let moves = 0;
  for (let token = first; token !== Token.End && token !== Token.Tag; token = lexer.next()) {
    if (token === Token.StartVariation) depth++;
    else if (token === Token.EndVariation) depth = Math.max(0, depth - 1);
    else if (token === Token.Result && depth === 0) return skipAfterResult(lexer);
    else if (token === Token.Move) moves++;
    else if (!tagged && depth === 0 && moves > 0 && startsOver(lexer, token)) break;
    if (tagged) lexer.skipMoves();
  }
  return lexer.start;
}

/** Typed lines of moves often have neither tags nor results: each begins again at `1.`. */
function startsOver(lexer: Lexer, token: Token): boolean {
  const { bytes, start, end } = lexer;
  if (token !== Token.MoveNumber || bytes[start] !== ONE || !beginsLine(bytes, start)) return false;
  return /^1\s*[.):]?\s*[\p{L}♔-♟]/u.test(textAfter(bytes, start, end, 12));
}

/**
 * Returns where a game ends, once its result is read. Text stays with the game if it shares the
 * result's line, or follows directly and has a blank line below it, or ends the file.
 */
function skipAfterResult(lexer: Lexer): number {
  let end = lexer.position;
  let onResultLine = true;
  let inParagraph = true;
  while (true) {
    const gap = lexer.position;
    const token = nextOutsideGame(lexer);
    if (token === Token.End) return lexer.end;
    const breaks = countLines(lexer.bytes, gap, lexer.start);
    if (onResultLine || (inParagraph && breaks > 1)) end = gap;
    if (token !== Token.Unknown && !isComment(token)) return end;
    onResultLine &&= breaks === 0;
    inParagraph &&= breaks < 2;
  }
}

const ENDS_RESULT = byteClass(/[012*]/);
const AFTER_RESULT = /(?:1-0|0-1|1\/2|\*)\s+$/;

/** Finds the next game's first tag or, if it has none, its first move number, without lexing. */
export function findNextGameStart(bytes: Uint8Array, from: number): number | undefined {
  for (let at = findGameSign(bytes, from); at < bytes.length; at = findGameSign(bytes, at + 1)) {
    const byte = bytes[at];
    if (byte === OPEN_BRACKET && isFirstTag(bytes, at)) return at;
    if (byte === ONE && bytes[at + 1] === PERIOD && followsResult(bytes, at)) return at;
  }
  return undefined;
}

/** A tag that follows another belongs to the same game, unless it is the Event. */
function isFirstTag(bytes: Uint8Array, at: number): boolean {
  const end = tagEnd(bytes, at, bytes.length);
  if (end === NO_TAG) return false;
  const last = lastNonSpaceBefore(bytes, at);
  const followsTag = bytes[last] === CLOSE_BRACKET && bytes[last - 1] === QUOTE;
  return !followsTag || tagName(bytes, at, end) === "Event";
}

function followsResult(bytes: Uint8Array, at: number): boolean {
  const last = lastNonSpaceBefore(bytes, at);
  return last < at - 1 && ENDS_RESULT[bytes[last]] === 1 &&
    AFTER_RESULT.test(textBefore(bytes, at));
}

/**
 * Finds the nearest byte before `at` that is not white space, within those that are always kept.
 */
function lastNonSpaceBefore(bytes: Uint8Array, at: number): number {
  let last = at - 1;
  while (last > at - LOOKBEHIND && bytes[last] <= SPACE) last--;
  return last;
}
