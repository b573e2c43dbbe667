// The opening lines of a player's games with one colour. A line is a position, however it was
// reached, together with the games that reached it.

import { shortKeyOf } from "../kernel/memory.ts";
import { loadBoard, Position } from "../rules/position.ts";
import type { GamePlace, PlayedGame } from "./played_game.ts";

/** A position is a line if so many games reach it within so many plies of the usual start. */
export const MIN_LINE_GAMES = 6;
const OPENING_PLIES = 30;

export interface Line {
  /** The short keys of the positions that exactly these games reached. */
  readonly keys: readonly number[];
  /** The indexes of the games, each once. */
  readonly members: readonly number[];
}

const INITIAL_KEY = shortKeyOf(loadBoard(Position.initial()));

export const hasUsualStart = ({ keys }: PlayedGame): boolean => keys[0] === INITIAL_KEY;

/** Nearly every key is rare, and sorting them takes far less than counting them in a map. */
function findCommonKeys(games: readonly PlayedGame[]): Float64Array {
  const all = new Float64Array(games.length * OPENING_PLIES);
  let count = 0;
  for (const { keys } of games.filter(hasUsualStart)) {
    for (let ply = 1; ply < keys.length && ply <= OPENING_PLIES; ply++) {
      if (keys.indexOf(keys[ply]) === ply) all[count++] = keys[ply];
    }
  }
  const sorted = all.subarray(0, count).sort();
  return sorted.filter((key, at) =>
    key !== sorted[at - 1] && key === sorted[at + MIN_LINE_GAMES - 1]
  );
}

/** A game belongs to a line wherever it reaches it, and from whatever start. */
export function gatherLines(games: readonly PlayedGame[]): Line[] {
  const reached = new Map(Array.from(findCommonKeys(games), (key) => [key, [] as number[]]));
  games.forEach(({ keys }, index) => {
    for (const key of keys) {
      const members = reached.get(key);
      if (members && members.at(-1) !== index) members.push(index);
    }
  });
  return Array.from(
    Map.groupBy(reached.keys(), (key) => reached.get(key)!.join()).values(),
    (keys) => ({ keys, members: reached.get(keys[0])! }),
  );
}

/** Finds a game that passes through a line by its commonest order of moves, at the line's end. */
export function findMainRoute(games: readonly PlayedGame[], line: Line): GamePlace {
  const places = games.filter(hasUsualStart)
    .map((game) => ({ game, ply: Math.max(...line.keys.map((key) => game.keys.indexOf(key))) }));
  const routes = Map.groupBy(places, ({ game, ply }) => game.keys.slice(0, ply).join());
  return routes.values().reduce((most, route) => route.length > most.length ? route : most)[0];
}
