// A game of a file, read so that it can be written back in its place with nothing lost.

import type { ChessError } from "../../core/error.ts";
import { decodeText } from "../../core/text.ts";
import type { Game } from "../../game/game.ts";
import { CARRIAGE_RETURN, LINE_FEED, OPEN_BRACKET, SPACE } from "../../kernel/ascii.ts";
import { lineEnd } from "../read/bytes.ts";
import { Lexer } from "../read/lexer.ts";
import { type PgnGame, type PgnRecord, readGame, recordToSpan } from "../read/record.ts";
import { replaySpan } from "../read/replay.ts";
import { type GameSpan, lineAt } from "../read/span.ts";
import { Token } from "../read/tokens.ts";

interface EditableGame extends PgnGame {
  /** Whether so little of the game can be read that nothing may be written in its place. */
  readonly isLocked: boolean;
}

const LONG_GAME_BYTES = 1 << 14;
/** This is more than a large window shows. */
const PREVIEW_BYTES = 1 << 12;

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

/** Returns where the result that closes the moves ends, if there is one. It plays no move. */
function findResultEnd({ bytes, gameStart, end }: GameSpan): number | undefined {
  const lexer = new Lexer(bytes, gameStart, end);
  let depth = 0;
  for (let token = lexer.next(); token !== Token.End; token = lexer.next()) {
    if (token === Token.StartVariation) depth++;
    else if (token === Token.EndVariation) depth = Math.max(0, depth - 1);
    else if (token === Token.Result && depth === 0) return lexer.position;
    lexer.skipMoves();
  }
}

/** A comment that follows the result closes the game. */
function findOwnEnd(span: GameSpan): number {
  const { bytes } = span;
  let end = findResultEnd(span) ?? span.end;
  const lexer = new Lexer(bytes, end, span.end);
  while (lexer.next() === Token.Comment && lexer.start < lineEnd(bytes, end, span.end)) {
    end = lexer.position;
  }
  while (end > span.gameStart && bytes[end - 1] <= SPACE) end--;
  return end;
}

/** Narrows a record's span to the game, without the titles, remarks and blank lines around it. */
export function trimToGame(record: PgnRecord): GameSpan {
  const span = recordToSpan(record);
  const start = findOwnStart(span);
  const offset = span.offset + start - span.start;
  return { ...span, start, end: findOwnEnd(span), offset, line: lineAt(span, start) };
}

/** Returns a text that identifies a game, wherever it stands and however its lines are broken. */
export function identityText(record: PgnRecord): string {
  const { bytes, start, end } = trimToGame(record);
  return decodeText(bytes, start, end).replace(/\s+/g, " ");
}

/** Returns the text from an error to the end of the game. */
function textFromError(
  { line, column }: ChessError,
  { bytes, start, end, line: first }: GameSpan,
): string {
  const rows: string[] = [];
  for (let at = start, stop; at < end; at = stop + 1) {
    stop = lineEnd(bytes, at, end);
    rows.push(decodeText(bytes, at, stop));
    if (bytes[stop] === CARRIAGE_RETURN && bytes[stop + 1] === LINE_FEED) stop++;
  }
  const [faulty = "", ...rest] = rows.slice(line! - first);
  return [faulty.slice(column! - 1), ...rest].join(" ");
}

function withLastComment(game: Game, text: string): Game {
  const comments = [...(game.node ?? game.root).comments, text.replace(/[{}]/g, " ")];
  return game.withNotes({ comments });
}

/** Reads the start of a long game, to show it at once. Returns undefined when the game is short. */
export function readPreview(record: PgnRecord): Game | undefined {
  const span = recordToSpan(record);
  if (span.end - span.gameStart < LONG_GAME_BYTES) return undefined;
  return readGame({ ...span, start: span.gameStart, end: span.gameStart + PREVIEW_BYTES })
    .game;
}

/**
 * Reads a game, and keeps the rest of a bad main line as a comment, as the reader does for a
 * variation.
 */
export function readEditable(record: PgnRecord): EditableGame {
  const span = trimToGame(record);
  const read = readGame(span);
  const { game, error } = read;
  if (!error) return { ...read, isLocked: false };
  if (error.code === "limit-exceeded" || !replaySpan(span).start) {
    return { ...read, isLocked: true };
  }
  return { ...read, game: withLastComment(game, textFromError(error, span)), isLocked: false };
}

/** Returns the text around a game, less its comments, which are read as part of the game. */
function strayText(bytes: Uint8Array, start: number, end: number): string {
  const lexer = new Lexer(bytes, start, end);
  let text = "";
  for (let token = lexer.next(); token !== Token.End; token = lexer.next()) {
    if (token === Token.Comment) {
      text += decodeText(bytes, start, lexer.start);
      start = lexer.position;
    } else if (token !== Token.OpenComment) lexer.takeLine();
  }
  const lines = (text + decodeText(bytes, start, end)).trim().replace(/\r\n?/g, "\n");
  return lines && `${lines}\n\n`;
}

/** Puts a game's new text between the titles and `%` lines that stood around the old. */
export function withSurroundingText(record: PgnRecord, pgn: string): string {
  const [{ bytes, start, end }, own] = [recordToSpan(record), trimToGame(record)];
  return strayText(bytes, start, own.start) + pgn + strayText(bytes, own.end, end);
}
