// What the explorer of a study looks in: a source of opening moves, or the games of the database.
// Each is loaded when it is first asked, and kept open.

import { resolve } from "node:path";
import type { OnFault } from "../core/fault.ts";
import type { Color, Move } from "../core/types.ts";
import { type Book, movesOrReplies } from "../openings/book.ts";
import type { ResultCount } from "../openings/statistics.ts";
import type { Position } from "../rules/position.ts";

export type ExplorerSource =
  | { readonly kind: "masters" }
  | { readonly kind: "book"; readonly path: string }
  | { readonly kind: "database"; readonly player?: string; readonly color?: Color };

/** A book knows only weights, and games have results too. */
export type ExploredMove = { readonly move: Move; readonly weight: number } & Partial<ResultCount>;

/** What the explorer last found, which for a moment may be of an earlier position. */
export interface Exploration {
  readonly position: Position;
  readonly moves: readonly ExploredMove[];
  /** They say who is meant, if several people fit the player's name. */
  readonly warnings?: readonly string[];
  readonly fault?: string;
}

/**
 * Turns a book's name into a source for the explorer.
 *
 * @throws {ChessError} if the book cannot be opened
 */
export async function bookToExplorer(name: string, onFault?: OnFault): Promise<ExplorerSource> {
  const { MASTERS, openBookSource } = await import("./books.ts");
  if (name === MASTERS) return { kind: "masters" };
  (await openBookSource(name, onFault)).close();
  return { kind: "book", path: resolve(name) };
}

type ExplorerBook = Book & Disposable & Pick<Exploration, "warnings">;

/** Looks positions up, and keeps the last source open. */
export class Explorer {
  #current: { source: ExplorerSource; book: Promise<ExplorerBook> } | undefined;

  async explore(source: ExplorerSource, position: Position): Promise<Exploration> {
    if (this.#current?.source !== source) {
      this.close();
      this.#current = { source, book: openExplorerSource(source) };
    }
    const book = await this.#current.book;
    return { position, moves: book.moves(position), warnings: book.warnings };
  }

  close(): void {
    // A source that failed to open has said so, and has nothing to close.
    this.#current?.book.then((book) => book[Symbol.dispose](), () => {});
    this.#current = undefined;
  }
}

async function openExplorerSource(source: ExplorerSource): Promise<ExplorerBook> {
  if (source.kind === "database") {
    const games = await (await import("./database.ts")).openSelection(source);
    return {
      moves: (position) => games.selection.moves(position),
      warnings: games.selection.warnings,
      [Symbol.dispose]: () => games[Symbol.dispose](),
    };
  }
  const { MASTERS, openBookSource } = await import("./books.ts");
  if (source.kind === "masters") return openBookSource(MASTERS);
  const book = await openBookSource(source.path);
  return {
    moves: (position) => movesOrReplies(book, position),
    [Symbol.dispose]: () => book.close(),
  };
}
