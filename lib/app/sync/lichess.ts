// A Lichess account's games. The site lists them by when they began, so the cursor is a stretch of
// time in which every game has been seen, and a list of those that were then still in play.
//
// A stream that is cut between two games looks whole. So the stretch grows only by games that came,
// never by their absence, and every sync asks beyond both of its ends.

import * as v from "valibot";
import { ChessError } from "../../core/error.ts";
import type { GameRange, Lichess, LichessGame } from "../../host/sites/lichess.ts";
import { type FedGame, type Feed, type FeedStep, parseCursor, RECENT_GAMES } from "./feed.ts";

const CURSOR = v.object({
  /** The games at the two ends of the stretch, the earliest first. */
  ends: v.array(v.object({ id: v.string(), createdAt: v.number() })),
  inPlay: v.array(v.string()),
  /** How many games the stretch holds. */
  count: v.number(),
  /** Whether it seems to reach the account's first game. Only what the user is told rests on it. */
  isWhole: v.boolean(),
});

type Cursor = v.InferOutput<typeof CURSOR>;

/** So many of the latest games are asked for again: one may be listed late, or be analysed since. */
const OVERLAP = 20;
const IN_PLAY = ["created", "started"];
const UNPLAYED = ["aborted", "noStart"];
const CHESS = ["standard", "fromPosition", "chess960"];

function findOverlapStart(ends: Cursor["ends"]): number | undefined {
  return (ends.at(-OVERLAP) ?? ends.at(0))?.createdAt;
}

function extendEnds(ends: Cursor["ends"], { id, createdAt }: LichessGame): Cursor["ends"] {
  const all = [...ends, { id, createdAt }].sort((a, b) => a.createdAt - b.createdAt);
  const overlap = findOverlapStart(all)!;
  return all.filter(({ createdAt }) => createdAt === all[0].createdAt || createdAt >= overlap);
}

function toFedGame({ id, pgn, status, variant }: LichessGame): FedGame {
  const game = { address: `https://lichess.org/${id}`, pgn };
  if (UNPLAYED.includes(status)) return { ...game, skip: "aborted" };
  return CHESS.includes(variant) ? game : { ...game, skip: "variant" };
}

export class LichessFeed implements Feed {
  readonly #lichess: Lichess;
  readonly #name: string;
  #cursor: Cursor;
  #total: number | undefined;

  constructor(lichess: Lichess, name: string, state: string | undefined) {
    this.#lichess = lichess;
    this.#name = name;
    this.#cursor = parseCursor(state, CURSOR) ?? { ends: [], inPlay: [], count: 0, isWhole: false };
  }

  get hasOlder(): boolean {
    return !this.#cursor.isWhole;
  }

  get inPlay(): number {
    return this.#cursor.inPlay.length;
  }

  get share(): number | undefined {
    return this.#total && this.#cursor.count / this.#total;
  }

  async *recent(): AsyncGenerator<FeedStep> {
    const { ends, inPlay, count } = this.#cursor;
    if (ends.length > 0) yield* this.#walk("later", findOverlapStart(ends));
    yield* this.#followUp(inPlay.filter((id) => this.#cursor.inPlay.includes(id)));
    if (count === 0 || this.hasOlder) yield* this.#walkBack(RECENT_GAMES);
  }

  async *history(): AsyncGenerator<FeedStep> {
    if (this.hasOlder) {
      // The total serves only the progress bar, so a sync does not fail for want of it.
      this.#total = await this.#lichess.countGames(this.#name).catch((error) => {
        if (error instanceof ChessError) return undefined;
        throw error;
      });
    }
    yield* this.#walkBack(Infinity);
  }

  async *#walkBack(wanted: number): AsyncGenerator<FeedStep> {
    yield* this.#walk("earlier", this.#cursor.ends.at(0)?.createdAt, wanted);
    yield this.#advance({ isWhole: this.#cursor.count < wanted });
  }

  /** Asks on from the last game that came, until that brings no more or the stretch holds enough. */
  async *#walk(
    direction: GameRange["direction"],
    from: number | undefined,
    wanted = Infinity,
  ): AsyncGenerator<FeedStep> {
    const met = new Set<string>();
    for (let answers = 0, breaks = 0; this.#cursor.count < wanted;) {
      const { ends, count } = this.#cursor;
      const repeats = ends.filter(({ createdAt }) => createdAt === from).length;
      const max = wanted === Infinity ? undefined : wanted - count + repeats;
      const metBefore = met.size;
      try {
        for await (const game of this.#lichess.games(this.#name, { direction, from, max })) {
          from = game.createdAt;
          if (!met.has(game.id)) yield this.#take(game);
          met.add(game.id);
        }
        if (++answers > 1 && met.size === metBefore) return;
      } catch (error) {
        breaks = met.size > metBefore ? 1 : breaks + 1;
        await this.#lichess.client.recover(error, breaks);
      }
    }
  }

  /** A game in play is asked for by its id until it ends, however far the stretch has grown. */
  async *#followUp(ids: readonly string[]): AsyncGenerator<FeedStep> {
    const games = await this.#lichess.gamesById(ids);
    for (const game of games) yield this.#take(game);
    const deleted = new Set(ids).difference(new Set(games.map(({ id }) => id)));
    yield this.#advance({ inPlay: this.#cursor.inPlay.filter((id) => !deleted.has(id)) });
  }

  #take(game: LichessGame): FeedStep {
    const { ends, inPlay, count } = this.#cursor;
    const wasInPlay = inPlay.includes(game.id);
    const isNew = !wasInPlay && !ends.some(({ id }) => id === game.id);
    const grown = isNew ? { ends: extendEnds(ends, game), count: count + 1 } : {};
    const others = inPlay.filter((id) => id !== game.id);
    if (IN_PLAY.includes(game.status)) {
      return this.#advance({ ...grown, inPlay: [...others, game.id] });
    }
    const fed = toFedGame(game);
    const isWanted = isNew || wasInPlay || (!fed.skip && fed.pgn.includes("[%eval"));
    return this.#advance({ ...grown, inPlay: others }, isWanted ? [fed] : []);
  }

  #advance(changes: Partial<Cursor>, games: readonly FedGame[] = []): FeedStep {
    return { games, cursor: this.#cursor = { ...this.#cursor, ...changes } };
  }
}
