// The three sources of a repertoire: games with their variations, a book, and other repertoires.

import { groupBy } from "../core/iterables.ts";
import type { Color } from "../core/types.ts";
import { Game } from "../game/game.ts";
import type { GameNode } from "../game/tree.ts";
import { type Book, type BookMove, movesOrReplies, totalWeight } from "../openings/book.ts";
import type { Position } from "../rules/position.ts";
import type { PositionContent, RepertoireSource, WrittenMove } from "./graph.ts";
import { groupBySan, indexOccurrences, type Occurrence } from "./occurrences.ts";
import type { RepertoireParts } from "./parts.ts";

function nodesToMove(nodes: readonly GameNode[]): WrittenMove {
  const [{ move, san }] = nodes;
  const comments = new Set(nodes.flatMap((node) => [...node.commentsBefore, ...node.comments]));
  return { move: move!, san, comments: [...comments], weight: 1 };
}

/**
 * A mark at one occurrence outweighs any number of occurrences without it. A lesson's wrong answer
 * does not, since it may be wrong only for that lesson.
 */
function mergeOccurrences(occurrences: readonly Occurrence[]): PositionContent {
  const openings = occurrences.filter(({ after }) => !after).flatMap(({ nodes }) =>
    nodes[0].comments
  );
  const moves = groupBySan(
    occurrences.flatMap(({ advised, ruledOut }) =>
      advised.filter(({ san }) => !ruledOut?.has(san))
    ),
  );
  const others = occurrences.flatMap(({ advised, warned }) => [...advised, ...warned])
    .filter(({ san }) => !moves.has(san));
  return {
    comments: [...new Set(openings)],
    moves: [...moves.values()].map(nodesToMove),
    avoided: [...groupBySan(others).values()].map(nodesToMove),
  };
}

export function gamesToSource(
  games: Iterable<Game>,
  owner: Color,
  without?: readonly Game[],
): RepertoireSource {
  const chapters: Game[] = [];
  // The games are taken one at a time, so that too many are refused before all are read.
  function* keepGames(): Generator<Game> {
    for (const game of games) {
      chapters.push(game);
      yield game;
    }
  }
  const { occurrences, leftOut } = indexOccurrences(keepGames(), owner, without);
  const starts = [...occurrences.values()]
    .flatMap((all) =>
      all.find(({ after, advised, warned }) => !after && advised.length + warned.length > 0) ?? []
    )
    .sort((a, b) => a.chapter.number - b.chapter.number)
    .map(({ start }) => Game.start(start));
  return {
    starts,
    contentAt: ({ key }) => mergeOccurrences(occurrences.get(key) ?? []),
    occurrences,
    leftOut,
    chapters,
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
  return [...groupBy(moves, ({ san }) => san).values()].map(([first]) => first);
}

export function partsToSource(parts: RepertoireParts): RepertoireSource {
  const starts = parts.all.flatMap(({ roots }) => roots.map(({ line }) => line));
  return {
    starts: [...groupBy(starts, ({ position }) => position.key).values()].map(([first]) => first),
    contentAt(position) {
      const stops = parts.at(position).flatMap(({ part }) => part.at(position) ?? []);
      const moves = dedupeMoves(stops.flatMap(({ moves }) => moves));
      const avoided = dedupeMoves(stops.flatMap(({ avoided }) => avoided))
        .filter(({ san }) => !moves.some((move) => move.san === san));
      return { comments: stops.flatMap(({ comments }) => comments), moves, avoided };
    },
  };
}
