// A match that is watched: it plays a game only when asked, and shows the moves as they are made.

import { throttle } from "../../core/async.ts";
import { ignoreFault } from "../../core/fault.ts";
import type { Game } from "../../game/game.ts";
import { randomSeed } from "../../host/environment.ts";
import { parsePlayerSpecs } from "../../match/player_spec.ts";
import { type GameReport, MatchSchedule, playScheduledGameLive } from "../../match/schedule.ts";
import { listGameNumbers } from "../../match/shards.ts";
import { MatchTally, type Standings } from "../../match/standings.ts";
import { makeStrength } from "../../play/adjourned.ts";
import type { Strength } from "../../play/opponent.ts";
import { capitalise } from "../../review/report/game.ts";
import { planMatch } from "./plan.ts";
import { type EngineCare, MatchBoard } from "./players.ts";

export interface LiveStatus {
  readonly standings: Standings;
  readonly isOver: boolean;
}

const CASUAL_MATCH_GAMES = 10;

function strengthToPlayer(strength: Strength): string {
  const [[setting, value]] = Object.entries(strength);
  const kind = "rating" in strength ? "human" : "engine";
  return `${kind}:${setting}=${value},name=${capitalise(makeStrength(strength))}`;
}

export class WatchedMatch implements AsyncDisposable {
  /** How many games the match has in all. */
  readonly total: number;
  /** How the match stood when the watching began. */
  readonly before: LiveStatus;
  /** The games that were watched and lost by forfeit. */
  readonly forfeits: GameReport[] = [];
  readonly #schedule: MatchSchedule;
  readonly #board: MatchBoard;
  readonly #closed = Promise.withResolvers<undefined>();

  private constructor(schedule: MatchSchedule, board: MatchBoard) {
    this.#schedule = schedule;
    this.#board = board;
    this.total = schedule.tally.games + schedule.left;
    this.before = this.#status();
  }

  /** @throws {ChessError} if a player cannot be started */
  static async open(schedule: MatchSchedule, care?: EngineCare): Promise<WatchedMatch> {
    return new WatchedMatch(schedule, await MatchBoard.open(schedule.match, care));
  }

  /** Opens a match between built-in opponents, for its own sake: nothing of it is stored. */
  static async between(strengths: readonly Strength[]): Promise<WatchedMatch> {
    const players = strengths.map(strengthToPlayer);
    const options = { games: CASUAL_MATCH_GAMES };
    const { match, openings } = await planMatch(
      parsePlayerSpecs(players),
      options,
      randomSeed(),
      ignoreFault,
    );
    const numbers = [...listGameNumbers(match, undefined)];
    return WatchedMatch.open(new MatchSchedule(match, openings, numbers, new MatchTally()));
  }

  /** Returns undefined when closing cuts the game short. Nobody forfeits such a game. */
  readonly playNext = async (
    show: (game: Game) => void,
  ): Promise<LiveStatus & { readonly game: Game } | undefined> => {
    const [game] = this.#schedule.due();
    // Quick players make moves faster than a screen can use them.
    using showSoon = throttle(show);
    const players = this.#board.seat(game);
    const playing = playScheduledGameLive(this.#schedule.match, game, players, showSoon);
    const report = await Promise.race([this.#closed.promise, playing]);
    if (!report) return undefined;
    this.#schedule.record(report);
    if (report.forfeit !== undefined) this.forfeits.push(report);
    return { ...this.#status(), game: report.game };
  };

  close(): Promise<void> {
    this.#closed.resolve(undefined);
    return this.#board.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  #status(): LiveStatus {
    return { standings: this.#schedule.tally.standings(), isOver: this.#schedule.isOver };
  }
}
