// Reading a table's file piecemeal: its header from the start, and the rest in cached pages.

import { ChessError } from "../core/error.ts";

/** A table's file, wherever it is kept. */
export interface TableFile {
  /** The file's name, such as `KQvKR.rtbw`, which may follow its folder. */
  readonly path: string;
  /** Gives its length in bytes. */
  size(): number;
  /** Fills `bytes` from an offset, or throws a `ChessError`. */
  read(bytes: Uint8Array, offset: number): void;
}

export function damageError({ path }: TableFile, cause: string): ChessError {
  return new ChessError("invalid-data", `${path}: the table is damaged: ${cause}`);
}

/** A place in a file, which only moves on. */
export class Cursor {
  readonly file: TableFile;
  readonly #end: number;
  #offset = 0;

  constructor(file: TableFile, end: number) {
    this.file = file;
    this.#end = end;
  }

  /** Passes over some bytes, and returns where they start. */
  skip(length: number): number {
    const start = this.#offset;
    this.#offset += length;
    if (this.#offset > this.#end) throw damageError(this.file, "it is cut short");
    return start;
  }

  align(multiple: number): void {
    this.skip((multiple - this.#offset % multiple) % multiple);
  }

  bytes(count: number): Uint8Array {
    const start = this.skip(count);
    const bytes = new Uint8Array(count);
    this.file.read(bytes, start);
    return bytes;
  }

  /** Reads little-endian numbers of 16 bits. */
  words(count: number): Uint16Array {
    const view = new DataView(this.bytes(2 * count).buffer);
    return Uint16Array.from({ length: count }, (_, at) => view.getUint16(2 * at, true));
  }
}

const PAGE_BYTES = 4096;
/** A decoder may look so far past the last record of a page. */
const SPARE_BYTES = 8;

/** Some records that were read together. */
export interface Page {
  readonly view: DataView;
  /** By their place in the page, the records that their reader has found sound. */
  readonly isChecked: boolean[];
  /** The places in those records from which their reader can go on. */
  marks?: Uint32Array;
}

/** Bounds the pages that all tables hold together. The oldest goes first. */
export class PageCache {
  readonly #evictions: (() => void)[] = [];
  readonly #capacity: number;
  #next = 0;

  constructor(bytes: number) {
    this.#capacity = Math.ceil(bytes / PAGE_BYTES);
  }

  admit(pages: Map<number, Page>, number: number, page: Page): void {
    this.#evictions[this.#next]?.();
    this.#evictions[this.#next] = () => pages.delete(number);
    this.#next = (this.#next + 1) % this.#capacity;
    pages.set(number, page);
  }
}

/** A run of records of one size in a file. */
export class Records {
  readonly count: number;
  readonly size: number;
  readonly #file: TableFile;
  readonly #start: number;
  readonly #perPage: number;
  readonly #cache: PageCache;
  readonly #pages = new Map<number, Page>();

  /** They begin at the cursor, which moves past them. */
  constructor(cursor: Cursor, count: number, size: number, cache: PageCache) {
    this.count = count;
    this.size = size;
    this.#file = cursor.file;
    this.#start = cursor.skip(count * size);
    this.#perPage = Math.max(1, Math.floor(PAGE_BYTES / size));
    this.#cache = cache;
  }

  /** Where a record starts in its page. */
  offsetOf(record: number): number {
    return record % this.#perPage * this.size;
  }

  pageOf(record: number): Page {
    if (record >= this.count) throw damageError(this.#file, "its index points past its end");
    const number = Math.floor(record / this.#perPage);
    return this.#pages.get(number) ?? this.#readPage(number);
  }

  #readPage(number: number): Page {
    const first = number * this.#perPage;
    const length = Math.min(this.#perPage, this.count - first) * this.size;
    const bytes = new Uint8Array(length + SPARE_BYTES);
    this.#file.read(bytes.subarray(0, length), this.#start + first * this.size);
    const page = { view: new DataView(bytes.buffer), isChecked: [] };
    this.#cache.admit(this.#pages, number, page);
    return page;
  }
}
