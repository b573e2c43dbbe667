import { openBook } from "../host/fs/book_file.ts";
import type { Book } from "../openings/book.ts";
import { MoveStatistics } from "../openings/statistics.ts";

/** The Polyglot book that a command was given, or else the bundled moves of the masters. */
export function bookFrom(path: string | undefined): Promise<Book> {
  return path === undefined ? MoveStatistics.masters() : openBook(path);
}
