// Questions about a database's games: all of them, or one player's.

import { type GameCriteria, makeNameMatchers } from "../../../collection/filter.ts";
import { gameTextToSpan, indexMainline } from "../../../collection/indexing.ts";
import { PlayerCensus } from "../../../collection/players.ts";
import { requireInteger } from "../../../core/error.ts";
import { type Result, sideName } from "../../../core/types.ts";
import type { Game } from "../../../game/game.ts";
import type { Tags } from "../../../game/tags.ts";
import { NULL_MOVE } from "../../../kernel/codes.ts";
import { shortKeyOf } from "../../../kernel/memory.ts";
import type { Book } from "../../../openings/book.ts";
import {
  listMoveCounts,
  type MoveCount,
  type ResultCount,
  sumResults,
} from "../../../openings/statistics.ts";
import { spanToRecord } from "../../../pgn/read/record.ts";
import { loadBoard, type Position } from "../../../rules/position.ts";
import { searchIndex } from "./position_index.ts";
import type { GameStore } from "./store.ts";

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
  /** Says who they are, if several people fit the name, and whom an exact name has left out. */
  readonly warnings: readonly string[];
  /** The moves first played in a position, the most played first. */
  moves(position: Position): MoveCount[];
  /** How the games that reached a position ended, those that ended right there too. */
  results(position: Position): ResultCount;
  /** Whole games, the latest first. Each stands where it first reached the position, if one is given. */
  games(query?: GameQuery): Iterable<Game>;
}

type ResultCounter = { -readonly [Field in keyof ResultCount]: number };

const indexKey = (position: Position): number => shortKeyOf(loadBoard(position));

function countResult(tally: ResultCounter, result: Result): void {
  tally.games++;
  if (result === "1-0") tally.white++;
  else if (result === "1/2-1/2") tally.draws++;
  else if (result === "0-1") tally.black++;
}

export class Selection implements GameSelection {
  readonly players: readonly string[];
  readonly warnings: readonly string[];
  readonly #store: GameStore;
  readonly #chosen: GameSet | undefined;
  /** An explorer asks for a position's moves and then for its results. */
  #last: { question: string; tallies: ReadonlyMap<number, ResultCounter> } | undefined;

  constructor(store: GameStore, playerGames?: PlayerGames) {
    this.players = playerGames?.names ?? [];
    this.warnings = playerGames?.census.listWarnings() ?? [];
    this.#store = store;
    this.#chosen = playerGames?.games;
  }

  get size(): number {
    return this.#chosen?.members.length ?? this.#store.size;
  }

