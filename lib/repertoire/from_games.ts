// What games and their variations say of each position.

import type { Color } from "../core/types.ts";
import { Game } from "../game/game.ts";
import type { GameNode } from "../game/tree.ts";
import type { Entry, Source, WrittenMove } from "./graph.ts";
import { bySan, isWarnedAgainst, movesAt, type Place, placesIn } from "./places.ts";

function written(nodes: readonly GameNode[]): WrittenMove {
  const [{ move, san }] = nodes;
  const comments = new Set(nodes.flatMap((node) => [...node.commentsBefore, ...node.comments]));
  return { move: move!, san, comments: [...comments], weight: 1 };
}

/** A warning in one place outweighs any number of places without it. */
function entryOf(places: readonly Place[], isOwners: boolean): Entry {
  const openings = places.filter(({ after }) => !after).flatMap(({ nodes }) => nodes[0].comments);
  const spellings = [...bySan(places.flatMap(movesAt)).values()];
  const isAvoided = (nodes: GameNode[]): boolean => isOwners && nodes.some(isWarnedAgainst);
  return {
    comments: [...new Set(openings)],
    moves: spellings.filter((nodes) => !isAvoided(nodes)).map(written),
    avoided: spellings.filter(isAvoided).map(written),
  };
}

export function sourceOfGames(games: Iterable<Game>, owner: Color): Source {
  const places = placesIn(games, owner);
  const starts = [...places.values()]
    .flatMap((all) => all.find((place) => !place.after && movesAt(place).length > 0) ?? [])
    .sort((a, b) => a.chapter.number - b.chapter.number)
    .map(({ start }) => Game.start(start));
  return {
    starts,
    entryAt: ({ key, turn }) => entryOf(places.get(key) ?? [], turn === owner),
    placesAt: ({ key }) => places.get(key) ?? [],
  };
}
