export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** The mean of nothing is 0. */
export const mean = (values: readonly number[]): number => sum(values) / values.length || 0;

/** If the bounds cross, as they do for the index of an empty list, the lower one holds. */
export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));
