// The two kinds of work that a match gives to a thread.

import { mapInTurn } from "../core/iterables.ts";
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

/** Prepares a thread that plays whole games between built-in players. */
export function prepareGames(
  match: Match,
): (games: readonly ScheduledGame[]) => Promise<GameReport[]> {
  const players = match.playerSpecs.map(createBuiltInPlayer);
  return (games) =>
    mapInTurn(
      games,
      (scheduled) =>
        playScheduledGame(match, scheduled, {
          white: players[scheduled.white],
          black: players[scheduled.black],
        }),
    );
}

/** Prepares a thread that is one built-in player. */
export function preparePlayer(
  spec: PlayerSpec,
): (request: PlayerRequest) => Promise<ChosenMove | undefined> {
  const player = createBuiltInPlayer(spec);
  return async (request) =>
    request === "new game"
      ? void await player.newGame?.()
      : player.choose(movesToGame(request.line), request.turn);
}
