// One board of a match, whose moves can be seen as they are made.

import type { LiveMatch, MatchStatus } from "../../../tui/screens/watch/state.ts";
import type { Game } from "../../game/game.ts";
import { randomSeed } from "../../host/environment.ts";
import type { Match } from "../../match/match.ts";
import { parsePlayerSpecs } from "../../match/player_spec.ts";
import {
  type GameReport,
  type LiveGameReport,
  MatchSchedule,
  playScheduledGameLive,
  type ScheduledGame,
} from "../../match/schedule.ts";
import { listGameNumbers } from "../../match/shards.ts";
import { MatchTally } from "../../match/standings.ts";
import { planMatch } from "./plan.ts";
import { type Guest, guestOf } from "./players.ts";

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
  async play(
    fixture: ScheduledGame,
    show: (game: Game) => void,
  ): Promise<LiveGameReport | undefined> {
    const players = { white: this.#guests[fixture.white], black: this.#guests[fixture.black] };
    let unseen: Game | undefined;
    const timer = setInterval(() => {
      if (unseen) show(unseen);
      unseen = undefined;
    }, SHOW_EVERY_MS);
    try {
      const playing = playScheduledGameLive(this.#match, fixture, players, (game) => unseen = game);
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

// A match on the real machine, as the watch screen takes it.

export interface StagedMatch extends LiveMatch {
  readonly forfeits: readonly GameReport[];
  close(): Promise<void>;
}

export async function staged(schedule: MatchSchedule): Promise<StagedMatch> {
  const stage = await Stage.open(schedule.match);
  const interval = (): MatchStatus => ({
    standings: schedule.tally.standings(),
    isOver: schedule.isOver,
  });
  const forfeits: GameReport[] = [];
  return {
    total: schedule.tally.games + schedule.left,
    before: interval(),
    forfeits,
    async playNext(show) {
      const [fixture] = schedule.due();
      const played = await stage.play(fixture, show);
      if (!played) return undefined;
      schedule.record(played);
      if (played.forfeit !== undefined) forfeits.push(played);
      return { ...interval(), game: played.game };
    },
    close: () => stage.close(),
  };
}

// A match between two levels of the engine, for its own sake: nothing of it is stored.

const GAMES = 10;

export async function levelMatch(levels: readonly number[]): Promise<StagedMatch> {
  const entrants = parsePlayerSpecs(
    levels.map((level) => `engine:level=${level},name=Level ${level}`),
  );
  const { match, openings } = await planMatch(entrants, { games: GAMES }, randomSeed());
  return staged(
    new MatchSchedule(match, openings, [...listGameNumbers(match, undefined)], new MatchTally()),
  );
}
