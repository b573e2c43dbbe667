// The sequential probability ratio test on normalised Elo, after Michel Van den Bergh's method.

import { ChessError } from "../core/error.ts";
import { momentsOf, NELO_PER_DEVIATION, PAIR_SCORES, type PairCounts, sum } from "./statistics.ts";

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
const LARGEST_BOUND = 300;

/** The x at which `observed / (1 + x * deviations)` adds up to 1, other than 0. */
function multiplier(observed: readonly number[], deviations: readonly number[]): number {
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

/** Of the distributions of pairs that have the given strength, the likeliest to give what was observed. */
function likeliest(observed: readonly number[], nElo: number): number[] {
  const t = nElo / NELO_PER_DEVIATION;
  let shares = PAIR_SCORES.map(() => 1 / PAIR_SCORES.length);
  for (let step = 0; step < REFINEMENTS; step++) {
    const { mean, deviation } = momentsOf(shares);
    const deviations = PAIR_SCORES.map((score) =>
      score - 0.5 - t * deviation * (1 + ((score - mean) / deviation) ** 2) / 2
    );
    if (Math.min(...deviations) >= 0 || Math.max(...deviations) <= 0) break;
    const x = multiplier(observed, deviations);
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
    !(-LARGEST_BOUND <= elo0 && elo0 < elo1 && elo1 <= LARGEST_BOUND &&
      [alpha, beta].every((risk) => risk > 0 && risk < 0.5))
  ) {
    const rule = `elo0 below elo1, both within ±${LARGEST_BOUND}, and risks between 0 and 0.5`;
    throw new ChessError("invalid-argument", `a sequential test needs ${rule}`);
  }
  const counts = pairs.map((count) => count || EMPTY_BIN);
  const observed = counts.map((count) => count / sum(counts));
  const [under0, under1] = [likeliest(observed, elo0), likeliest(observed, elo1)];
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
