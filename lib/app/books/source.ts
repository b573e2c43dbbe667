// What every source of opening moves has, whatever is behind it.

import type { OnFault } from "../../core/fault.ts";
import type { Game } from "../../game/game.ts";
import type { SiteOptions } from "../../host/sites/client.ts";
import type { Book, BookMove } from "../../openings/book.ts";
import type { ResultCount } from "../../openings/statistics.ts";
import type { Position } from "../../rules/position.ts";
import type { ReadingOptions } from "../inputs.ts";

/** A move of games has their counts. One of a Polyglot book has only a weight, as an estimate has. */
export type SourceMove = BookMove & Partial<ResultCount>;

export interface SourceOptions extends SiteOptions {
  readonly reading?: ReadingOptions;
  /** Keeps Lichess's explorer to the answers that are on the disk. */
  readonly isOffline?: boolean;
}

/** Where a source finds the moves that it does not have at hand. That takes time. */
export interface Oracle {
  readonly kind: "model" | "site";
  /** How many positions one job may ask about. */
  readonly limit: number;
  isNeeded(position: Position): boolean;
  ask(game: Game, signal?: AbortSignal): Promise<readonly SourceMove[]>;
}

/** It may hold a file open. */
export interface BookSource extends Book, Disposable {
  /** A name that means the same to anybody: `club` has become `club:1500`. */
  readonly name: string;
  /** A few words, for a panel. */
  readonly title: string;
  /** A line, for a report. It says which rating was taken, if none was given. */
  readonly description: string;
  /** What the moves' weights are. */
  readonly unit: "games" | "weight";
  readonly oracle?: Oracle;
  /** The moves at hand: never an estimate, and of Lichess's only those that have been fetched. */
  moves(position: Position): readonly SourceMove[];
  /** The moves at hand, or else the model's estimates for `club`, or Lichess's answer. */
  lookUp(game: Game, signal?: AbortSignal): Promise<readonly SourceMove[]>;
  close(): void;
}

/** Tells of each wait for a site as a warning, for a job that has no other voice. */
export function warnOfWaits(onFault: OnFault): SourceOptions["onWait"] {
  return ({ cause }) => onFault({ message: `${cause}, so this waits`, isWarning: true });
}

type SourceParts =
  & Pick<BookSource, "name" | "title" | "description">
  & Partial<Pick<BookSource, "unit" | "oracle" | "close">>;

export function makeSource(
  book: Book,
  { unit = "games", oracle, close = () => {}, ...about }: SourceParts,
): BookSource {
  return {
    ...about,
    unit,
    oracle,
    moves: (position) => book.moves(position),
    lookUp: async (game, signal) =>
      oracle?.isNeeded(game.position) ? await oracle.ask(game, signal) : book.moves(game.position),
    close,
    [Symbol.dispose]: close,
  };
}
