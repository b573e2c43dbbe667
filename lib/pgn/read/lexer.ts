// The one lexer under every way of reading PGN. It works on bytes, and allocates nothing for a token.

import { decodeText } from "../../core/text.ts";
import {
  CLOSE_BRACE,
  CLOSE_BRACKET,
  CLOSE_PAREN,
  OPEN_BRACE,
  OPEN_BRACKET,
  OPEN_PAREN,
  PERCENT,
  PERIOD,
  SEMICOLON,
  SPACE,
  ZERO,
} from "../../kernel/ascii.ts";
import {
  skipPlainMovetext,
  skipPlainTag,
  skipPlainTags,
  type TagNameFilter,
} from "../../kernel/text.ts";
import type { Language } from "../../rules/languages.ts";
import { EXPORT_LINE_LENGTH, unwrapComment } from "../wrap.ts";
import { beginsLine, byteClass, isDigit, isNewline, lineEnd } from "./bytes.ts";
import { NO_TAG, tagEnd } from "./tag_pairs.ts";
import { foreignWordAt, NO_WORD, Token, type Word, WORD_WINDOW, wordAt } from "./tokens.ts";

/** How many bytes past a tag line to look for a comment's end, before calling it unclosed. */
const COMMENT_LOOKAHEAD = 4096;
const MAX_BRACKETED_BYTES = 256;
/** Nobody nests braces deeper, and looking ahead through more from each would take too long. */
const MAX_BRACE_DEPTH = 8;
const IN_ROUND_SIGN = byteClass(/[.+]/);

export class Lexer {
  readonly bytes: Uint8Array;
  readonly end: number;
  /** Whether the input ends at `end`, or more may follow. */
  readonly #complete: boolean;
  /** Where the last token starts. */
  start: number;
  /** Where the last token ends, and the search for the next begins. */
  position: number;
  /** The last move, glyph, result or unknown word. */
  word: Word = NO_WORD;
  /** The language of the moves' piece letters. */
  language: Language = "en";
  /** Hears each `%` line, which is no token. */
  onEscape: ((line: string) => void) | undefined = undefined;

  constructor(bytes: Uint8Array, start: number, end: number, complete = true) {
    this.bytes = bytes;
    this.start = this.position = start;
    this.end = end;
    this.#complete = complete;
  }

  next(): Token {
    const { bytes, end } = this;
    let token: Token;
    do {
      let at = this.position;
      while (at < end && bytes[at] <= SPACE) at++;
      this.start = at;
      token = at < end ? this.#scan(at) : this.#take(Token.End, end);
    } while (token === Token.Filler);
    return token;
  }

  /** Returns a second lexer that goes on from here, for looking ahead. */
  fork(): Lexer {
    const ahead = new Lexer(this.bytes, this.position, this.end, this.#complete);
    ahead.language = this.language;
    return ahead;
  }

  /** Passes over ordinary moves and comments unread, up to a word that may be something else. */
  skipMoves(): void {
    const { bytes, end, position } = this;
    let at = skipPlainMovetext(bytes, position, end);
    // The lexer backs over a space too, because `1 - 0` begins two words before its dash.
    if (at > position && bytes[at - 1] === SPACE && bytes[at] !== OPEN_BRACE) at--;
    const earliest = Math.max(position, at - WORD_WINDOW);
    while (at > earliest && bytes[at - 1] > SPACE && bytes[at - 1] !== CLOSE_BRACE) at--;
    this.position = at;
  }

  /** After a tag, passes over the ordinary ones below it unread, up to one that may be wanted. */
  skipTags(wanted: TagNameFilter): void {
    this.position = skipPlainTags(this.bytes, this.position, this.end, wanted);
  }

  /** Widens the last token to the rest of its line, or up to a tag on that line. */
  takeLine(): void {
    const { bytes, end } = this;
    let at = this.start + 1;
    while (at < end && !isNewline(bytes[at])) {
      if (bytes[at] === OPEN_BRACKET && tagEnd(bytes, at, end) !== NO_TAG) break;
      at++;
    }
    this.position = at;
  }

  /** The last token as it was written. */
  text(): string {
    return decodeText(this.bytes, this.start, this.position);
  }

  /** The last comment, without its delimiters. */
  commentText(): string {
    const { bytes, start, position } = this;
    if (bytes[start] === OPEN_BRACKET) return this.text();
    const closed = bytes[start] === OPEN_BRACE && bytes[position - 1] === CLOSE_BRACE;
    const text = decodeText(bytes, start + 1, closed ? position - 1 : position);
    return closed && /[\r\n] /.test(text) ? unwrapComment(this.#lineUpTo(start + 1), text) : text;
  }

  /** Returns the line before `at` or, if it is long, enough of it to show that. */
  #lineUpTo(at: number): string {
    let from = at;
    const earliest = Math.max(0, at - 4 * EXPORT_LINE_LENGTH);
    while (from > earliest && !isNewline(this.bytes[from - 1])) from--;
    return decodeText(this.bytes, from, at);
  }

  #take(token: Token, end: number): Token {
    this.position = end;
    return token;
  }

