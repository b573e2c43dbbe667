// Questions about a database's games: all of them, or those that meet some criteria.

import type { GameOrigin } from "../../../collection/accounts.ts";
import type { GameFacts } from "../../../collection/facts.ts";
import { type GameText, gameTextToSpan, indexMainline } from "../../../collection/indexing.ts";
import type { Player, PlayerCensus } from "../../../collection/players.ts";
import { requireInteger } from "../../../core/error.ts";
import type { Color, Move, Result } from "../../../core/types.ts";
import type { Game } from "../../../game/game.ts";
import { NULL_MOVE } from "../../../kernel/codes.ts";
import { shortKeyOf } from "../../../kernel/memory.ts";
import type { Book } from "../../../openings/book.ts";
import {
  listMoveCounts,
  type MoveCount,
  type ResultCount,
  sumResults,
} from "../../../openings/statistics.ts";
import { type PgnRecord, recordToSpan, spanToRecord } from "../../../pgn/read/record.ts";
import { codeToMove } from "../../../rules/moves.ts";
import { loadBoard, type Position } from "../../../rules/position.ts";
import { storedTextToUtf8 } from "./code_page_texts.ts";
import {
  chooseGames,
  type ChosenGames,
  type GameChoice,
  GameSet,
  listNewest,
} from "./narrowing.ts";
import { removeFromIndex, searchIndex } from "./position_index.ts";
import { ReviewTable } from "./reviews.ts";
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

/** One player's game, as far as it is known without its text. */
export interface PlayerGame
  extends GameOrigin, Pick<GameFacts, "day" | "began" | "speed" | "result"> {
  /** Its number in the database, which no other game will ever have. */
  readonly id: number;
  readonly color: Color;
  readonly opponent: string;
  readonly rating?: number;
  readonly opponentRating?: number;
  readonly isReviewed: boolean;
  /** The digest of its kept review or of its scores, if one has been made. */
  readonly digest?: string;
}

const FACTS_QUERY = `SELECT json_group_array(json_patch('{}', json_object(
    'id', games.id, 'white', whites.name, 'black', blacks.name, 'whiteRating', white_rating,
    'blackRating', black_rating, 'day', day, 'began', began, 'speed', speed, 'result', result,
    'site', site, 'siteId', site_id, 'review', reviews.game, 'digest', digest)))
  FROM json_each(?) JOIN games ON games.id = value
    JOIN players AS whites ON whites.id = white JOIN players AS blacks ON blacks.id = black
    LEFT JOIN reviews ON reviews.game = games.id LEFT JOIN digests ON digests.game = games.id`;

type FactsRow = GameFacts & Pick<PlayerGame, "id" | "digest"> & { readonly review?: number };

function toPlayerGame(row: FactsRow, color: Color): PlayerGame {
  const { id, day, began, speed, result, site, siteId, digest } = row;
  const [opponent, rating, opponentRating] = color === "white"
    ? [row.black, row.whiteRating, row.blackRating]
    : [row.white, row.blackRating, row.whiteRating];
  const isReviewed = row.review !== undefined;
  return {
    id,
    color,
    opponent,
    rating,
    opponentRating,
    result,
    day,
    began,
    speed,
    site,
    siteId,
    isReviewed,
    digest,
  };
}

/** A name as the games spell it. */
export interface ListedPlayer {
  readonly name: string;
  /** The name as `searchable` gives it. */
  readonly words: string;
  readonly games: number;
}

const PLAYERS_QUERY =
  `SELECT json_group_array(json_object('name', name, 'words', words, 'games', games))
  FROM (SELECT name, words, (SELECT count(*) FROM games WHERE white = players.id) +
      (SELECT count(*) FROM games WHERE black = players.id AND white != black) AS games
    FROM players WHERE words != '' ORDER BY games DESC, words)`;

type ResultCounter = { -readonly [Field in keyof ResultCount]: number };

const indexKey = (position: Position): number => shortKeyOf(loadBoard(position));

/** Reads a stored game, and goes to where it first reached the position, if one is given. */
export function readGameAtPosition(record: PgnRecord, position: Position | undefined): Game {
  const { game } = record.read();
  if (!position) return game;
  return game.goTo(indexMainline(recordToSpan(record)).plies.get(indexKey(position)) ?? 0);
}

function countResult(tally: ResultCounter, result: Result): void {
  tally.games++;
  if (result === "1-0") tally.white++;
  else if (result === "1/2-1/2") tally.draws++;
  else if (result === "0-1") tally.black++;
}

/** Lists the names that the player has in the chosen games, the commonest first. */
function listNames({ games, appearances }: ChosenGames): string[] {
  const names = appearances ? games.members.flatMap((game) => appearances.get(game)!) : [];
  return [...Map.groupBy(names, ({ name }) => name)]
    .sort(([, a], [, b]) => b.length - a.length).map(([name]) => name);
}

export class Selection implements GameSelection {
  readonly players: readonly string[];
  readonly warnings: readonly string[];
  /** The names that bear on the player, in all the games of the database. */
  readonly census: PlayerCensus | undefined;
  readonly reviews: ReviewTable;
  readonly #store: GameStore;
  readonly #chosen: GameSet | undefined;
  readonly #appearances: ChosenGames["appearances"];
  /** An explorer asks for a position's moves and then for its results. */
  #last: { question: string; tallies: ReadonlyMap<number, ResultCounter> } | undefined;

