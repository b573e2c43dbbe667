// Games against the engine that were left unsaved. Each is a PGN file in a recovery store.

import { attempt, ChessError, restate } from "../../core/error.ts";
import type { OnFault } from "../../core/fault.ts";
import { dataPath } from "../../host/environment.ts";
import { type AdjournedGame, parseAdjourned } from "../../play/adjourned.ts";
import { RecoveryStore } from "./store.ts";

/** An adjourned game that no window has open. */
export interface PendingGame {
  readonly id: string;
  readonly game: AdjournedGame;
}

export class AdjournedGames {
  readonly #store: RecoveryStore;

  constructor(folder: string) {
    this.#store = new RecoveryStore(folder, { extension: ".pgn" });
  }

  /** Opens those in the data folder. */
  static async open(): Promise<AdjournedGames> {
    return new AdjournedGames(await dataPath("adjourned"));
  }

  /** Takes a game for this window. Returns undefined when it is gone, or another window has it. */
  take(id: string): AdjournedGame | undefined {
    const pgn = this.#store.take(id);
    const game = pgn === undefined ? undefined : attempt(() => parseAdjourned(pgn));
    if (!(game instanceof ChessError)) return game;
    this.#store.release(id);
    throw restate(game, `${this.#store.path(id)}: ${game.message}`);
  }

  /** Lists the latest game first. A game that cannot be read is reported, and left where it is. */
  list(onFault: OnFault): PendingGame[] {
    return this.#store.ids().sort().reverse().flatMap((id) => {
      const game = attempt(() => this.take(id));
      this.#store.release(id);
      if (!(game instanceof ChessError)) return game ? [{ id, game }] : [];
      onFault({ message: game.message, isWarning: true });
      return [];
    });
  }

  /** Stores a game until next time. It waits for nothing, so a dying program can call it. */
  keep(id: string, pgn: string): void {
    this.#store.write(id, pgn);
  }

  forget(id: string): void {
    this.#store.remove(id);
  }

  close(): void {
    this.#store.close();
  }
}
