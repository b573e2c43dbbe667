// The two kinds of work that a match gives to a thread.

import type { ChosenMove, MoveRequest } from "../engine/player.ts";
import type { Match } from "./match.ts";
import { createBuiltInPlayer, type PlayerSpec } from "./player_spec.ts";
import {
  type GameMoves,
  type GameReport,
  movesToGame,
  playScheduledGame,
  type ScheduledGame,
} from "./schedule.ts";

type PlayerRequest = "new game" | { readonly line: GameMoves; readonly turn: MoveRequest };

/** For a thread that plays whole games between built-in players. */
export function prepareGames(
  match: Match,
): (fixtures: readonly ScheduledGame[]) => Promise<GameReport[]> {
  const players = match.entrants.map(createBuiltInPlayer);
  return (fixtures) =>
    Array.fromAsync(
      fixtures,
      (fixture) =>
        playScheduledGame(match, fixture, {
          white: players[fixture.white],
          black: players[fixture.black],
        }),
    );
}

/** For a thread that is one built-in player. */
export function preparePlayer(
  entrant: PlayerSpec,
): (order: PlayerRequest) => Promise<ChosenMove | undefined> {
  const player = createBuiltInPlayer(entrant);
  return async (order) =>
    order === "new game"
      ? void await player.newGame?.()
      : player.choose(movesToGame(order.line), order.turn);
}
