// What an opponent of `play` opens with: its book, and the user's repertoire.

import { resolve } from "node:path";
import { ChessError } from "../core/error.ts";
import { ignoreFault, type OnFault } from "../core/fault.ts";
import type { Color } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import { statKind } from "../host/fs/paths.ts";
import { listRepertoires } from "../host/sqlite/registry.ts";
import type { Book } from "../openings/book.ts";
import { ALL_REPERTOIRES, type OpponentSpec } from "../play/adjourned.ts";
import type { Repertoire } from "../repertoire/repertoire.ts";
import { openRememberedBook, readRememberedBook } from "./book_choice.ts";
import { type BookSource, MASTERS, openBookSource } from "./books.ts";
import type { ReadingOptions } from "./inputs.ts";
import {
  findEntries,
  joinByColor,
  loadRepertoires,
  loadStarters,
  openRepertoire,
  readRepertoire,
} from "./repertoires/resolve.ts";

/** A site is not asked about a game that has already gone where it has no games. */
function hasLeftBook(source: BookSource, game: Game): boolean {
  for (let place = game.back(); place; place = place.back()) {
    const { position } = place;
    if (!source.oracle?.isNeeded(position) && source.moves(position).length === 0) return true;
  }
  return false;
}

/** Opens each book once, however many games use it. */
export class OpponentBooks implements Disposable {
  readonly #sources = new Map<string, Promise<BookSource>>();
  readonly #resources = new DisposableStack();
  readonly #reading: ReadingOptions | undefined;

  constructor(reading?: ReadingOptions) {
    this.#reading = reading;
  }

  /**
   * Takes the named book, or else the remembered one, or else the usual one for the strength. Plain
   * `club` is that of the opponent's rating.
   *
   * @throws {ChessError} if a named book cannot be read
   */
  async open(
    { book, strength }: OpponentSpec,
    onFault: OnFault = ignoreFault,
  ): Promise<BookSource> {
    const club = "rating" in strength ? `club:${strength.rating}` : undefined;
    const load = (name: string) =>
      this.#load(name.toLowerCase() === "club" ? club ?? name : name, onFault);
    if (book !== undefined) return load(book);
    const usual = club ?? MASTERS;
    return openRememberedBook(load, [await readRememberedBook() ?? usual, usual], onFault);
  }

  /** Returns the book with the game's position at hand. Only a named book may use the network. */
  async prepare(opponent: OpponentSpec, game?: Game, signal?: AbortSignal): Promise<Book> {
    const source = await this.open(opponent);
    const mayAsk = opponent.book !== undefined && source.oracle?.kind === "site";
    if (game && mayAsk && !hasLeftBook(source, game)) await source.lookUp(game, signal);
    return source;
  }

  [Symbol.dispose](): void {
    this.#resources.dispose();
  }

  #load(name: string, onFault: OnFault): Promise<BookSource> {
    const source = this.#sources.get(name) ??
      openBookSource(name, onFault, { reading: this.#reading }).then(
        (opened) => this.#resources.disposed ? opened : this.#resources.use(opened),
        (error) => {
          this.#sources.delete(name);
          throw error;
        },
      );
    this.#sources.set(name, source);
    return source;
  }
}

/**
 * Checks the repertoire that a user has named, and returns its colour and a name that means the
 * same in any folder.
 */
export async function identifyRepertoire(
  given: string,
  scope: ReadingOptions & { readonly color?: Color },
): Promise<{ name: string; color: Color }> {
  const opened = await openRepertoire(given, scope, ignoreFault);
  const { name, repertoire: { color } } = await readRepertoire(opened, scope);
  const isRemembered = findEntries(name, await listRepertoires()).length > 0;
  return { name: isRemembered || !statKind(name) ? name : resolve(name), color };
}

/** Lists the names of the remembered repertoires. A list that cannot be read is only a warning. */
export async function listRepertoireNames(onFault: OnFault): Promise<string[]> {
  try {
    return [...new Set((await listRepertoires()).map(({ name }) => name))];
  } catch (error) {
    if (!(error instanceof ChessError)) throw error;
    onFault({ message: error.message, isWarning: true });
    return [];
  }
}

/**
 * Returns the user's lines for one side. The starters stand in for a user who has none at all.
 *
 * @throws {ChessError} if a repertoire cannot be read, or the named one is for the other side
 */
export async function loadOwnLines(
  name: string,
  scope: ReadingOptions & { readonly color: Color },
): Promise<Repertoire | undefined> {
  const onFault: OnFault = ({ message, isWarning }) => {
    if (!isWarning) throw new ChessError("file-error", message);
  };
  const isAll = name === ALL_REPERTOIRES;
  const chosen = isAll && (await listRepertoires()).length === 0
    ? await loadStarters(scope, onFault)
    : await loadRepertoires(isAll ? undefined : name, scope, onFault);
  return joinByColor(chosen)[0]?.repertoire;
}
