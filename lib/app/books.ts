// The one place where a name becomes a source of opening moves: `masters`, `club`, `club:1500`,
// `mine`, `player:NAME`, `lichess:1500`, or a file of PGN or a Polyglot book, whatever it is called.

import { basename } from "node:path";
import { ChessError, quote } from "../core/error.ts";
import { ignoreFault, type OnFault } from "../core/fault.ts";
import { isBookFile, looksLikeBook, openBook, readBook } from "../host/fs/book_file.ts";
import { statKind } from "../host/fs/paths.ts";
import { runtime } from "../host/runtime.ts";
import type { Book } from "../openings/book.ts";
import { PolyglotBook } from "../openings/polyglot.ts";
import { fitWeight } from "../openings/polyglot/entry.ts";
import { MoveStatistics } from "../openings/statistics.ts";
import { Position } from "../rules/position.ts";
import { type BookSource, makeSource, type SourceOptions } from "./books/source.ts";
import { holdStream, resolveInput, STANDARD_INPUT } from "./inputs.ts";
import { isMine } from "./mine.ts";
import { isArchive } from "./outputs.ts";

export type { BookSource, SourceMove, SourceOptions } from "./books/source.ts";

export const MASTERS = "masters";

const SOURCE_NAME = /^(?:(club|lichess)(?::(.*))?|(player):(.*))$/is;
const RATINGS = { least: 100, most: 3500 };

/** Whether a name means `masters` or a Polyglot book, where it might also mean games. */
export function isBookName(name: string): boolean {
  return name === MASTERS || isBookFile(name);
}

/** Whether a name means a source that is no file. But for `masters`, a file of that name wins. */
export function isSourceName(name: string): boolean {
  return name === MASTERS || isMine(name) ||
    (SOURCE_NAME.test(name) && statKind(name) !== "file");
}

function parseRating(kind: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const { least, most } = RATINGS;
  if (/^\d+$/.test(text.trim()) && Number(text) >= least && Number(text) <= most) {
    return Number(text);
  }
  const hint = kind === "lichess"
    ? "; for an account's games, sync them and use player:lichess:NAME"
    : "";
  const message = `${quote(text)} is no rating from ${least} to ${most}, as in ${kind}:1500${hint}`;
  throw new ChessError("invalid-argument", message);
}

/** @throws {ChessError} if the name means nothing that can be read */
export async function openBookSource(
  name: string,
  onFault: OnFault = ignoreFault,
  options: SourceOptions = {},
): Promise<BookSource> {
  if (!isSourceName(name)) return openFileSource(name, onFault, options);
  if (name === MASTERS) {
    const about = { name, title: "Masters", description: "Master games, bundled with Tabiya" };
    return makeSource(await MoveStatistics.masters(), about);
  }
  if (isMine(name)) return (await import("./books/games.ts")).openOpponents();
  const [, rated, rating, , player] = SOURCE_NAME.exec(name)!;
  if (!rated) return (await import("./books/games.ts")).openPlayer(player.trim(), onFault);
  const kind = rated.toLowerCase();
  return kind === "club"
    ? (await import("./books/club.ts")).openClub(parseRating(kind, rating))
    : (await import("./books/lichess.ts")).openLichess(parseRating(kind, rating), options);
}

async function openFileSource(
  name: string,
  onFault: OnFault,
  { reading }: SourceOptions,
): Promise<BookSource> {
  const input = await holdStream(resolveInput(name, reading));
  const { held, name: shown = name } = input;
  if (!isBookFile(name) && !(held && looksLikeBook(held))) {
    return (await import("./books/games.ts")).countGames(input, onFault);
  }
  const book = held
    ? await readPolyglot(shown, ReadableStream.from([held]), onFault)
    : await openPolyglot(name, onFault);
  const about = { name, title: basename(shown), description: `The weights of ${shown}` };
  return makeSource(book, { ...about, unit: "weight", close: () => book.close() });
}

/** Opens a source for a job that needs its entries. The statistics are copied into a book for it. */
export async function openPolyglot(name: string, onFault: OnFault): Promise<PolyglotBook> {
  if (name === MASTERS) return copyToPolyglot(await MoveStatistics.masters());
  if (isArchive(name)) {
    throw new ChessError("file-error", `${name}: a compressed book cannot be looked up; unpack it`);
  }
  if (name === STANDARD_INPUT) {
    return readPolyglot("standard input", runtime.standardInput(), onFault);
  }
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
