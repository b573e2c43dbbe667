// What a drill teaches: courses, their cards, and the answers that are logged for each card.

import { Game } from "../game/game.ts";
import type { PreparedMove, RepertoireStop, WrittenMove } from "../repertoire/graph.ts";
import { gameToRoute } from "../repertoire/occurrences.ts";
import type { Repertoire } from "../repertoire/repertoire.ts";
import { Position } from "../rules/position.ts";
import type { Puzzle } from "./puzzle.ts";

/** A repertoire under the name that a drill calls it. */
export interface Course {
  /** Its name. */
  readonly name: string;
  /** Its moves. */
  readonly repertoire: Repertoire;
  /** The cards that are set as puzzles, by their ids. */
  readonly puzzles?: ReadonlyMap<string, Puzzle>;
  /** The number of the only chapter to drill, from 1. */
  readonly chapter?: number;
}

/** One move in one position. */
export interface Card {
  /** The position's key and the move, so it outlives transpositions and edits of the file. */
  readonly id: string;
  /** Where its line starts. */
  readonly fen: string;
  /** A line in SAN that ends with the move. */
  readonly moves: readonly string[];
  /** The name of the repertoire that it was met in. */
  readonly source: string;
}

export const GRADES = ["shown", "good", "hard", "again", "due"] as const;

/**
 * What happened: the move was `shown`, recalled (`good`), recalled after a hint (`hard`), missed
 * (`again`), or made `due` outside a drill.
 */
export type Grade = "shown" | "good" | "hard" | "again" | "due";

/** One entry for the log. */
export interface DrillAnswer {
  /** What it was about. */
  readonly card: Card;
  /** How it went. */
  readonly grade: Grade;
  /** The move that was played, in SAN, if one was. */
  readonly played?: string;
  /** Whether it leaves the schedule alone, as cramming and a second try do. */
  readonly practice: boolean;
}

export function cardId(position: Position, san: string): string {
  return `${position.key} ${san}`;
}

/** Makes the card for a move from a game's current position. */
export function makeCard(game: Game, san: string, source: string): Card {
  const moves = [...gameToRoute(game).moves, san];
  return { id: cardId(game.position, san), fen: game.start.toFen(), moves, source };
}

/** The game stands after the card's move. */
export function cardToLine({ fen, moves }: Pick<Card, "fen" | "moves">): Game {
  return Game.start(Position.fromFen(fen)).graft(moves);
}

export function makeCardAtStop({ line }: RepertoireStop, { san }: WrittenMove, source = ""): Card {
  return makeCard(line, san, source);
}

/** Maps each of the learner's own moves to the id of its card. */
export function cardIds(courses: readonly Course[]): Map<PreparedMove, string> {
  const ids = new Map<PreparedMove, string>();
  for (const { repertoire } of courses) {
    for (const { position, moves } of repertoire.stops()) {
      if (position.turn !== repertoire.color) continue;
      for (const move of moves) ids.set(move, cardId(position, move.san));
    }
  }
  return ids;
}
