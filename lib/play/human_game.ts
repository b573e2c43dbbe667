// A game between a person and an engine, as an immutable value. Unlike in a match, the clocks can
// be paused and moves can be taken back.

import { type Color, type Move, opponentOf } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import type { Tags } from "../game/tags.ts";
import { makeTimeControl, type TimeControl } from "../game/time_control.ts";
import { Timeline } from "../game/timeline.ts";
import { gameToMoves, movesToGame } from "../match/schedule.ts";
import { readStopwatch, startStopwatch, stopStopwatch, type Stopwatch } from "./stopwatch.ts";

/** These are the Site tag of such a game, and the person's name until they give one. */
export const PLAY_SITE = "Tabiya";
export const USUAL_NAME = "You";

export interface HumanGame {
  readonly timeline: Timeline;
  /** The person's side. */
  readonly side: Color;
  /** How many of the game's plies were set up beforehand. They cannot be taken back. */
  readonly openingPlies: number;
  /** The timeline's time. Once it is stopped, the person's next move starts it again. */
  readonly stopwatch: Stopwatch;
}

/** The clocks start paused, at the times of the game's last `[%clk]` commands. */
export function resumeHumanGame(game: Game, side: Color, openingPlies: number): HumanGame {
  const timeline = Timeline.of(game);
  return {
    timeline,
    side,
    openingPlies,
    stopwatch: { reading: timeline.stamps.at(-1)?.at ?? 0 },
  };
}

/** Returns the moves that lead to a game's current position, without tags, notes or other lines. */
export function extractOpening(game: Game): Game {
  const line = gameToMoves(game.promoteToMain());
  return movesToGame({ ...line, moves: line.moves.slice(0, game.ply) });
}

export function startHumanGame(
  from: Game,
  side: Color,
  tags: Tags,
  control?: TimeControl,
): HumanGame {
  const TimeControl = control ? makeTimeControl(control) : "-";
  return resumeHumanGame(extractOpening(from).withTags({ ...tags, TimeControl }), side, from.ply);
}

export function isOver({ timeline }: HumanGame): boolean {
  return timeline.endedAt !== undefined;
}

export function isEnginesTurn(humanGame: HumanGame): boolean {
  return !isOver(humanGame) && humanGame.timeline.game.position.turn !== humanGame.side;
}

/** Returns undefined when no clock is running. */
export function tickingSide(humanGame: HumanGame): Color | undefined {
  const { timeline: { control, game }, stopwatch } = humanGame;
  return control && stopwatch.since !== undefined && !isOver(humanGame)
    ? game.position.turn
    : undefined;
}

export function clocksAt(
  { timeline, stopwatch }: HumanGame,
  now: number,
): Record<Color, number> {
  return timeline.clocks(readStopwatch(stopwatch, now));
}

export function pauseClocks(humanGame: HumanGame, now: number): HumanGame {
  return { ...humanGame, stopwatch: stopStopwatch(humanGame.stopwatch, now) };
}

/** Ends the game if a flag has fallen. */
export function checkFlag(humanGame: HumanGame, now: number): HumanGame {
  const at = readStopwatch(humanGame.stopwatch, now);
  return humanGame.timeline.flagged(at)
    ? { ...humanGame, timeline: humanGame.timeline.claimFlag(at) }
    : humanGame;
}

/** Applies a step, unless the game is over or a flag has fallen meanwhile. */
function advanceTimeline(
  before: HumanGame,
  now: number,
  step: (at: number) => Timeline,
): HumanGame {
  const humanGame = checkFlag(before, now);
  return isOver(humanGame)
    ? humanGame
    : { ...humanGame, timeline: step(readStopwatch(humanGame.stopwatch, now)) };
}

export function applyMove(humanGame: HumanGame, move: Move, now: number): HumanGame {
  const next = advanceTimeline(humanGame, now, (at) => humanGame.timeline.play(move, at));
  return isEnginesTurn(humanGame)
    ? next
    : { ...next, stopwatch: startStopwatch(next.stopwatch, now) };
}

export function endHumanGame(
  humanGame: HumanGame,
  ending: (game: Game) => Game,
  now: number,
): HumanGame {
  return advanceTimeline(humanGame, now, (at) => humanGame.timeline.end(ending, at));
}

/** Each colour keeps its clock. */
export function swapSides(humanGame: HumanGame): HumanGame {
  return { ...humanGame, side: opponentOf(humanGame.side) };
}

/** Returns undefined when the person has made no move yet. */
export function lastOwnPly(
  { timeline: { stamps }, side, openingPlies }: HumanGame,
): number | undefined {
  const ply = stamps.findLastIndex(({ color }) => color === side);
  return ply >= openingPlies ? ply : undefined;
}

/**
 * Goes back to before the person's last move, with the clocks as they were when that turn began.
 */
export function takeBackMove(humanGame: HumanGame, now: number): HumanGame {
  const ply = lastOwnPly(humanGame);
  if (ply === undefined) return humanGame;
  const { game } = Timeline.start(humanGame.timeline.toGame().goTo(ply), 0);
  const earlier = resumeHumanGame(game, humanGame.side, humanGame.openingPlies);
  const isUnderWay = lastOwnPly(earlier) !== undefined;
  return isUnderWay ? { ...earlier, stopwatch: startStopwatch(earlier.stopwatch, now) } : earlier;
}
