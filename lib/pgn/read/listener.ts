// What a replay tells of a game as it goes.

import { tidyComments } from "../../game/comment.ts";
import type { Board } from "../../kernel/wasm.ts";
import type { Position } from "../../rules/position.ts";
import type { Lexer } from "./lexer.ts";

/** Hears a game in the order of its text. The boards are valid only during the call. */
export interface ReplayListener {
  /** Past so many plies, the moves of the main line are played but not told, which is faster. */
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

/** Tells the comment that the lexer has just read. It is decoded only if someone listens. */
export function emitLastComment(listener: ReplayListener, lexer: Lexer): void {
  if (listener.comment) emitComment(listener, lexer.commentText());
}
