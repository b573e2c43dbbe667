// Playback: how long each position stays on the board, what the clocks show meanwhile, and going on
// to the next move or game. Every change ends in `schedule`, which sets the one timer.

import type { LiveStatus } from "../../../lib/app/match/live.ts";
import { clamp } from "../../../lib/core/numbers.ts";
import { describeDiagram, isDiagram } from "../../../lib/game/chapter.ts";
import { Game } from "../../../lib/game/game.ts";
import { timeMainline } from "../../../lib/game/timeline.ts";
import { readStopwatch, startStopwatch, stopStopwatch } from "../../../lib/play/stopwatch.ts";
import { type Context, type Effect, notice, problem, type Task } from "../screen.ts";
import type { SceneClocks } from "../shared/scene.ts";
import {
  type CommonState,
  hasNextGame,
  isAtEnd,
  isInPlay,
  isPaused,
  type LiveGames,
  type LiveMatch,
  type RecordedGames,
  type ViewingState,
  type WatchChange,
  type WatchState,
  type WatchStep,
  whileViewing,
} from "./state.ts";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32, 64];

/** These times hold at the usual speed. */
const STEADY_MOVE_MS = 1200;
const MIN_MOVE_MS = 250;
const BETWEEN_GAMES_MS = 4000;

const TIMER_KEY = "playback";
/** A running clock is redrawn this often. */
const TICK_MS = 100;
/** A file may claim that a move took longer than a timer can count. */
const MAX_WAIT_MS = 60_000;

type PlaybackSettings = CommonState & Pick<ViewingState, "speed" | "isSteady" | "orientation">;

export function isTimed({ mainline }: ViewingState): boolean {
  return mainline.thinkTimes.some((time) => time !== undefined);
}

/** Engines may move faster than anyone can follow, so a match is never quicker than steady. */
function displayTime(state: ViewingState): number {
  const { source, mainline, game, isSteady } = state;
  if (isAtEnd(state)) return BETWEEN_GAMES_MS;
  const thinkTime = isSteady ? undefined : mainline.thinkTimes[game.ply];
  return Math.max(
    thinkTime ?? STEADY_MOVE_MS,
    source.kind === "live" ? STEADY_MOVE_MS : MIN_MOVE_MS,
  );
}

/** Whether the board shows the very position that a player is thinking about. */
export const isCaughtUp = (state: ViewingState): boolean => isInPlay(state) && isAtEnd(state);

function thinkTimeSoFar(state: ViewingState, now: number): number {
  const { source, mainline, game, stopwatch, speed } = state;
  if (source.kind === "live" && isCaughtUp(state)) return now - source.lastMoveAt;
  const share = Math.min(1, readStopwatch(stopwatch, now, speed) / displayTime(state));
  return share * (mainline.thinkTimes[game.ply] ?? 0);
}

export function shownClocks(state: ViewingState, now: number): SceneClocks | undefined {
  const { ply, position: { turn } } = state.game;
  const before = state.mainline.clocks[ply];
  if (!before) return undefined;
  const isRunning = isCaughtUp(state) || !(isPaused(state) || isAtEnd(state));
  return {
    left: { ...before, [turn]: before[turn] - thinkTimeSoFar(state, now) },
    running: isRunning ? turn : undefined,
  };
}

/** A match goes on to its next game by itself, and a file waits. */
function timeToNextStep(state: ViewingState, now: number): number {
  const goesOn = !isAtEnd(state) || (state.source.kind === "live" && hasNextGame(state));
  if (isPaused(state) || !goesOn) return Infinity;
  return (displayTime(state) - readStopwatch(state.stopwatch, now, state.speed)) / state.speed;
}

const tick = whileViewing((state, context) => {
  if (timeToNextStep(state, context.now) > 0) return schedule(state, context);
  const next = isAtEnd(state) ? showGame(state.index + 1) : showPly(state.game.ply + 1);
  return next(state, context);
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
    const game = state.game.goTo(clamp(wanted, 0, state.mainline.moves.length));
    const stopwatch = { reading: 0, since: isPaused(state) ? undefined : context.now };
    return schedule({ ...state, game, stopwatch }, context);
  });
}

