// The way in to reading PGN. The splitter cuts a source into spans, one for each game, and a record
// wraps a span. A record's moves are read only on request, by a replay (replay.ts).

import type { Language } from "../../rules/languages.ts";
import { type PgnSource, textChunks, withLanguage } from "../source.ts";
import { judgeStrictly } from "../strict.ts";
import { type PgnRecord, spanToRecord } from "./record.ts";
import { replaySpan } from "./replay.ts";
import type { GameSpan } from "./span.ts";
import { Splitter } from "./splitter.ts";

/**
 * Yields the games that each chunk of a source completes. With `reusesBuffer`, their bytes are
 * valid only until the next are asked for. `Splitter` describes `checksGames`.
 */
export async function* readSpans(
  source: PgnSource,
  reusesBuffer = false,
  checksGames = false,
): AsyncGenerator<GameSpan[]> {
  const text = textChunks(source);
  const splitter = new Splitter(reusesBuffer, text.language, checksGames);
  try {
    for await (const chunk of text) yield splitter.push(chunk);
  } catch (error) {
    // The input broke off. Of the last game, only its result shows that it is whole.
    const spans = splitter.finish();
    const last = spans.pop();
    const end = last && replaySpan(last).closedAt;
    yield end ? [...spans, { ...last, end }] : spans;
    throw error;
  }
  yield splitter.finish();
}

/**
 * Reads PGN of any size, a game at a time. A bad game is a value like any other, and reading goes
 * on. Leaving the loop early cancels the source. Bytes that are not UTF-8 or UTF-16 are read in
 * `options.encoding`, such as `"windows-1251"`, or else in the code page that fits them best. Piece
 * letters are read in `options.language`, such as `"de"`, or else in the one that makes a game legal.
 * With `options.strict`, a game is rejected unless it is in the standard's export form.
 *
 * @example
 * ```ts
 * import { readPgn } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * for await (const record of readPgn('[White "Anna"]\n\n1. e4 e5 2. Ke3 *')) {
 *   assert.equal(record.tags.White, "Anna");
 *   const { game, error } = record.read();
 *   assert.equal(error?.line, 3);
 *   assert.equal(game.mainline().length, 2);
 * }
 * ```
 */
export async function* readPgn(
  source: PgnSource,
  options: {
    readonly signal?: AbortSignal;
    readonly encoding?: string;
    readonly language?: Language;
    readonly strict?: boolean;
  } = {},
): AsyncGenerator<PgnRecord> {
  const text = textChunks(source, { encoding: options.encoding });
  for await (const spans of readSpans(withLanguage(text, options.language))) {
    options.signal?.throwIfAborted();
    for (const span of spans) {
      yield spanToRecord(span, options.strict ? judgeStrictly : undefined);
      options.signal?.throwIfAborted();
    }
  }
}
