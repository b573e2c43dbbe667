// Cuts a stream of bytes into games, holding no more than one game and one chunk at a time.

import { OPEN_BRACKET } from "../kernel/ascii.ts";
import { countLines } from "../kernel/text.ts";
import { findGame, skipGame } from "./boundaries.ts";
import { concat, LOOKBEHIND } from "./bytes.ts";
import { Lexer } from "./lexer.ts";
import { MAX_GAME_BYTES } from "./limits.ts";
import { nextGameStart } from "./recovery.ts";
import type { Span } from "./span.ts";
import { Token } from "./token.ts";

/** An unfinished game is scanned again with each chunk; past this size, only once it has doubled. */
const EAGER_SIZE = 4096;
/** What is kept of an oversized game, for its tags; and of its end, for a tag cut in two. */
const EXCERPT = 4096;
const LENT_ROOM = 1 << 20;

export class Splitter {
  #chunks: Uint8Array[] = [];
  /** How many bytes at the front are already passed, and kept only for the lexer to look back at. */
  #passed = 0;
  #size = 0;
  #scanAtSize = 0;
  #discarding = false;
  #index = 0;
  #offset = 0;
  #line = 1;
  /** Set only if the games are lent. */
  #room: Uint8Array | undefined;

  /** If it `lends` its games, they last only until the next chunk, which takes over their memory. */
  constructor(lends = false) {
    if (lends) this.#room = new Uint8Array(LENT_ROOM);
  }

  /** The games that this chunk completes. The chunk is copied, so its owner may reuse it. */
  push(chunk: Uint8Array): Span[] {
    this.#size += chunk.length;
    const due = this.#size >= this.#scanAtSize;
    this.#chunks.push(due ? chunk : new Uint8Array(chunk));
    return due ? this.#scan(false) : [];
  }

  /** The games that the end of the input completes. */
  finish(): Span[] {
    return this.#scan(true);
  }

  #scan(complete: boolean): Span[] {
    const bytes = concat(this.#chunks, this.#room);
    const spans: Span[] = [];
    let start = this.#discarding ? this.#discard(bytes, this.#passed, complete) : this.#passed;
    const lexer = new Lexer(bytes, start, bytes.length, complete);
    let atTag = false;
    while (!this.#discarding && start < bytes.length) {
      // Mostly the last game ended when this one's first tag was read, which need not be done twice.
      if (!atTag) lexer.position = start;
      const first: Token = atTag ? Token.Tag : findGame(lexer);
      const gameStart = lexer.start;
      const end = first === Token.End ? bytes.length : skipGame(lexer, first);
      const settled = complete || startsGameForSure(lexer);
      atTag = settled && bytes[lexer.start] === OPEN_BRACKET;
      if ((settled ? end : bytes.length) - start > MAX_GAME_BYTES) {
        const from = first === Token.End ? start : gameStart;
        spans.push(this.#span(bytes, start, from, Math.min(from + EXCERPT, end), true));
        start = settled
          ? this.#pass(bytes, start, end)
          : this.#discard(bytes, start, false, bytes.length - EXCERPT);
      } else if (settled) {
        if (first !== Token.End) spans.push(this.#span(bytes, start, gameStart, end, false));
        start = this.#pass(bytes, start, end);
      } else break;
    }
    this.#passed = Math.min(start, LOOKBEHIND);
    // A copy, so that the games' bytes can be handed on to another thread.
    this.#chunks = [
      spans.length > 0 ? bytes.slice(start - this.#passed) : bytes.subarray(start - this.#passed),
    ];
    this.#size = bytes.length - start;
    this.#scanAtSize = this.#size <= EAGER_SIZE ? 0 : Math.min(2 * this.#size, MAX_GAME_BYTES + 1);
    return spans;
  }

  #span(
    bytes: Uint8Array,
    start: number,
    gameStart: number,
    end: number,
    oversized: boolean,
  ): Span {
    const [offset, line] = [this.#offset, this.#line];
    return { bytes, start, gameStart, end, index: this.#index++, offset, line, oversized };
  }

  #pass(bytes: Uint8Array, start: number, end: number): number {
    this.#offset += end - start;
    this.#line += countLines(bytes, start, end);
    return end;
  }

  /** Drops the rest of an oversized game, up to the start of the next. */
  #discard(bytes: Uint8Array, start: number, complete: boolean, from = start): number {
    const next = nextGameStart(bytes, from);
    this.#discarding = next === undefined;
    const kept = complete ? 0 : EXCERPT;
    return this.#pass(bytes, start, next ?? Math.max(start, bytes.length - kept));
  }
}

/** Whether no further input could change that the lexer's last token starts a game. */
function startsGameForSure({ bytes, start, position, end }: Lexer): boolean {
  if (start === end) return false;
  // Whether a line is moves or a title depends on what follows it.
  return bytes[start] === OPEN_BRACKET ? position < end : end - start > EAGER_SIZE / 4;
}
