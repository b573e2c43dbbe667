// One game of a match, which depends only on the match and its number.

import { Rng } from "../core/rng.ts";
import type { Color, Move } from "../core/types.ts";
import type { Player } from "../engine/player.ts";
import { type CommentPart, makeComment } from "../game/comment.ts";
import { Game } from "../game/game.ts";
import { reasonToTermination, type Tags } from "../game/tags.ts";
import { makeTimeControl } from "../game/time_control.ts";
import { makePgn } from "../pgn/write.ts";
import { seenBy } from "../review/scoring.ts";
import { Position } from "../rules/position.ts";
import { gameCount, listPairings, type Match, MATCH_EVENT } from "./match.ts";
import type { OpeningSource } from "./openings.ts";
import { describeForfeit, playGame, type PlayGameOptions } from "./play.ts";
import type { MatchTally } from "./standings.ts";
import { makeSprt } from "./statistics.ts";

/** A game's moves so far, as plain data. */
export interface GameMoves {
  readonly fen: string;
  readonly chess960: boolean;
  readonly moves: readonly (Move | null)[];
}

/** A game to be played. The players are indices of entrants. */
export interface ScheduledGame extends Readonly<Record<Color, number>> {
  /** From 1. */
  readonly number: number;
  readonly opening: GameMoves;
}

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

/** In each round every pairing plays its opening with both colours; in an odd last round, with one. */
export function scheduleGame(match: Match, openings: OpeningSource, number: number): ScheduledGame {
  const pairings = listPairings(match);
  const round = Math.floor((number - 1) / (2 * pairings.length));
  const place = (number - 1) % (2 * pairings.length);
  const single = 2 * round + 1 === match.gamesPerPairing;
  const [first, second] = pairings[single ? place : place >> 1];
  const swapped = !single && place % 2 === 1;
  return {
    number,
    white: swapped ? second : first,
    black: swapped ? first : second,
    opening: gameToMoves(openings(round)),
  };
}

export async function playScheduledGame(
  match: Match,
  fixture: ScheduledGame,
  players: Readonly<Record<Color, Player>>,
  onMove?: PlayGameOptions["onMove"],
): Promise<GameReport> {
  const { timeControl, adjudication } = match;
  const seed = new Rng(match.seed, fixture.number).below(2 ** 32);
  const ended = await playGame(players, {
    seed,
    opening: movesToGame(fixture.opening),
    timeControl,
    adjudication,
    onMove,
  });
  const game = ended.withTags({
    Event: MATCH_EVENT,
    Round: String(fixture.number),
    Result: ended.result,
    Termination: reasonToTermination(ended.outcome!.reason),
    MatchId: match.id,
    MatchSeed: String(match.seed),
    MatchGames: String(gameCount(match)),
    MatchSprt: match.sprt && makeSprt(match.sprt),
    Replay: `${match.command} --only ${fixture.number} -o -`,
  });
  return { pgn: makePgn(game), tags: game.tags, forfeit: describeForfeit(game) };
}

// A match, as its audience gets it: a game at a time, and each game a move at a time.

/** What is stored of a game, and the game as it was shown. */
export interface LiveGameReport extends GameReport {
  readonly game: Game;
}

/** Plays the same game as `playFixture`. What it shows has the players' scores and clocks too. */
export async function playScheduledGameLive(
  match: Match,
  fixture: ScheduledGame,
  players: Readonly<Record<Color, Player>>,
  show: (game: Game) => void,
): Promise<LiveGameReport> {
  let game = movesToGame(fixture.opening).withTags({
    Event: MATCH_EVENT,
    Round: String(fixture.number),
    White: players.white.name,
    Black: players.black.name,
    TimeControl: match.timeControl && makeTimeControl(match.timeControl),
  });
  show(game);
  const played = await playScheduledGame(match, fixture, players, ({ score, ...move }, clock) => {
    const parts: CommentPart[] = [];
    if (score) parts.push({ kind: "eval", score: seenBy(game.position.turn, score) });
    if (clock !== undefined) parts.push({ kind: "clock", seconds: clock / 1000 });
    show(game = game.play(move).withNotes({ comments: [makeComment(parts)] }));
  });
  const { Result, Termination } = played.tags;
  const comments = [...(game.node ?? game.root).comments, played.forfeit ?? ""];
  return { ...played, game: game.withNotes({ comments }).withTags({ Result, Termination }) };
}

// The games that one run of a match is to play, and how far it has come.

export class MatchSchedule {
  readonly match: Match;
  /** Of the games that have been played, which are the first of the numbers. */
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

  /** The games that have not been recorded. */
  due(): IteratorObject<ScheduledGame> {
    return this.#numbers.values().drop(this.tally.games)
      .map((number) => scheduleGame(this.match, this.#openings, number));
  }

  /** Takes the games in their order. */
  record({ pgn, tags }: GameReport): void {
    this.#store?.(pgn);
    this.tally.add(tags);
  }
}
