// A way to a position, as plain data for reports.

import type { Game } from "../game/game.ts";
import { numberedLine } from "../rules/notation.ts";
import { plyOf } from "../rules/position.ts";
import { lineTo, type Place, type RepertoireChapter } from "./places.ts";

/** The moves that lead to a position. */
export interface RepertoireRoute {
  /** In a finding about joined repertoires: which of them writes the moves, from 0. */
  readonly part?: number;
  /** The chapter that writes them, where that is known. */
  readonly chapter?: RepertoireChapter;
  /** How many plies come before the first: 0, unless the line starts from a set-up position. */
  readonly startPly: number;
  /** The moves, in SAN. */
  readonly moves: readonly string[];
}

/** The way to a game's current position. */
export function routeOf(game: Game): RepertoireRoute {
  const moves: string[] = [];
  let { children } = game.root;
  for (const index of game.path) {
    moves.push(children[index].san);
    children = children[index].children;
  }
  return { startPly: plyOf(game.start), moves };
}

export function routeTo(place: Place): RepertoireRoute {
  return { chapter: place.chapter, startPly: plyOf(place.start), moves: lineTo(place) };
}

/** `1. e4 c5 2. Nf3`, and any moves that go on from there. */
export function routeText(
  { startPly, moves }: RepertoireRoute,
  ...more: readonly string[]
): string {
  return numberedLine(startPly, [...moves, ...more]);
}

/** `2... d6 3. d4`, for moves that go on from a route. */
export function sequelText(
  { startPly, moves }: RepertoireRoute,
  ...sequel: readonly string[]
): string {
  return numberedLine(startPly + moves.length, sequel);
}
