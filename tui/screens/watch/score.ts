// How a game and its match stand, as far as they have been watched.

import type { Score } from "../../../lib/core/types.ts";
import type { Standing, Standings } from "../../../lib/match/tally.ts";
import { winPercent } from "../../../lib/review/chances.ts";
import { evalOf } from "../../../lib/review/notes/foreign.ts";
import { lineWidth } from "../../terminal/layout.ts";
import type { Line } from "../../terminal/style.ts";
import { table } from "../../widgets/review/text.ts";
import { resultLines } from "../../widgets/standings.ts";
import { isAtEnd, isInPlay, type Viewing } from "./state.ts";

/** A game's result is not given away before its last move is on the board. */
export function standingsOf(state: Viewing): Standings | undefined {
  const { source, index } = state;
  if (source.kind !== "live") return undefined;
  return source.intervals[index + Number(isAtEnd(state) && !isInPlay(state))].standings;
}

export function pointsText({ points = 0 }: Partial<Standing> = {}): string {
  return points % 1 === 0 ? String(points) : `${Math.floor(points) || ""}½`;
}

/** The report's own table where there is room for it. */
export function standingsTable(standings: Standings, width: number): Line[] {
  if (standings.games === 0) return [];
  const full = resultLines(standings);
  if (full.every((line) => lineWidth(line) <= width)) return full;
  const rows = standings.players.toSorted((a, b) => b.points - a.points).map((player) => [
    player.name,
    ...[player.wins, player.draws, player.losses].map(String),
    pointsText(player),
  ]);
  return table([["", "W", "D", "L", "Pts"], ...rows], width);
}

/** The latest that the record gives, up to the position on the board. */
function scoreOf({ game, replay }: Viewing): Score | undefined {
  const node = replay.moves.slice(0, game.ply).findLast(evalOf);
  return node && evalOf(node);
}

/** Nothing for a game without evaluations. */
export function chancesOf(state: Viewing): number | undefined {
  return state.replay.moves.some(evalOf) ? winPercent(scoreOf(state) ?? { cp: 0 }) : undefined;
}
