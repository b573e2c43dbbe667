// The three sources of a repertoire: games with their variations, a book, and other repertoires.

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

/** A warning at one occurrence outweighs any number of occurrences without it. */
function mergeOccurrences(occurrences: readonly Occurrence[], isOwners: boolean): PositionContent {
  const openings = occurrences.filter(({ after }) => !after).flatMap(({ nodes }) =>
    nodes[0].comments
  );
  const mentions = [...groupBySan(occurrences.flatMap(listContinuations)).values()];
  const isAvoided = (nodes: GameNode[]): boolean => isOwners && nodes.some(isWarnedAgainst);
  return {
    comments: [...new Set(openings)],
    moves: mentions.filter((nodes) => !isAvoided(nodes)).map(nodesToMove),
    avoided: mentions.filter(isAvoided).map(nodesToMove),
  };
}

export function gamesToSource(games: Iterable<Game>, owner: Color): RepertoireSource {
  const occurrences = indexOccurrences(games, owner);
  const starts = [...occurrences.values()]
    .flatMap((all) =>
      all.find((occurrence) => !occurrence.after && listContinuations(occurrence).length > 0) ?? []
    )
    .sort((a, b) => a.chapter.number - b.chapter.number)
    .map(({ start }) => Game.start(start));
  return {
    starts,
    contentAt: ({ key, turn }) => mergeOccurrences(occurrences.get(key) ?? [], turn === owner),
    occurrencesAt: ({ key }) => occurrences.get(key) ?? [],
  };
}

/** The heaviest move always counts, so that a share never leaves a position without one. */
function keepAboveShare(moves: readonly BookMove[], share: number): BookMove[] {
  const minWeight = Math.min(share * totalWeight(moves), moves[0]?.weight);
  return moves.filter(({ weight }) => weight >= minWeight);
}

export function bookToSource(book: Book, owner: Color, share: number): RepertoireSource {
  function contentAt(position: Position): PositionContent {
    const found = position.turn === owner
      ? keepAboveShare(book.moves(position), share)
      : movesOrReplies(book, position);
    const moves = found.map(({ move, weight }) => (
      { move, san: position.formatMove(move), comments: [], weight }
    ));
    return { comments: [], moves, avoided: [] };
  }
  return { starts: [Game.start()], contentAt };
}

/** Keeps the first mention of each move. */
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
