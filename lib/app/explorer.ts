// What the explorer of a study looks in: a source of opening moves, or the games of the database.
// Each is loaded when it is first asked, and kept open. The database also lists its players, and
// the games behind a move.

import { setTimeout as sleep } from "node:timers/promises";
import type { Account } from "../collection/accounts.ts";
import { yieldToEventLoop } from "../core/async.ts";
import { describeFault, type OnFault } from "../core/fault.ts";
import type { Color, Move } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import type { PlayerCriteria } from "../host/sqlite/games/narrowing.ts";
import type { ListedPlayer } from "../host/sqlite/games/selection.ts";
import { movesOrReplies } from "../openings/book.ts";
import type { PgnRecord } from "../pgn/read/record.ts";
import type { Position } from "../rules/position.ts";
import { listAccounts } from "./accounts.ts";
import type { SourceMove } from "./books.ts";
import type { ReadingOptions } from "./inputs.ts";

export type { ListedPlayer };

export interface DatabaseSource extends PlayerCriteria {
  readonly kind: "database";
  readonly player?: string;
}

export type ExplorerSource =
  | { readonly kind: "masters" }
  | NamedSource
  | DatabaseSource;

interface NamedSource {
  readonly kind: "book";
  /** Any name that `openBookSource` takes. */
  readonly name: string;
  /** Set if it was chosen in this run. One that is only remembered uses no network. */
  readonly isChosen?: boolean;
}

/** What the explorer last found, which for a moment may be of an earlier position. */
export interface Exploration {
  readonly position: Position;
  readonly moves: readonly SourceMove[];
  /** What a named source calls itself. */
  readonly title?: string;
  /** How many games of the database reached the position, with those that ended there. */
  readonly games?: number;
  /** They say who is meant, if several people fit the player's name. */
  readonly warnings?: readonly string[];
  readonly fault?: string;
  /** Set while the source is slow to answer. */
  readonly isPending?: boolean;
}

/**
 * Turns a book's name into a source for the explorer.
 *
 * @throws {ChessError} if the book cannot be opened
 */
export async function bookToExplorer(
  name: string,
  onFault?: OnFault,
  reading?: ReadingOptions,
): Promise<ExplorerSource> {
  const { MASTERS, openBookSource } = await import("./books.ts");
  const { anchorBookName } = await import("./book_choice.ts");
  if (name === MASTERS) return { kind: "masters" };
  (await openBookSource(name, onFault, { reading })).close();
  return { kind: "book", name: anchorBookName(name), isChosen: true };
}

interface ExplorerBook extends Disposable, Pick<Exploration, "title" | "warnings"> {
  lookUp(game: Game, signal?: AbortSignal): readonly SourceMove[] | Promise<readonly SourceMove[]>;
  countGames?(position: Position): number;
}

/** A site has few requests to give, so none is spent on a position that is only passed through. */
const LINGER_MS = 200;

/** Looks positions up, and keeps the last source open. */
export class Explorer {
  #current: { source: ExplorerSource; book: Promise<ExplorerBook> } | undefined;
  readonly #reading: ReadingOptions | undefined;

  constructor(reading?: ReadingOptions) {
    this.#reading = reading;
  }

  async explore(source: ExplorerSource, game: Game, signal?: AbortSignal): Promise<Exploration> {
    if (this.#current?.source !== source) {
      this.close();
      this.#current = { source, book: openExplorerSource(source, this.#reading) };
    }
    const book = await this.#current.book;
    const [{ position }, { title, warnings }] = [game, book];
    const moves = await book.lookUp(game, signal);
    return { position, moves, games: book.countGames?.(position), title, warnings };
  }

  close(): void {
    // A source that failed to open has said so, and has nothing to close.
    this.#current?.book.then((book) => book[Symbol.dispose](), () => {});
    this.#current = undefined;
  }
}

async function openExplorerSource(
  source: ExplorerSource,
  reading?: ReadingOptions,
): Promise<ExplorerBook> {
  if (source.kind === "database") {
    const games = await (await import("./database.ts")).openSelection(source);
    return {
      lookUp: ({ position }) => games.selection.moves(position),
      countGames: (position) => games.selection.results(position).games,
      warnings: games.selection.warnings,
      [Symbol.dispose]: () => games[Symbol.dispose](),
    };
  }
  const { MASTERS, openBookSource } = await import("./books.ts");
  if (source.kind === "masters") return openBookSource(MASTERS);
  const warnings: string[] = [];
  const onFault: OnFault = (fault) => void warnings.push(describeFault(fault));
  const { openRememberedBook } = await import("./book_choice.ts");
  const open = (name: string) =>
    openBookSource(name, onFault, { reading, isOffline: !source.isChosen });
  const book =
    await (source.isChosen
      ? open(source.name)
      : openRememberedBook(open, [source.name, MASTERS], onFault));
  return {
    title: book.title,
    warnings: warnings.slice(0, 1),
    async lookUp(game, signal): Promise<readonly SourceMove[]> {
      if (book.unit === "weight") return movesOrReplies(book, game.position);
      if (book.oracle?.kind === "site" && book.oracle.isNeeded(game.position)) {
        await sleep(LINGER_MS, undefined, { signal });
      }
      return book.lookUp(game, signal);
    },
    [Symbol.dispose]: () => book.close(),
  };
}

export interface PositionQuery {
  readonly position: Position;
  /** Only the games that went on with this move, which is one that the explorer gave. */
  readonly move?: Move;
  readonly signal?: AbortSignal;
}

/** The games that reached a position. */
export interface PositionGames {
  /** The latest first. */
  readonly records: readonly PgnRecord[];
  /** It is more than there are records, if there were too many to list. */
  readonly total: number;
  /** Gives a record's game at the position, and the side of the player if one was named. */
  read(index: number): { game: Game; color?: Color };
}

/** The texts of so many games are read in well under a second, and take some tens of megabytes. */
const MAX_LISTED_GAMES = 20_000;
/** So many take a few milliseconds, so keys are still answered at once. */
const GAMES_PER_SLICE = 500;

export async function listPositionGames(
  criteria: PlayerCriteria,
  { position, move, signal }: PositionQuery,
): Promise<PositionGames> {
  using games = await (await import("./database.ts")).openSelection(criteria);
  const { readGameAtPosition } = await import("../host/sqlite/games/selection.ts");
  const { selection } = games;
  const records: PgnRecord[] = [];
  const ids = selection.listIds({ position }, move);
  for (const id of ids.slice(0, MAX_LISTED_GAMES)) {
    if (records.push(selection.readRecord(id)) % GAMES_PER_SLICE === 0) {
      await yieldToEventLoop(signal);
    }
  }
  const read = (index: number): { game: Game; color?: Color } => ({
    game: readGameAtPosition(records[index], position),
    color: criteria.color ?? selection.census?.findSides(records[index].tags)[0],
  });
  return { records, total: ids.length, read };
}

export interface PlayerList {
  /** Set if the user has named an account. */
  readonly me?: { readonly accounts: readonly Account[]; readonly games: number };
  /** Those with the most games come first. */
  readonly players: readonly ListedPlayer[];
}

export async function listPlayers(): Promise<PlayerList> {
  using games = await (await import("./database.ts")).openSelection({});
  const { selection } = games;
  const accounts = await listAccounts();
  const me = accounts.length > 0
    ? { accounts, games: selection.countPlayerGames(accounts) }
    : undefined;
  return { me, players: selection.listPlayers() };
}
