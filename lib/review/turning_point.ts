// Which slip decided a game.

import type { Color, Result } from "../core/types.ts";
import { seenBy, winPercent } from "./chances.ts";
import type { ReviewedMove } from "./review.ts";

/** Below this chance of winning, about four pawns down, a game is lost whatever is played. */
const LOST = 20;
/** From this chance up, a side is back in the game. */
const BALANCED = 40;

function chanceBefore(color: Color, move: ReviewedMove): number {
  return winPercent(seenBy(color, move.before));
}

function costliest(moves: readonly ReviewedMove[]): ReviewedMove | undefined {
  const slips = moves.filter((move) => move.mark && chanceBefore(move.color, move) >= LOST);
  return slips.sort((a, b) => b.loss - a.loss)[0];
}

/** The loser's costliest slip since last being in the game; failing that, the game's costliest. */
export function turningPointOf(
  moves: readonly ReviewedMove[],
  result: Result,
): ReviewedMove | undefined {
  if (result !== "1-0" && result !== "0-1") return costliest(moves);
  const loser = result === "1-0" ? "black" : "white";
  const own = moves.filter((move) => move.color === loser);
  const lastBalanced = own.findLastIndex((move) => chanceBefore(loser, move) >= BALANCED);
  return costliest(own.slice(Math.max(0, lastBalanced))) ?? costliest(own) ?? costliest(moves);
}
