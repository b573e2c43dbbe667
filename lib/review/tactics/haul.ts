// The material that a line wins and keeps.

import type { Color, Role } from "../../core/types.ts";
import { bestGrab, exchangeFrom, VALUES } from "./exchange.ts";
import { changesMaterial, type Ply } from "./plies.ts";

/** What one side has to show for the start of a line. */
export interface Haul {
  readonly won: readonly Role[];
  readonly lost: readonly Role[];
  /** In pawns, promotions included. */
  readonly net: number;
  /** The plies that it takes. */
  readonly plies: readonly Ply[];
}

/** Material that changes hands later than this is the engine's guess, not a forced result. */
const HORIZON = 8;
const PAWN_HORIZON = 5;

export function haulOf(plies: readonly Ply[], side: Color): Haul {
  const won: Role[] = [];
  const lost: Role[] = [];
  let net = 0;
  for (const { color, captured, promotion } of plies) {
    if (captured) (color === side ? won : lost).push(captured);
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
export function haulsAlong(plies: readonly Ply[], side: Color): Haul[] {
  const pauses = plies.flatMap((ply, index) =>
    changesMaterial(ply) || ply.check || ply.before.isCheck()
      ? []
      : [haulOf(plies.slice(0, index), side)]
  );
  return [...pauses, settled(plies, side)];
}

/** Whoever has won a piece may give a pawn back, and has still won a piece. */
function lasts({ net }: Haul, later: readonly Haul[]): boolean {
  const least = net >= VALUES.knight ? net - VALUES.pawn : net;
  return later.every((haul) => haul.net >= least);
}

/** What `side` wins soon and keeps to the end of the line, if anything. */
export function gainIn(plies: readonly Ply[], side: Color): Haul | undefined {
  const first = plies.findIndex(({ color }) => color === side);
  const hauls = haulsAlong(plies, side);
  let gain: Haul | undefined;
  for (const [index, haul] of hauls.entries()) {
    const length = haul.plies.findLastIndex((ply) => ply.color === side && changesMaterial(ply));
    const soon = length - first < (haul.net > VALUES.pawn ? HORIZON : PAWN_HORIZON);
    // A pawn picked up afterwards would only blur the story.
    const worthTelling = haul.net > (gain ? gain.net + VALUES.pawn : 0);
    if (soon && worthTelling && lasts(haul, hauls.slice(index + 1))) gain = haul;
  }
  return gain;
}
