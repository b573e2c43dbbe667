// The book that we play from as an engine.

import type { Chance } from "../core/chance.ts";
import type { Move } from "../core/types.ts";
import { type Book, pickByWeight } from "../openings/book.ts";
import { uciOf } from "../rules/notation.ts";
import type { Position } from "../rules/position.ts";
import type { Preferences } from "./server_options.ts";

/** Opens a Polyglot file or, given none, the bundled book. */
export type BookOpener = (path: string | undefined) => Promise<Book & { close?(): void }>;

export class OwnBook {
  readonly #open: BookOpener;
  #book: Awaited<ReturnType<BookOpener>> | undefined;

  constructor(open: BookOpener) {
    this.#open = open;
  }

  /** The book, if it is in use. A file that could not be read is tried again each time. */
  async load({ ownBook, bookFile }: Preferences): Promise<Book | undefined> {
    return ownBook ? this.#book ??= await this.#open(bookFile || undefined) : undefined;
  }

  close(): void {
    this.#book?.close?.();
    this.#book = undefined;
  }

  /** A move by weight, among the `allowed` ones if there are any. */
  async pick(
    preferences: Preferences,
    position: Position,
    allowed: readonly string[],
    chance: Chance,
  ): Promise<Move | undefined> {
    if (position.fullmoves > preferences.bookDepth) return undefined;
    const wanted = allowed.map((move) => position.formatMove(move, "uci"));
    const moves = (await this.load(preferences))?.moves(position)
      .filter(({ move }) => wanted.length === 0 || wanted.includes(uciOf(move))) ?? [];
    // With no move to pick, the chance is left as it was for the search.
    return moves.length > 0 ? pickByWeight(moves, chance)?.move : undefined;
  }
}
