// What a sync asks of each site: an account's games in steps, each with the cursor that covers it.

import { type GenericSchema, parseJson, pipe, safeParse, string } from "valibot";

export interface FedGame {
  /** The game's page. */
  readonly address: string;
  readonly pgn: string;
  /** Why it is not for the database. */
  readonly skip?: "variant" | "aborted";
}

export interface FeedStep {
  readonly games: readonly FedGame[];
  /** A feed that starts from this goes on after these games. It is stored as JSON. */
  readonly cursor: unknown;
}

export interface Feed {
  /** Gives what is new since the last sync or, the first time, the latest games. */
  recent(): AsyncIterable<FeedStep>;
  /** Gives the older games that are still missing, the latest first. */
  history(): AsyncIterable<FeedStep>;
  readonly hasOlder: boolean;
  /** How many games have begun and not ended, if the site says. */
  readonly inPlay: number;
  /** How much of the history has come, if that is known. */
  readonly share: number | undefined;
}

/** So many games of each account come before any account's history. Lichess sends them in 10 s. */
export const RECENT_GAMES = 200;

/** A cursor that makes no sense counts as none. All is then fetched again, and nothing is doubled. */
export function parseCursor<T>(
  state: string | undefined,
  schema: GenericSchema<unknown, T>,
): T | undefined {
  const { success, output } = safeParse(pipe(string(), parseJson(), schema), state);
  return success ? output : undefined;
}
