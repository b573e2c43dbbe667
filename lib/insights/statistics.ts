// The little statistics that tell a finding from chance.

export function median(values: readonly number[]): number | undefined {
  return Float64Array.from(values).sort()[values.length >> 1];
}

export function round(value: number, decimals: number): number {
  return Math.round(value * 10 ** decimals) / 10 ** decimals + 0;
}

/** So many out of so many. */
export type Share = readonly [part: number, whole: number];

/** By how many standard errors the first share exceeds the second. */
export function compareShares([a, inA]: Share, [b, inB]: Share): number {
  const pooled = (a + b) / (inA + inB);
  return (a / inA - b / inB) / Math.sqrt(pooled * (1 - pooled) * (1 / inA + 1 / inB)) || 0;
}
