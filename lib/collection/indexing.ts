// What a database keeps of each game: its text, the keys of its main line, and a fingerprint by
// which copies of it are found. All of that is plain data, so any thread can index a batch.
// Two games with one fingerprint are the same game if `isSameOccasion` holds for them.

import { concat } from "../core/bytes.ts";
import type { Fault } from "../core/fault.ts";
import { decodeText } from "../core/text.ts";
import type { Tags } from "../game/tags.ts";
import { NULL_MOVE } from "../kernel/codes.ts";
import { shortKeyOf } from "../kernel/memory.ts";
import type { Board } from "../kernel/wasm.ts";
import { spanToEnglish } from "../pgn/read/english.ts";
import { type ReplayResult, replaySpan } from "../pgn/read/replay.ts";
import { type GameBatch, type GameSpan, unpackBatch } from "../pgn/read/span.ts";
import { readTags, withTrustedCastling } from "../pgn/read/tags.ts";
import { loadBoard } from "../rules/position.ts";
import { type GameFacts, readFacts } from "./facts.ts";
import { collectFaults } from "./faults.ts";
import { Fingerprint } from "./fingerprint.ts";
import { tagsToRoster } from "./occasions.ts";

/** A game's text, as it was read. */
export interface GameText {
  readonly pgn: Uint8Array;
  /** How many of those bytes stand above the first tag or move. */
  readonly lead: number;
}

/** Each position of a main line once, with the move that was first played there. */
export interface MainlineKeys {
  /** The positions' short keys, in the game's order. */
  readonly keys: Float64Array;
  /** The move from each position, or `NULL_MOVE` where the game ends or passes. */
  readonly moves: Uint16Array;
}

interface MainlineIndex {
  readonly replay: ReplayResult;
  readonly mainline: MainlineKeys;
  /** The fingerprint of the start and the whole main line. */
  readonly fingerprint: Fingerprint;
  /** The ply at which each position first stood, by its short key. */
  readonly plies: ReadonlyMap<number, number>;
}

export interface IndexedGame extends GameText, MainlineKeys, GameFacts {
  /** Games with the same start, main line, result and roster have the same fingerprint. */
  readonly fingerprint: number;
}

export interface IndexedBatch {
  /** How many games the batch has. */
  readonly read: number;
  /** The games that were not rejected. */
  readonly games: IndexedGame[];
  readonly faults: Fault[];
}

/** A stored game is taken at its word, so that it reads as it did when it was indexed. */
export function gameTextToSpan({ pgn, lead }: GameText): GameSpan {
  const reading = { language: "en", trustsCastling: true } as const;
  const origin = { index: 0, offset: 0, line: 1, oversized: false };
  return { bytes: pgn, start: 0, gameStart: lead, end: pgn.length, ...origin, ...reading };
}

/** Settles what the reader had to decide: the piece letters, and castling rights that are stale. */
function spanToGameText(
  span: GameSpan,
  { start, language }: ReplayResult,
  { FEN }: Tags,
): GameText {
  const english = spanToEnglish(span, language);
  const pgn = english.bytes.slice(english.start, english.end);
  const lead = english.gameStart - english.start;
  if (!start || withTrustedCastling(start, FEN) === start) return { pgn, lead };
  const game = decodeText(pgn, lead, pgn.length).replaceAll(FEN!, start.toFen());
  return { pgn: concat([pgn.subarray(0, lead), new TextEncoder().encode(game)]), lead };
}

export function indexBatch(batch: GameBatch): IndexedBatch {
  const spans = unpackBatch(batch);
  const indexed: IndexedBatch = { read: spans.length, games: [], faults: [] };
  for (const span of spans) {
    const index = indexMainline(span);
    if (collectFaults(span, index.replay, false, indexed.faults)) {
      indexed.games.push(indexGame(span, index));
    }
  }
  return indexed;
}

function indexGame(span: GameSpan, { replay, mainline, fingerprint }: MainlineIndex): IndexedGame {
  const tags = readTags(span);
  const { result = "*" } = replay;
  fingerprint.addText(`${result}|${tagsToRoster(tags).join("|")}`);
  const { pgn, lead } = spanToGameText(span, replay, tags);
  const { keys, moves } = mainline;
  return Object.assign(
    readFacts(span, tags, result),
    { pgn, lead, keys, moves, fingerprint: fingerprint.short },
  );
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
  const replay = replaySpan(span, {
    begin: (start) => visit(loadBoard(start)),
    move(_before, move, after): void {
      if (depth > 0) return;
      line.push(move);
      visit(after);
    },
    startVariation: () => depth++,
    endVariation: () => depth--,
  });
  if (replay.diagram) {
    fingerprint.addText(replay.diagram);
    plies.clear();
  }
  return { replay, mainline: packMainline(plies, line), fingerprint, plies };
}

function packMainline(plies: ReadonlyMap<number, number>, line: readonly number[]): MainlineKeys {
  const mainline = { keys: new Float64Array(plies.size), moves: new Uint16Array(plies.size) };
  let index = 0;
  plies.forEach((ply, key) => {
    mainline.keys[index] = key;
    mainline.moves[index++] = ply < line.length ? line[ply] : NULL_MOVE;
  });
  return mainline;
}

export function hasNotes(span: GameSpan): boolean {
  let found = false;
  const note = (): void => void (found = true);
  replaySpan(span, { comment: note, glyph: note, startVariation: note });
  return found;
}
