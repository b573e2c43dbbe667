// The listener, through which a replay reports a game as it reads it.

import { tidyComments } from "../../game/comment.ts";
import { SEMICOLON } from "../../kernel/ascii.ts";
import type { Board } from "../../kernel/wasm.ts";
import type { Position } from "../../rules/position.ts";
import { LOOKBEHIND, textAfter } from "./bytes.ts";
import type { Lexer } from "./lexer.ts";

/**
 * A listener is called in the order of the game's text. The boards are valid only during a call.
 */
export interface ReplayListener {
  /** Past this many plies, main-line moves are played but not reported, which is faster. */
  readonly horizon?: number;
  begin?(start: Position): void;
  moveNumber?(): void;
  move?(before: Board, move: number, after: Board): void;
  glyph?(code: number): void;
  comment?(text: string): void;
  startVariation?(): void;
  endVariation?(): void;
  /** Hears a `%` line among the tags or the moves. */
  escape?(line: string): void;
  /** Hears the token that closes the moves, as it was written. */
  result?(token: string): void;
}

export function emitComment(listener: ReplayListener, text: string): void {
  for (const comment of tidyComments(text)) listener.comment?.(comment);
}

/**
 * Reports the comment that the lexer has just read. It is decoded only if the listener wants it.
 */
export function emitLastComment(listener: ReplayListener, lexer: Lexer): void {
  if (!listener.comment) return;
  let text = lexer.commentText();
  // A run of `;` lines is one comment, whose line breaks are its author's.
  while (lexer.bytes[lexer.start] === SEMICOLON && isAboveSemicolon(lexer)) {
    lexer.next();
    text += `\n${lexer.commentText()}`;
  }
  emitComment(listener, text);
}

function isAboveSemicolon({ bytes, position, end }: Lexer): boolean {
  return /^(?:\r\n?|\n)[ \t]*;/.test(textAfter(bytes, position, end, LOOKBEHIND));
}
