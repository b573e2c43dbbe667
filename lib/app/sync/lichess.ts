// A Lichess account's games. The site lists them by when they began, so the cursor is a stretch of
// time in which every game has been seen, and a list of those that were then still in play.
//
// A stream that is cut between two games looks whole. So the stretch grows only by games that came,
// never by their absence, and every sync asks beyond both of its ends. The site might not list a
// correspondence game while it is in play, so every sync also asks for the last year's again.

import * as v from "valibot";
import { ChessError } from "../../core/error.ts";
import {
  type GameRange,
  IN_PLAY,
  type Lichess,
  type LichessGame,
  UNPLAYED,
} from "../../host/sites/lichess.ts";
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
const YEAR_MS = 365 * 86_400_000;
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
  /** The games that have come in this sync. */
  readonly #met = new Set<string>();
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
    if (ends.length > 0) {
      yield* this.#walk({ direction: "later", from: findOverlapStart(ends) });
      yield* this.#recheckCorrespondence(ends);
    }
    for (const id of inPlay) if (!this.#met.has(id)) yield await this.#followUp(id);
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
    yield* this.#walk({ direction: "earlier", from: this.#cursor.ends.at(0)?.createdAt }, wanted);
    yield this.#advance({ isWhole: this.#cursor.count < wanted });
  }

  /** Extends the stretch until it holds enough, or the site has no more. */
  async *#walk(range: GameRange, wanted = Infinity): AsyncGenerator<FeedStep> {
    for await (const game of this.#readRange(range, wanted)) yield this.#take(game);
  }

  /** Gives again those that began within the stretch. The database knows which of them are new. */
  async *#recheckCorrespondence(ends: Cursor["ends"]): AsyncGenerator<FeedStep> {
    const from = Math.max(ends[0].createdAt, ends.at(-1)!.createdAt - YEAR_MS);
    if (from >= findOverlapStart(ends)!) return;
    const range = { direction: "later", from, onlyCorrespondence: true } as const;
    for await (const game of this.#readRange(range)) {
      if (this.#met.has(game.id)) continue;
      const fed = toFedGame(game);
      if (this.#cursor.inPlay.includes(game.id)) yield this.#take(game);
      else if (!fed.skip && !IN_PLAY.includes(game.status)) yield this.#advance({}, [fed]);
    }
  }

  /** Asks on from the last game that came, until that brings no more or the stretch holds enough. */
  async *#readRange({ from, ...range }: GameRange, wanted = Infinity): AsyncGenerator<LichessGame> {
    const met = new Set<string>();
    for (let answers = 0, breaks = 0; this.#cursor.count < wanted;) {
      const { ends, count } = this.#cursor;
      const repeats = ends.filter(({ createdAt }) => createdAt === from).length;
      const max = wanted === Infinity ? undefined : wanted - count + repeats;
      const metBefore = met.size;
      try {
        for await (const game of this.#lichess.games(this.#name, { ...range, from, max })) {
          from = game.createdAt;
          if (!met.has(game.id)) yield game;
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
  async #followUp(id: string): Promise<FeedStep> {
    const game = await this.#lichess.findGame(id);
    if (game) return this.#take(game);
    return this.#advance({ inPlay: this.#cursor.inPlay.filter((other) => other !== id) });
  }

  #take(game: LichessGame): FeedStep {
    const { ends, inPlay, count } = this.#cursor;
    this.#met.add(game.id);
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
