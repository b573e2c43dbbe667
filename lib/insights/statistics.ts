// The little statistics that tell a finding from chance.

import type { Rng } from "../core/rng.ts";

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** The mean of nothing is 0. */
export const mean = (values: readonly number[]): number => sum(values) / values.length || 0;

export function median(values: readonly number[]): number | undefined {
  return Float64Array.from(values).sort()[values.length >> 1];
}

export function round(value: number, decimals: number): number {
  return Math.round(value * 10 ** decimals) / 10 ** decimals + 0;
}

/** Fisher and Yates's shuffle, in place. */
export function shuffle<Item>(items: Item[], rng: Rng): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = rng.below(last + 1);
    const item = items[last];
    items[last] = items[other];
    items[other] = item;
  }
  return items;
}

/** So many out of so many. */
export type Share = readonly [part: number, whole: number];

/** By how many standard errors the first share exceeds the second. */
export function compareShares([a, inA]: Share, [b, inB]: Share): number {
  const pooled = (a + b) / (inA + inB);
  return (a / inA - b / inB) / Math.sqrt(pooled * (1 - pooled) * (1 / inA + 1 / inB)) || 0;
}
