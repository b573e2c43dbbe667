// Polyglot books in files.

import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { stat } from "node:fs/promises";
import { ChessError } from "../../core/error.ts";
import { bookFromTable, type PolyglotBook } from "../../openings/polyglot.ts";
import { ENTRY_SIZE, keyAt, LEARN_OFFSET } from "../../openings/polyglot/entry.ts";
import { type BookStorage, EntryTable, memoryStorage } from "../../openings/polyglot/table.ts";
import { explainFileError } from "./errors.ts";
import { statSize } from "./paths.ts";
import { readChunks, readHead } from "./read.ts";
import { MAX_PIPED_BYTES, readAllBytes } from "./read_whole.ts";

/** Up to this size, reading all of a book takes no time worth saving. */
const SMALL_BOOK = 1 << 22;

/** So many entries in order are no accident. */
const SNIFFED_ENTRIES = 32;

export const BOOK_NAME = /\.(?:bin|book)$/i;

/** Most books leave the learning field empty. In the others, the order of the keys tells. */
function looksLikeEntries(head: Uint8Array): boolean {
  if (head.subarray(LEARN_OFFSET, ENTRY_SIZE).every((byte) => byte === 0)) return true;
  const view = new DataView(head.buffer);
  const keys = Array.from({ length: head.length / ENTRY_SIZE }, (_, index) => keyAt(view, index));
  return keys.length > 3 && keys.every((key, index) => index === 0 || keys[index - 1] <= key);
}

/** Whether bytes are a book's. `size` is that of the whole, if they are only its start. */
export function looksLikeBook(bytes: Uint8Array, size = bytes.length): boolean {
  const head = bytes.slice(0, SNIFFED_ENTRIES * ENTRY_SIZE);
  return size % ENTRY_SIZE === 0 && looksLikeEntries(head) && head.includes(0);
}

/**
 * Whether a path leads to a Polyglot book, under any name. Only the name is judged when the file
 * cannot be looked into: a pipe would lose what was read.
 */
export function isBookFile(path: string): boolean {
  const size = statSize(path);
  if (!size) return BOOK_NAME.test(path);
  const head = readHead(path, Math.min(size, SNIFFED_ENTRIES * ENTRY_SIZE));
  if (looksLikeBook(head, size)) return true;
  // A damaged book is better refused as a book. Text may be called `.book`, but hardly `.bin`.
  return /\.bin(?:\.(?:gz|zst|zip|bz2|xz|7z))?$/i.test(path) ||
    (BOOK_NAME.test(path) && head.includes(0));
}

const closeWhenCollected = new FinalizationRegistry<number>((file) => closeSync(file));

class FileStorage implements BookStorage {
  readonly name: string;
  readonly length: number;
  #file: number | undefined;

  constructor(path: string) {
    this.name = path;
    this.#file = openSync(path, "r");
    this.length = fstatSync(this.#file).size;
    closeWhenCollected.register(this, this.#file, this);
  }

  read(start: number, end: number): Uint8Array {
    if (this.#file === undefined) throw this.#fault("the book is closed");
    const bytes = new Uint8Array(end - start);
    try {
      for (let at = 0; at < bytes.length;) {
        const count = readSync(this.#file, bytes, at, bytes.length - at, start + at);
        if (count === 0) throw this.#fault("the file was cut short while it was open");
        at += count;
      }
    } catch (error) {
      throw explainFileError(this.name, error);
    }
    return bytes;
  }

  close(): void {
    closeWhenCollected.unregister(this);
    if (this.#file !== undefined) closeSync(this.#file);
    this.#file = undefined;
  }

  #fault(cause: string): ChessError {
    return new ChessError("file-error", `${this.name}: ${cause}`);
  }
}

function openTableOnDisk(path: string): EntryTable {
  const storage = new FileStorage(path);
  try {
    return new EntryTable(storage);
  } catch (error) {
    storage.close();
    throw error;
  }
}

/** Reads a whole book into memory. */
export async function readBook(
  name: string,
  chunks: AsyncIterable<Uint8Array>,
): Promise<PolyglotBook> {
  const bytes = await readAllBytes(name, chunks, MAX_PIPED_BYTES);
  if (bytes.length === 0) throw new ChessError("file-error", `${name}: the file is empty`);
  return bookFromTable(new EntryTable(memoryStorage(bytes, name)));
}

/**
 * Opens a Polyglot book in a moment, whatever its size. A large one stays on the disk, with its file
 * open until `close`. Of one over 256 MiB only a sample is checked here, so a look-up may throw too.
 *
 * @throws {ChessError} `file-error`; `invalid-data` if it is no book
 */
export async function openBook(path: string): Promise<PolyglotBook> {
  try {
    const { size } = await stat(path);
    if (size > SMALL_BOOK) return bookFromTable(openTableOnDisk(path));
    return await readBook(path, readChunks(path));
  } catch (error) {
    throw explainFileError(path, error);
  }
}
