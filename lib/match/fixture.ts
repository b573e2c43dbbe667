// One game of a match, which depends only on the match and its number.

import { Chance } from "../core/chance.ts";
import type { Color, Move } from "../core/types.ts";
import type { Player } from "../engine/player.ts";
import { Game } from "../game/game.ts";
import { type Tags, terminationOf } from "../game/tags.ts";
import { makePgn } from "../pgn/write.ts";
import { Position } from "../rules/position.ts";
import { EVENT, gameCount, type Match, pairingsOf } from "./match.ts";
import type { OpeningSource } from "./openings.ts";
import { forfeitIn, playGame, type PlayGameOptions } from "./play.ts";
import { makeSprt } from "./sprt.ts";

/** A game's moves so far, as plain data. */
export interface Line {
  readonly fen: string;
  readonly chess960: boolean;
  readonly moves: readonly (Move | null)[];
}

/** A game to be played. The players are indices of entrants. */
export interface Fixture extends Readonly<Record<Color, number>> {
  /** From 1. */
  readonly number: number;
  readonly opening: Line;
}

export interface Played {
  readonly pgn: string;
  readonly tags: Tags;
  /** What went wrong, if a player failed to finish the game. */
  readonly forfeit?: string;
}

export function lineOf(game: Game): Line {
  return {
    fen: game.start.toFen(),
    chess960: game.start.chess960,
    moves: game.mainline().map(({ move }) => move),
  };
}

export function gameFrom({ fen, chess960, moves }: Line): Game {
  return Game.start(Position.fromFen(fen, { chess960 })).graft(moves);
}

/** In each round every pairing plays its opening with both colours; in an odd last round, with one. */
export function fixtureOf(match: Match, openings: OpeningSource, number: number): Fixture {
  const pairings = pairingsOf(match);
  const round = Math.floor((number - 1) / (2 * pairings.length));
  const place = (number - 1) % (2 * pairings.length);
  const single = 2 * round + 1 === match.gamesPerPairing;
  const [first, second] = pairings[single ? place : place >> 1];
  const swapped = !single && place % 2 === 1;
  return {
    number,
    white: swapped ? second : first,
    black: swapped ? first : second,
    opening: lineOf(openings(round)),
  };
}

export async function playFixture(
  match: Match,
  fixture: Fixture,
  players: Readonly<Record<Color, Player>>,
  onMove?: PlayGameOptions["onMove"],
): Promise<Played> {
  const { timeControl, adjudication } = match;
  const seed = new Chance(match.seed, fixture.number).below(2 ** 32);
  const ended = await playGame(players, {
    seed,
    opening: gameFrom(fixture.opening),
    timeControl,
    adjudication,
    onMove,
  });
  const game = ended.withTags({
    Event: EVENT,
    Round: String(fixture.number),
    Result: ended.result,
    Termination: terminationOf(ended.outcome!.reason),
    MatchId: match.id,
    MatchSeed: String(match.seed),
    MatchGames: String(gameCount(match)),
    MatchSprt: match.sprt && makeSprt(match.sprt),
    Replay: `${match.command} --only ${fixture.number} -o -`,
  });
  return { pgn: makePgn(game), tags: game.tags, forfeit: forfeitIn(game) };
}
