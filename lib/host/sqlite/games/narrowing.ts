// Which of a database's games meet some criteria, and in what order they were played.

import type { Site } from "../../../collection/accounts.ts";
import { parseDateBound } from "../../../collection/dates.ts";
import { type GameCriteria, makeNameMatchers } from "../../../collection/filter.ts";
import { type Player, PlayerCensus } from "../../../collection/players.ts";
import { requireInteger } from "../../../core/error.ts";
import { type Color, sideName } from "../../../core/types.ts";
import type { Tags } from "../../../game/tags.ts";
import type { GameStore } from "./store.ts";

/** Which games: the criteria mean what they do to `gameFilter`. */
export interface PlayerCriteria
  extends Pick<GameCriteria, "player" | "color" | "since" | "until" | "speed"> {
  /** Only so many, the latest of those that meet the other criteria. */
  readonly last?: number;
}

/** In a job, the player may also be several accounts. */
export interface GameChoice extends Omit<PlayerCriteria, "player"> {
  readonly player?: Player;
  /** Only the games with these numbers. */
  readonly ids?: readonly number[];
}

/** Some of a database's games, by number. */
export class GameSet {
  /** A byte for each game, the first for game 1. */
  readonly flags: Uint8Array;
  readonly members: number[] = [];

  /** A set with room for the games up to number `last`. */
  constructor(last: number, games: Iterable<number> = []) {
    this.flags = new Uint8Array(last);
    for (const game of games) this.add(game);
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

/** Up to this many games are sorted by date. For more, a walk back through all dates is quicker. */
const MOST_SORTED = 20_000;
const NO_LIMIT = -1;

/** Lists the numbers of a set's games, or of all: the latest played first, and then the last imported. */
export function listNewest(store: GameStore, set: GameSet | undefined, limit = NO_LIMIT): number[] {
  const [condition, value] = !set
    ? ["?", 1]
    : set.members.length <= MOST_SORTED
    ? ["id IN (SELECT value FROM json_each(?))", JSON.stringify(set.members)]
    : ["substr(?, id, 1) = x'01'", set.flags];
  const order = "day DESC, began DESC, id DESC";
  const sql = `SELECT id FROM games WHERE ${condition} ORDER BY ${order} LIMIT ?`;
  return store.json(`SELECT json_group_array(id) FROM (${sql})`, value, limit);
}

/** A game, and the sides that the chosen player had in it, each with the name that it goes by. */
type Appearances = Map<number, { readonly color: Color; readonly name: string }[]>;

export interface ChosenGames {
  readonly games: GameSet;
  /** These two are set if a player was named. They know of all that player's games. */
  readonly census?: PlayerCensus;
  readonly appearances?: Appearances;
}

/** Returns undefined when there are no criteria. */
export function chooseGames(store: GameStore, criteria: GameChoice): ChosenGames | undefined {
  const { player, color, last } = criteria;
  if (last !== undefined) requireInteger("the number of games", last, 1, Number.MAX_SAFE_INTEGER);
  const [matcher] = makeNameMatchers({ player, color });
  const census = matcher && new PlayerCensus(matcher);
  const appearances = census && findAppearances(store, census, color);
  const named = criteria.ids?.filter((id) => appearances?.has(id) ?? true);
  const ids = narrowGames(store, criteria, named ?? (appearances && [...appearances.keys()]));
  const all = ids && new GameSet(store.lastId, ids);
  const games = last ? new GameSet(store.lastId, listNewest(store, all, last)) : all;
  return games && { games, census, appearances };
}

/** Leaves those of some games, or of all, that were played in the period and at the speed. */
function narrowGames(
  store: GameStore,
  { since, until, speed }: GameChoice,
  ids: number[] | undefined,
): number[] | undefined {
  const isDated = (since ?? until) !== undefined;
  if (!isDated && !speed) return ids;
  const conditions = [
    ["day >= ?", since === undefined ? Number(isDated) : parseDateBound(since, "first")],
    ...until === undefined ? [] : [["day <= ?", parseDateBound(until, "last")]],
    ...speed ? [["speed IN (SELECT value FROM json_each(?))", JSON.stringify(speed)]] : [],
    ...ids ? [["id IN (SELECT value FROM json_each(?))", JSON.stringify(ids)]] : [],
  ];
  const where = conditions.map(([condition]) => condition).join(" AND ");
  const sql = `SELECT json_group_array(id) FROM games WHERE ${where}`;
  return store.json(sql, ...conditions.map(([, value]) => value));
}

/** What the Site tag says, for a matcher that tells one site's names from another's. */
const SITE_TAGS: Readonly<Record<Site, string>> = { lichess: "lichess.org", chesscom: "Chess.com" };

function findAppearances(store: GameStore, census: PlayerCensus, only?: Color): Appearances {
  const names = new Map(
    store.json<[number, string][]>("SELECT json_group_array(json_array(id, name)) FROM players")
      .filter(([, name]) => census.matcher.classify(name)),
  );
  const sql = `SELECT json_group_array(json_array(id, white, black, site)) FROM games
    WHERE white IN (SELECT value FROM json_each(?1)) OR black IN (SELECT value FROM json_each(?1))`;
  // Any other player's name is left out of the tags.
  const pairings = store.json<[number, number, number, Site][]>(
    sql,
    JSON.stringify([...names.keys()]),
  ).map(([game, white, black, site]): { game: number; tags: Tags } => (
    { game, tags: { White: names.get(white), Black: names.get(black), Site: SITE_TAGS[site] } }
  ));
  for (const { tags } of pairings) census.addGame(tags);

  const appearances: Appearances = new Map();
  for (const { game, tags } of pairings) {
    const sides = census.findSides(tags).filter((side) => side === (only ?? side));
    if (sides.length === 0) continue;
    appearances.set(game, sides.map((color) => ({ color, name: tags[sideName(color)]! })));
  }
  return appearances;
}
