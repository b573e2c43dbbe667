// How long each position stands, and what the clocks show meanwhile.

import { Game } from "../../../lib/game/game.ts";
import { timeMainline } from "../../../lib/game/timeline.ts";
import { readStopwatch, startStopwatch, stopStopwatch } from "../../../lib/play/stopwatch.ts";
import type { Context, Effect, Task } from "../screen.ts";
import type { Clocks } from "../shared/scene.ts";
import {
  type CommonState,
  hasNextGame,
  isAtEnd,
  isInPlay,
  isPaused,
  type LiveGames,
  type LiveMatch,
  type MatchStatus,
  type RecordedGames,
  type ViewingState,
  type WatchChange,
  type WatchState,
  type WatchStep,
  whileViewing,
} from "./state.ts";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32, 64];

/** In milliseconds, at the usual speed. */
const STEADY_MOVE_MS = 1200;
const MIN_MOVE_MS = 250;
const BETWEEN_GAMES_MS = 4000;

export function isTimed({ replay }: ViewingState): boolean {
  return replay.thinkTimes.some((time) => time !== undefined);
}

/** Engines may move faster than anyone can follow, so a match is never quicker than steady. */
export function displayTime(state: ViewingState): number {
  const { source, replay, game, isSteady } = state;
  if (isAtEnd(state)) return BETWEEN_GAMES_MS;
  const thought = isSteady ? undefined : replay.thinkTimes[game.ply];
  return Math.max(thought ?? STEADY_MOVE_MS, source.kind === "live" ? STEADY_MOVE_MS : MIN_MOVE_MS);
}

/** Whether the board shows the very position that a player is thinking about. */
export const isCaughtUp = (state: ViewingState): boolean => isInPlay(state) && isAtEnd(state);

function thinkTimeSoFar(state: ViewingState, now: number): number {
  const { source, replay, game, watch, speed } = state;
  if (source.kind === "live" && isCaughtUp(state)) return now - source.heardAt;
  const share = Math.min(1, readStopwatch(watch, now, speed) / displayTime(state));
  return share * (replay.thinkTimes[game.ply] ?? 0);
}

export function shownClocks(state: ViewingState, now: number): Clocks | undefined {
  const { ply, position: { turn } } = state.game;
  const before = state.replay.clocks[ply];
  if (!before) return undefined;
  const isRunning = isCaughtUp(state) || !(isPaused(state) || isAtEnd(state));
  return {
    left: { ...before, [turn]: before[turn] - thinkTimeSoFar(state, now) },
    running: isRunning ? turn : undefined,
  };
}

// Going from move to move and from game to game, by the clock or at a key.

const TIMER_KEY = "playback";
/** How often a running clock is drawn, in milliseconds. */
const TICK_MS = 100;
/** A file may claim that a move took longer than a timer can count. */
const MAX_WAIT_MS = 60_000;

type PlaybackSettings = CommonState & Pick<ViewingState, "speed" | "isSteady" | "orientation">;

/** A match goes on to its next game by itself, and a file waits. */
function timeToNextStep(state: ViewingState, now: number): number {
  const goesOn = !isAtEnd(state) || (state.source.kind === "live" && hasNextGame(state));
  if (isPaused(state) || !goesOn) return Infinity;
  return (displayTime(state) - readStopwatch(state.watch, now, state.speed)) / state.speed;
}

const tick = whileViewing((state, context) => {
  if (timeToNextStep(state, context.now) > 0) return schedule(state, context);
  return (isAtEnd(state) ? showGame(state.index + 1) : showPly(state.game.ply + 1))(
    state,
    context,
  );
});

export function schedule(
  state: ViewingState,
  { now }: Context,
  ...effects: Effect<WatchState>[]
): WatchStep {
  const ms = Math.max(
    0,
    Math.min(timeToNextStep(state, now), shownClocks(state, now)?.running ? TICK_MS : Infinity),
  );
  const timer: Effect<WatchState> = ms < Infinity
    ? { kind: "timer", key: TIMER_KEY, ms: Math.min(Math.ceil(ms), MAX_WAIT_MS), run: tick }
    : { kind: "cancel", key: TIMER_KEY };
  return { state, effects: [timer, ...effects] };
}