export const pause = whileViewing((state, context) =>
  schedule(
    { ...state, stopwatch: stopStopwatch(state.stopwatch, context.now, state.speed) },
    context,
  )
);

export const unpause = whileViewing((state, context) =>
  schedule({ ...state, stopwatch: startStopwatch(state.stopwatch, context.now) }, context)
);

export function setSpeed(speed: number): WatchChange {
  return whileViewing((state, context) => {
    const stopwatch = stopStopwatch(state.stopwatch, context.now, state.speed);
    return schedule({
      ...state,
      speed,
      stopwatch: isPaused(state) ? stopwatch : startStopwatch(stopwatch, context.now),
    }, context);
  });
}

/** Takes in the moves of the live game so far. A `status` means that the game is over. */
function receiveMoves(latest: Game, status?: LiveStatus): WatchChange {
  return whileViewing((state, context) => {
    const before = state.source as LiveGames;
    const games = before.games.with(-1, latest);
    const statuses = status ? [...before.statuses, status] : before.statuses;
    const source = { ...before, games, statuses, lastMoveAt: context.now };
    if (!isInPlay(state)) return { state: { ...state, source } };
    // A game that ends without a move still gets its time on the board.
    const isCutShort = isCaughtUp(state) && latest.ply === state.game.ply && !isPaused(state);
    const stopwatch = isCutShort ? { reading: 0, since: context.now } : state.stopwatch;
    const shown = { game: latest.goTo(state.game.ply), mainline: timeMainline(latest, true) };
    return schedule({ ...state, ...shown, source, stopwatch }, context);
  });
}

function nextGameTask(match: LiveMatch): Task<WatchState> {
  return {
    kind: "task",
    async run(send) {
      const result = await match.playNext((game) => send(receiveMoves(game)));
      if (result) send(receiveMoves(result.game, result));
    },
  };
}

/** A game that cannot be read whole is shown as far as it can be. */
function startGame(
  settings: PlaybackSettings,
  given: RecordedGames | LiveGames,
  index: number,
  context: Context,
): WatchStep {
  const isNew = given.kind === "live" && index === given.games.length;
  const source = isNew ? { ...given, games: [...given.games, Game.start()] } : given;
  const entry = source.games[index];
  const { game, error } = entry instanceof Game ? { game: entry, error: undefined } : entry.read();
  const effects: Effect<WatchState>[] = isNew ? [nextGameTask(given.match)] : [];
  if (error) {
    const text = `Only the legal part is shown: line ${error.line}: ${error.message}`;
    effects.push(problem(text));
  } else if (isDiagram(game)) {
    effects.push(problem(describeDiagram(game)));
  }
  const shown = { game: game.goTo([]), mainline: timeMainline(game, isInPlay({ source, index })) };
  const stopwatch = { reading: 0, since: context.now };
  const [orientation = settings.orientation] =
    source.kind === "recording" && source.player?.findSides(game.tags) || [];
  return schedule(
    { ...settings, ...shown, orientation, phase: "viewing", source, index, stopwatch },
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
    return { state, effects: index >= 0 && isInPlay(state) ? [notice(text)] : [] };
  });
}

export function watchGames(source: RecordedGames | LiveGames, index = 0): WatchChange {
  return ({ services, gameIndex, openings }, context) =>
    startGame(
      { services, gameIndex, openings, speed: 1, isSteady: false, orientation: "white" },
      source,
      index,
      context,
    );
}

export function followMatch(match: LiveMatch): WatchChange {
  return (state, context) => {
    const live = { match, games: [], statuses: [match.before], lastMoveAt: context.now };
    return watchGames({ kind: "live", ...live })(state, context);
  };
}
