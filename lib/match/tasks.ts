// The two kinds of work that a match gives to a thread.

import type { ChosenMove, MoveRequest } from "../engine/player.ts";
import { builtInPlayer, type Entrant } from "./entrants.ts";
import { type Fixture, gameFrom, type Line, type Played, playFixture } from "./fixture.ts";
import type { Match } from "./match.ts";

type PlayerOrder = "new game" | { readonly line: Line; readonly turn: MoveRequest };

/** For a thread that plays whole games between built-in players. */
export function prepareGames(match: Match): (fixtures: readonly Fixture[]) => Promise<Played[]> {
  const players = match.entrants.map(builtInPlayer);
  return (fixtures) =>
    Array.fromAsync(
      fixtures,
      (fixture) =>
        playFixture(match, fixture, {
          white: players[fixture.white],
          black: players[fixture.black],
        }),
    );
}

/** For a thread that is one built-in player. */
export function preparePlayer(
  entrant: Entrant,
): (order: PlayerOrder) => Promise<ChosenMove | undefined> {
  const player = builtInPlayer(entrant);
  return async (order) =>
    order === "new game"
      ? void await player.newGame?.()
      : player.choose(gameFrom(order.line), order.turn);
}
