// From players and options to a match: its openings, its defaults, and the id that its games carry.

import { createHash } from "node:crypto";
import { ChessError } from "../../core/error.ts";
import type { OnFault } from "../../core/fault.ts";
import { counted, withCommas } from "../../core/format.ts";
import { VERSION } from "../../core/version.ts";
import { Game } from "../../game/game.ts";
import { makeTimeControl, type TimeControl } from "../../game/time_control.ts";
import { type Adjudication, DEFAULT_ADJUDICATION } from "../../match/adjudication.ts";
import { gameCount, isTimed, type Match, MAX_MATCH_GAMES } from "../../match/match.ts";
import {
  CHESS960_STARTS,
  chess960Starts,
  type OpeningSource,
  withRandomPlies,
} from "../../match/openings.ts";
import { ignoresSeed, isEngine, type PlayerSpec } from "../../match/player_spec.ts";
import { makeSprt, type SprtBounds } from "../../match/statistics.ts";
import { Position } from "../../rules/position.ts";
import { MASTERS } from "../books.ts";
import type { ReadingOptions } from "../inputs.ts";
import { type OpeningSuite, openOpeningSuite } from "./suite.ts";

/** The options that bear on the games. */
export interface MatchOptions extends ReadingOptions, Adjudication {
  /** The folders of the endgame tables that adjudicate. */
  readonly syzygy?: string;
  readonly games?: number;
  readonly gauntlet?: boolean;
  readonly book?: string;
  readonly bookPlies?: number;
  readonly bookOrder?: "random" | "sequential";
  readonly chess960?: boolean;
  readonly fen?: string;
  readonly randomPlies?: number;
  readonly tc?: TimeControl;
  readonly timeMargin?: number;
  readonly sprt?: SprtBounds;
}

/** Disposing of a plan closes its book. */
export interface MatchPlan extends Disposable {
  readonly match: Match;
  readonly openings: OpeningSource;
  /** Returns the match as it would be with fewer games for each pairing. */
  shorten(games: number): Match;
}

/** The last version to change the pairings, the openings, or how the simple players move. */
const RULES_VERSION = "0.1.0";
const DEFAULT_GAMES = 100;
const DEFAULT_SPRT_GAMES = 100_000;
const DEFAULT_RANDOM_PLIES = 4;
const SAMPLED_ROUNDS = 200;
/** Lines that are drawn by weight repeat now and then. Up to this share of them does little harm. */
const HARMLESS_REPEATS = 0.1;

