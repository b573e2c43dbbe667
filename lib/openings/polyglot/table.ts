// A book's entries, sorted by key, in memory or in a file. One position is found by binary search,
// and a whole book is read one position's group of entries at a time. Some real books end in entries
// that are out of order. Those are sorted in memory, and read beside the rest.

import { ChessError } from "../../core/error.ts";
import { mapLazily } from "../../core/iterables.ts";
import {
  ENTRY_SIZE,
  entryAt,
  HEADER_KEY,
  keyAt,
  looksLikeMove,
  MOVE_OFFSET,
  packEntries,
  type PolyglotEntry,
} from "./entry.ts";

/** The entries of one key. There is at least one. */
export type EntryGroup = readonly PolyglotEntry[];

/** Bytes that can be read in any order. */
export interface BookStorage {
  /** The name that messages use. */
  readonly name?: string;
  readonly length: number;
  /** All the bytes, when they are in memory. */
  readonly whole?: DataView;
  read(start: number, end: number): Uint8Array;
  close?(): void;
}

const BLOCK_ENTRIES = 256;

const CHUNK_ENTRIES = 1 << 12;

const SAMPLED_BLOCKS = 64;
/** This many different keys are not in order by chance. */
const CONVINCING_KEYS = 16;
/** A book of this size is checked from end to end in a moment, and a tail of it can be sorted. */
const MAX_CHECKED_BYTES = 1 << 28;
const LAST_KEY = 2n ** 64n - 1n;

