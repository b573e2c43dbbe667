// Which moves deserve `!` and `!!`. Both are meant to be rare, so doubt goes against the move.

import type { Score, Square } from "../core/types.ts";
import type { EngineLine } from "../engine/analyser.ts";
import { capped, DECISIVE, mates, winPercent } from "./chances.ts";
import { bestGrab, exchangeFrom } from "./tactics/exchange.ts";
import { haulOf } from "./tactics/haul.ts";
import { type Ply, replay } from "./tactics/plies.ts";
import type { Mark } from "./verdict.ts";

/** In pawns: the exchange, or a piece for a pawn. */
const SACRIFICE = 2;
/** Material that is back within this many plies was only lent. */
const LOAN = 5;
/** In winning chances: what a praised move must keep, and what the next best must throw away. */
export const HOLDS = 40;
const ONLY_MOVE_GAP = 15;
const SACRIFICE_GAP = 5;
const WON_ANYWAY = 90;

const givesUp = (plies: readonly Ply[]): boolean => haulOf(plies, plies[0].color).net <= -SACRIFICE;

/** The plies, and then the best capture that follows and the exchange that it begins. */
const withGrab = (plies: readonly Ply[]): Ply[] => [
  ...plies,
  ...exchangeFrom(bestGrab(plies.at(-1)!.after)),
];

/** The square on which the side to move would lose material if it passed. */
function threatened({ before }: Ply): Square | undefined {
  return before.isCheck() ? undefined : bestGrab(before.pass())?.to;
}

/** Whether a move puts material on offer that it could not take back at once. */
export function isOffer(ply: Ply): boolean {
  const taken = withGrab([ply]);
  const [, grab] = taken;
  const wasForced = ply.before.isCheck() ? grab?.to !== ply.to : grab?.to === threatened(ply);
  if (!grab?.captured || wasForced || !givesUp(taken)) return false;
  return taken.at(-1)!.color === ply.color || givesUp(withGrab(taken));
}

/** Whether anyone would look at this move first: it takes, takes back, queens or flees. */
export function isObvious(ply: Ply, previous: Ply | undefined): boolean {
  const recaptures = previous?.captured !== undefined && previous.to === ply.to;
  const takes = ply.captured !== undefined && haulOf(withGrab([ply]), ply.color).net >= 0;
  return ply.before.isCheck() || ply.after.isCheckmate() || recaptures || takes ||
    ply.promotion === "queen" || threatened(ply) === ply.from;
}

/** A sacrifice is only for show if a plain move does about as well. */
function isWorthIt(best: Score, second: Score): boolean {
  if (mates(best)) return capped(second) < DECISIVE;
  return winPercent(second) < Math.min(WON_ANYWAY, winPercent(best) - SACRIFICE_GAP);
}

function isSacrifice(ply: Ply, best: EngineLine, second: EngineLine): boolean {
  if (!isOffer(ply) || !isWorthIt(best.score, second.score)) return false;
  const [line, other] = [best, second].map(({ moves }) => replay(ply.before, moves));
  // If something was attacked and the next best move loses material too, it was lost and not given.
  if (threatened(ply) && other.length > 1 && givesUp(other.slice(0, 3))) return false;
  const accepted = givesUp(line.slice(0, 2));
  return mates(best.score) || !accepted || givesUp(line.slice(0, LOAN));
}

/** The praise for the best move, given its line and the next best. `hidden`: it is not obvious. */
export function praiseFor(
  ply: Ply,
  best: EngineLine,
  second: EngineLine,
  hidden: boolean,
): Mark | undefined {
  const chances = winPercent(best.score);
  const gap = chances - winPercent(second.score);
  if (chances < HOLDS) return undefined;
  if (isSacrifice(ply, best, second)) return "!!";
  return hidden && gap >= ONLY_MOVE_GAP ? "!" : undefined;
}
