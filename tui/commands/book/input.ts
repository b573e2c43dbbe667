// From a book command's arguments to a book and a position.

import { accept, readRecord } from "../../../lib/app/games.ts";
import { isArchive } from "../../../lib/app/outputs.ts";
import { attempt, ChessError, restate } from "../../../lib/core/error.ts";
import type { Game } from "../../../lib/game/game.ts";
import { openBook } from "../../../lib/host/fs/book_file.ts";
import { PolyglotBook } from "../../../lib/openings/polyglot.ts";
import { fileOrMoves } from "../shared/one_game.ts";

/** A file, or `-` for standard input. */
export async function bookAt(path: string): Promise<PolyglotBook> {
  if (isArchive(path)) {
    const remedy = "unpack it, or pipe it in with - for the file";
    throw new ChessError("file-error", `${path}: a compressed book cannot be looked up; ${remedy}`);
  }
  if (path !== "-") return await openBook(path);
  const bytes = await new Response(Deno.stdin.readable).bytes();
  if (bytes.length === 0) throw new ChessError("file-error", "standard input: the file is empty");
  const book = attempt(() => new PolyglotBook(bytes));
  if (book instanceof ChessError) throw restate(book, `standard input: ${book.message}`);
  return book;
}

/** The game that some moves make, at its end. If they are refused, that is reported. */
export async function gameAfter(
  moves: readonly string[],
  fen: string | undefined,
): Promise<Game | undefined> {
  const input = fileOrMoves(moves, fen);
  const record = await readRecord(input, 1);
  const read = record.read();
  return accept(input, record, read) ? read.game.goTo(-1) : undefined;
}
