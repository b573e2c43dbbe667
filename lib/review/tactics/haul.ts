// The material that a line wins and keeps.

import type { Color, Role } from "../../core/types.ts";
import { bestGrab, exchangeFrom, VALUES } from "./exchange.ts";
import { changesMaterial, isForcing, type Ply } from "./plies.ts";

/** What one side has to show for the start of a line. */
export interface Haul {
  readonly won: readonly Role[];
  readonly lost: readonly Role[];
  /** In pawns, promotions included. */
  readonly net: number;
  /** The plies that it takes. */
  readonly plies: readonly Ply[];
}

/** In plies. Material that changes hands later than this is the engine's guess. */
const HORIZON = 8;

export function haulOf(plies: readonly Ply[], side: Color): Haul {
  const won: Role[] = [];
  const lost: Role[] = [];
  let net = 0;
  for (const [index, { color, captured, promotion, to }] of plies.entries()) {
    // To a player, a new queen that is taken at once was only ever a pawn.
    const wasPawn = plies[index - 1]?.promotion && plies[index - 1].to === to;
    if (captured) (color === side ? won : lost).push(wasPawn ? "pawn" : captured);
    const gain = (captured ? VALUES[captured] : 0) +
      (promotion ? VALUES[promotion] - VALUES.pawn : 0);
    net += color === side ? gain : -gain;
  }
  return { won, lost, net, plies };
}

/** Doubt goes against `side`: it may only recapture, while the other side takes what it can. */
function settled(plies: readonly Ply[], side: Color): Haul {
  const last = plies.at(-1);
  if (!last) return haulOf(plies, side);
  const finished = [...plies, ...exchangeFrom(bestGrab(last.after, last.to))];
  const { after } = finished.at(-1)!;
  const hauls = [haulOf(finished, side)];
  if (after.turn !== side) {
    hauls.push(haulOf([...finished, ...exchangeFrom(bestGrab(after))], side));
  }
  return hauls.reduce((least, haul) => haul.net < least.net ? haul : least);
}

/** The haul at each pause in the fighting, and at the end. */
function haulsAlong(plies: readonly Ply[], side: Color): Haul[] {
  const pauses = plies.flatMap((ply, index) =>
    isForcing(ply) || ply.before.isCheck() ? [] : [haulOf(plies.slice(0, index), side)]
  );
  return [...pauses, settled(plies, side)];
}

/** Whoever has won a piece may give a pawn back, and has still won a piece. */
function lasts({ net }: Haul, later: readonly Haul[]): boolean {
  const least = net >= VALUES.knight ? net - VALUES.pawn : net;
  return later.every((haul) => haul.net >= least);
}

/** The less that is won, the more directly it must be: after a slow line a pawn proves nothing. */
function isDirect({ plies, net }: Haul, side: Color): boolean {
  const start = plies.findIndex(({ color }) => color === side);
  const end = plies.findLastIndex((ply) => ply.color === side && changesMaterial(ply));
  const own = plies.slice(start, end + 1).filter(({ color }) => color === side);
  const promotes = own.some(({ promotion }) => promotion);
  const quiet = own.filter((ply) => !isForcing(ply) && !(promotes && ply.role === "pawn")).length;
  if (end - start >= HORIZON) return false;
  return net > VALUES.pawn ? quiet <= 2 : quiet === 0 && own.length <= 3;
}

/** A run of checks has no pause, so a piece that falls in one is counted where a check is parried. */
function pieceAmidChecks(
  plies: readonly Ply[],
  side: Color,
  hauls: readonly Haul[],
): Haul | undefined {
  const lulls = plies.flatMap((ply, index) =>
    ply.color !== side && ply.before.isCheck() && !changesMaterial(ply)
      ? [haulOf(plies.slice(0, index), side)]
      : []
  );
  return lulls.find((lull) =>
    lull.net >= VALUES.knight && isDirect(lull, side) &&
    lasts(lull, hauls.filter((haul) => haul.plies.length > lull.plies.length))
  );
}

/** What `side` wins soon and keeps to the end of the line, if anything. */
export function gainIn(plies: readonly Ply[], side: Color): Haul | undefined {
  const hauls = haulsAlong(plies, side);
  const gains = hauls.filter((haul, index) =>
    haul.net > 0 && lasts(haul, hauls.slice(index + 1)) && isDirect(haul, side)
  );
  // The first piece to fall is the story: after that, engines give things away.
  const piece = gains.find(({ net }) => net >= VALUES.knight);
  if (piece) return piece;
  if (gains.length === 0) return pieceAmidChecks(plies, side, hauls);
  const gain = gains.findLast(({ net }) => net > gains[0].net) ?? gains[0];
  // To name a pawn would mislead when the line goes on to win far more.
  return hauls.at(-1)!.net < gain.net + VALUES.knight ? gain : undefined;
}

/** The most that `side` is ahead at any pause of a line, lasting or not. */
export function peakIn(plies: readonly Ply[], side: Color): number {
  return Math.max(0, ...haulsAlong(plies, side).map(({ net }) => net));
}
