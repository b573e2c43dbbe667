// A match's players, each on a thread or in a process of its own.

import { Mutex } from "../../core/async.ts";
import { enginePlayer, type Player } from "../../engine/player.ts";
import { UciEngine } from "../../host/engines/uci.ts";
import { Thread } from "../../host/threads/thread.ts";
import type { Match } from "../../match/match.ts";
import { type PlayerSpec, specToPlayerOptions } from "../../match/player_spec.ts";
import { gameToMoves } from "../../match/schedule.ts";

export interface Guest extends Player {
  close(): void | Promise<void>;
}

/** An outside engine is given this long for a move, if nothing else is said: not all obey a node limit. */
const DEFAULT_MOVETIME = 100;

/** Another program as a player. After a failure it is started afresh for the next game. */
async function uciGuest(entrant: PlayerSpec, timed: boolean): Promise<Guest> {
  const start = () => UciEngine.start(entrant.command, { options: entrant.options });
  const { limits = timed ? undefined : { movetime: DEFAULT_MOVETIME } } = specToPlayerOptions(
    entrant,
  );
  let engine = await start();
  let failed = false;
  let closed = false;
  // A match may end during a restart, and must then close the engine that the restart brings.
  const turns = new Mutex();
  return {
    name: entrant.name,
    async newGame(): Promise<void> {
      if (failed && !closed) {
        await turns.run(async () => engine = await engine.close().then(start));
      }
      failed = true;
      await engine.reset();
      failed = false;
    },
    async choose(game, turn) {
      failed = true;
      const choice = await enginePlayer(engine, { limits }).choose(game, turn);
      failed = false;
      return choice;
    },
    close(): Promise<void> {
      closed = true;
      return turns.run(() => engine.close());
    },
  };
}

/** A built-in player on a thread of its own, so that its thinking holds up no other game's clock. */
function threadGuest(entrant: PlayerSpec): Guest {
  const thread = new Thread("player", entrant);
  return {
    name: entrant.name,
    newGame: async () => void await thread.run("new game"),
    choose: async (game, { seed, clocks }) =>
      (await thread.run({ line: gameToMoves(game), turn: { seed, clocks } }))!,
    close: () => thread.close(),
  };
}

export async function guestOf(entrant: PlayerSpec, { timeControl }: Match): Promise<Guest> {
  if (entrant.kind !== "uci") return threadGuest(entrant);
  return await uciGuest(entrant, timeControl !== undefined);
}
