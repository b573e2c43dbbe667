import { heaviestFirst } from "../book.ts";
import { type Entry, MAX_WEIGHT } from "./entry.ts";

/**
 * One position's entries as a file holds them: the heaviest first, and scaled into 16 bits if they
 * must be. No move that would be played is rounded to 0.
 */
export function fitted(entries: Entry[]): Entry[] {
  const [{ weight: most }] = entries.length > 1 ? entries.sort(heaviestFirst) : entries;
  if (most <= MAX_WEIGHT) return entries;
  return entries.map((entry) => ({
    ...entry,
    weight: entry.weight && Math.max(1, Math.round(entry.weight * MAX_WEIGHT / most)),
  }));
}
