// The one source of opening moves. Its name is `masters` for the bundled statistics, `-` for a
// Polyglot book on standard input, or the path of a Polyglot book, whatever the file is called.

import { ChessError } from "../core/error.ts";
import { ignoreFault, type OnFault } from "../core/fault.ts";
import { isBookFile, openBook, readBook } from "../host/fs/book_file.ts";
import type { Book } from "../openings/book.ts";
import { PolyglotBook } from "../openings/polyglot.ts";
import { fitWeight } from "../openings/polyglot/entry.ts";
import { MoveStatistics } from "../openings/statistics.ts";
import { Position } from "../rules/position.ts";
import { STANDARD_INPUT } from "./inputs.ts";
import { isArchive } from "./outputs.ts";

export const MASTERS = "masters";

/** A book that may hold a file open. */
export type BookSource = Book & Disposable & { close(): void };

/** Whether a name means a source of opening moves, where it might also mean games. */
export function isBookName(name: string): boolean {
  return name === MASTERS || isBookFile(name);
}

export async function openBookSource(
  name: string,
  onFault: OnFault = ignoreFault,
): Promise<BookSource> {
  if (name !== MASTERS) return openPolyglot(name, onFault);
  const statistics = await MoveStatistics.masters();
  return { moves: (position) => statistics.moves(position), close() {}, [Symbol.dispose]() {} };
}

/** Opens a source for a job that needs its entries. The statistics are copied into a book for it. */
export async function openPolyglot(name: string, onFault: OnFault): Promise<PolyglotBook> {
  if (name === MASTERS) return copyToPolyglot(await MoveStatistics.masters());
  if (isArchive(name)) {
    throw new ChessError("file-error", `${name}: a compressed book cannot be looked up; unpack it`);
  }
  if (name === STANDARD_INPUT) return readPolyglot("standard input", Deno.stdin.readable, onFault);
  return warnIfUnsorted(name, await openBook(name), onFault);
}

export async function readPolyglot(
  file: string,
  chunks: AsyncIterable<Uint8Array>,
  onFault: OnFault,
): Promise<PolyglotBook> {
  return warnIfUnsorted(file, await readBook(file, chunks), onFault);
}

function warnIfUnsorted(file: string, book: PolyglotBook, onFault: OnFault): PolyglotBook {
  if (!book.isSorted) {
    const message =
      "some entries are not sorted; all are read here, but other programs may miss them";
    onFault({ file, message, isWarning: true, remedy: "sort-book" });
  }
  return book;
}

/** Copies every move that some line from the start position reaches. */
function copyToPolyglot(source: Book): PolyglotBook {
  const book = new PolyglotBook();
  const positions = new Map([[Position.initial().key, Position.initial()]]);
  // A map's iterator also visits what is added on the way.
  for (const position of positions.values()) {
    const moves = source.moves(position);
    for (const { move, weight } of moves) {
      book.set(position, move, fitWeight(weight, moves[0].weight));
      const next = position.play(move);
      if (!positions.has(next.key)) positions.set(next.key, next);
    }
  }
  return book;
}
