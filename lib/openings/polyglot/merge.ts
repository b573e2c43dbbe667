// Merges Polyglot books in one pass over their sorted entries.

import { heaviestFirst } from "../book.ts";
import { type PolyglotBook, readEntryGroups } from "../polyglot.ts";
import { fitWeight, HEADER_KEY, type PolyglotEntry } from "./entry.ts";
import { type EntryGroup, packGroups, zipByKey } from "./table.ts";

/** How to merge books. */
export interface MergeBooksOptions {
  /** A position takes its moves only from the first book that has it. */
  readonly preferFirst?: boolean;
}

function sumGroups(groups: readonly EntryGroup[]): EntryGroup {
  const entries = new Map<number, PolyglotEntry>();
  for (const entry of groups.flat()) {
    const same = entries.get(entry.move);
    entries.set(entry.move, same ? { ...same, weight: same.weight + entry.weight } : entry);
  }
  const sorted = [...entries.values()].sort(heaviestFirst);
  return sorted.map((entry) => ({ ...entry, weight: fitWeight(entry.weight, sorted[0].weight) }));
}

export function* mergeEntryGroups(
  books: readonly PolyglotBook[],
  { preferFirst }: MergeBooksOptions,
): Generator<EntryGroup> {
  for (const groups of zipByKey(books.map(readEntryGroups))) {
    if (groups[0][0].key === HEADER_KEY) continue;
    yield preferFirst || groups.length === 1 ? groups[0] : sumGroups(groups);
  }
}

/**
 * The bytes of one book with the moves of several, a piece at a time, so that books of any size
 * can be merged. A move's weights are added up.
 */
export function mergeBooks(
  books: readonly PolyglotBook[],
  options: MergeBooksOptions = {},
): Iterable<Uint8Array> {
  return packGroups(mergeEntryGroups(books, options));
}
