// A game of a file, read so that it can be written back in its place with nothing lost.

import type { ChessError } from "../../core/error.ts";
import { decodeText } from "../../core/text.ts";
import type { Game } from "../../game/game.ts";
import { CARRIAGE_RETURN, LINE_FEED } from "../../kernel/ascii.ts";
import { lineEnd } from "../read/bytes.ts";
import { needsLanguage } from "../read/language.ts";
import { type PgnGame, type PgnRecord, readGame, recordToSpan } from "../read/record.ts";
import { replaySpan } from "../read/replay.ts";
import type { GameSpan } from "../read/span.ts";
import { trimSpan } from "./surroundings.ts";

interface EditableGame extends PgnGame {
  readonly isLocked: boolean;
}

const LONG_GAME_BYTES = 1 << 14;
/** This is more than a large window shows. */
const PREVIEW_BYTES = 1 << 12;

/** Narrows a record's span to the game, without the titles, remarks and blank lines around it. */
export function trimToGame(record: PgnRecord): GameSpan {
  return trimSpan(recordToSpan(record));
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
  return [faulty.slice(column! - 1), ...rest].join("\n");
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
 * Whether so little of a game can be read that nothing may be written in its place. It builds no
 * tree.
 */
export function isLocked(record: PgnRecord): boolean {
  const { error, start } = replaySpan(trimToGame(record));
  return error !== undefined && (error.code === "limit-exceeded" || needsLanguage(error) || !start);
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
  if (isLocked(record)) return { ...read, isLocked: true };
  return { ...read, game: withLastComment(game, textFromError(error, span)), isLocked: false };
}
