// One board of a match, whose moves can be seen as they are made.

import type { Game } from "../game/game.ts";
import { type Broadcast, broadcastFixture } from "../match/broadcast.ts";
import type { Fixture } from "../match/fixture.ts";
import type { Match } from "../match/match.ts";
import { type Guest, guestOf } from "./match_guests.ts";

/** Quick players make moves faster than a screen can use them. */
const SHOW_EVERY_MS = 100;

export class Stage {
  readonly #match: Match;
  readonly #guests: Guest[] = [];
  readonly #closed = Promise.withResolvers<undefined>();

  private constructor(match: Match) {
    this.#match = match;
  }

  /** @throws {ChessError} if a player cannot be started */
  static async open(match: Match): Promise<Stage> {
    const stage = new Stage(match);
    try {
      for (const entrant of match.entrants) stage.#guests.push(await guestOf(entrant, match));
      return stage;
    } catch (error) {
      await stage.close();
      throw error;
    }
  }

  /** A game that closing cuts short has no result: nobody forfeits it. */
  async play(fixture: Fixture, show: (game: Game) => void): Promise<Broadcast | undefined> {
    const players = { white: this.#guests[fixture.white], black: this.#guests[fixture.black] };
    let unseen: Game | undefined;
    const timer = setInterval(() => {
      if (unseen) show(unseen);
      unseen = undefined;
    }, SHOW_EVERY_MS);
    try {
      const playing = broadcastFixture(this.#match, fixture, players, (game) => unseen = game);
      return await Promise.race([this.#closed.promise, playing]);
    } finally {
      clearInterval(timer);
    }
  }

  async close(): Promise<void> {
    this.#closed.resolve(undefined);
    await Promise.all(this.#guests.splice(0).map((guest) => guest.close()));
  }
}
