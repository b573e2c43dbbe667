// From a command line to a match.

import { createHash } from "node:crypto";
import { warn } from "../../../tui/commands/shared/faults.ts";
import { ChessError } from "../../core/error.ts";
import { counted, withCommas } from "../../core/format.ts";
import { VERSION } from "../../core/version.ts";
import { Game } from "../../game/game.ts";
import { makeTimeControl, type TimeControl } from "../../game/time_control.ts";
import { gameCount, type Match, MAX_MATCH_GAMES } from "../../match/match.ts";
import {
  CHESS960_STARTS,
  chess960Starts,
  type OpeningSource,
  withRandomPlies,
} from "../../match/openings.ts";
import { ignoresSeed, isEngine, type PlayerSpec } from "../../match/player_spec.ts";
import { makeSprt, type SprtBounds } from "../../match/statistics.ts";
import { Position } from "../../rules/position.ts";
import { readBook } from "./suite.ts";

/** The options that bear on the games. */
export interface MatchOptions {
  readonly games?: number;
  readonly gauntlet?: true;
  readonly book?: string;
  readonly bookPlies?: number;
  readonly chess960?: true;
  readonly fen?: string;
  readonly randomPlies?: number;
  readonly tc?: TimeControl;
  readonly resign?: number;
  readonly draw?: number;
  readonly maxPlies?: number;
  readonly sprt?: SprtBounds;
}

const DEFAULT_GAMES = 100;
const DEFAULT_SPRT_GAMES = 100_000;
const DEFAULT_RANDOM_PLIES = 4;
const SAMPLED_ROUNDS = 200;

function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The same for any order and spelling of the same options. */
function commandOf(
  entrants: readonly PlayerSpec[],
  conditions: MatchOptions,
  games: number,
  seed: number,
): string {
  const { tc, sprt } = conditions;
  const options = {
    games,
    seed,
    gauntlet: conditions.gauntlet,
    book: conditions.book,
    "book-plies": conditions.bookPlies,
    chess960: conditions.chess960,
    fen: conditions.fen,
    "random-plies": conditions.randomPlies,
    tc: tc && makeTimeControl(tc),
    resign: conditions.resign,
    draw: conditions.draw,
    "max-plies": conditions.maxPlies,
    sprt: sprt && makeSprt(sprt),
  };
  const words = Object.entries(options).flatMap(([name, value]) =>
    value === undefined ? [] : value === true ? `--${name}` : [`--${name}`, String(value)]
  );
  return ["tabiya", "match", ...entrants.map(({ text }) => text), ...words].map(shellWord).join(
    " ",
  );
}

function onlyStart(fen: string | undefined): OpeningSource {
  const start = Game.start(fen === undefined ? undefined : Position.fromFen(fen));
  if (start.outcome) throw new ChessError("invalid-argument", "--fen is a finished game");
  return () => start;
}

/** Repeated games make the margin look smaller than it is. Openings of no known number are sampled. */
function warnOfRepeats(source: OpeningSource, rounds: number, size: number | undefined): void {
  const needed = size === undefined ? Math.min(rounds, SAMPLED_ROUNDS) : rounds;
  const variety = size ??
    new Set(Array.from({ length: needed }, (_, round) => source(round).position.key)).size;
  if (variety >= needed) return;
  const shortage = `${counted(variety, "opening")} for ${counted(needed, "pair")} of games`;
  warn(`with ${shortage}, these players will repeat their games; --random-plies varies them`);
}

export async function planMatch(
  entrants: readonly PlayerSpec[],
  conditions: MatchOptions,
  seed: number,
): Promise<{ match: Match; openings: OpeningSource }> {
  const { gauntlet = false, chess960, fen, tc, resign, draw, maxPlies, sprt } = conditions;
  if (entrants.length < 2) {
    throw new ChessError("invalid-argument", "a match needs at least two players");
  }
  if (sprt && entrants.length > 2) {
    throw new ChessError("invalid-argument", "--sprt compares exactly two players");
  }
  if ((resign ?? draw) !== undefined && entrants.filter(isEngine).length < 2) {
    warn("--resign and --draw will end no game: they need two players that give scores");
  }

  const games = conditions.games ?? (sprt ? DEFAULT_SPRT_GAMES : DEFAULT_GAMES);
  const book = conditions.book === undefined
    ? undefined
    : await readBook(conditions.book, conditions.bookPlies, seed);
  const source = book?.openings ?? (chess960 ? chess960Starts(seed) : onlyStart(fen));
  const rounds = Math.ceil(games / 2);
  // A book's finished game is better met now than hours into the match.
  for (let round = 0; round < Math.min(rounds, book?.size ?? 0); round++) source(round);

  const wouldRepeat = entrants.filter(ignoresSeed).length >= 2;
  const randomPlies = conditions.randomPlies ??
    (wouldRepeat && !book && !chess960 ? DEFAULT_RANDOM_PLIES : 0);
  if (wouldRepeat && randomPlies === 0 && !tc) {
    warnOfRepeats(source, rounds, book ? book.size : chess960 ? CHESS960_STARTS : 1);
  }

  const command = commandOf(entrants, conditions, games, seed);
  const id = createHash("sha256").update(JSON.stringify([VERSION, command, book?.digest]))
    .digest("hex").slice(0, 12);
  const adjudication = { resign, draw, maxPlies };
  const match = {
    id,
    command,
    entrants,
    gauntlet,
    gamesPerPairing: games,
    seed,
    timeControl: tc,
    adjudication,
    sprt,
  };
  if (gameCount(match) > MAX_MATCH_GAMES) {
    throw new ChessError(
      "invalid-argument",
      `a match can have at most ${withCommas(MAX_MATCH_GAMES)} games`,
    );
  }
  return { match, openings: withRandomPlies(source, randomPlies, seed) };
}
