// Games with the same main line, result and roster may still have been played on different
// occasions, which some tags tell. A copy may lack such a tag, but may not differ in it.

import { nameKey, searchable } from "../core/search_key.ts";
import { knownValue, type Tags } from "../game/tags.ts";

const OCCASION_TAGS = [
  "UTCDate",
  "UTCTime",
  "Time",
  "StartTime",
  "EndTime",
  "GameStartTime",
  "Link",
  "GameId",
  "Board",
  "ChapterName",
  "ChapterURL",
];

/** The value of each of those tags, or "" where a game lacks it. */
type Occasion = readonly string[];

function tagsToOccasion(tags: Tags): Occasion {
  return OCCASION_TAGS.map((name) => tags[name] ? searchable(tags[name]) : "");
}

/** Spells who played, where and when, ignoring case, accents, punctuation and the order of names. */
export function tagsToRoster(tags: Tags): string[] {
  const { Event = "", Site = "", Date = "", Round = "", White = "", Black = "" } = tags;
  return [...[Event, Site, Date, Round].map(searchable), ...[White, Black].map(nameKey)];
}

/** For games that are only known to share their main line, the roster and the result tell too. */
export function tagsToRosterAndOccasion(tags: Tags): Occasion {
  return [knownValue(tags.Result), ...tagsToRoster(tags), ...tagsToOccasion(tags)];
}

/** Whether games with the same main line, result and roster were also played on one occasion. */
export function isSameOccasion(one: Tags, other: Tags): boolean {
  const [first, second] = [one, other].map(tagsToOccasion);
  return first.every((value, at) => value === second[at] || value === "" || second[at] === "");
}

/** Has a bit for each tag that is there. */
function occasionToMask(occasion: Occasion): number {
  return occasion.reduce((mask, value, at) => value === "" ? mask : mask | 1 << at, 0);
}

function makeKey(occasion: Occasion, mask: number): string {
  return occasion.filter((_, at) => mask & 1 << at).join("|");
}

/** Games that have the same ones of those tags. */
class OccasionGroup {
  readonly games = new Map<number, Occasion>();
  /** For each set of tags that was asked about, the games with each set of values, in order. */
  readonly #tables = new Map<number, Map<string, number[]>>();

  add(game: number, occasion: Occasion): void {
    this.games.set(game, occasion);
    for (const mask of this.#tables.keys()) this.#enter(game, mask);
  }

  /** Returns the first game that agrees with the occasion in the tags of `mask`. */
  find(occasion: Occasion, mask: number): number | undefined {
    if (!this.#tables.has(mask)) {
      this.#tables.set(mask, new Map());
      for (const game of this.games.keys()) this.#enter(game, mask);
    }
    const games = this.#tables.get(mask)!.get(makeKey(occasion, mask)) ?? [];
    while (games.length > 0 && !this.games.has(games[0])) games.shift();
    return games[0];
  }

  #enter(game: number, mask: number): void {
    const [table, key] = [this.#tables.get(mask)!, makeKey(this.games.get(game)!, mask)];
    const games = table.get(key) ?? [];
    games.splice(games.findLastIndex((other) => other < game) + 1, 0, game);
    table.set(key, games);
  }
}

/** Finds among many numbered games the first for which `isSameOccasion` holds, and tries no other. */
export class OccasionIndex {
  readonly #groups = new Map<number, OccasionGroup>();
  readonly #readOccasion: (tags: Tags) => Occasion;

  constructor(readOccasion: (tags: Tags) => Occasion = tagsToOccasion) {
    this.#readOccasion = readOccasion;
  }

  /** Adds a game, or notes the tags that it has gained. */
  set(game: number, tags: Tags): void {
    const occasion = this.#readOccasion(tags);
    const mask = occasionToMask(occasion);
    if (this.#groups.get(mask)?.games.has(game)) return;
    for (const group of this.#groups.values()) group.games.delete(game);
    if (!this.#groups.has(mask)) this.#groups.set(mask, new OccasionGroup());
    this.#groups.get(mask)!.add(game, occasion);
  }

  find(tags: Tags): number | undefined {
    const occasion = this.#readOccasion(tags);
    const own = occasionToMask(occasion);
    const found = [...this.#groups].flatMap(([mask, group]) =>
      group.find(occasion, mask & own) ?? []
    );
    return found.length > 0 ? Math.min(...found) : undefined;
  }
}
