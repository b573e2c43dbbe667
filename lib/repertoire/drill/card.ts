// What is learned, and what is recorded of each answer.

import type { Game } from "../../game/game.ts";
import type { Position } from "../../rules/position.ts";
import type { RepertoireStop, WrittenMove } from "../graph.ts";
import { routeOf } from "../route.ts";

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

/** The card for a move at the place where a game stands. */
export function cardAt(game: Game, san: string, source: string): Card {
  const moves = [...routeOf(game).moves, san];
  return { id: cardId(game.position, san), fen: game.start.toFen(), moves, source };
}

export function cardOf({ line }: RepertoireStop, { san }: WrittenMove, source = ""): Card {
  return cardAt(line, san, source);
}
