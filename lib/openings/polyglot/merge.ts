import { heaviestFirst } from "../book.ts";
import { groupsOf, type PolyglotBook } from "../polyglot.ts";
import { type Entry, fitWeight, HEADER_KEY } from "./entry.ts";
import { type Group, inStep, packGroups } from "./groups.ts";

/** How to merge books. */
export interface MergeBooksOptions {
  /** A position takes its moves only from the first book that has it. */
  readonly preferFirst?: boolean;
}

function summed(groups: readonly Group[]): Group {
  const entries = new Map<number, Entry>();
  for (const entry of groups.flat()) {
    const same = entries.get(entry.move);
    entries.set(entry.move, same ? { ...same, weight: same.weight + entry.weight } : entry);
  }
  const sorted = [...entries.values()].sort(heaviestFirst);
  return sorted.map((entry) => ({ ...entry, weight: fitWeight(entry.weight, sorted[0].weight) }));
}

export function* mergedGroups(
  books: readonly PolyglotBook[],
  { preferFirst }: MergeBooksOptions,
): Generator<Group> {
  for (const groups of inStep(books.map(groupsOf))) {
    if (groups[0][0].key === HEADER_KEY) continue;
    yield preferFirst || groups.length === 1 ? groups[0] : summed(groups);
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
  return packGroups(mergedGroups(books, options));
}
