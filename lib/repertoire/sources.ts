// What games and their variations say of each position.

import type { Color } from "../core/types.ts";
import { Game } from "../game/game.ts";
import type { GameNode } from "../game/tree.ts";
import { type Book, type BookMove, movesOrReplies, totalWeight } from "../openings/book.ts";
import type { Position } from "../rules/position.ts";
import type { PositionContent, RepertoireSource, RepertoireStop, WrittenMove } from "./graph.ts";
import {
  groupBySan,
  indexOccurrences,
  isWarnedAgainst,
  listContinuations,
  type Occurrence,
} from "./occurrences.ts";
import type { Repertoire } from "./repertoire.ts";

function nodesToMove(nodes: readonly GameNode[]): WrittenMove {
  const [{ move, san }] = nodes;
  const comments = new Set(nodes.flatMap((node) => [...node.commentsBefore, ...node.comments]));
  return { move: move!, san, comments: [...comments], weight: 1 };
}

/** A warning in one place outweighs any number of places without it. */
function mergeOccurrences(places: readonly Occurrence[], isOwners: boolean): PositionContent {
  const openings = places.filter(({ after }) => !after).flatMap(({ nodes }) => nodes[0].comments);
  const spellings = [...groupBySan(places.flatMap(listContinuations)).values()];
  const isAvoided = (nodes: GameNode[]): boolean => isOwners && nodes.some(isWarnedAgainst);
  return {
    comments: [...new Set(openings)],
    moves: spellings.filter((nodes) => !isAvoided(nodes)).map(nodesToMove),
    avoided: spellings.filter(isAvoided).map(nodesToMove),
  };
}

export function gamesToSource(games: Iterable<Game>, owner: Color): RepertoireSource {
  const places = indexOccurrences(games, owner);
  const starts = [...places.values()]
    .flatMap((all) =>
      all.find((place) => !place.after && listContinuations(place).length > 0) ?? []
    )
    .sort((a, b) => a.chapter.number - b.chapter.number)
    .map(({ start }) => Game.start(start));
  return {
    starts,
    contentAt: ({ key, turn }) => mergeOccurrences(places.get(key) ?? [], turn === owner),
    occurrencesAt: ({ key }) => places.get(key) ?? [],
  };
}

// What a book says of each position, for one of the two sides.

/** The heaviest move always counts, so that a share never leaves a position without one. */
function keepAboveShare(moves: readonly BookMove[], share: number): BookMove[] {
  const least = Math.min(share * totalWeight(moves), moves[0]?.weight);
  return moves.filter(({ weight }) => weight >= least);
}

export function bookToSource(book: Book, owner: Color, share: number): RepertoireSource {
  function entryAt(position: Position): PositionContent {
    const found = position.turn === owner
      ? keepAboveShare(book.moves(position), share)
      : movesOrReplies(book, position);
    const moves = found.map(({ move, weight }) => (
      { move, san: position.formatMove(move), comments: [], weight }
    ));
    return { comments: [], moves, avoided: [] };
  }
  return { starts: [Game.start()], contentAt: entryAt };
}

// What several repertoires say of each position, taken together.

/** Each move once, as the first to have it writes it. */
function dedupeMoves(moves: readonly WrittenMove[]): WrittenMove[] {
  return moves.filter(({ san }, index) => moves.findIndex((move) => move.san === san) === index);
}

export function repertoiresToSource(parts: readonly Repertoire[]): RepertoireSource {
  return {
    starts: parts.flatMap(({ roots }) => roots.map(({ line }) => line)),
    contentAt(position) {
      const stops: RepertoireStop[] = parts.flatMap((part) => part.at(position) ?? []);
      const moves = dedupeMoves(stops.flatMap(({ moves }) => moves));
      const avoided = dedupeMoves(stops.flatMap(({ avoided }) => avoided))
        .filter(({ san }) => !moves.some((move) => move.san === san));
      return { comments: stops.flatMap(({ comments }) => comments), moves, avoided };
    },
  };
}
