// Where a game's own text begins and ends, and the titles, remarks and `%` lines around it.

import { decodeText } from "../../core/text.ts";
import { OPEN_BRACKET, SPACE } from "../../kernel/ascii.ts";
import { lineEnd } from "../read/bytes.ts";
import { Lexer } from "../read/lexer.ts";
import { replaySpan } from "../read/replay.ts";
import { type GameSpan, lineAt } from "../read/span.ts";
import { Token } from "../read/tokens.ts";

/** Without tags, the comments above the first move open the game. */
function findOwnStart({ bytes, start, gameStart }: GameSpan): number {
  if (bytes[gameStart] === OPEN_BRACKET) return gameStart;
  const lexer = new Lexer(bytes, start, gameStart);
  let first: number | undefined;
  for (let token = lexer.next(); token !== Token.End; token = lexer.next()) {
    first = token === Token.Comment ? first ?? lexer.start : undefined;
  }
  return first ?? gameStart;
}

/** Returns where the result that closes the moves ends. Only an odd one takes a replay to find. */
function findResultEnd(span: GameSpan): number | undefined {
  const lexer = new Lexer(span.bytes, span.gameStart, span.end);
  let depth = 0;
  for (let token = lexer.next(); token !== Token.End; token = lexer.next()) {
    if (token === Token.StartVariation) depth++;
    else if (token === Token.EndVariation) depth = Math.max(0, depth - 1);
    else if (token === Token.Result && depth === 0) return lexer.position;
    lexer.skipMoves();
  }
  return replaySpan(span).closedAt;
}

/** A comment on the result's line closes the game. */
function findOwnEnd(span: GameSpan, resultEnd: number): number {
  const { bytes } = span;
  let end = resultEnd;
  const lexer = new Lexer(bytes, end, span.end);
  while (lexer.next() === Token.Comment && lexer.start < lineEnd(bytes, end, lexer.start + 1)) {
    end = lexer.position;
  }
  while (end > span.gameStart && bytes[end - 1] <= SPACE) end--;
  return end;
}

/** Narrows a span to its game. A caller that has replayed the game knows where its result ends. */
export function trimSpan(span: GameSpan, resultEnd = findResultEnd(span) ?? span.end): GameSpan {
  const start = findOwnStart(span);
  const offset = span.offset + start - span.start;
  return { ...span, start, end: findOwnEnd(span, resultEnd), offset, line: lineAt(span, start) };
}

/** Byte order marks, padding and DOS's end-of-file mark are nobody's words. */
// deno-lint-ignore no-control-regex
const FILE_MARKS = /[\0\x1a\ufeff]/g;

/** Decodes text that stands outside a game, with LF for every line break. */
export function decodeOutside(bytes: Uint8Array, start: number, end: number): string {
  return decodeText(bytes, start, end).replace(FILE_MARKS, "").replace(/\r\n?/g, "\n");
}

/** The text above and below a game, ready to be joined to it. Either may be empty. */
export interface Surroundings {
  readonly above: string;
  readonly below: string;
}

/** `own` is the span as `trimSpan` narrows it. */
export function readSurroundings(span: GameSpan, own: GameSpan = trimSpan(span)): Surroundings {
  const above = decodeOutside(span.bytes, span.start, own.start);
  const title = above.trimEnd().replace(/^\s*\n/, "");
  const hasBlankLine = /\n\s*\n/.test(above.slice(above.trimEnd().length));
  return {
    above: title && `${title}\n${hasBlankLine ? "\n" : ""}`,
    below: decodeOutside(span.bytes, own.end, span.end).trimEnd().replace(/^\s*\n\s*\n/, "\n\n"),
  };
}

/** Puts a game's new text, which ends in a blank line, between what stood around the old. */
export function surround(pgn: string, { above, below }: Surroundings): string {
  return below ? `${above}${pgn.trimEnd()}${below}\n\n` : above + pgn;
}
