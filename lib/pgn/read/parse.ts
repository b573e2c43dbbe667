// Reading one game from a string. It needs no decoding, so a thread that only does this starts
// without the detector of code pages, which read.ts brings along.

import { ChessError } from "../../core/error.ts";
import type { Game } from "../../game/game.ts";
import { judgeStrictly } from "../strict.ts";
import { spanToRecord } from "./record.ts";
import { Splitter } from "./splitter.ts";

/**
 * Reads a text that holds one game, with or without tags. For files, to see warnings, and to name a
 * language, there is {@linkcode readPgn}. With `strict`, only the standard's export form is accepted.
 *
 * @example
 * ```ts
 * import { parsePgn } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * const game = parsePgn("1. e4 e5 (1... c5) 2. Nf3 *");
 * assert.deepEqual(game.mainline().map(({ san }) => san), ["e4", "e5", "Nf3"]);
 * ```
 *
 * @throws {ChessError} if the game is rejected, or there is not exactly one
 */
export function parsePgn(text: string, options: { readonly strict?: boolean } = {}): Game {
  const splitter = new Splitter();
  const spans = [...splitter.push(new TextEncoder().encode(text)), ...splitter.finish()];
  if (spans.length !== 1) {
    throw new ChessError("invalid-pgn", `expected one game, and found ${spans.length}`);
  }
  const { game, error } = spanToRecord(spans[0], options.strict ? judgeStrictly : undefined).read();
  if (error) throw error;
  return game;
}
