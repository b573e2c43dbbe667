// The games of a match. Each depends only on the match and its number, so any thread or shard can
// play any of them and get the same game. A `MatchSchedule` holds the games of one run.

import { mapLazily } from "../core/iterables.ts";
import { Rng } from "../core/rng.ts";
import type { Color, Move } from "../core/types.ts";
import type { Player } from "../engine/player.ts";
import { Game } from "../game/game.ts";
import { reasonToTags, type Tags } from "../game/tags.ts";
import { makePgn } from "../pgn/write.ts";
import { Position } from "../rules/position.ts";
import { timeControlsToTags } from "./clock.ts";
import { findTimeControl, gameCount, listPairings, type Match, MATCH_EVENT } from "./match.ts";
import type { OpeningSource } from "./openings.ts";
import { addComment, describeForfeit, playGame } from "./play.ts";
import type { MatchTally } from "./standings.ts";
import { makeSprt } from "./statistics.ts";

/** A game's moves so far, as plain data. */
export interface GameMoves {
  readonly fen: string;
  readonly chess960: boolean;
  readonly moves: readonly (Move | null)[];
}

/** A game to be played. `white` and `black` are indexes of the match's players. */
export interface ScheduledGame extends Readonly<Record<Color, number>> {
  /** Games are numbered from 1. */
  readonly number: number;
  readonly opening: GameMoves;
}

export interface MatchPlayer extends Player {
  /** Returns what an outside engine calls itself. */
  engineName?(): string | undefined;
}

type Seats = Readonly<Record<Color, MatchPlayer>>;

/** A finished game, as plain data. */
export interface GameReport {
  readonly pgn: string;
  readonly tags: Tags;
  /** What went wrong, if a player failed to finish the game. */
  readonly forfeit?: string;
}

export function gameToMoves(game: Game): GameMoves {
  return {
    fen: game.start.toFen(),
    chess960: game.start.chess960,
    moves: game.mainline().map(({ move }) => move),
  };
}

export function movesToGame({ fen, chess960, moves }: GameMoves): Game {
  return Game.start(Position.fromFen(fen, { chess960 })).graft(moves);
}

/**
 * In each round, every pairing plays the round's opening with both colours. When the number of
 * games is odd, the last round has only one colour.
 */
export function scheduleGame(match: Match, openings: OpeningSource, number: number): ScheduledGame {
  const pairings = listPairings(match);
  const round = Math.floor((number - 1) / (2 * pairings.length));
  const slot = (number - 1) % (2 * pairings.length);
  const isSingle = 2 * round + 1 === match.gamesPerPairing;
  const [first, second] = pairings[isSingle ? slot : slot >> 1];
  const isSwapped = !isSingle && slot % 2 === 1;
  return {
    number,
    white: isSwapped ? second : first,
    black: isSwapped ? first : second,
    opening: gameToMoves(openings(round)),
  };
}

/** This comment follows the last move that the players were given. */
const END_OF_BOOK = "End of book.";

/** Makes the tags that tie a game to its match. */
export function makeMatchTags(match: Match, number: number): Tags {
  return {
    MatchId: match.id,
    MatchSeed: String(match.seed),
    MatchGames: String(gameCount(match)),
    MatchSprt: match.sprt && makeSprt(match.sprt),
    Replay: `${match.command} --only ${number} -o -`,
  };
}

async function playToEnd(
  match: Match,
  scheduled: ScheduledGame,
  players: Seats,
  show?: (game: Game) => void,
): Promise<Game> {
  const timeControls = {
    white: findTimeControl(match, match.playerSpecs[scheduled.white]),
    black: findTimeControl(match, match.playerSpecs[scheduled.black]),
  };
  const start = movesToGame(scheduled.opening).withTags({
    Event: MATCH_EVENT,
    Round: String(scheduled.number),
    White: players.white.name,
    Black: players.black.name,
    ...timeControlsToTags(timeControls),
  });
  const opening = start.ply > 0 ? addComment(start, END_OF_BOOK) : start;
  show?.(opening);
  const ended = await playGame(players, {
    seed: new Rng(match.seed, scheduled.number).below(2 ** 32),
    opening,
    timeControls,
    timeMargin: match.timeMargin,
    adjudication: match.adjudication,
    onMove: (_choice, _clock, game) => show?.(game),
  });
  return ended.withTags({
    Result: ended.result,
    ...!ended.tags.Termination && reasonToTags(ended.outcome!.reason),
    WhiteEngine: players.white.engineName?.(),
    BlackEngine: players.black.engineName?.(),
    ...makeMatchTags(match, scheduled.number),
  });
}

function gameToReport(game: Game): GameReport {
  return { pgn: makePgn(game), tags: game.tags, forfeit: describeForfeit(game) };
}

export async function playScheduledGame(
  match: Match,
  scheduled: ScheduledGame,
  players: Seats,
): Promise<GameReport> {
  return gameToReport(await playToEnd(match, scheduled, players));
}

/** A report, with the game as it was shown. */
export interface LiveGameReport extends GameReport {
  readonly game: Game;
}

/** Plays the same game as `playScheduledGame`, and shows it after each move. */
export async function playScheduledGameLive(
  match: Match,
  scheduled: ScheduledGame,
  players: Seats,
  show: (game: Game) => void,
): Promise<LiveGameReport> {
  const game = await playToEnd(match, scheduled, players, show);
  return { ...gameToReport(game), game };
}

/** The games that one run of a match is to play, and how far the run has come. */
export class MatchSchedule {
  readonly match: Match;
  /**
   * The tally counts the games that have been played, which are always the first of the numbers.
   */
  readonly tally: MatchTally;
  readonly #openings: OpeningSource;
  readonly #numbers: readonly number[];
  readonly #store: ((pgn: string) => void) | undefined;

  constructor(
    match: Match,
    openings: OpeningSource,
    numbers: readonly number[],
    tally: MatchTally,
    store?: (pgn: string) => void,
  ) {
    this.match = match;
    this.tally = tally;
    this.#openings = openings;
    this.#numbers = numbers;
    this.#store = store;
  }

  get left(): number {
    return Math.max(0, this.#numbers.length - this.tally.games);
  }

  get isOver(): boolean {
    return this.left === 0 || Boolean(this.tally.sprt?.accepted);
  }

  /** Lists the games that have not been recorded yet. */
  due(): IteratorObject<ScheduledGame> {
    const numbers = this.#numbers.slice(this.tally.games);
    return mapLazily(numbers, (number) => scheduleGame(this.match, this.#openings, number));
  }

  /** Games must be recorded in their order. */
  record({ pgn, tags }: GameReport): void {
    this.#store?.(pgn);
    this.tally.add(tags);
  }
}

/** Takes the command of the whole match from the Replay tag of one of its games. */
export function readMatchCommand(replay: string): string {
  return replay.replace(/ --only .*/, "");
}
