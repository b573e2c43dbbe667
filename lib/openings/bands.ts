// The bands of rating by which amateurs' games are counted.

import { ChessError } from "../core/error.ts";

/** The ratings from `from` up to, and not including, `below`. */
export interface Band {
  readonly from: number;
  readonly below: number;
}

/** Makes bands of their lower bounds, of which the first is 0. */
export function makeBands(bounds: readonly number[]): Band[] {
  return bounds.map((from, index) => ({ from, below: bounds[index + 1] ?? Infinity }));
}

/** This stands in for a rating that is neither given nor known. */
export const DEFAULT_RATING = 1500;

export const CLUB_BANDS: readonly Band[] = makeBands([0, 1200, 1400, 1600, 1800]);

export function findBand(bands: readonly Band[], rating: number): Band {
  const band = bands.find(({ from, below }) => rating >= from && rating < below);
  if (band) return band;
  throw new ChessError("invalid-argument", `${rating} is no rating`);
}

export function formatBand({ from, below }: Band): string {
  if (from === 0) return `under ${below}`;
  return below === Infinity ? `${from}+` : `${from}-${below - 1}`;
}
