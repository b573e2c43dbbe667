// The moves that people chose in the public games.

import type { Color, Game, Move, PgnRecord } from "../../../mod.ts";

export interface Choice {
  /** The game, before the move. */
  readonly game: Game;
  readonly move: Move;
  readonly rating: number;
}

export function readRating({ tags }: PgnRecord, color: Color): number {
  return Number(color === "white" ? tags.WhiteElo : tags.BlackElo);
}

/** Yields each move of a game, from the first. */
export function* listChoices(record: PgnRecord): Generator<Choice> {
  let game = record.read().game.goTo(0);
  for (let next = game.forward(); next?.node?.move; game = next, next = game.forward()) {
    yield { game, move: next.node.move, rating: readRating(record, game.position.turn) };
  }
}
