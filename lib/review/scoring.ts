// Lichess's scale: scores as winning chances, and the marks and the accuracy that follow from them.

import { clamp, mean, sum } from "../core/numbers.ts";
import { negateScore } from "../core/score.ts";
import type { Color, Score } from "../core/types.ts";
import { isTablebaseWin } from "../tablebase/tablebase.ts";
import type { Mark, MoveAnalysis, Performance, ReviewedMove, Slip } from "./types.ts";

export const STEEPNESS = 0.00368208;
/** A mate counts as this many centipawns. */
export const DECISIVE = 1000;
/** Beyond this many centipawns a game is won, with a mate in sight or without. */
export const EASY_WIN = 700;
/** A mate in so few moves is easier than any other win. */
const SHORT_MATE = 2;
/** The least loss of winning chances, in points of 100, that earns each mark. */
const THRESHOLDS: readonly [Slip, number][] = [["??", 15], ["?", 10], ["?!", 5]];

/** Converts White's score to that of `color`, or the other way round. */
export function seenBy(color: Color, score: Score): Score {
  return color === "white" ? score : negateScore(score);
}

/** Returns the chance of winning, from 0 to 100, of the side whose score this is. */
export function winPercent(score: Score): number {
  const cp = "mate" in score ? Math.sign(score.mate) * DECISIVE : score.cp;
  return 100 / (1 + Math.exp(-STEEPNESS * cp));
}

/** Returns a side's winning chances after a move: the mover's, unless another side is named. */
export function chancesLeft(move: ReviewedMove, color: Color = move.color): number {
  return color === "white" ? move.chances : 100 - move.chances;
}

/** Returns centipawns, counting a mate and any lead that is as good as one alike. */
export function capScore(score: Score): number {
  if ("mate" in score) return Math.sign(score.mate) * DECISIVE;
  return Math.max(-DECISIVE, Math.min(score.cp, DECISIVE));
}

/** Both scores belong to the same side. */
export function isBetter(a: Score, b: Score): boolean {
  const rank = (score: Score): number =>
    "cp" in score ? score.cp : Math.sign(score.mate) * 1e6 - score.mate;
  return rank(a) > rank(b);
}

export function isSlip(mark: Mark | undefined): mark is Slip {
  return mark?.startsWith("?") ?? false;
}

export const isMating = (score: Score): boolean => "mate" in score && score.mate > 0;
export const isMated = (score: Score): boolean => "mate" in score && score.mate < 0;

export const isCheckmating = ({ after }: MoveAnalysis): boolean =>
  "mate" in after && after.mate === 0;

/** Allowing or losing a mate matters less when the game is decided either way. */
function markForMate(margin: number): Slip {
  return margin > 999 ? "?!" : margin > EASY_WIN ? "?" : "??";
}

/** Marks a move by the mover's scores before and after it. Returns undefined when it is no slip. */
export function markSlip(before: Score, after: Score): Slip | undefined {
  if ("cp" in before && "cp" in after) {
    const loss = winPercent(before) - winPercent(after);
    return THRESHOLDS.find(([, min]) => loss >= min)?.[0];
  }
  if ("cp" in before && isMated(after)) return markForMate(-before.cp);
  if (isMating(before) && "cp" in after) return markForMate(after.cp);
  return isMating(before) && isMated(after) ? "??" : undefined;
}

/** Whether the mover still wins as easily, or was lost anyway, although a mate came or went. */
export function changesNothing(before: Score, after: Score): boolean {
  if ("cp" in before) return isMated(after) && before.cp < -EASY_WIN;
  return before.mate > SHORT_MATE && capScore(after) > EASY_WIN;
}

/** Writes `+0.35`, `-1.20`, `#3`, `#-2`, or `+TB` for a win by the endgame tables. */
export function formatScore(score: Score): string {
  if ("mate" in score) return score.mate === 0 ? "#" : `#${score.mate}`;
  if (isTablebaseWin({ cp: Math.abs(score.cp) })) return score.cp > 0 ? "+TB" : "-TB";
  return `${score.cp > 0 ? "+" : ""}${(score.cp / 100).toFixed(2)}`;
}

/** One move, as far as accuracy is concerned. */
export interface MoveRating {
  readonly accuracy: number;
  /** A move counts for more where the chances swing. */
  readonly weight: number;
  readonly centipawnLoss: number;
}

function deviation(values: readonly number[]): number {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)));
}

/** The loss is in points of winning chances. */
export function lossToAccuracy(loss: number): number {
  if (loss <= 0) return 100;
  // The last 1 allows for the engine's own uncertainty.
  return clamp(103.1668 * Math.exp(-0.04354415 * loss) - 3.166925 + 1, 0, 100);
}

/**
 * `series` has White's capped score at the start and after each ply. `movers` has each ply's
 * colour.
 */
export function rateMoves(series: readonly number[], movers: readonly Color[]): MoveRating[] {
  const chances = series.map((cp) => winPercent({ cp }));
  const window = clamp(Math.floor(movers.length / 10), 2, 8);
  return movers.map((color, index) => {
    const sign = color === "white" ? 1 : -1;
    const lossIn = (values: readonly number[]): number =>
      sign * (values[index] - values[index + 1]);
    const from = Math.max(0, index + 2 - window);
    return {
      accuracy: lossToAccuracy(lossIn(chances)),
      weight: clamp(deviation(chances.slice(from, from + window)), 0.5, 12),
      centipawnLoss: Math.max(0, lossIn(series)),
    };
  });
}

/**
 * There must be at least one move. The harmonic mean lets one bad move show among many easy ones.
 */
export function measurePerformance(moves: readonly MoveRating[]): Performance {
  const weighted = sum(moves.map(({ accuracy, weight }) => accuracy * weight)) /
    sum(moves.map(({ weight }) => weight));
  const harmonic = 1 / mean(moves.map(({ accuracy }) => 1 / Math.max(accuracy, 1)));
  return {
    moves: moves.length,
    accuracy: (weighted + harmonic) / 2,
    averageLoss: mean(moves.map(({ centipawnLoss }) => centipawnLoss)),
  };
}
