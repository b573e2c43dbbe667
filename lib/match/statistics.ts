// Elo and its uncertainty, from pairs of games, as fastchess and Fishtest reckon them. The two games
// of a pair share an opening and so are not independent; pairs are.

/** How many pairs scored 0, ½, 1, 1½ and 2 points. */
export type PairCounts = readonly [number, number, number, number, number];

/** A difference in strength. A figure that the games cannot bound, as after a clean sweep, is `null`. */
export interface EloEstimate {
  /** How much stronger the first player is; negative if weaker. */
  readonly elo: number | null;
  /** Half the width of the 95% interval. */
  readonly margin: number | null;
  /** Normalised Elo, which is comparable between openings and time controls. */
  readonly nElo: number | null;
  /** The likelihood of superiority, from 0 to 1. */
  readonly los: number | null;
}

export const PAIR_SCORES = [0, 0.25, 0.5, 0.75, 1];
/** A pair's score, in standard deviations above a half, is this much normalised Elo. */
export const NELO_PER_DEVIATION = 800 / Math.LN10 / Math.SQRT2;
const Z_95 = 1.959964;

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function momentsOf(weights: readonly number[]): { mean: number; deviation: number } {
  const average = (of: (score: number) => number) =>
    sum(PAIR_SCORES.map((score, bin) => of(score) * weights[bin])) / sum(weights);
  const mean = average((score) => score);
  return { mean, deviation: Math.sqrt(average((score) => (score - mean) ** 2)) };
}

/** Φ, to seven places, by formula 26.2.17 of Abramowitz and Stegun. */
function normalShare(z: number): number {
  const t = 1 / (1 + 0.2316419 * Math.abs(z));
  const series = [1.330274429, -1.821255978, 1.781477937, -0.356563782, 0.31938153].reduce(
    (value, term) => (value + term) * t,
    0,
  );
  const tail = series * Math.exp(-z * z / 2) / Math.sqrt(2 * Math.PI);
  return z > 0 ? 1 - tail : tail;
}

const eloOf = (score: number): number => 400 * Math.log10(score / (1 - score));
const finite = (value: number): number | null => Number.isFinite(value) ? value : null;

/**
 * What some pairs of games say of the first player's strength.
 *
 * @example
 * ```ts
 * import { estimateElo } from "@tabiya/chess/match";
 * import assert from "node:assert/strict";
 *
 * assert.equal(estimateElo([34, 54, 63, 64, 75]).elo?.toFixed(2), "55.58");
 * ```
 */
export function estimateElo(pairs: PairCounts): EloEstimate {
  const { mean, deviation } = momentsOf(pairs);
  const error = deviation / Math.sqrt(sum(pairs));
  const isSweep = mean === 0 || mean === 1;
  return {
    elo: finite(eloOf(mean)),
    // Pairs that all end alike show no spread, which is not the same as there being none.
    margin: error > 0
      ? finite((eloOf(mean + Z_95 * error) - eloOf(mean - Z_95 * error)) / 2)
      : null,
    nElo: finite((mean - 0.5) / deviation * NELO_PER_DEVIATION),
    los: mean === 0.5 ? 0.5 : error > 0 || isSweep ? normalShare((mean - 0.5) / error) : null,
  };
}
