// What a book says of each position, for one of the two sides.

import type { Color } from "../core/types.ts";
import { Game } from "../game/game.ts";
import { type Book, type BookMove, movesOrReplies, totalWeight } from "../openings/book.ts";
import type { Position } from "../rules/position.ts";
import type { Entry, Source } from "./graph.ts";

/** The heaviest move always counts, so that a share never leaves a position without one. */
function aboveShare(moves: readonly BookMove[], share: number): BookMove[] {
  const least = Math.min(share * totalWeight(moves), moves[0]?.weight);
  return moves.filter(({ weight }) => weight >= least);
}

export function sourceOfBook(book: Book, owner: Color, share: number): Source {
  function entryAt(position: Position): Entry {
    const found = position.turn === owner
      ? aboveShare(book.moves(position), share)
      : movesOrReplies(book, position);
    const moves = found.map(({ move, weight }) => (
      { move, san: position.formatMove(move), comments: [], weight }
    ));
    return { comments: [], moves, avoided: [] };
  }
  return { starts: [Game.start()], entryAt };
}
