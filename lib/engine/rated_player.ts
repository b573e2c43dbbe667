// The opponent with a rating, for games, matches and UCI alike: a book, and then the model.

import { DEFAULT_RATING } from "../openings/bands.ts";
import { type Book, pickBookMove } from "../openings/book.ts";
import { MoveStatistics } from "../openings/statistics.ts";
import { Position } from "../rules/position.ts";
import { likelyMoves } from "./human/model.ts";
import { humanPlayer } from "./human/player.ts";
import type { ChosenMove, Player } from "./player.ts";

interface RatedPlayerOptions {
  readonly rating?: number;
  /** By default it opens as club players of its rating do. */
  readonly book?: Book;
}

/** @throws {ChessError} `invalid-argument`, for a rating that the model does not know */
export function ratedPlayer({ rating = DEFAULT_RATING, book }: RatedPlayerOptions = {}): Player {
  const human = humanPlayer({ rating });
  const loadBook = async (): Promise<Book> => book ?? await MoveStatistics.club(rating);
  return {
    name: human.name,
    /** The book and the model are loaded now, so that they cost no time on the clock. */
    async newGame(): Promise<void> {
      await Promise.all([loadBook(), likelyMoves(Position.initial(), { rating })]);
    },
    async choose(game, request): Promise<ChosenMove> {
      return pickBookMove(await loadBook(), game.position, request.seed) ??
        await human.choose(game, request);
    },
  };
}
