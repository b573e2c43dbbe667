// Cuts a stream of bytes into games, holding no more than one game and one chunk at a time.
// `boundaries.ts` decides where they end. A game that is too large to hold is dropped unread.

import { concat } from "../../core/bytes.ts";
import { OPEN_BRACKET } from "../../kernel/ascii.ts";
import { countLines, splitPlainGames } from "../../kernel/text.ts";
import type { Language } from "../../rules/languages.ts";
import { initialBoard } from "../plain.ts";
import { findGame, findNextGameStart, skipGame } from "./boundaries.ts";
import { LOOKBEHIND } from "./bytes.ts";
import { MAX_GAME_BYTES } from "./faults.ts";
import { Lexer } from "./lexer.ts";
import type { GameSpan } from "./span.ts";
import { Token } from "./tokens.ts";

/** An unfinished game is scanned again with each chunk; past this size, only once it has doubled. */
const EAGER_SCAN_BYTES = 4096;
/** This much is kept of an oversized game's start, for its tags, and of its end, for a cut tag. */
const EXCERPT_BYTES = 4096;
const REUSED_BUFFER_BYTES = 1 << 20;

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
  /** The buffer that every scan reuses, if the caller allows that. */
  #buffer: Uint8Array | undefined;
  readonly #language: Language | undefined;
  readonly #checksGames: boolean;

  /**
   * With `reusesBuffer`, the games' bytes are valid only until the next chunk overwrites them. With
   * `checksGames`, plain games are checked in the same pass, and have their `checkedPlies`.
   */
  constructor(reusesBuffer = false, language?: Language, checksGames = false) {
    this.#checksGames = checksGames && (language ?? "en") === "en";
    this.#language = language;
    if (reusesBuffer) this.#buffer = new Uint8Array(REUSED_BUFFER_BYTES);
  }

  /**
   * Returns the games that this chunk completes. The chunk is copied, so its owner may reuse it.
   */
  push(chunk: Uint8Array): GameSpan[] {
    this.#size += chunk.length;
    const due = this.#size >= this.#scanAtSize;
    this.#chunks.push(due ? chunk : new Uint8Array(chunk));
    return due ? this.#scan(false) : [];
  }

  /** Returns the games that the end of the input completes. */
  finish(): GameSpan[] {
    return this.#scan(true);
  }

  #scan(complete: boolean): GameSpan[] {
    const bytes = concat(this.#chunks, this.#buffer);
    const spans: GameSpan[] = [];
    let start = this.#discarding ? this.#discard(bytes, this.#passed, complete) : this.#passed;
    const lexer = new Lexer(bytes, start, bytes.length, complete);
    let atTag = false;
    while (!this.#discarding && start < bytes.length) {
      const afterPlainGames = this.#takePlainGames(bytes, start, spans);
      atTag &&= afterPlainGames === start;
      start = afterPlainGames;
      // Usually the last game ended at this one's first tag, which need not be read twice.
      if (!atTag) lexer.position = start;
      const first: Token = atTag ? Token.Tag : findGame(lexer);
      const gameStart = lexer.start;
      const end = first === Token.End ? bytes.length : skipGame(lexer, first);
      const settled = complete || startsGameForSure(lexer);
      atTag = settled && bytes[lexer.start] === OPEN_BRACKET;
      if ((settled ? end : bytes.length) - start > MAX_GAME_BYTES) {
        const from = first === Token.End ? start : gameStart;
        spans.push(this.#createSpan(bytes, start, from, Math.min(from + EXCERPT_BYTES, end), true));
        start = settled
          ? this.#advance(bytes, start, end)
          : this.#discard(bytes, start, false, bytes.length - EXCERPT_BYTES);
      } else if (settled) {
        if (first !== Token.End) spans.push(this.#createSpan(bytes, start, gameStart, end, false));
        start = this.#advance(bytes, start, end);
      } else break;
    }
    this.#passed = Math.min(start, LOOKBEHIND);
    // The rest is copied, so that the games' bytes can be handed on to another thread.
    this.#chunks = [
      spans.length > 0 ? bytes.slice(start - this.#passed) : bytes.subarray(start - this.#passed),
    ];
    this.#size = bytes.length - start;
    this.#scanAtSize = this.#size <= EAGER_SCAN_BYTES
      ? 0
      : Math.min(2 * this.#size, MAX_GAME_BYTES + 1);
    return spans;
  }

  /** Adds the games that the kernel can split off by itself, and returns where they end. */
  #takePlainGames(bytes: Uint8Array, start: number, spans: GameSpan[]): number {
    const board = this.#checksGames ? initialBoard : undefined;
    return splitPlainGames(bytes, start, board, (gameStart, end, lines, plies) => {
      spans.push(this.#createSpan(bytes, start, gameStart, end, false, plies));
      this.#offset += end - start;
      this.#line += lines;
      start = end;
    });
  }

  #createSpan(
    bytes: Uint8Array,
    start: number,
    gameStart: number,
    end: number,
    oversized: boolean,
    checkedPlies?: number,
  ): GameSpan {
    return {
      bytes,
      start,
      gameStart,
      end,
      index: this.#index++,
      offset: this.#offset,
      line: this.#line,
      oversized,
      language: this.#language,
      checkedPlies,
    };
  }

  #advance(bytes: Uint8Array, start: number, end: number): number {
    this.#offset += end - start;
    this.#line += countLines(bytes, start, end);
    return end;
  }

  /** Drops the rest of an oversized game, up to the start of the next. */
  #discard(bytes: Uint8Array, start: number, complete: boolean, from = start): number {
    const next = findNextGameStart(bytes, from);
    this.#discarding = next === undefined;
    const kept = complete ? 0 : EXCERPT_BYTES;
    return this.#advance(bytes, start, next ?? Math.max(start, bytes.length - kept));
  }
}

/** Whether no further input could change that the lexer's last token starts a game. */
function startsGameForSure({ bytes, start, position, end }: Lexer): boolean {
  if (start === end) return false;
  // Whether a line is moves or a title depends on what follows it.
  return bytes[start] === OPEN_BRACKET ? position < end : end - start > EAGER_SCAN_BYTES / 4;
}
