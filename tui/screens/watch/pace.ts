// How long each position stands, and what the clocks show meanwhile.

import { readingOf } from "../../../lib/core/stopwatch.ts";
import type { Clocks } from "../shared/clocked.ts";
import { isAtEnd, isInPlay, isPaused, type Viewing } from "./state.ts";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32, 64];

/** In milliseconds, at the usual speed. */
const STEADY_MOVE = 1200;
const QUICKEST_MOVE = 250;
const BETWEEN_GAMES = 4000;

export function isTimed({ replay }: Viewing): boolean {
  return replay.thinkTimes.some((time) => time !== undefined);
}

/** Engines may move faster than anyone can follow, so a match is never quicker than steady. */
export function standsFor(state: Viewing): number {
  const { source, replay, game, isSteady } = state;
  if (isAtEnd(state)) return BETWEEN_GAMES;
  const thought = isSteady ? undefined : replay.thinkTimes[game.ply];
  return Math.max(thought ?? STEADY_MOVE, source.kind === "live" ? STEADY_MOVE : QUICKEST_MOVE);
}

/** Whether the board shows the very position that a player is thinking about. */
export const isCaughtUp = (state: Viewing): boolean => isInPlay(state) && isAtEnd(state);

function spentAt(state: Viewing, now: number): number {
  const { source, replay, game, watch, speed } = state;
  if (source.kind === "live" && isCaughtUp(state)) return now - source.heardAt;
  const share = Math.min(1, readingOf(watch, now, speed) / standsFor(state));
  return share * (replay.thinkTimes[game.ply] ?? 0);
}

export function clocksOf(state: Viewing, now: number): Clocks | undefined {
  const { ply, position: { turn } } = state.game;
  const before = state.replay.clocks[ply];
  if (!before) return undefined;
  const isRunning = isCaughtUp(state) || !(isPaused(state) || isAtEnd(state));
  return {
    left: { ...before, [turn]: before[turn] - spentAt(state, now) },
    running: isRunning ? turn : undefined,
  };
}
