// The short cut for plain games, which the kernel checks and writes whole. A game is plain if it has
// simple tags, the usual start and one line of moves in SAN, and gives no cause even for a warning.

import type { Result } from "../core/types.ts";
import { reserveBoard, restoreBoard } from "../kernel/memory.ts";
import {
  checkPlainGame,
  plainGameEnd,
  plainGamePlies,
  plainGameResult,
  writePlainGame,
} from "../kernel/text.ts";
import { Position, snapshotOf } from "../rules/position.ts";
import type { ReplayResult } from "./read/replay.ts";
import type { GameSpan } from "./read/span.ts";

/** These are in the order of the kernel's codes. */
const RESULTS: readonly Result[] = ["1-0", "0-1", "1/2-1/2", "*"];

export const initialBoard = reserveBoard();
restoreBoard(initialBoard, snapshotOf(Position.initial()));

function mayBePlain({ oversized, language = "en" }: GameSpan): boolean {
  return !oversized && language === "en";
}

/** Gives what a replay would, or undefined if the game is not plain. */
export function replayPlainSpan(span: GameSpan): ReplayResult | undefined {
  const { bytes, start, end } = span;
  if (!mayBePlain(span) || !checkPlainGame(bytes, start, end, initialBoard)) return undefined;
  return {
    start: Position.initial(),
    diagram: undefined,
    plies: plainGamePlies(),
    result: RESULTS[plainGameResult()],
    closedAt: plainGameEnd(),
    language: "en",
    error: undefined,
    warnings: [],
  };
}

/**
 * Checks a game, and gives what `makePgn` would, in UTF-8 that lasts until the next call. Gives
 * undefined if the game is not plain, or if its tags or notes need mending.
 */
export function writePlainSpan(
  span: GameSpan,
  keepsNotes: boolean,
): { readonly text: Uint8Array; readonly plies: number } | undefined {
  if (!mayBePlain(span)) return undefined;
  const text = writePlainGame(span.bytes, span.start, span.end, initialBoard, keepsNotes);
  return text && { text, plies: plainGamePlies() };
}
