// A game between a person and an engine, as a value. Its clocks can stand, and moves can be undone.

import type { Color, Move } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import type { Tags } from "../game/tags.ts";
import { makeTimeControl, type TimeControl } from "../game/time_control.ts";
import { Timeline } from "../game/timeline.ts";
import { gameToMoves, movesToGame } from "../match/schedule.ts";
import { readStopwatch, startStopwatch, stopStopwatch, type Stopwatch } from "./stopwatch.ts";

export interface HumanGame {
  readonly timeline: Timeline;
  /** The person's side. */
  readonly side: Color;
  /** How many of the game's plies were given, and not played. */
  readonly openingPlies: number;
  /** The timeline's time. Once stopped, it stands until the person moves. */
  readonly stopwatch: Stopwatch;
}

/** Takes up a game with the times that its `[%clk]` commands leave. The clocks stand. */
export function resumeHumanGame(game: Game, side: Color, given: number): HumanGame {
  const timeline = Timeline.of(game);
  return {
    timeline,
    side,
    openingPlies: given,
    stopwatch: { reading: timeline.stamps.at(-1)?.at ?? 0 },
  };
}

/** The moves that lead to a game's current place, without its tags, notes and other lines. */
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

export function isEnginesTurn(bout: HumanGame): boolean {
  return !isOver(bout) && bout.timeline.game.position.turn !== bout.side;
}

/** The side whose time is passing. */
export function tickingSide(bout: HumanGame): Color | undefined {
  const { timeline: { control, game }, stopwatch: watch } = bout;
  return control && watch.since !== undefined && !isOver(bout) ? game.position.turn : undefined;
}

export function clocksAt(
  { timeline, stopwatch: watch }: HumanGame,
  now: number,
): Record<Color, number> {
  return timeline.clocks(readStopwatch(watch, now));
}

export function pauseClocks(bout: HumanGame, now: number): HumanGame {
  return { ...bout, stopwatch: stopStopwatch(bout.stopwatch, now) };
}

/** Ends the game if a flag has fallen. */
export function checkFlag(bout: HumanGame, now: number): HumanGame {
  const at = readStopwatch(bout.stopwatch, now);
  return bout.timeline.flagged(at) ? { ...bout, timeline: bout.timeline.claimFlag(at) } : bout;
}

/** Nothing more happens in a game that is over, on time or otherwise. */
function advanceTimeline(
  before: HumanGame,
  now: number,
  step: (at: number) => Timeline,
): HumanGame {
  const bout = checkFlag(before, now);
  return isOver(bout) ? bout : { ...bout, timeline: step(readStopwatch(bout.stopwatch, now)) };
}

export function applyMove(bout: HumanGame, move: Move, now: number): HumanGame {
  const next = advanceTimeline(bout, now, (at) => bout.timeline.play(move, at));
  return isEnginesTurn(bout) ? next : { ...next, stopwatch: startStopwatch(next.stopwatch, now) };
}

export function endHumanGame(
  bout: HumanGame,
  ending: (game: Game) => Game,
  now: number,
): HumanGame {
  return advanceTimeline(bout, now, (at) => bout.timeline.end(ending, at));
}

/** The ply at which the person made their last move, if they have made one. */
export function lastOwnPly(
  { timeline: { stamps }, side, openingPlies: given }: HumanGame,
): number | undefined {
  const ply = stamps.findLastIndex(({ color }) => color === side);
  return ply >= given ? ply : undefined;
}

/** Back to before the person's last move, with the clocks as they were when that turn began. */
export function takeBackMove(bout: HumanGame, now: number): HumanGame {
  const ply = lastOwnPly(bout);
  if (ply === undefined) return bout;
  const { game } = Timeline.start(bout.timeline.toGame().goTo(ply), 0);
  const earlier = resumeHumanGame(game, bout.side, bout.openingPlies);
  const isUnderWay = lastOwnPly(earlier) !== undefined;
  return isUnderWay ? { ...earlier, stopwatch: startStopwatch(earlier.stopwatch, now) } : earlier;
}
