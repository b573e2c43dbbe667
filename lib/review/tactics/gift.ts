// An engine's line grows shallower as it goes, and near its end the defender may give things away.

import { opponentOf } from "../../core/types.ts";
import type { Position } from "../../rules/position.ts";
import { bestGrab, exchangeFrom } from "./exchange.ts";
import { type Haul, haulOf } from "./haul.ts";
import { isForcing, type Ply, plyFrom } from "./plies.ts";

/** In plies. A move that has more of its line after it was searched deep enough to be believed. */
const TAIL = 4;

/** In pawns: what a move loses if it is answered by `grab` and the exchange that follows. */
function costOf(ply: Ply, grab: Ply | undefined): number {
  return haulOf([ply, ...exchangeFrom(grab)], opponentOf(ply.color)).net;
}

function hasMateInOne(position: Position): boolean {
  return position.moves().some((move) => position.play(move).isCheckmate());
}

/** Whether a quiet move lets `reply` win material that another move would plainly have kept. */
function isGift(ply: Ply, reply: Ply | undefined): boolean {
  if (!reply?.captured || isForcing(ply) || ply.before.isCheck()) return false;
  const cost = costOf(ply, reply);
  return cost > 0 && ply.before.moves().some((move) => {
    const other = plyFrom(ply.before, move);
    // A check only puts the loss off.
    if (other.check) return false;
    return 2 * costOf(other, bestGrab(other.after)) < cost && !hasMateInOne(other.after);
  });
}

/** The index of the defender's first move in the tail of a line that hands over part of a gain. */
export function giftIn(line: readonly Ply[], gain: Haul): number | undefined {
  return [...line.keys()].slice(-TAIL - 1).find((index) => {
    const [ply, reply] = line.slice(index);
    return ply.color !== line[0].color && gain.plies.includes(ply) && isGift(ply, reply);
  });
}
