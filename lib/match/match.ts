// What a match is, and who meets whom in it.

import type { TimeControl } from "../game/time_control.ts";
import type { Adjudication } from "./adjudication.ts";
import type { PlayerSpec } from "./player_spec.ts";
import type { SprtBounds } from "./statistics.ts";

/** Everything that the games depend on besides their openings. All but its tables is plain data. */
export interface Match {
  /** The id differs whenever anything that affects the games does. */
  readonly id: string;
  /** The command that plays this match. */
  readonly command: string;
  readonly playerSpecs: readonly PlayerSpec[];
  /** In a gauntlet the first player meets each of the others. Otherwise all meet all. */
  readonly gauntlet: boolean;
  readonly gamesPerPairing: number;
  readonly seed: number;
  /** It holds for each player that has none of its own. */
  readonly timeControl?: TimeControl;
  /** A player may overstep by this many milliseconds. */
  readonly timeMargin?: number;
  readonly adjudication: Adjudication;
  readonly sprt?: SprtBounds;
}

export const MATCH_EVENT = "Tabiya match";
export const MAX_MATCH_GAMES = 10_000_000;

/** Lists who meets whom, as indexes of the match's players. */
export function listPairings({ playerSpecs, gauntlet }: Match): [number, number][] {
  const all = [...playerSpecs.keys()];
  return (gauntlet ? [0] : all).flatMap((first) =>
    all.slice(first + 1).map((second): [number, number] => [first, second])
  );
}

export function gameCount(match: Match): number {
  return listPairings(match).length * match.gamesPerPairing;
}

/**
 * Counts the first games that a match has in common with any longer one. A last round with only one
 * colour goes on to the second pairing, where a longer match plays the return game.
 */
export function countCommonGames(match: Match): number {
  const isEven = match.gamesPerPairing % 2 === 0;
  return gameCount(match) - (isEven ? 0 : listPairings(match).length - 1);
}

export function findTimeControl(
  match: Pick<Match, "timeControl">,
  { timeControl = match.timeControl }: PlayerSpec,
): TimeControl | undefined {
  return timeControl ?? undefined;
}

export function isTimed(match: Pick<Match, "playerSpecs" | "timeControl">): boolean {
  return match.playerSpecs.some((spec) => findTimeControl(match, spec));
}
