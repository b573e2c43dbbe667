// A book's entries, sorted by key, in memory or in a file. One position is found by binary search,
// and a whole book is read one position's group of entries at a time.

import { ChessError } from "../../core/error.ts";
import {
  ENTRY_SIZE,
  entryAt,
  keyAt,
  looksLikeMove,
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
const LAST_KEY = 2n ** 64n - 1n;

function bytesToView(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function memoryStorage(bytes: Uint8Array, name?: string): BookStorage {
  const read = (start: number, end: number): Uint8Array => bytes.subarray(start, end);
  return { name, length: bytes.length, whole: bytesToView(bytes), read };
}

export class EntryTable {
  readonly size: number;
  readonly #storage: BookStorage;

  /** Checks only a sample, spread from end to end. Other entries are checked when they are read. */
  constructor(storage: BookStorage) {
    this.#storage = storage;
    this.size = storage.length / ENTRY_SIZE;
    if (!Number.isInteger(this.size)) {
      throw this.#notABookError("its size is not a multiple of 16 bytes");
    }
    const sample = this.#sample();
    const moves = sample.filter(({ move }) => looksLikeMove(move)).length;
    const sorted = sample.every(({ key }, index) => index === 0 || sample[index - 1].key <= key);
    if (!sorted && moves > sample.length / 2) throw this.#unsortedError();
    const convincing = moves > 0 || new Set(sample.map(({ key }) => key)).size >= CONVINCING_KEYS;
    if (this.size > 0 && !(sorted && convincing)) {
      throw this.#notABookError("its entries are not moves");
    }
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
      for (const entry of this.#block(first)) {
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

  checkOrder(): void {
    const view = this.#view(0, this.size);
    for (let index = 1; index < this.size; index++) {
      if (keyAt(view, index - 1) > keyAt(view, index)) throw this.#unsortedError();
    }
  }

  close(): void {
    this.#storage.close?.();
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

  #sample(): PolyglotEntry[] {
    const blocks = Math.ceil(this.size / BLOCK_ENTRIES);
    const count = Math.min(blocks, SAMPLED_BLOCKS);
    const stride = (blocks - 1) / Math.max(count - 1, 1);
    return Array.from({ length: count }, (_, index) => Math.round(index * stride))
      .flatMap((block) => this.#block(block * BLOCK_ENTRIES));
  }

  #block(first: number): PolyglotEntry[] {
    const length = Math.min(BLOCK_ENTRIES, this.size - first);
    const view = this.#view(first, length);
    const entries: PolyglotEntry[] = [];
    for (let index = 0; index < length; index++) entries.push(entryAt(view, index));
    return entries;
  }

  #read<T>(part: (view: DataView, index: number) => T, index: number): T {
    const { whole } = this.#storage;
    return whole ? part(whole, index) : part(this.#view(index, 1), 0);
  }

  #view(first: number, count: number): DataView {
    return bytesToView(this.#storage.read(first * ENTRY_SIZE, (first + count) * ENTRY_SIZE));
  }

  #notABookError(reason: string): ChessError {
    return this.#error(`this is no Polyglot book: ${reason}`);
  }

  #unsortedError(): ChessError {
    return this.#error("the book's entries are not sorted by key, so its moves cannot be found");
  }

  #error(cause: string): ChessError {
    const { name } = this.#storage;
    return new ChessError("invalid-data", name === undefined ? cause : `${name}: ${cause}`);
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
