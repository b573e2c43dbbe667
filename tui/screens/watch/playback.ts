// Going from move to move and from game to game, by the clock or at a key.

import { readingOf, running, stopped } from "../../../lib/core/stopwatch.ts";
import { Game } from "../../../lib/game/game.ts";
import { replayOf } from "../../../lib/game/replay.ts";
import type { Context, Effect } from "../screen.ts";
import { clocksOf, standsFor } from "./pace.ts";
import { playingNext } from "./feed.ts";
import {
  type Common,
  hasNextGame,
  isAtEnd,
  isInPlay,
  isPaused,
  type Live,
  type LiveMatch,
  type Recording,
  type Viewing,
  viewing,
  type WatchChange,
  type WatchState,
  type WatchStep,
} from "./state.ts";

const TIMER = "playback";
/** How often a running clock is drawn, in milliseconds. */
const TICK = 100;
/** A file may claim that a move took longer than a timer can count. */
const LONGEST_WAIT = 60_000;

type Manner = Common & Pick<Viewing, "speed" | "isSteady" | "orientation">;

/** A match goes on to its next game by itself, and a file waits. */
function untilNextStep(state: Viewing, now: number): number {
  const goesOn = !isAtEnd(state) || (state.source.kind === "live" && hasNextGame(state));
  if (isPaused(state) || !goesOn) return Infinity;
  return (standsFor(state) - readingOf(state.watch, now, state.speed)) / state.speed;
}

const tick = viewing((state, context) => {
  if (untilNextStep(state, context.now) > 0) return scheduled(state, context);
  return (isAtEnd(state) ? showingGame(state.index + 1) : showingPly(state.game.ply + 1))(
    state,
    context,
  );
});

export function scheduled(
  state: Viewing,
  { now }: Context,
  ...effects: Effect<WatchState>[]
): WatchStep {
  const ms = Math.max(
    0,
    Math.min(untilNextStep(state, now), clocksOf(state, now)?.running ? TICK : Infinity),
  );
  const timer: Effect<WatchState> = ms < Infinity
    ? { kind: "timer", key: TIMER, ms: Math.min(Math.ceil(ms), LONGEST_WAIT), run: tick }
    : { kind: "cancel", key: TIMER };
  return { state, effects: [timer, ...effects] };
}

export function showingPly(wanted: number): WatchChange {
  return viewing((state, context) => {
    const game = state.game.goTo(Math.max(0, Math.min(wanted, state.replay.moves.length)));
    const watch = { reading: 0, since: isPaused(state) ? undefined : context.now };
    return scheduled({ ...state, game, watch }, context);
  });
}

export const pause = viewing((state, context) =>
  scheduled({ ...state, watch: stopped(state.watch, context.now, state.speed) }, context)
);

export const goOn = viewing((state, context) =>
  scheduled({ ...state, watch: running(state.watch, context.now) }, context)
);

export function atSpeed(speed: number): WatchChange {
  return viewing((state, context) => {
    const watch = stopped(state.watch, context.now, state.speed);
    return scheduled({
      ...state,
      speed,
      watch: isPaused(state) ? watch : running(watch, context.now),
    }, context);
  });
}

/** A game that cannot be read whole is shown as far as it can be. */
function viewOf(
  manner: Manner,
  given: Recording | Live,
  index: number,
  context: Context,
): WatchStep {
  const isNew = given.kind === "live" && index === given.games.length;
  const source = isNew ? { ...given, games: [...given.games, Game.start()] } : given;
  const entry = source.games[index];
  const { game, error } = entry instanceof Game ? { game: entry, error: undefined } : entry.read();
  const effects: Effect<WatchState>[] = isNew ? [playingNext(given.match, scheduled)] : [];
  if (error) {
    const text = `Only the legal part is shown: line ${error.line}: ${error.message}`;
    effects.push({ kind: "notice", text, isProblem: true });
  }
  const shown = { game: game.goTo([]), replay: replayOf(game, isInPlay({ source, index })) };
  const watch = { reading: 0, since: context.now };
  return scheduled(
    { ...manner, ...shown, phase: "viewing", source, index, watch },
    context,
    ...effects,
  );
}

export function showingGame(index: number): WatchChange {
  return viewing((state, context) => {
    const isThere = index < state.source.games.length ||
      (index === state.index + 1 && hasNextGame(state));
    if (index >= 0 && isThere) return viewOf(state, state.source, index, context);
    const text = "The next game begins when this one is over.";
    return { state, effects: index >= 0 && isInPlay(state) ? [{ kind: "notice", text }] : [] };
  });
}

export function watching(source: Recording | Live, index = 0): WatchChange {
  return ({ services, openings }, context) =>
    viewOf(
      { services, openings, speed: 1, isSteady: false, orientation: "white" },
      source,
      index,
      context,
    );
}

export function watchingLive(match: LiveMatch): WatchChange {
  return (state, context) =>
    watching({ kind: "live", match, games: [], intervals: [match.before], heardAt: context.now })(
      state,
      context,
    );
}