  constructor(store: GameStore, criteria: GameChoice) {
    const chosen = chooseGames(store, criteria);
    this.players = chosen ? listNames(chosen) : [];
    this.census = chosen?.census;
    this.warnings = this.census?.listWarnings() ?? [];
    this.reviews = new ReviewTable(store);
    this.#store = store;
    this.#chosen = chosen?.games;
    this.#appearances = chosen?.appearances;
  }

  get size(): number {
    return this.#chosen?.members.length ?? this.#store.size;
  }

  /** How many games the whole database has. */
  get total(): number {
    return this.#store.size;
  }

  moves(position: Position): MoveCount[] {
    const played = [...this.#countMoves(position)].filter(([move]) => move !== NULL_MOVE);
    return listMoveCounts(position, played);
  }

  results(position: Position): ResultCount {
    return sumResults([...this.#countMoves(position).values()]);
  }

  games(query: GameQuery = {}): Iterable<Game> {
    const ids = this.listIds(query);
    const read = (id: number): Game => readGameAtPosition(this.readRecord(id), query.position);
    return { [Symbol.iterator]: () => ids.values().map(read) };
  }

  /** Lists the numbers of the games that `games` would give, or of those with one of `moves`. */
  listIds({ position, limit }: GameQuery = {}, move?: Move): number[] {
    if (limit !== undefined) requireInteger("the limit", limit, 0, Number.MAX_SAFE_INTEGER);
    const games = position ? this.#findGames(position, move) : this.#chosen;
    return listNewest(this.#store, games, limit);
  }

  /** Lists the player's games, the latest first, without any in which both names are the player's. */
  listPlayerGames(query?: GameQuery): PlayerGame[] {
    const ids = this.listIds(query).filter((id) => this.#appearances?.get(id)?.length === 1);
    const rows = this.#store.json<FactsRow[]>(FACTS_QUERY, JSON.stringify(ids));
    const byId = new Map(rows.map((row) => [row.id, row]));
    return ids.filter((id) => byId.has(id))
      .map((id) => toPlayerGame(byId.get(id)!, this.#appearances!.get(id)![0].color));
  }

  /** Lists everyone in the database who has a name, those with the most games first. */
  listPlayers(): ListedPlayer[] {
    return this.#store.json(PLAYERS_QUERY);
  }

  /** Counts a player's games in the whole database. */
  countPlayerGames(player: Player): number {
    return chooseGames(this.#store, { player })!.games.members.length;
  }

  readText(id: number): GameText {
    return this.#store.readText(id);
  }

  /** Finds a game of the database by the id that its site gave it. */
  findSiteGame(siteId: string): number | undefined {
    return this.#store.column<number>("SELECT id FROM games WHERE site_id = ?", siteId)[0];
  }

  /** Gives a game with its moves still unparsed. */
  readRecord(id: number): PgnRecord {
    return spanToRecord(gameTextToSpan(this.readText(id)));
  }

  /** Does the same for many, in one query. A game that has been removed is left out. */
  readRecords(ids: readonly number[]): Map<number, PgnRecord> {
    const sql = "SELECT game, lead, pgn FROM texts WHERE game IN (SELECT value FROM json_each(?))";
    const texts = this.#store.rows<GameText & { game: number }>(sql, JSON.stringify(ids));
    return new Map(
      texts.map((text) => [text.game, spanToRecord(gameTextToSpan(storedTextToUtf8(text)))]),
    );
  }

  /** Takes the games out, with all that is kept of them, in one transaction, and counts them. */
  remove(): number {
    const ids = this.listIds();
    const among = "IN (SELECT value FROM json_each(?))";
    this.#store.transaction(() => {
      for (
        const sql of [
          `INSERT INTO removed SELECT id, fingerprint, site_id FROM games WHERE id ${among}`,
          `DELETE FROM games WHERE id ${among}`,
          `DELETE FROM texts WHERE game ${among}`,
          `DELETE FROM reviews WHERE game ${among}`,
          `DELETE FROM digests WHERE game ${among}`,
          `DELETE FROM carded WHERE game ${among}`,
        ]
      ) this.#store.run(sql, JSON.stringify(ids));
      this.#store.run(`DELETE FROM players
        WHERE id NOT IN (SELECT white FROM games) AND id NOT IN (SELECT black FROM games)`);
      removeFromIndex(this.#store, new Set(ids));
    });
    return ids.length;
  }

  #findGames(position: Position, move: Move | undefined): GameSet {
    const set = new GameSet(this.#store.lastId);
    const board = loadBoard(position);
    this.#search(position, (game, code) => {
      // Each move has one value, so they compare by identity.
      if (!move || codeToMove(board, code, position.chess960) === move) set.add(game);
    });
    return set;
  }

  #countMoves(position: Position): ReadonlyMap<number, ResultCounter> {
    const question = `${position.key} in ${this.size} of ${this.#store.lastId}`;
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
    searchIndex(this.#store, indexKey(position), this.#store.lastId, (game, move, result) => {
      if (this.#chosen?.has(game) ?? true) found(game, move, result);
    });
  }
}
