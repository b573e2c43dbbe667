// Where one game ends and the next begins. Blank lines and result tokens are both unreliable, so a
// game ends only where another is seen to start.

import { countLines, isNewline, lineEnd } from "./bytes.ts";
import type { Lexer } from "./lexer.ts";
import { tagName } from "./tag_pairs.ts";
import { Token } from "./token.ts";

/** A line is judged to be moves or prose by at most this many of its bytes. */
const LINE_SAMPLE = 256;

const isComment = (token: Token): boolean => token === Token.Comment || token === Token.OpenComment;

/**
 * The next token outside a game. A tag or a move starts one; a line of anything else, such as a
 * title, comes back whole as one unknown token.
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
  const end = lineEnd(lexer.bytes, lexer.start, Math.min(lexer.start + LINE_SAMPLE, lexer.end));
  const words: Token[] = [];
  lexer.position = lexer.start;
  let token = lexer.next();
  for (; lexer.start < end || (words.length === 0 && token !== Token.End); token = lexer.next()) {
    if (token !== Token.MoveNumber && !isComment(token)) words.push(token);
  }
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
  const start = lexer.start;
  while (true) {
    const gap = lexer.position;
    const token = lexer.next();
    if (token === Token.Comment) continue;
    if (token !== Token.Tag) return token;
    const afterBlankLine = lexer.start - gap > 1 && countLines(lexer.bytes, gap, lexer.start) > 1;
    if (afterBlankLine && repeatsTag(lexer, start)) return token;
  }
}

/** Whether the last tag's name has already stood since `from`. */
function repeatsTag(lexer: Lexer, from: number): boolean {
  const { bytes, start, position } = lexer;
  const name = tagName(bytes, start, position);
  let repeats = false;
  lexer.position = from;
  for (let token = lexer.next(); lexer.start < start; token = lexer.next()) {
    repeats ||= token === Token.Tag && tagName(bytes, lexer.start, lexer.position) === name;
  }
  return repeats;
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
  if (token !== Token.MoveNumber || !isNewline(lexer.bytes[lexer.start - 1])) return false;
  const ahead = String.fromCharCode(...lexer.bytes.subarray(lexer.start, lexer.start + 5));
  return /^1\. ?[A-Za-z]/.test(ahead);
}

/** What shares the result's line stays with its game; so does whatever ends the file. */
function skipAfterResult(lexer: Lexer): number {
  let end = lexer.position;
  let token = nextOutsideGame(lexer);
  for (; token === Token.Unknown || isComment(token); token = nextOutsideGame(lexer)) {
    if (countLines(lexer.bytes, end, lexer.start) === 0) end = lexer.position;
  }
  return token === Token.End ? lexer.end : end;
}
