// A book's entries, sorted by key, wherever they are kept.

import { ChessError } from "../../core/error.ts";
import { type Entry, ENTRY_SIZE, entryAt, keyAt, looksLikeMove } from "./entry.ts";

/** Bytes that can be read in any order. */
export interface Storage {
  /** What to call it in a message. */
  readonly name?: string;
  readonly length: number;
  /** All of them, if they are in memory. */
  readonly whole?: DataView;
  read(start: number, end: number): Uint8Array;
  close?(): void;
}

const BLOCK_ENTRIES = 256;
const SAMPLED_BLOCKS = 64;
/** So many different keys do not stand in order by chance. */
const CONVINCING_KEYS = 16;
const LAST_KEY = 2n ** 64n - 1n;

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function storageOf(bytes: Uint8Array, name?: string): Storage {
  const read = (start: number, end: number): Uint8Array => bytes.subarray(start, end);
  return { name, length: bytes.length, whole: viewOf(bytes), read };
}

export class EntryTable {
  readonly size: number;
  readonly #storage: Storage;

  /** Checks only a sample, spread from end to end. Whatever is read later is checked then. */
  constructor(storage: Storage) {
    this.#storage = storage;
    this.size = storage.length / ENTRY_SIZE;
    if (!Number.isInteger(this.size)) throw this.#noBook("its size is not a multiple of 16 bytes");
    const sample = this.#sample();
    const moves = sample.filter(({ move }) => looksLikeMove(move)).length;
    const sorted = sample.every(({ key }, index) => index === 0 || sample[index - 1].key <= key);
    if (!sorted && moves > sample.length / 2) throw this.#unsorted();
    const convincing = moves > 0 || new Set(sample.map(({ key }) => key)).size >= CONVINCING_KEYS;
    if (this.size > 0 && !(sorted && convincing)) throw this.#noBook("its entries are not moves");
  }

  find(key: bigint): Entry[] {
    const found: Entry[] = [];
    for (let index = this.#firstFrom(key); index < this.size; index++) {
      const entry = this.#read(entryAt, index);
      if (entry.key < key) throw this.#unsorted();
      if (entry.key > key) break;
      found.push(entry);
    }
    return found;
  }

  /** All the entries, a key's at a time. */
  *groups(): Generator<Entry[], void> {
    let group: Entry[] = [];
    for (let first = 0; first < this.size; first += BLOCK_ENTRIES) {
      for (const entry of this.#block(first)) {
        if (group.length > 0 && entry.key !== group[0].key) {
          if (entry.key < group[0].key) throw this.#unsorted();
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
      if (keyAt(view, index - 1) > keyAt(view, index)) throw this.#unsorted();
    }
  }

  close(): void {
    this.#storage.close?.();
  }

  #firstFrom(wanted: bigint): number {
    let [low, high, lowKey, highKey] = [0, this.size, 0n, LAST_KEY];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      const key = this.#read(keyAt, middle);
      if (key < lowKey || key > highKey) throw this.#unsorted();
      if (key < wanted) [low, lowKey] = [middle + 1, key];
      else [high, highKey] = [middle, key];
    }
    return low;
  }

  #sample(): Entry[] {
    const blocks = Math.ceil(this.size / BLOCK_ENTRIES);
    const count = Math.min(blocks, SAMPLED_BLOCKS);
    const stride = (blocks - 1) / Math.max(count - 1, 1);
    return Array.from({ length: count }, (_, index) => Math.round(index * stride))
      .flatMap((block) => this.#block(block * BLOCK_ENTRIES));
  }

  #block(first: number): Entry[] {
    const length = Math.min(BLOCK_ENTRIES, this.size - first);
    const view = this.#view(first, length);
    const entries: Entry[] = [];
    for (let index = 0; index < length; index++) entries.push(entryAt(view, index));
    return entries;
  }

  #read<T>(part: (view: DataView, index: number) => T, index: number): T {
    const { whole } = this.#storage;
    return whole ? part(whole, index) : part(this.#view(index, 1), 0);
  }

  #view(first: number, count: number): DataView {
    return viewOf(this.#storage.read(first * ENTRY_SIZE, (first + count) * ENTRY_SIZE));
  }

  #noBook(reason: string): ChessError {
    return this.#fault(`this is no Polyglot book: ${reason}`);
  }

  #unsorted(): ChessError {
    return this.#fault("the book's entries are not sorted by key, so its moves cannot be found");
  }

  #fault(cause: string): ChessError {
    const { name } = this.#storage;
    return new ChessError("invalid-data", name === undefined ? cause : `${name}: ${cause}`);
  }
}
