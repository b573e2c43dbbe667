// Edits the games in the UTF-8 of a file, in the file's own kind of line break.

import { concat } from "../../core/bytes.ts";
import { ChessError } from "../../core/error.ts";
import { decodeText } from "../../core/text.ts";
import type { Game } from "../../game/game.ts";
import { CARRIAGE_RETURN, LINE_FEED, SPACE } from "../../kernel/ascii.ts";
import { lineEnd } from "../read/bytes.ts";
import { type PgnRecord, recordToSpan } from "../read/record.ts";
import { makePgn } from "../write.ts";
import { isLocked, trimToGame } from "./editable.ts";

/** A game that replaces one of the file's records or, without a record, is added at the end. */
interface GameSplice {
  readonly game: Game;
  readonly record?: PgnRecord;
}

const encoder = new TextEncoder();

function detectLineBreak(bytes: Uint8Array): string | undefined {
  const at = lineEnd(bytes, 0, bytes.length);
  if (bytes[at] === CARRIAGE_RETURN) return bytes[at + 1] === LINE_FEED ? "\r\n" : "\r";
  return at < bytes.length ? "\n" : undefined;
}

/** Encodes a text with the line break of the first of the `models` that has one. */
function encodeLike(text: string, ...models: readonly Uint8Array[]): Uint8Array {
  return encoder.encode(text.replaceAll("\n", models.map(detectLineBreak).find(Boolean) ?? "\n"));
}

/** Returns the line breaks that the file needs in order to end in a blank line. */
function missingBlankLine(text: Uint8Array): string {
  const tail = decodeText(text.subarray(-4)).replace(/\r\n?/g, "\n");
  if (tail === "" || tail === "\ufeff" || tail.endsWith("\n\n")) return "";
  return tail.endsWith("\n") ? "\n" : "\n\n";
}

/** Returns the text with these games in it, and every other byte as it was. */
export function spliceGames(text: Uint8Array, games: readonly GameSplice[]): Uint8Array {
  const pieces: Uint8Array[] = [];
  let passed = 0;
  const replacing = games.filter(({ record }) => record);
  for (const { game, record } of replacing.sort((a, b) => a.record!.index - b.record!.index)) {
    if (isLocked(record!)) {
      throw new ChessError("invalid-pgn", `game ${record!.index + 1} cannot be read or replaced`);
    }
    const { bytes, start, end, offset } = trimToGame(record!);
    const written = encodeLike(makePgn(game).trimEnd(), bytes.subarray(start, end), text);
    pieces.push(text.subarray(passed, offset), written);
    passed = offset + end - start;
  }
  const added = games.flatMap(({ game, record }) => record ? [] : makePgn(game)).join("");
  const tail = encodeLike(added && missingBlankLine(text) + added, text);
  return concat([...pieces, text.subarray(passed), tail]);
}

/** Returns the text without one of its games, and without the white space after that game. */
export function removeGame(text: Uint8Array, record: PgnRecord): Uint8Array {
  const { start, end, offset } = trimToGame(record);
  let after = offset + end - start;
  while (text[after] <= SPACE) after++;
  return concat([text.subarray(0, offset), text.subarray(after)]);
}

const BYTE_ORDER_MARK = encoder.encode("\ufeff");

/**
 * Returns the text with one game at another index. What stands above a game, as its title, goes
 * with it.
 */
export function moveGame(
  text: Uint8Array,
  records: readonly PgnRecord[],
  from: number,
  to: number,
): Uint8Array {
  const head = BYTE_ORDER_MARK.every((byte, at) => text[at] === byte) ? BYTE_ORDER_MARK.length : 0;
  function startOf(index: number): number {
    if (index === 0) return head;
    let at = records[index] ? recordToSpan(records[index]).offset : text.length;
    while (text[at] <= SPACE) at++;
    return at;
  }
  const cuts = from < to ? [from, from + 1, to + 1] : [to, from, from + 1];
  const [start, middle, end] = cuts.map(startOf);
  const swapped = [text.subarray(middle, end), text.subarray(start, middle)]
    .flatMap((games) => [games, encodeLike(missingBlankLine(games), text)]);
  return concat([text.subarray(0, start), ...swapped, text.subarray(end)]);
}
