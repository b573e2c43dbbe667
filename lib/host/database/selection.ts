// Questions about a database's games: all of them, or one player's.

import { spanOfText } from "../../collection/indexing.ts";
import { itineraryOf } from "../../collection/visits.ts";
import { requireInteger } from "../../core/error.ts";
import type { Result } from "../../core/types.ts";
import type { Game } from "../../game/game.ts";
import { NULL_MOVE } from "../../kernel/codes.ts";
import { shortKeyOf } from "../../kernel/memory.ts";
import type { Book } from "../../openings/book.ts";
import {
  type MoveCount,
  moveCounts,
  type ResultCount,
  sumOfResults,
} from "../../openings/statistics.ts";
import { recordOf } from "../../pgn/record.ts";
import { boardOf, type Position } from "../../rules/position.ts";
import { GameSet, newest } from "./game_set.ts";
import type { Career } from "./players.ts";
import { searchIndex } from "./position_index.ts";
import type { Store } from "./store.ts";

/** Which games to fetch. */
export interface GameQuery {
  /** Only those whose main line reached it, by any order of moves and at any depth. */
  readonly position?: Position;
  /** At most so many. */
  readonly limit?: number;
}

/** Games of a `GameDatabase`. A game counts once in a position, however often it came there. */
export interface GameSelection extends Book {
  /** How many games there are. */
  readonly size: number;
  /** The names that the chosen player goes by, the commonest first; none if none was chosen. */
  readonly players: readonly string[];
  /** The moves first played in a position, the most played first. */
  moves(position: Position): MoveCount[];
  /** How the games that reached a position ended, those that ended right there too. */
  results(position: Position): ResultCount;
  /** Whole games, the latest first. Each stands where it first reached the position, if one is given. */
  games(query?: GameQuery): Iterable<Game>;
}

type Tally = { -readonly [Field in keyof ResultCount]: number };

const keyOf = (position: Position): number => shortKeyOf(boardOf(position));

function count(tally: Tally, result: Result): void {
  tally.games++;
  if (result === "1-0") tally.white++;
  else if (result === "1/2-1/2") tally.draws++;
  else if (result === "0-1") tally.black++;
}

export class Selection implements GameSelection {
  readonly players: readonly string[];
  readonly #store: Store;
  readonly #chosen: GameSet | undefined;
  /** An explorer asks for a position's moves and then for its results. */
  #last: { question: string; tallies: ReadonlyMap<number, Tally> } | undefined;

  constructor(store: Store, career?: Career) {
    this.players = career?.names ?? [];
    this.#store = store;
    this.#chosen = career?.games;
  }

  get size(): number {
    return this.#chosen?.members.length ?? this.#store.size;
  }

  moves(position: Position): MoveCount[] {
    const played = [...this.#tallies(position)].filter(([move]) => move !== NULL_MOVE);
    return moveCounts(position, played);
  }

  results(position: Position): ResultCount {
    return sumOfResults([...this.#tallies(position).values()]);
  }

  games({ position, limit }: GameQuery = {}): Iterable<Game> {
    if (limit !== undefined) requireInteger("the limit", limit, 0, Number.MAX_SAFE_INTEGER);
    const set = position ? this.#reaching(position) : this.#chosen;
    const ids = newest(this.#store, set, limit);
    return { [Symbol.iterator]: () => ids.values().map((id) => this.#read(id, position)) };
  }

  #read(id: number, position: Position | undefined): Game {
    const span = spanOfText(this.#store.textOf(id));
    const { game } = recordOf(span).read();
    return position ? game.goTo(itineraryOf(span).plies.get(keyOf(position)) ?? 0) : game;
  }

  #reaching(position: Position): GameSet {
    const set = new GameSet(this.#store.size);
    this.#search(position, (game) => set.add(game));
    return set;
  }

  #tallies(position: Position): ReadonlyMap<number, Tally> {
    const question = `${position.key} in ${this.size}`;
    if (this.#last?.question === question) return this.#last.tallies;
    const tallies = new Map<number, Tally>();
    this.#search(position, (_game, move, result) => {
      let tally = tallies.get(move);
      if (!tally) tallies.set(move, tally = { games: 0, white: 0, draws: 0, black: 0 });
      count(tally, result);
    });
    this.#last = { question, tallies };
    return tallies;
  }

  #search(position: Position, found: (game: number, move: number, result: Result) => void): void {
    searchIndex(this.#store, keyOf(position), this.#store.size, (game, move, result) => {
      if (this.#chosen?.has(game) ?? true) found(game, move, result);
    });
  }
}
