// Lichess's accuracy. A series is White's capped score at the start and after each ply.

import type { Color } from "../core/types.ts";
import { winPercent } from "./chances.ts";
import type { Performance } from "./verdict.ts";

/** One move, as far as accuracy is concerned. */
export interface Rated {
  readonly accuracy: number;
  /** A move counts for more where the chances swing. */
  readonly weight: number;
  readonly centipawnLoss: number;
}

const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));
const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
const mean = (values: readonly number[]): number => sum(values) / values.length;

function deviation(values: readonly number[]): number {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)));
}

/** The accuracy of a move that gave up so many points of winning chances. */
export function accuracyOfLoss(loss: number): number {
  if (loss <= 0) return 100;
  // The last 1 allows for the engine's own uncertainty.
  return clamp(103.1668 * Math.exp(-0.04354415 * loss) - 3.166925 + 1, 0, 100);
}

/** Rates each move of a series. `movers` has a colour for each. */
export function rateMoves(series: readonly number[], movers: readonly Color[]): Rated[] {
  const chances = series.map((cp) => winPercent({ cp }));
  const window = clamp(Math.floor(movers.length / 10), 2, 8);
  return movers.map((color, index) => {
    const sign = color === "white" ? 1 : -1;
    const lossIn = (values: readonly number[]): number =>
      sign * (values[index] - values[index + 1]);
    const from = Math.max(0, index + 2 - window);
    return {
      accuracy: accuracyOfLoss(lossIn(chances)),
      weight: clamp(deviation(chances.slice(from, from + window)), 0.5, 12),
      centipawnLoss: Math.max(0, lossIn(series)),
    };
  });
}

/** Of one or more moves. The harmonic mean lets one bad move tell among many easy ones. */
export function performanceOf(moves: readonly Rated[]): Performance {
  const weighted = sum(moves.map(({ accuracy, weight }) => accuracy * weight)) /
    sum(moves.map(({ weight }) => weight));
  const harmonic = 1 / mean(moves.map(({ accuracy }) => 1 / Math.max(accuracy, 1)));
  return {
    moves: moves.length,
    accuracy: (weighted + harmonic) / 2,
    averageLoss: mean(moves.map(({ centipawnLoss }) => centipawnLoss)),
  };
}
