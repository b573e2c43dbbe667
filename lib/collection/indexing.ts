// What a database keeps of each game in a batch. It is plain data, so any thread can work it out.

import { nameKey, searchable } from "../core/search_key.ts";
import type { Result } from "../core/types.ts";
import type { Tags } from "../game/tags.ts";
import { NULL_MOVE } from "../kernel/codes.ts";
import { shortKeyOf } from "../kernel/memory.ts";
import type { Board } from "../kernel/wasm.ts";
import { readGame } from "../pgn/read/record.ts";
import { type ReplayResult, replaySpan } from "../pgn/read/replay.ts";
import { type GameBatch, type GameSpan, unpackBatch } from "../pgn/read/span.ts";
import { readTags } from "../pgn/read/tags.ts";
import { makePgn } from "../pgn/write.ts";
import { loadBoard } from "../rules/position.ts";
import { collectFaults, type Fault } from "./batch.ts";
import { tagsToDay } from "./filter.ts";
import { Fingerprint } from "./fingerprint.ts";
import { mergeNotes } from "./merge.ts";

/** A game's text, as it was read. */
export interface GameText {
  readonly pgn: Uint8Array;
  /** How many of its bytes stand above the first tag or move. */
  readonly lead: number;
}

export interface IndexedGame extends GameText, MainlineKeys {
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

export function gameTextToSpan({ pgn, lead }: GameText): GameSpan {
  const place = { index: 0, offset: 0, line: 1, oversized: false };
  return { bytes: pgn, start: 0, gameStart: lead, end: pgn.length, ...place };
}

function indexGame(
  span: GameSpan,
  { replay: verdict, mainline: visits, fingerprint }: MainlineIndex,
): IndexedGame {
  const tags = readTags(span);
  const { result = "*" } = verdict;
  fingerprint.addText(`${result}|${rosterKey(tags)}`);
  return {
    pgn: span.bytes.slice(span.start, span.end),
    lead: span.gameStart - span.start,
    keys: visits.keys,
    moves: visits.moves,
    fingerprint: fingerprint.short,
    white: tags.White ?? "?",
    black: tags.Black ?? "?",
    day: tagsToDay(tags) || 0,
    result,
  };
}

export function indexBatch(batch: GameBatch): IndexedBatch {
  const spans = unpackBatch(batch);
  const indexed: IndexedBatch = { read: spans.length, games: [], faults: [] };
  for (const span of spans) {
    const itinerary = indexMainline(span);
    if (collectFaults(span, itinerary.replay, false, indexed.faults)) {
      indexed.games.push(indexGame(span, itinerary));
    }
  }
  return indexed;
}

// The positions of a game's main line, each once, with the move first played there.

export interface MainlineKeys {
  /** The positions' short keys, in the game's order. */
  readonly keys: Float64Array;
  /** The move from each. Where the game ends or passes, it is `NULL_MOVE`. */
  readonly moves: Uint16Array;
}

export interface MainlineIndex {
  readonly replay: ReplayResult;
  readonly mainline: MainlineKeys;
  /** Of the start and the whole main line. */
  readonly fingerprint: Fingerprint;
  /** The ply at which each position first stood, by its short key. */
  readonly plies: ReadonlyMap<number, number>;
}

export function indexMainline(span: GameSpan): MainlineIndex {
  const fingerprint = new Fingerprint();
  const plies = new Map<number, number>();
  const line: number[] = [];
  let depth = 0;

  function visit(board: Board): void {
    const key = shortKeyOf(board);
    if (!plies.has(key)) plies.set(key, line.length);
    fingerprint.addBoard(board);
  }
  const verdict = replaySpan(span, {
    begin: (start) => visit(loadBoard(start)),
    move(_before, move, after): void {
      if (depth > 0) return;
      line.push(move);
      visit(after);
    },
    startVariation: () => depth++,
    endVariation: () => depth--,
  });
  return { replay: verdict, mainline: packMainline(plies, line), fingerprint, plies };
}

function packMainline(plies: ReadonlyMap<number, number>, line: readonly number[]): MainlineKeys {
  const visits = { keys: new Float64Array(plies.size), moves: new Uint16Array(plies.size) };
  let index = 0;
  plies.forEach((ply, key) => {
    visits.keys[index] = key;
    visits.moves[index++] = ply < line.length ? line[ply] : NULL_MOVE;
  });
  return visits;
}

// When two games with the same moves are one game, and what a second copy adds to the first.

/** Tags that tell apart games which agree in the roster. A copy may lack them, but not differ. */
const OCCASION_TAGS = [
  "UTCDate",
  "UTCTime",
  "Time",
  "StartTime",
  "EndTime",
  "GameStartTime",
  "Link",
  "GameId",
  "Board",
  "ChapterName",
  "ChapterURL",
];

/** Who played, where and when, whatever the case, accents, punctuation and order of names. */
export function rosterKey(tags: Tags): string {
  const { Event = "", Site = "", Date = "", Round = "", White = "", Black = "" } = tags;
  const names = [White, Black].map(nameKey);
  return [...[Event, Site, Date, Round].map(searchable), ...names].join("|");
}

/** Whether games with the same main line, result and roster were also played on one occasion. */
export function isSameOccasion(one: GameSpan, other: GameSpan): boolean {
  const both = [readTags(one), readTags(other)];
  return OCCASION_TAGS.every((name) => {
    const [first, second] = both.map((tags) => searchable(tags[name] ?? ""));
    return first === second || first === "" || second === "";
  });
}

function hasNotes(span: GameSpan): boolean {
  let found = false;
  const note = (): void => void (found = true);
  replaySpan(span, { comment: note, glyph: note, startVariation: note });
  return found;
}

/** The game with a copy's comments, glyphs and variations as well, unless it has them all. */
export function mergeCopyNotes(kept: GameSpan, copy: GameSpan): string | undefined {
  if (!hasNotes(copy)) return undefined;
  const [game, other] = [kept, copy]
    .map((span) => readGame(span, { comments: true, variations: true }).game);
  const [own, joined] = [game, other].map((source) => makePgn(mergeNotes(game, source)));
  return joined === own ? undefined : joined;
}