export function showPly(wanted: number): WatchChange {
  return whileViewing((state, context) => {
    const game = state.game.goTo(Math.max(0, Math.min(wanted, state.replay.moves.length)));
    const watch = { reading: 0, since: isPaused(state) ? undefined : context.now };
    return schedule({ ...state, game, watch }, context);
  });
}

export const pause = whileViewing((state, context) =>
  schedule({ ...state, watch: stopStopwatch(state.watch, context.now, state.speed) }, context)
);

export const unpause = whileViewing((state, context) =>
  schedule({ ...state, watch: startStopwatch(state.watch, context.now) }, context)
);

export function setSpeed(speed: number): WatchChange {
  return whileViewing((state, context) => {
    const watch = stopStopwatch(state.watch, context.now, state.speed);
    return schedule({
      ...state,
      speed,
      watch: isPaused(state) ? watch : startStopwatch(watch, context.now),
    }, context);
  });
}

/** A game that cannot be read whole is shown as far as it can be. */
function startGame(
  manner: PlaybackSettings,
  given: RecordedGames | LiveGames,
  index: number,
  context: Context,
): WatchStep {
  const isNew = given.kind === "live" && index === given.games.length;
  const source = isNew ? { ...given, games: [...given.games, Game.start()] } : given;
  const entry = source.games[index];
  const { game, error } = entry instanceof Game ? { game: entry, error: undefined } : entry.read();
  const effects: Effect<WatchState>[] = isNew ? [nextGameTask(given.match, schedule)] : [];
  if (error) {
    const text = `Only the legal part is shown: line ${error.line}: ${error.message}`;
    effects.push({ kind: "notice", text, isProblem: true });
  }
  const shown = { game: game.goTo([]), replay: timeMainline(game, isInPlay({ source, index })) };
  const watch = { reading: 0, since: context.now };
  return schedule(
    { ...manner, ...shown, phase: "viewing", source, index, watch },
    context,
    ...effects,
  );
}

export function showGame(index: number): WatchChange {
  return whileViewing((state, context) => {
    const isThere = index < state.source.games.length ||
      (index === state.index + 1 && hasNextGame(state));
    if (index >= 0 && isThere) return startGame(state, state.source, index, context);
    const text = "The next game begins when this one is over.";
    return { state, effects: index >= 0 && isInPlay(state) ? [{ kind: "notice", text }] : [] };
  });
}

export function watchGames(source: RecordedGames | LiveGames, index = 0): WatchChange {
  return ({ services, openings }, context) =>
    startGame(
      { services, openings, speed: 1, isSteady: false, orientation: "white" },
      source,
      index,
      context,
    );
}

export function watchMatch(match: LiveMatch): WatchChange {
  return (state, context) =>
    watchGames({ kind: "live", match, games: [], intervals: [match.before], heardAt: context.now })(
      state,
      context,
    );
}

// The moves of a match, as they come in.

/** Sets the timer for what is then on the board. */
type Schedule = (state: ViewingState, context: Context) => WatchStep;

/** More of the game that is being played has come. With an interval, that is all of it. */
function receiveMoves(scheduled: Schedule, latest: Game, interval?: MatchStatus): WatchChange {
  return whileViewing((state, context) => {
    const before = state.source as LiveGames;
    const games = before.games.with(-1, latest);
    const intervals = interval ? [...before.intervals, interval] : before.intervals;
    const source = { ...before, games, intervals, heardAt: context.now };
    if (!isInPlay(state)) return { state: { ...state, source } };
    // A game that ends without a move still gets its time on the board.
    const isCutShort = isCaughtUp(state) && latest.ply === state.game.ply && !isPaused(state);
    const watch = isCutShort ? { reading: 0, since: context.now } : state.watch;
    const shown = { game: latest.goTo(state.game.ply), replay: timeMainline(latest, true) };
    return scheduled({ ...state, ...shown, source, watch }, context);
  });
}

export function nextGameTask(match: LiveMatch, scheduled: Schedule): Task<WatchState> {
  return {
    kind: "task",
    async run(send) {
      const played = await match.playNext((game) => send(receiveMoves(scheduled, game)));
      if (played) send(receiveMoves(scheduled, played.game, played));
    },
  };
}
