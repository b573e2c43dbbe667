// One pass through a game, part by part: the text above it, its tags, its moves and the text below.

import { ChessError, quote } from "../core/error.ts";
import type { Result } from "../core/types.ts";
import { knownValue, parseResult } from "../game/tags.ts";
import type { Position } from "../rules/position.ts";
import { Faults } from "./faults.ts";
import { Lexer } from "./lexer.ts";
import { MAX_GAME_BYTES } from "./limits.ts";
import type { Listener } from "./listener.ts";
import { MovetextPlayer } from "./movetext.ts";
import { readOutside } from "./outside.ts";
import type { Span } from "./span.ts";
import { readHeader, startIn } from "./tag_section.ts";
import { Token } from "./token.ts";

/** How a replay went. */
export interface Verdict {
  /** Unknown if the tags name another variant or a bad position. */
  readonly start: Position | undefined;
  /** The legal moves of the main line. */
  readonly plies: number;
  /** What the Result tag says or, if it does not know, the token that closes the movetext. */
  readonly result: Result | undefined;
  /** Where that token ends, if there is one. */
  readonly closedAt: number | undefined;
  /** Why the game is rejected. */
  readonly error: ChessError | undefined;
  readonly warnings: readonly ChessError[];
}

const NOBODY: Listener = {};

/** With no listener, it only checks the game. */
export function replay(span: Span, listener: Listener = NOBODY): Verdict {
  const lexer = new Lexer(span.bytes, span.start, span.end);
  const faults = new Faults(span);
  const player = new MovetextPlayer(lexer, listener, faults);
  let start: Position | undefined;
  let result: Result | undefined;
  let closedAt: number | undefined;
  let error: ChessError | undefined;
  try {
    if (span.oversized) {
      throw faults.pastLimit(`is larger than ${MAX_GAME_BYTES >> 20} MiB`, span.gameStart);
    }
    const first = readOutside(lexer, span.gameStart, listener, faults);
    if (first === Token.MoveNumber) requireFirstNumber(lexer, faults);
    const header = readHeader(lexer, first, listener);
    result = taggedResult(header.result, span, faults);
    start = startIn(header, faults);
    const closing = player.play(start, header);
    if (closing) {
      closedAt = lexer.position;
      result = reconcile(result, closing, span, faults);
    }
    readOutside(lexer, span.end, listener, faults);
  } catch (thrown) {
    if (!(thrown instanceof ChessError)) throw thrown;
    error = thrown;
  }
  return { start, plies: player.plies, result, closedAt, error, warnings: faults.warnings };
}

/** Moves without tags can only be played from the usual start. */
function requireFirstNumber(lexer: Lexer, faults: Faults): void {
  const number = parseInt(lexer.text());
  if (number <= 1) return;
  throw faults.error(`the moves begin at number ${number}, with no FEN tag`, lexer.start);
}

/** PGN has no result for a forfeit, so a tag such as `0-0` or `+/-` cannot be written back. */
function taggedResult(tag: string | undefined, span: Span, faults: Faults): Result | undefined {
  const result = parseResult(tag ?? "");
  if (!result && knownValue(tag)) {
    faults.warn(
      `ignored the Result tag ${quote(tag!)}: it is not 1-0, 0-1, 1/2-1/2 or *`,
      span.gameStart,
    );
  }
  return result;
}

function reconcile(tag: Result | undefined, closing: Result, span: Span, faults: Faults): Result {
  if (!tag || tag === "*") return closing;
  if (closing !== tag && closing !== "*") {
    const message = `the Result tag says ${tag} and the moves end in ${closing}; the tag is kept`;
    faults.warn(message, span.gameStart);
  }
  return tag;
}
