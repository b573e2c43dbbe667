// From a command line to a match.

import { createHash } from "node:crypto";
import manifest from "../../../deno.json" with { type: "json" };
import { ChessError } from "../../../lib/core/error.ts";
import { counted, withCommas } from "../../../lib/core/text.ts";
import { Game } from "../../../lib/game/game.ts";
import { makeTimeControl, type TimeControl } from "../../../lib/game/time_control.ts";
import { builtInPlayer, type Entrant, ignoresSeed } from "../../../lib/match/entrants.ts";
import { gameCount, type Match, MOST_GAMES } from "../../../lib/match/match.ts";
import {
  chess960Starts,
  type OpeningSource,
  withRandomPlies,
} from "../../../lib/match/openings.ts";
import { makeSprt, type SprtBounds } from "../../../lib/match/sprt.ts";
import { Position } from "../../../lib/rules/position.ts";
import { warn } from "../shared/faults.ts";
import { readBook } from "./book.ts";

/** The options that bear on the games. */
export interface Conditions {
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

function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The same for any order and spelling of the same options. */
function commandOf(
  entrants: readonly Entrant[],
  conditions: Conditions,
  games: number,
  seed: number,
): string {
  const {
    gauntlet,
    book,
    bookPlies,
    chess960,
    fen,
    randomPlies,
    tc,
    resign,
    draw,
    maxPlies,
    sprt,
  } = conditions;
  const options = {
    games,
    seed,
    gauntlet,
    book,
    "book-plies": bookPlies,
    chess960,
    fen,
    "random-plies": randomPlies,
    tc: tc && makeTimeControl(tc),
    resign,
    draw,
    "max-plies": maxPlies,
    sprt: sprt && makeSprt(sprt),
  };
  const words = Object.entries(options).flatMap(([name, value]) =>
    value === undefined ? [] : value === true ? `--${name}` : [`--${name}`, String(value)]
  );
  return ["tabiya", "match", ...entrants.map(({ text }) => text), ...words].map(shellWord).join(
    " ",
  );
}

export async function planMatch(
  entrants: readonly Entrant[],
  conditions: Conditions,
  seed: number,
): Promise<{ match: Match; openings: OpeningSource }> {
  const { gauntlet = false, chess960, fen, tc, resign, draw, maxPlies, sprt } = conditions;
  if (entrants.length < 2) {
    throw new ChessError("invalid-argument", "a match needs at least two players");
  }
  if (sprt && entrants.length > 2) {
    throw new ChessError("invalid-argument", "--sprt compares exactly two players");
  }
  // A bad setting is better found here than on a worker.
  for (const entrant of entrants) if (entrant.kind !== "uci") builtInPlayer(entrant);

  const games = conditions.games ?? (sprt ? DEFAULT_SPRT_GAMES : DEFAULT_GAMES);
  const book = conditions.book === undefined
    ? undefined
    : await readBook(conditions.book, conditions.bookPlies, seed);
  const start = Game.start(fen === undefined ? undefined : Position.fromFen(fen));
  const source = book?.openings ?? (chess960 ? chess960Starts(seed) : () => start);

  const wouldRepeat = entrants.filter(ignoresSeed).length >= 2;
  const randomPlies = conditions.randomPlies ??
    (wouldRepeat && !book && !chess960 ? DEFAULT_RANDOM_PLIES : 0);
  const variety = book ? book.size ?? Infinity : chess960 ? 960 : 1;
  if (wouldRepeat && randomPlies === 0 && !tc && games > 2 * variety) {
    warn(
      `with ${counted(variety, "opening")}, these players will repeat their games after ${
        withCommas(2 * variety)
      }; --random-plies varies them`,
    );
  }

  const command = commandOf(entrants, conditions, games, seed);
  const id = createHash("sha256").update(JSON.stringify([manifest.version, command, book?.digest]))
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
  if (gameCount(match) > MOST_GAMES) {
    throw new ChessError(
      "invalid-argument",
      `a match can have at most ${withCommas(MOST_GAMES)} games`,
    );
  }
  return { match, openings: withRandomPlies(source, randomPlies, seed) };
}
