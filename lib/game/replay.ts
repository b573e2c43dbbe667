// A main line with its times, for showing it a move at a time.

import { type Color, opponentOf } from "../core/types.ts";
import type { Game } from "./game.ts";
import { Timeline, timesOf } from "./timeline.ts";
import type { GameNode } from "./tree.ts";

export interface Replay {
  readonly moves: readonly GameNode[];
  /** How long each move took, in milliseconds, where the record says so. */
  readonly thinkTimes: readonly (number | undefined)[];
  /** At the start and after each move; empty if the record has no clocks. */
  readonly clocks: readonly Readonly<Record<Color, number>>[];
}

/** The recorded clocks are believed, so a control of several periods, or none, shows rightly. */
function clocksOf(timeline: Timeline, moves: readonly GameNode[]): Replay["clocks"] {
  const { stamps, control, game } = timeline;
  const recorded = moves.map((move) => timesOf(move).clock);
  const firstOf = (side: Color): number | undefined =>
    recorded.find((clock, ply) => clock !== undefined && stamps[ply].color === side);
  const [white, black] = [control?.base ?? firstOf("white"), control?.base ?? firstOf("black")];
  if (white === undefined || black === undefined) return [];

  const spent = timeline.thinkTimes();
  const clocks = [{ white, black }];
  stamps.forEach(({ color, untimed }, ply) => {
    const change = untimed ? 0 : (control?.increment ?? 0) - spent[ply];
    clocks.push({ ...clocks[ply], [color]: recorded[ply] ?? clocks[ply][color] + change });
  });
  const { reason, winner } = game.outcome ?? {};
  if (reason === "timeout") clocks.at(-1)![winner ? opponentOf(winner) : game.position.turn] = 0;
  return clocks;
}

/** A game that is still being played has its clocks before any move has a time. */
export function replayOf(game: Game, isInPlay = false): Replay {
  const timeline = Timeline.of(game);
  const moves = game.mainline();
  const thinkTimes = timeline.thinkTimes()
    .map((time, ply) => timeline.stamps[ply].untimed ? undefined : time);
  const isTimed = isInPlay || thinkTimes.some((time) => time !== undefined);
  return { moves, thinkTimes, clocks: isTimed ? clocksOf(timeline, moves) : [] };
}
