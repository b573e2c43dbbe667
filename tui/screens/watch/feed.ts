// The moves of a match, as they come in.

import type { Game } from "../../../lib/game/game.ts";
import { replayOf } from "../../../lib/game/replay.ts";
import type { Context, Task } from "../screen.ts";
import { isCaughtUp } from "./pace.ts";
import {
  type Interval,
  isInPlay,
  isPaused,
  type Live,
  type LiveMatch,
  type Viewing,
  viewing,
  type WatchChange,
  type WatchState,
  type WatchStep,
} from "./state.ts";

/** Sets the timer for what is then on the board. */
type Schedule = (state: Viewing, context: Context) => WatchStep;

/** More of the game that is being played has come. With an interval, that is all of it. */
function heard(scheduled: Schedule, latest: Game, interval?: Interval): WatchChange {
  return viewing((state, context) => {
    const before = state.source as Live;
    const games = before.games.with(-1, latest);
    const intervals = interval ? [...before.intervals, interval] : before.intervals;
    const source = { ...before, games, intervals, heardAt: context.now };
    if (!isInPlay(state)) return { state: { ...state, source } };
    // A game that ends without a move still gets its time on the board.
    const isCutShort = isCaughtUp(state) && latest.ply === state.game.ply && !isPaused(state);
    const watch = isCutShort ? { reading: 0, since: context.now } : state.watch;
    const shown = { game: latest.goTo(state.game.ply), replay: replayOf(latest, true) };
    return scheduled({ ...state, ...shown, source, watch }, context);
  });
}

export function playingNext(match: LiveMatch, scheduled: Schedule): Task<WatchState> {
  return {
    kind: "task",
    async run(send) {
      const played = await match.playNext((game) => send(heard(scheduled, game)));
      if (played) send(heard(scheduled, played.game, played));
    },
  };
}
