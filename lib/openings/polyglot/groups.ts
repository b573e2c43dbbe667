// Going through whole books, one position's entries at a time.

import { type Entry, packEntries } from "./entry.ts";

/** The entries of one key. There is at least one. */
export type Group = readonly Entry[];

const CHUNK_ENTRIES = 1 << 12;

/** Walks sorted sources in step: for each key, its group from each source that has it, in turn. */
export function* inStep(sources: readonly Iterable<Group>[]): Generator<Group[]> {
  const iterators = sources.map((source) => source[Symbol.iterator]());
  const heads: (Group | undefined)[] = iterators.map((iterator) => iterator.next().value);
  while (true) {
    let least: bigint | undefined;
    for (const head of heads) {
      if (head && (least === undefined || head[0].key < least)) least = head[0].key;
    }
    if (least === undefined) return;
    const groups: Group[] = [];
    heads.forEach((head, index) => {
      if (!head || head[0].key !== least) return;
      groups.push(head);
      heads[index] = iterators[index].next().value;
    });
    yield groups;
  }
}

export function* packGroups(groups: Iterable<Group>): Generator<Uint8Array> {
  let entries: Entry[] = [];
  for (const group of groups) {
    for (const entry of group) entries.push(entry);
    if (entries.length < CHUNK_ENTRIES) continue;
    yield packEntries(entries);
    entries = [];
  }
  if (entries.length > 0) yield packEntries(entries);
}
