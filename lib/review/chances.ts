// Scores as winning chances, and the marks that follow from them, on Lichess's scale.

import type { Color, Score } from "../core/types.ts";
import type { Mark, ReviewedMove, Slip } from "./verdict.ts";

export const STEEPNESS = 0.00368208;
/** A mate counts as this many centipawns. */
export const DECISIVE = 1000;
/** The least loss of winning chances, in points of 100, that earns each mark. */
const THRESHOLDS: readonly [Slip, number][] = [["??", 15], ["?", 10], ["?!", 5]];

/** The same score for the other side. A mate on the board, `{ mate: 0 }`, has no other side. */
function negate(score: Score): Score {
  return "mate" in score ? { mate: 0 - score.mate } : { cp: 0 - score.cp };
}

/** White's score as `color` sees it, or the other way round. */
export function seenBy(color: Color, score: Score): Score {
  return color === "white" ? score : negate(score);
}

/** The chance of winning, from 0 to 100, of the side whose score this is. */
export function winPercent(score: Score): number {
  const cp = "mate" in score ? Math.sign(score.mate) * DECISIVE : score.cp;
  return 100 / (1 + Math.exp(-STEEPNESS * cp));
}

/** A side's winning chances after a move: the mover's, unless another is named. */
export function chancesLeft(move: ReviewedMove, color: Color = move.color): number {
  return color === "white" ? move.chances : 100 - move.chances;
}

/** A score in centipawns, with a mate and all that is as good as one counted alike. */
export function capped(score: Score): number {
  if ("mate" in score) return Math.sign(score.mate) * DECISIVE;
  return Math.max(-DECISIVE, Math.min(score.cp, DECISIVE));
}

/** What a move is worth to its maker, given the score of the side that must answer it. */
export function worthOfMove(reply: Score): Score {
  return "mate" in reply && reply.mate <= 0 ? { mate: 1 - reply.mate } : negate(reply);
}

/** Whether the side whose scores these are would rather have the first. */
export function isBetter(a: Score, b: Score): boolean {
  const rank = (score: Score): number =>
    "cp" in score ? score.cp : Math.sign(score.mate) * 1e6 - score.mate;
  return rank(a) > rank(b);
}

export function isSlip(mark: Mark | undefined): mark is Slip {
  return mark?.startsWith("?") ?? false;
}

export const mates = (score: Score): boolean => "mate" in score && score.mate > 0;
export const isMated = (score: Score): boolean => "mate" in score && score.mate < 0;

/** Allowing or losing a mate matters less when the game is decided either way. */
function markForMate(margin: number): Slip {
  return margin > 999 ? "?!" : margin > 700 ? "?" : "??";
}

/** The mark for a move that changed the mover's score so. */
export function markOf(before: Score, after: Score): Slip | undefined {
  if ("cp" in before && "cp" in after) {
    const loss = winPercent(before) - winPercent(after);
    return THRESHOLDS.find(([, least]) => loss >= least)?.[0];
  }
  if ("cp" in before && isMated(after)) return markForMate(-before.cp);
  if (mates(before) && "cp" in after) return markForMate(after.cp);
  return mates(before) && isMated(after) ? "??" : undefined;
}

/** `+0.35`, `-1.20`, `#3` or `#-2`. */
export function formatScore(score: Score): string {
  if ("mate" in score) return score.mate === 0 ? "#" : `#${score.mate}`;
  return `${score.cp > 0 ? "+" : ""}${(score.cp / 100).toFixed(2)}`;
}
