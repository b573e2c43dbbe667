// A game between a person and an engine, as a value. Its clocks can stand, and moves can be undone.

import { readingOf, running, stopped, type Stopwatch } from "../../core/stopwatch.ts";
import type { Color, Move } from "../../core/types.ts";
import type { Game } from "../../game/game.ts";
import type { Tags } from "../../game/tags.ts";
import { makeTimeControl, type TimeControl } from "../../game/time_control.ts";
import { Timeline } from "../../game/timeline.ts";
import { gameFrom, lineOf } from "../fixture.ts";

export interface Bout {
  readonly timeline: Timeline;
  /** The person's side. */
  readonly side: Color;
  /** How many of the game's plies were given, and not played. */
  readonly given: number;
  /** The timeline's time. Once stopped, it stands until the person moves. */
  readonly watch: Stopwatch;
}

/** Takes up a game with the times that its `[%clk]` commands leave. The clocks stand. */
export function boutOf(game: Game, side: Color, given: number): Bout {
  const timeline = Timeline.of(game);
  return { timeline, side, given, watch: { reading: timeline.stamps.at(-1)?.at ?? 0 } };
}

/** The moves that lead to a game's current place, without its tags, notes and other lines. */
export function openingOf(game: Game): Game {
  const line = lineOf(game.promoteToMain());
  return gameFrom({ ...line, moves: line.moves.slice(0, game.ply) });
}

export function newBout(from: Game, side: Color, tags: Tags, control?: TimeControl): Bout {
  const TimeControl = control ? makeTimeControl(control) : "-";
  return boutOf(openingOf(from).withTags({ ...tags, TimeControl }), side, from.ply);
}

export function isOver({ timeline }: Bout): boolean {
  return timeline.endedAt !== undefined;
}

export function isEnginesTurn(bout: Bout): boolean {
  return !isOver(bout) && bout.timeline.game.position.turn !== bout.side;
}

/** The side whose time is passing. */
export function ticking(bout: Bout): Color | undefined {
  const { timeline: { control, game }, watch } = bout;
  return control && watch.since !== undefined && !isOver(bout) ? game.position.turn : undefined;
}

export function clocksAt({ timeline, watch }: Bout, now: number): Record<Color, number> {
  return timeline.clocks(readingOf(watch, now));
}

export function paused(bout: Bout, now: number): Bout {
  return { ...bout, watch: stopped(bout.watch, now) };
}

/** Ends the game if a flag has fallen. */
export function timed(bout: Bout, now: number): Bout {
  const at = readingOf(bout.watch, now);
  return bout.timeline.flagged(at) ? { ...bout, timeline: bout.timeline.claimFlag(at) } : bout;
}

/** Nothing more happens in a game that is over, on time or otherwise. */
function advanced(before: Bout, now: number, step: (at: number) => Timeline): Bout {
  const bout = timed(before, now);
  return isOver(bout) ? bout : { ...bout, timeline: step(readingOf(bout.watch, now)) };
}

export function afterMove(bout: Bout, move: Move, now: number): Bout {
  const next = advanced(bout, now, (at) => bout.timeline.play(move, at));
  return isEnginesTurn(bout) ? next : { ...next, watch: running(next.watch, now) };
}

export function ended(bout: Bout, ending: (game: Game) => Game, now: number): Bout {
  return advanced(bout, now, (at) => bout.timeline.end(ending, at));
}

/** The ply at which the person made their last move, if they have made one. */
export function lastOwnPly({ timeline: { stamps }, side, given }: Bout): number | undefined {
  const ply = stamps.findLastIndex(({ color }) => color === side);
  return ply >= given ? ply : undefined;
}

/** Back to before the person's last move, with the clocks as they were when that turn began. */
export function takenBack(bout: Bout, now: number): Bout {
  const ply = lastOwnPly(bout);
  if (ply === undefined) return bout;
  const { game } = Timeline.start(bout.timeline.toGame().goTo(ply), 0);
  const earlier = boutOf(game, bout.side, bout.given);
  const isUnderWay = lastOwnPly(earlier) !== undefined;
  return isUnderWay ? { ...earlier, watch: running(earlier.watch, now) } : earlier;
}
