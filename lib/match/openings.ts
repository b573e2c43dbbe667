// Where a match's games start. Each round has one opening, a function of the seed and the round.

import { ChessError } from "../core/error.ts";
import { Rng, shuffle } from "../core/rng.ts";
import { sortedLegalMoves } from "../engine/player.ts";
import { Game } from "../game/game.ts";
import { type Book, movesOrReplies, pickByWeight } from "../openings/book.ts";
import { Position } from "../rules/position.ts";

/** Gives the opening of a round, by the round's number from 0. */
export type OpeningSource = (round: number) => Game;

/** These keep the openings' random numbers apart from those of the games, and from each other. */
const [ORDER, BOOK_MOVES, RANDOM_MOVES] = [1, 2, 3];
const RANDOM_ATTEMPTS = 100;

export const CHESS960_STARTS = 960;

/** Returns the order in which a list's openings are played, each once before any is repeated. */
export function shuffleIndexes(count: number, seed: number): Uint32Array {
  const indexes = Uint32Array.from({ length: count }, (_, index) => index);
  return shuffle(indexes, new Rng(seed, 0, ORDER));
}

export function chess960Starts(seed: number): OpeningSource {
  const order = shuffleIndexes(CHESS960_STARTS, seed);
  return (round) => Game.start(Position.chess960(order[round % CHESS960_STARTS]));
}

/** Gives lines of a book that may hold one side's moves only. */
export function bookLines(book: Book, plies: number, seed: number): OpeningSource {
  return drawLines({ moves: (position) => movesOrReplies(book, position) }, plies, seed);
}

/** Gives lines of up to `plies` moves, each move picked by its weight. */
export function drawLines(book: Book, plies: number, seed: number): OpeningSource {
  if (book.moves(Position.initial()).length === 0) {
    throw new ChessError("invalid-data", "the book has no move from the start position");
  }
  return (round) => {
    const rng = new Rng(seed, round, BOOK_MOVES);
    let game = Game.start();
    while (game.ply < plies) {
      const picked = pickByWeight(book.moves(game.position), rng);
      const next = picked && game.play(picked.move);
      if (!next || next.outcome) break;
      game = next;
    }
    return game;
  };
}

/** Adds random moves to each opening. It adds none when every attempt ends the game. */
export function withRandomPlies(source: OpeningSource, plies: number, seed: number): OpeningSource {
  return (round) => {
    const rng = new Rng(seed, round, RANDOM_MOVES);
    const opening = source(round);
    for (let attempt = 0; attempt < RANDOM_ATTEMPTS; attempt++) {
      let game = opening;
      while (game.ply < opening.ply + plies && !game.outcome) {
        game = game.play(rng.pick(sortedLegalMoves(game.position)));
      }
      if (!game.outcome) return game;
    }
    return opening;
  };
}