function bytesToView(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function memoryStorage(bytes: Uint8Array, name?: string): BookStorage {
  const read = (start: number, end: number): Uint8Array => bytes.subarray(start, end);
  return { name, length: bytes.length, whole: bytesToView(bytes), read };
}

function bookError({ name }: BookStorage, cause: string): ChessError {
  return new ChessError("invalid-data", name === undefined ? cause : `${name}: ${cause}`);
}

function readView(storage: BookStorage, first: number, end: number): DataView {
  return bytesToView(storage.read(first * ENTRY_SIZE, end * ENTRY_SIZE));
}

function readBlock(storage: BookStorage, first: number, size: number): PolyglotEntry[] {
  const length = Math.min(BLOCK_ENTRIES, size - first);
  const view = readView(storage, first, first + length);
  const entries: PolyglotEntry[] = [];
  for (let index = 0; index < length; index++) entries.push(entryAt(view, index));
  return entries;
}

/** Reads blocks that are spread from end to end. */
function readSample(storage: BookStorage, size: number): PolyglotEntry[] {
  const blocks = Math.ceil(size / BLOCK_ENTRIES);
  const count = Math.min(blocks, SAMPLED_BLOCKS);
  const stride = (blocks - 1) / Math.max(count - 1, 1);
  return Array.from({ length: count }, (_, index) => Math.round(index * stride))
    .flatMap((block) => readBlock(storage, block * BLOCK_ENTRIES, size));
}

function isInOrder(entries: readonly PolyglotEntry[]): boolean {
  return entries.every(({ key }, index) => index === 0 || entries[index - 1].key <= key);
}

/** Keys in order are a book's own sign. Without it, most entries must be moves. */
function looksLikeBook(sample: readonly PolyglotEntry[]): boolean {
  const entries = sample.filter(({ key }) => key !== HEADER_KEY);
  const moves = sample.filter(({ move }) => looksLikeMove(move)).length;
  if (!isInOrder(entries)) return moves > entries.length * 3 / 4;
  return moves > 0 || new Set(entries.map(({ key }) => key)).size >= CONVINCING_KEYS;
}

/** Compares two entries' keys by their halves, since a `bigint` for each would be slow. */
function compareKeys(view: DataView, a: number, b: number): number {
  return view.getUint32(a * ENTRY_SIZE) - view.getUint32(b * ENTRY_SIZE) ||
    view.getUint32(a * ENTRY_SIZE + 4) - view.getUint32(b * ENTRY_SIZE + 4);
}

/** Counts the entries before the first that is out of order. */
function countSorted(storage: BookStorage, size: number): number {
  for (let first = 0; first < size; first += CHUNK_ENTRIES) {
    const length = Math.min(CHUNK_ENTRIES + 1, size - first);
    const view = readView(storage, first, first + length);
    for (let index = 1; index < length; index++) {
      if (compareKeys(view, index - 1, index) > 0) return first + index;
    }
  }
  return size;
}

/** Sorts the entries from `first` on, and leaves out any padding or text among them. */
function sortTail(storage: BookStorage, first: number): SortedEntries {
  if (storage.length - first * ENTRY_SIZE > MAX_CHECKED_BYTES) {
    throw bookError(storage, `more than ${MAX_CHECKED_BYTES >> 20} MiB of the book are not sorted`);
  }
  const bytes = storage.read(first * ENTRY_SIZE, storage.length);
  const view = bytesToView(bytes);
  const order = Uint32Array.from({ length: bytes.length / ENTRY_SIZE }, (_, index) => index)
    .filter((index) => looksLikeMove(view.getUint16(index * ENTRY_SIZE + MOVE_OFFSET)))
    .sort((a, b) => compareKeys(view, a, b));
  const sorted = new Uint8Array(order.length * ENTRY_SIZE);
  order.forEach((from, to) =>
    sorted.set(bytes.subarray(from * ENTRY_SIZE, (from + 1) * ENTRY_SIZE), to * ENTRY_SIZE)
  );
  return new SortedEntries(memoryStorage(sorted), order.length);
}

/** A tail is often a stale copy of earlier entries, which must not count twice. */
function joinGroups([first, tail = []]: readonly EntryGroup[]): EntryGroup {
  const known = new Set(first.map(({ move, weight }) => `${move} ${weight}`));
  return [...first, ...tail.filter(({ move, weight }) => !known.has(`${move} ${weight}`))];
}

export class EntryTable {
  readonly #storage: BookStorage;
  readonly #head: SortedEntries;
  readonly #tail: SortedEntries | undefined;

  /** Of a huge book only a sample is checked. Its other entries are checked when they are read. */
  constructor(storage: BookStorage) {
    const size = storage.length / ENTRY_SIZE;
    const refusal = (reason: string) => bookError(storage, `this is no Polyglot book: ${reason}`);
    if (!Number.isInteger(size)) throw refusal("its size is not a multiple of 16 bytes");
    const sample = readSample(storage, size);
    if (size > 0 && !looksLikeBook(sample)) throw refusal("its entries are not moves");
    const isTrusted = !storage.whole && storage.length > MAX_CHECKED_BYTES && isInOrder(sample);
    const sorted = isTrusted ? size : countSorted(storage, size);
    this.#storage = storage;
    this.#head = new SortedEntries(storage, sorted);
    this.#tail = sorted < size ? sortTail(storage, sorted) : undefined;
  }

  get isSorted(): boolean {
    return !this.#tail;
  }

  get size(): number {
    if (!this.#tail) return this.#head.size;
    let size = 0;
    for (const { length } of this.groups()) size += length;
    return size;
  }

  find(key: bigint): EntryGroup {
    const found = this.#head.find(key);
    return this.#tail ? joinGroups([found, this.#tail.find(key)]) : found;
  }

  /** Yields all the entries, grouped by key. */
  groups(): IteratorObject<EntryGroup> {
    const groups = this.#head.groups();
    return this.#tail ? mapLazily(zipByKey([groups, this.#tail.groups()]), joinGroups) : groups;
  }

  close(): void {
    this.#storage.close?.();
  }
}

/** The first so many entries of a storage, which should be in order. */
class SortedEntries {
  readonly size: number;
  readonly #storage: BookStorage;

  constructor(storage: BookStorage, size: number) {
    this.#storage = storage;
    this.size = size;
  }

  find(key: bigint): PolyglotEntry[] {
    const found: PolyglotEntry[] = [];
    for (let index = this.#lowerBound(key); index < this.size; index++) {
      const entry = this.#read(entryAt, index);
      if (entry.key < key) throw this.#unsortedError();
      if (entry.key > key) break;
      found.push(entry);
    }
    return found;
  }

  /** Yields all the entries, grouped by key. */
  *groups(): Generator<PolyglotEntry[], void> {
    let group: PolyglotEntry[] = [];
    for (let first = 0; first < this.size; first += BLOCK_ENTRIES) {
      for (const entry of readBlock(this.#storage, first, this.size)) {
        if (group.length > 0 && entry.key !== group[0].key) {
          if (entry.key < group[0].key) throw this.#unsortedError();
          yield group;
          group = [];
        }
        group.push(entry);
      }
    }
    if (group.length > 0) yield group;
  }

  #lowerBound(wanted: bigint): number {
    let [low, high, lowKey, highKey] = [0, this.size, 0n, LAST_KEY];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      const key = this.#read(keyAt, middle);
      if (key < lowKey || key > highKey) throw this.#unsortedError();
      if (key < wanted) [low, lowKey] = [middle + 1, key];
      else [high, highKey] = [middle, key];
    }
    return low;
  }

  #read<T>(part: (view: DataView, index: number) => T, index: number): T {
    const { whole } = this.#storage;
    return whole ? part(whole, index) : part(readView(this.#storage, index, index + 1), 0);
  }

  #unsortedError(): ChessError {
    const cause = "the book's entries are not sorted by key, so its moves cannot be found";
    return bookError(this.#storage, cause);
  }
}

/** Reads sorted sources in step. For each key, it yields the group of each source that has one. */
export function* zipByKey(sources: readonly Iterable<EntryGroup>[]): Generator<EntryGroup[]> {
  const iterators = sources.map((source) => source[Symbol.iterator]());
  const heads: (EntryGroup | undefined)[] = iterators.map((iterator) => iterator.next().value);
  while (true) {
    let least: bigint | undefined;
    for (const head of heads) {
      if (head && (least === undefined || head[0].key < least)) least = head[0].key;
    }
    if (least === undefined) return;
    const groups: EntryGroup[] = [];
    heads.forEach((head, index) => {
      if (!head || head[0].key !== least) return;
      groups.push(head);
      heads[index] = iterators[index].next().value;
    });
    yield groups;
  }
}

export function* packGroups(groups: Iterable<EntryGroup>): Generator<Uint8Array> {
  let entries: PolyglotEntry[] = [];
  for (const group of groups) {
    for (const entry of group) entries.push(entry);
    if (entries.length < CHUNK_ENTRIES) continue;
    yield packEntries(entries);
    entries = [];
  }
  if (entries.length > 0) yield packEntries(entries);
}