  moves(position: Position): MoveCount[] {
    const played = [...this.#countMoves(position)].filter(([move]) => move !== NULL_MOVE);
    return listMoveCounts(position, played);
  }

  results(position: Position): ResultCount {
    return sumResults([...this.#countMoves(position).values()]);
  }

  games({ position, limit }: GameQuery = {}): Iterable<Game> {
    if (limit !== undefined) requireInteger("the limit", limit, 0, Number.MAX_SAFE_INTEGER);
    const set = position ? this.#findGames(position) : this.#chosen;
    const ids = listNewest(this.#store, set, limit);
    return { [Symbol.iterator]: () => ids.values().map((id) => this.#read(id, position)) };
  }

  #read(id: number, position: Position | undefined): Game {
    const span = gameTextToSpan(this.#store.readText(id));
    const { game } = spanToRecord(span).read();
    return position ? game.goTo(indexMainline(span).plies.get(indexKey(position)) ?? 0) : game;
  }

  #findGames(position: Position): GameSet {
    const set = new GameSet(this.#store.size);
    this.#search(position, (game) => set.add(game));
    return set;
  }

  #countMoves(position: Position): ReadonlyMap<number, ResultCounter> {
    const question = `${position.key} in ${this.size}`;
    if (this.#last?.question === question) return this.#last.tallies;
    const tallies = new Map<number, ResultCounter>();
    this.#search(position, (_game, move, result) => {
      let tally = tallies.get(move);
      if (!tally) tallies.set(move, tally = { games: 0, white: 0, draws: 0, black: 0 });
      countResult(tally, result);
    });
    this.#last = { question, tallies };
    return tallies;
  }

  #search(position: Position, found: (game: number, move: number, result: Result) => void): void {
    searchIndex(this.#store, indexKey(position), this.#store.size, (game, move, result) => {
      if (this.#chosen?.has(game) ?? true) found(game, move, result);
    });
  }
}

/** Up to this many games are sorted by date. For more, a walk back through all dates is quicker. */
const MOST_SORTED = 20_000;
const NO_LIMIT = -1;

/** Some of a database's games, by number. */
class GameSet {
  /** A byte for each game, the first for game 1. */
  readonly flags: Uint8Array;
  readonly members: number[] = [];

  /** An empty set, with room for the games up to number `last`. */
  constructor(last: number) {
    this.flags = new Uint8Array(last);
  }

  has(game: number): boolean {
    return this.flags[game - 1] === 1;
  }

  add(game: number): void {
    if (this.flags[game - 1] !== 0) return;
    this.flags[game - 1] = 1;
    this.members.push(game);
  }
}

/** Lists the numbers of a set's games, or of all: the latest played first, and then the last imported. */
function listNewest(store: GameStore, set: GameSet | undefined, limit = NO_LIMIT): number[] {
  const [condition, value] = !set
    ? ["?", 1]
    : set.members.length <= MOST_SORTED
    ? ["id IN (SELECT value FROM json_each(?))", JSON.stringify(set.members)]
    : ["substr(?, id, 1) = x'01'", set.flags];
  const sql = `SELECT id FROM games WHERE ${condition} ORDER BY day DESC, id DESC LIMIT ?`;
  return store.column(sql, value, limit);
}

/** Whose games: `player` and `color` mean what they do to `gameFilter`. */
export type PlayerCriteria = Pick<GameCriteria, "player" | "color">;

export interface PlayerGames {
  /** The names that fit and have games, the busiest first. */
  readonly names: string[];
  readonly census: PlayerCensus;
  readonly games: GameSet;
}

/** Returns undefined when no player is named. */
export function findPlayerGames(
  store: GameStore,
  { player, color }: PlayerCriteria,
): PlayerGames | undefined {
  const [matcher] = makeNameMatchers({ player, color });
  if (!matcher) return undefined;
  const census = new PlayerCensus(matcher);
  const names = new Map<number, string>(
    JSON.parse(
      store.column<string>("SELECT json_group_array(json_array(id, name)) FROM players")[0],
    )
      .filter(([, name]: [number, string]) => matcher.classify(name)),
  );
  const pairings = listPairings(store, names);
  for (const { tags } of pairings) census.addGame(tags);

  const games = new GameSet(store.size);
  const counts = new Map<string, number>();
  for (const { game, tags } of pairings) {
    for (const side of census.findSides(tags).filter((side) => side === (color ?? side))) {
      const name = tags[sideName(side)]!;
      games.add(game);
      counts.set(name, (counts.get(name) ?? 0) + 1);
    }
  }
  return { names: [...counts].sort(([, a], [, b]) => b - a).map(([name]) => name), census, games };
}

/** Lists the games of the players with these ids. Any other player's name is left out of the tags. */
function listPairings(
  store: GameStore,
  names: ReadonlyMap<number, string>,
): { game: number; tags: Tags }[] {
  const sql = `SELECT json_group_array(json_array(id, white, black)) FROM games
    WHERE white IN (SELECT value FROM json_each(?1)) OR black IN (SELECT value FROM json_each(?1))`;
  const rows: number[][] = JSON.parse(
    store.column<string>(sql, JSON.stringify([...names.keys()]))[0],
  );
  return rows.map(([game, white, black]) => (
    { game, tags: { White: names.get(white), Black: names.get(black) } }
  ));
}
