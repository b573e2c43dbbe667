// What a match is, and the games that it consists of. A game depends only on the match and its number.

import { Chance } from "../core/chance.ts";
import { ChessError } from "../core/error.ts";
import type { Color, Move } from "../core/types.ts";
import type { Choice, Player, Turn } from "../engine/player.ts";
import { Game } from "../game/game.ts";
import { type Tags, terminationOf } from "../game/tags.ts";
import type { TimeControl } from "../game/time_control.ts";
import { makePgn } from "../pgn/write.ts";
import { Position } from "../rules/position.ts";
import type { Adjudication } from "./adjudication.ts";
import { builtInPlayer, type Entrant } from "./entrants.ts";
import type { OpeningSource } from "./openings.ts";
import { playGame } from "./play.ts";
import { makeSprt, type SprtBounds } from "./sprt.ts";

/** All that the games depend on besides their openings, as plain data. */
export interface Match {
  /** Differs whenever anything that bears on the games does. */
  readonly id: string;
  /** The command that plays this match. */
  readonly command: string;
  readonly entrants: readonly Entrant[];
  /** The first player meets each of the others; otherwise all meet all. */
  readonly gauntlet: boolean;
  readonly gamesPerPairing: number;
  readonly seed: number;
  readonly timeControl?: TimeControl;
  readonly adjudication: Adjudication;
  readonly sprt?: SprtBounds;
}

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
}

/** One of several equal parts of a match, from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export const EVENT = "Tabiya match";
export const MOST_GAMES = 10_000_000;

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

function pairingsOf({ entrants, gauntlet }: Match): [number, number][] {
  const all = [...entrants.keys()];
  return (gauntlet ? [0] : all).flatMap((first) =>
    all.slice(first + 1).map((second): [number, number] => [first, second])
  );
}

export function gameCount(match: Match): number {
  return pairingsOf(match).length * match.gamesPerPairing;
}

/** Pairs are dealt out in turn, so that a shard has both games of each of its pairs. */
export function shardOf(number: number, count: number): number {
  return Math.floor((number - 1) / 2) % count + 1;
}

export function* numbersIn(match: Match, shard: Shard = { index: 1, count: 1 }): Generator<number> {
  for (let number = 1, last = gameCount(match); number <= last; number++) {
    if (shardOf(number, shard.count) === shard.index) yield number;
  }
}

/** In each round every pairing plays its opening with both colours; in an odd last round, with one. */
export function fixtureOf(match: Match, openings: OpeningSource, number: number): Fixture {
  const pairings = pairingsOf(match);
  const round = Math.floor((number - 1) / (2 * pairings.length));
  const place = (number - 1) % (2 * pairings.length);
  const single = 2 * round + 1 === match.gamesPerPairing;
  const [first, second] = pairings[single ? place : place >> 1];
  const swapped = !single && place % 2 === 1;

  const opening = openings(round);
  if (opening.outcome) {
    throw new ChessError("invalid-data", `the opening of game ${number} is a finished game`);
  }
  return {
    number,
    white: swapped ? second : first,
    black: swapped ? first : second,
    opening: lineOf(opening),
  };
}

export async function playFixture(
  match: Match,
  fixture: Fixture,
  players: Readonly<Record<Color, Player>>,
): Promise<Played> {
  const { timeControl, adjudication } = match;
  const seed = new Chance(match.seed, fixture.number).below(2 ** 32);
  const ended = await playGame(players, {
    seed,
    opening: gameFrom(fixture.opening),
    timeControl,
    adjudication,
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
  return { pgn: makePgn(game), tags: game.tags };
}

/** For a thread that plays whole games between built-in players. */
export function prepareGames(match: Match): (fixture: Fixture) => Promise<Played> {
  const players = match.entrants.map(builtInPlayer);
  return (fixture) =>
    playFixture(match, fixture, { white: players[fixture.white], black: players[fixture.black] });
}

/** For a thread that is one built-in player. */
export function preparePlayer(
  entrant: Entrant,
): (
  order: "new game" | { readonly line: Line; readonly turn: Turn },
) => Promise<Choice | undefined> {
  const player = builtInPlayer(entrant);
  return async (order) =>
    order === "new game"
      ? void await player.newGame?.()
      : player.choose(gameFrom(order.line), order.turn);
}
