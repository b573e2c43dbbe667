// The listener, through which a replay reports a game as it reads it.

import { tidyComments } from "../../game/comment.ts";
import type { Board } from "../../kernel/wasm.ts";
import type { Position } from "../../rules/position.ts";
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
}

export function emitComment(listener: ReplayListener, text: string): void {
  for (const comment of tidyComments(text)) listener.comment?.(comment);
}

/**
 * Reports the comment that the lexer has just read. It is decoded only if the listener wants it.
 */
export function emitLastComment(listener: ReplayListener, lexer: Lexer): void {
  if (listener.comment) emitComment(listener, lexer.commentText());
}
