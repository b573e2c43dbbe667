// The statistics of a match, from pairs of games, as fastchess and Fishtest compute them: Elo with
// its uncertainty, and the sequential probability ratio test (SPRT) on normalised Elo, after Michel
// Van den Bergh's method. The two games of a pair share an opening and so are not independent;
// pairs are.

import { ChessError } from "../core/error.ts";
import { sum } from "../core/numbers.ts";

/** How many pairs scored 0, ½, 1, 1½ and 2 points. */
export type PairCounts = readonly [number, number, number, number, number];

/**
 * A difference in strength. A figure that the games cannot bound, as after a clean sweep, is
 * `null`.
 */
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

const PAIR_SCORES = [0, 0.25, 0.5, 0.75, 1];
/** A pair's score, in standard deviations above a half, is this much normalised Elo. */
const NELO_PER_DEVIATION = 800 / Math.LN10 / Math.SQRT2;
const Z_95 = 1.959964;

function computeMoments(weights: readonly number[]): { mean: number; deviation: number } {
  const average = (of: (score: number) => number) =>
    sum(PAIR_SCORES.map((score, bin) => of(score) * weights[bin])) / sum(weights);
  const mean = average((score) => score);
  return { mean, deviation: Math.sqrt(average((score) => (score - mean) ** 2)) };
}

/** Computes Φ to seven places, by formula 26.2.17 of Abramowitz and Stegun. */
function normalCdf(z: number): number {
  const t = 1 / (1 + 0.2316419 * Math.abs(z));
  const series = [1.330274429, -1.821255978, 1.781477937, -0.356563782, 0.31938153].reduce(
    (value, term) => (value + term) * t,
    0,
  );
  const tail = series * Math.exp(-z * z / 2) / Math.sqrt(2 * Math.PI);
  return z > 0 ? 1 - tail : tail;
}

const scoreToElo = (score: number): number => 400 * Math.log10(score / (1 - score));
const finiteOrNull = (value: number): number | null => Number.isFinite(value) ? value : null;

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
  const { mean, deviation } = computeMoments(pairs);
  const error = deviation / Math.sqrt(sum(pairs));
  const isSweep = mean === 0 || mean === 1;
  return {
    elo: finiteOrNull(scoreToElo(mean)),
    // When all pairs end alike the spread is unknown, not zero.
    margin: error > 0
      ? finiteOrNull((scoreToElo(mean + Z_95 * error) - scoreToElo(mean - Z_95 * error)) / 2)
      : null,
    nElo: finiteOrNull((mean - 0.5) / deviation * NELO_PER_DEVIATION),
    los: mean === 0.5 ? 0.5 : error > 0 || isSweep ? normalCdf((mean - 0.5) / error) : null,
  };
}

/** Is the first player `elo0` or `elo1` stronger, in normalised Elo? */
export interface SprtBounds {
  /** The lesser difference, often 0. */
  readonly elo0: number;
  /** The greater difference. */
  readonly elo1: number;
  /** The chance of wrongly accepting `elo1`; 0.05 unless given. */
  readonly alpha?: number;
  /** The chance of wrongly accepting `elo0`; 0.05 unless given. */
  readonly beta?: number;
}

/** How the test stands: it is decided once `llr` leaves the range from `lower` to `upper`. */
export interface SprtState {
  /** The log-likelihood ratio, which rises as the games favour `elo1`. */
  readonly llr: number;
  /** At or below this, `elo0` is accepted. */
  readonly lower: number;
  /** At or above this, `elo1` is accepted. */
  readonly upper: number;
  /** Which difference the games bear out; `null` while more are needed. */
  readonly accepted: "elo0" | "elo1" | null;
}

const EMPTY_BIN = 0.001;
const REFINEMENTS = 12;
const BISECTIONS = 60;
const MAX_BOUND = 300;

/** Finds the x other than 0 at which `observed / (1 + x * deviations)` adds up to 1. */
function solveMultiplier(observed: readonly number[], deviations: readonly number[]): number {
  let [low, high] = [-1 / Math.max(...deviations), -1 / Math.min(...deviations)];
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (low + high) / 2;
    if (
      sum(
        deviations.map((deviation, bin) => observed[bin] * deviation / (1 + middle * deviation)),
      ) > 0
    ) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}

/** Finds the distribution of pairs with the given strength that best explains what was observed. */
function fitDistribution(observed: readonly number[], nElo: number): number[] {
  const t = nElo / NELO_PER_DEVIATION;
  let shares = PAIR_SCORES.map(() => 1 / PAIR_SCORES.length);
  for (let step = 0; step < REFINEMENTS; step++) {
    const { mean, deviation } = computeMoments(shares);
    const deviations = PAIR_SCORES.map((score) =>
      score - 0.5 - t * deviation * (1 + ((score - mean) / deviation) ** 2) / 2
    );
    if (Math.min(...deviations) >= 0 || Math.max(...deviations) <= 0) break;
    const x = solveMultiplier(observed, deviations);
    shares = observed.map((share, bin) => share / (1 + x * deviations[bin]));
  }
  return shares;
}

/**
 * How a sequential test stands after some pairs of games.
 *
 * @example
 * ```ts
 * import { sprt } from "@tabiya/chess/match";
 * import assert from "node:assert/strict";
 *
 * const bounds = { elo0: 0, elo1: 10 };
 * assert.equal(sprt([1, 2, 4, 3, 1], bounds).accepted, null);
 * assert.equal(sprt([100, 200, 400, 300, 200], bounds).accepted, "elo1");
 * ```
 *
 * @throws {ChessError} `invalid-argument`, for bounds that make no test
 */
export function sprt(
  pairs: PairCounts,
  { elo0, elo1, alpha = 0.05, beta = 0.05 }: SprtBounds,
): SprtState {
  if (
    !(-MAX_BOUND <= elo0 && elo0 < elo1 && elo1 <= MAX_BOUND &&
      [alpha, beta].every((risk) => risk > 0 && risk < 0.5))
  ) {
    const rule = `elo0 below elo1, both within ±${MAX_BOUND}, and risks between 0 and 0.5`;
    throw new ChessError("invalid-argument", `a sequential test needs ${rule}`);
  }
  const counts = pairs.map((count) => count || EMPTY_BIN);
  const observed = counts.map((count) => count / sum(counts));
  const [under0, under1] = [fitDistribution(observed, elo0), fitDistribution(observed, elo1)];
  const llr = sum(counts.map((count, bin) => count * Math.log(under1[bin] / under0[bin])));
  const [lower, upper] = [Math.log(beta / (1 - alpha)), Math.log((1 - beta) / alpha)];
  return { llr, lower, upper, accepted: llr >= upper ? "elo1" : llr <= lower ? "elo0" : null };
}

/** Reads `elo0,elo1` or `elo0,elo1,alpha,beta`. */
export function parseSprt(text: string): SprtBounds {
  const [elo0, elo1, alpha = 0.05, beta = alpha, extra] = text.split(",").map((part) =>
    part.trim() ? Number(part) : NaN
  );
  const bounds = { elo0, elo1: extra === undefined ? elo1 : NaN, alpha, beta };
  sprt([0, 0, 0, 0, 0], bounds);
  return bounds;
}

export function makeSprt({ elo0, elo1, alpha = 0.05, beta = 0.05 }: SprtBounds): string {
  return [elo0, elo1, alpha, beta].join(",");
}
