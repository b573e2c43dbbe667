// What a database keeps of each game in a batch. It is plain data, so any thread can work it out.

import type { Result } from "../core/types.ts";
import { type Batch, spansIn } from "../pgn/batch.ts";
import type { Span } from "../pgn/span.ts";
import { readTags } from "../pgn/tag_section.ts";
import { rosterOf } from "./copies.ts";
import { dayOf } from "./criteria.ts";
import { type Fault, noteFaults } from "./job.ts";
import { type Itinerary, itineraryOf, type Visits } from "./visits.ts";

/** A game's text, as it was read. */
export interface GameText {
  readonly pgn: Uint8Array;
  /** How many of its bytes stand above the first tag or move. */
  readonly lead: number;
}

export interface IndexedGame extends GameText, Visits {
  /** The same for games with the same start, main line, result and roster. */
  readonly fingerprint: number;
  readonly white: string;
  readonly black: string;
  /** YYYYMMDD, or 0. */
  readonly day: number;
  readonly result: Result;
}

export interface IndexedBatch {
  /** All the batch's games. */
  readonly read: number;
  /** The sound ones. */
  readonly games: IndexedGame[];
  readonly faults: Fault[];
}

export function spanOfText({ pgn, lead }: GameText): Span {
  const place = { index: 0, offset: 0, line: 1, oversized: false };
  return { bytes: pgn, start: 0, gameStart: lead, end: pgn.length, ...place };
}

function indexGame(span: Span, { verdict, visits, fingerprint }: Itinerary): IndexedGame {
  const tags = readTags(span);
  const { result = "*" } = verdict;
  fingerprint.addText(`${result}|${rosterOf(tags)}`);
  return {
    pgn: span.bytes.slice(span.start, span.end),
    lead: span.gameStart - span.start,
    keys: visits.keys,
    moves: visits.moves,
    fingerprint: fingerprint.short,
    white: tags.White ?? "?",
    black: tags.Black ?? "?",
    day: dayOf(tags) || 0,
    result,
  };
}

export function indexBatch(batch: Batch): IndexedBatch {
  const spans = spansIn(batch);
  const indexed: IndexedBatch = { read: spans.length, games: [], faults: [] };
  for (const span of spans) {
    const itinerary = itineraryOf(span);
    if (noteFaults(span, itinerary.verdict, false, indexed.faults)) {
      indexed.games.push(indexGame(span, itinerary));
    }
  }
  return indexed;
}