  #scan(at: number): Token {
    const { bytes, end } = this;
    const byte = bytes[at];
    if (isDigit(byte) && byte !== ZERO) {
      let after = at + 1;
      while (after < end && isDigit(bytes[after])) after++;
      if (after === end || bytes[after] !== PERIOD) return this.#scanWord(at);
      while (after < end && bytes[after] === PERIOD) after++;
      return this.#take(Token.MoveNumber, after);
    }
    switch (byte) {
      case OPEN_BRACE:
        return this.#scanComment(at);
      case OPEN_BRACKET:
        return this.#scanBracket(at);
      case OPEN_PAREN:
        // `(.)` and `(+)` are how zugzwang and time trouble are typed.
        return bytes[at + 2] === CLOSE_PAREN && IN_ROUND_SIGN[bytes[at + 1]]
          ? this.#scanWord(at)
          : this.#take(Token.StartVariation, at + 1);
      case CLOSE_PAREN:
        return this.#take(Token.EndVariation, at + 1);
      case SEMICOLON:
        return this.#take(Token.Comment, lineEnd(bytes, at, end));
      case PERCENT:
        return this.#scanPercent(at);
      default:
        return this.#scanWord(at);
    }
  }

  #scanWord(at: number): Token {
    const word = this.word = this.language === "en"
      ? wordAt(this.bytes, at, this.end)
      : foreignWordAt(this.bytes, at, this.end, this.language);
    return this.#take(word.kind, at + word.size);
  }

  #scanBracket(at: number): Token {
    const { bytes, end } = this;
    const afterPlainTag = skipPlainTag(bytes, at, end);
    const afterTag = afterPlainTag > at ? afterPlainTag : tagEnd(bytes, at, end);
    if (afterTag !== NO_TAG) return this.#take(Token.Tag, afterTag);
    // This may be a command such as `[%clk 0:01:00]`, the diagram mark `[#]` or a remark.
    const mayWrap = bytes[at + 1] === PERCENT;
    const stop = Math.min(at + MAX_BRACKETED_BYTES, end);
    for (let inside = at + 1; inside < stop; inside++) {
      const byte = bytes[inside];
      if (byte === CLOSE_BRACKET) return this.#take(Token.Comment, inside + 1);
      if (byte === OPEN_BRACKET || (isNewline(byte) && !mayWrap)) break;
    }
    return this.#scanWord(at);
  }

  /** A `%` that begins a line hides it. Further along it opens a comment, unless it ends `55%`. */
  #scanPercent(at: number): Token {
    const { bytes, end } = this;
    if (isDigit(bytes[at - 1])) return this.#scanWord(at);
    this.position = lineEnd(bytes, at, end);
    if (!beginsLine(bytes, at)) return Token.Comment;
    this.onEscape?.(this.text().trimEnd());
    return Token.Filler;
  }

  /**
   * A comment may quote a game's tags, but one that was left open must not swallow the next game.
   * The next brace tells the two apart.
   */
  #scanComment(open: number): Token {
    const { bytes } = this;
    let end = this.end;
    let tagLine = NO_TAG;
    let inner = 0;
    let at = open + 1;
    for (; at < end; at++) {
      const byte = bytes[at];
      if (byte === CLOSE_BRACE) {
        return inner === 0 ? this.#take(Token.Comment, at + 1) : this.#scanNested(at + 1, inner);
      }
      if (byte === OPEN_BRACE) {
        if (tagLine !== NO_TAG) break;
        inner++;
      } else if (
        byte === OPEN_BRACKET && tagLine === NO_TAG && isNewline(bytes[at - 1]) &&
        tagEnd(bytes, at, end) !== NO_TAG
      ) {
        tagLine = at;
        end = Math.min(end, at + COMMENT_LOOKAHEAD);
      }
    }
    const undecided = at === this.end && !this.#complete;
    return this.#take(Token.OpenComment, tagLine === NO_TAG || undecided ? this.end : tagLine);
  }

  /**
   * Braces do not nest, but people nest them. A comment with `depth` more `{` than it has closed
   * goes on past its standard `end` only if a `}` follows that would otherwise close nothing.
   */
  #scanNested(end: number, depth: number): Token {
    const { bytes } = this;
    const stop = Math.min(this.end, end + COMMENT_LOOKAHEAD);
    let at = end;
    for (let opened = 0; at < stop && depth > 0 && opened <= MAX_BRACE_DEPTH; at++) {
      const byte = bytes[at];
      if (byte === OPEN_BRACE) opened++;
      else if (byte === CLOSE_BRACE && opened > 0) opened--;
      else if (byte === CLOSE_BRACE) [end, depth] = [at + 1, depth - 1];
      else if (byte === SEMICOLON && (bytes[at - 1] <= SPACE || bytes[at - 1] === OPEN_PAREN)) {
        break;
      } else if (byte === OPEN_BRACKET && tagEnd(bytes, at, this.end) !== NO_TAG) break;
    }
    const undecided = at === this.end && !this.#complete;
    return undecided ? this.#take(Token.OpenComment, at) : this.#take(Token.Comment, end);
  }
}
