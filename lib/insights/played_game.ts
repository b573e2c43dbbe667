// One game from a player's side: the facts that insights ask about, read without building its tree.

import { type GameFacts, readFacts } from "../collection/facts.ts";
import { type Color, opponentOf, type Result } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import { readOutcome } from "../game/tags.ts";
import { shortKeyOf } from "../kernel/memory.ts";
import { type PgnRecord, recordToSpan } from "../pgn/read/record.ts";
import { replaySpan } from "../pgn/read/replay.ts";
import type { GameSpan } from "../pgn/read/span.ts";
import { makeTagReader } from "../pgn/read/tags.ts";
import { loadBoard } from "../rules/position.ts";
import type { GameDigest } from "./digest.ts";

/** What the tags say of a game, from one side. A database has this ready. */
export interface SideFacts extends Pick<GameFacts, "result" | "day" | "began" | "speed"> {
  readonly color: Color;
  readonly rating?: number;
  readonly opponentRating?: number;
}

export interface PlayedGame extends Omit<SideFacts, "result"> {
  readonly record: PgnRecord;
  /** What the player scored: 1, ½ or 0. An unfinished game has none. */
  readonly points?: number;
  readonly isTimeout: boolean;
  /** The short key of the main line's position at each ply. */
  readonly keys: readonly number[];
  readonly digest?: GameDigest;
}

/** A place that bears a figure out, and at which its game can be opened. */
export interface GamePlace {
  readonly game: PlayedGame;
  readonly ply: number;
}

export function resultToPoints(result: Result, color: Color): number | undefined {
  if (result === "*") return undefined;
  return result === "1/2-1/2" ? 0.5 : Number((result === "1-0") === (color === "white"));
}

export function readSideFacts(record: PgnRecord, color: Color): SideFacts {
  const span = recordToSpan(record);
  const facts = readFacts(span, record.tags, replaySpan(span).result ?? "*");
  const ratings = { white: facts.whiteRating, black: facts.blackRating };
  return { ...facts, color, rating: ratings[color], opponentRating: ratings[opponentOf(color)] };
}

/** A diagram's moves are played from the usual start, which is not where it stands. */
function listKeys(span: GameSpan): number[] {
  const keys: number[] = [];
  let depth = 0;
  const { diagram } = replaySpan(span, {
    begin: (start) => keys.push(shortKeyOf(loadBoard(start))),
    move: (_before, _move, after) => depth === 0 && keys.push(shortKeyOf(after)),
    startVariation: () => depth++,
    endVariation: () => depth--,
  });
  return diagram ? keys.slice(0, 1) : keys;
}

const readEndingTags = makeTagReader("Termination", "TerminationDetails");

export function readPlayedGame(
  record: PgnRecord,
  facts: SideFacts,
  digest?: GameDigest,
): PlayedGame {
  const { color, result, rating, opponentRating, day, began, speed } = facts;
  const span = recordToSpan(record);
  return {
    record,
    color,
    points: resultToPoints(result, color),
    rating,
    opponentRating,
    day,
    began,
    speed,
    isTimeout: readOutcome({ Result: result, ...readEndingTags(span) })?.reason === "timeout",
    keys: listKeys(span),
    digest,
  };
}

export interface Results {
  /** Unfinished games are among these, and in none of the other three. */
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export function countResults(games: readonly PlayedGame[]): Results {
  const count = (wanted: number): number => games.filter(({ points }) => points === wanted).length;
  return { games: games.length, wins: count(1), draws: count(0.5), losses: count(0) };
}

export const placeToGame = ({ game, ply }: GamePlace): Game => game.record.read().game.goTo(ply);