function quoteForShell(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/**
 * Writes the command that plays the match again, which is the same for any order and spelling of the
 * same options. Its games store it, and its id is a hash of it, so it never changes.
 */
function makeReplayCommand(
  playerSpecs: readonly PlayerSpec[],
  options: MatchOptions,
  games: number,
  seed: number,
): string {
  const { tc, sprt } = options;
  const unlessDefault = (name: keyof typeof DEFAULT_ADJUDICATION): number | undefined =>
    options[name] === DEFAULT_ADJUDICATION[name] ? undefined : options[name];
  const flags = {
    games,
    seed,
    gauntlet: options.gauntlet || undefined,
    book: options.book,
    "book-plies": options.bookPlies,
    "book-order": options.bookOrder === "sequential" ? options.bookOrder : undefined,
    chess960: options.chess960 || undefined,
    fen: options.fen,
    "random-plies": options.randomPlies,
    tc: tc && makeTimeControl(tc),
    "time-margin": options.timeMargin || undefined,
    resign: options.resign,
    "resign-moves": unlessDefault("resignMoves"),
    draw: options.draw,
    "draw-moves": unlessDefault("drawMoves"),
    "draw-from": unlessDefault("drawFrom"),
    "max-plies": options.maxPlies,
    syzygy: options.syzygy,
    sprt: sprt && makeSprt(sprt),
  };
  const words = Object.entries(flags).flatMap(([name, value]) =>
    value === undefined ? [] : value === true ? `--${name}` : [`--${name}`, String(value)]
  );
  return ["tabiya", "match", ...playerSpecs.map(({ text }) => text), ...words].map(quoteForShell)
    .join(
      " ",
    );
}

function repeatStart(fen: string | undefined): OpeningSource {
  const start = Game.start(fen === undefined ? undefined : Position.fromFen(fen));
  if (start.outcome) throw new ChessError("invalid-argument", "the start is a finished game");
  return () => start;
}

/** Repeated games make the margin look smaller than it is. */
function warnOfRepeats(variety: number, pairs: number, onFault: OnFault): void {
  const shortage = `${counted(variety, "opening")} for ${counted(pairs, "pair")} of games`;
  const message = `with ${shortage}, these players will repeat their games`;
  onFault({ message, isWarning: true, remedy: "vary-openings" });
}

/** Warns before play if there are too few openings. Those of no known number are sampled. */
function checkVariety(
  source: OpeningSource,
  rounds: number,
  size: number | undefined,
  onFault: OnFault,
): void {
  const needed = size === undefined ? Math.min(rounds, SAMPLED_ROUNDS) : rounds;
  const variety = size ??
    new Set(Array.from({ length: needed }, (_, round) => source(round).position.key)).size;
  if (variety < needed) warnOfRepeats(variety, needed, onFault);
}

/** Nobody knows how long a sequential test will be, so it warns only once its openings run short. */
function watchVariety(
  source: OpeningSource,
  size: number | undefined,
  onFault: OnFault,
): OpeningSource {
  const [rounds, positions] = [new Set<number>(), new Set<unknown>()];
  let hasWarned = false;
  return (round) => {
    const opening = source(round);
    if (hasWarned) return opening;
    const variety = size ?? positions.add(opening.position.key).size;
    const pairs = size === undefined ? rounds.add(round).size : round + 1;
    const harmless = size === undefined ? HARMLESS_REPEATS * Math.max(pairs, SAMPLED_ROUNDS) : 0;
    hasWarned = pairs - variety > harmless;
    if (hasWarned) warnOfRepeats(variety, pairs, onFault);
    return opening;
  };
}

function defineMatch(
  playerSpecs: readonly PlayerSpec[],
  options: MatchOptions,
  games: number,
  seed: number,
  book: OpeningSuite | undefined,
): Match {
  const { gauntlet = false, tc, timeMargin, sprt } = options;
  const { resign, resignMoves, draw, drawMoves, drawFrom, maxPlies } = options;
  const named = { ...options, book: book?.name ?? options.book };
  const command = makeReplayCommand(playerSpecs, named, games, seed);
  // The play of the engine and of the model, and the masters' moves, may change with any version.
  const isVersioned = playerSpecs.some(({ kind }) => kind === "engine" || kind === "human") ||
    options.book === MASTERS;
  const digest = book?.digest(Math.ceil(games / 2));
  const identity = [RULES_VERSION, command, digest, ...isVersioned ? [VERSION] : []];
  return {
    id: createHash("sha256").update(JSON.stringify(identity)).digest("hex").slice(0, 12),
    command,
    playerSpecs,
    gauntlet,
    gamesPerPairing: games,
    seed,
    timeControl: tc,
    timeMargin,
    adjudication: {
      resign,
      resignMoves,
      draw,
      drawMoves,
      drawFrom,
      maxPlies,
      tablebase: options.tablebase,
    },
    sprt,
  };
}

export async function planMatch(
  playerSpecs: readonly PlayerSpec[],
  options: MatchOptions,
  seed: number,
  onFault: OnFault,
): Promise<MatchPlan> {
  const { chess960, fen, resign, draw, sprt } = options;
  if (playerSpecs.length < 2) {
    throw new ChessError("invalid-argument", "a match needs at least two players");
  }
  if (sprt && playerSpecs.length > 2) {
    throw new ChessError("invalid-argument", "a sequential test compares exactly two players");
  }
  if ((resign ?? draw) !== undefined && playerSpecs.filter(isEngine).length < 2) {
    const message = "adjudication by scores will end no game: it needs two players that give them";
    onFault({ message, isWarning: true });
  }

  const games = options.games ?? (sprt ? DEFAULT_SPRT_GAMES : DEFAULT_GAMES);
  const rounds = Math.ceil(games / 2);
  using cleanUp = new DisposableStack();
  const isSequential = options.bookOrder === "sequential";
  const suite = { plies: options.bookPlies, isSequential, seed, rounds, onFault };
  const book = options.book === undefined
    ? undefined
    : cleanUp.use(await openOpeningSuite(options.book, { ...suite, reading: options }));
  const match = defineMatch(playerSpecs, options, games, seed, book);
  if (gameCount(match) > MAX_MATCH_GAMES) {
    throw new ChessError(
      "invalid-argument",
      `a match can have at most ${withCommas(MAX_MATCH_GAMES)} games`,
    );
  }

  let source = book?.openings ?? (chess960 ? chess960Starts(seed) : repeatStart(fen));
  const wouldRepeat = playerSpecs.filter(ignoresSeed).length >= 2;
  const randomPlies = options.randomPlies ??
    (wouldRepeat && !book && !chess960 ? DEFAULT_RANDOM_PLIES : 0);
  if (wouldRepeat && randomPlies === 0 && !isTimed(match)) {
    const size = book ? book.size : chess960 ? CHESS960_STARTS : 1;
    if (sprt) source = watchVariety(source, size, onFault);
    else checkVariety(source, rounds, size, onFault);
  }
  return Object.assign(cleanUp.move(), {
    match,
    openings: withRandomPlies(source, randomPlies, seed),
    shorten: (games: number) => defineMatch(playerSpecs, options, games, seed, book),
  });
}
