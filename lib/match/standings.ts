// A match's results and statistics. They come from the games' tags alone, so that a running match
// and its file agree. Elo is computed from pairs: a game and its return game, which has the same
// players and start with the colours swapped.

import { quote } from "../core/error.ts";
import { knownValue, parseForfeit, parseResult, readTermination, type Tags } from "../game/tags.ts";
import {
  type EloEstimate,
  estimateElo,
  type PairCounts,
  parseSprt,
  sprt,
  type SprtBounds,
  type SprtState,
} from "./statistics.ts";

interface PairGame {
  readonly white: string;
  readonly black: string;
  /** White's score, in half points. */
  readonly score: number;
}

type GamePair = readonly [first: PairGame, second: PairGame];

interface UnpairedGame extends PairGame {
  /** The start is undefined for a game of our own matches, whose pair is never in doubt. */
  readonly start?: string;
}

/** Holds games that wait for their return games, keyed by what the two must share. */
class ReturnGameQueues {
  readonly #open = new Map<string, PairGame[]>();

  /** Returns the earliest waiting game that this one completes. Otherwise this one waits. */
  pairOrWait(game: PairGame, shared: unknown): PairGame | undefined {
    const wanted = JSON.stringify([game.black, game.white, shared]);
    const waiting = this.#open.get(wanted);
    if (waiting) {
      if (waiting.length === 1) this.#open.delete(wanted);
      return waiting.shift();
    }
    const key = JSON.stringify([game.white, game.black, shared]);
    if (!this.#open.has(key)) this.#open.set(key, []);
    this.#open.get(key)!.push(game);
  }
}

class PairFinder {
  readonly #queues = new ReturnGameQueues();
  readonly #unpaired = new Set<UnpairedGame>();

  /**
   * Adds a game, and returns its pair if that is now certain. Our pairs are an odd round and the
   * next. Programs that play games at once give both games one round, and write them as they end.
   */
  complete(game: PairGame, { MatchId, Round, FEN = "" }: Tags): GamePair | undefined {
    const candidate = MatchId ? game : { ...game, start: FEN };
    const first = this.#queues.pairOrWait(
      candidate,
      MatchId ? Math.ceil(Number(Round) / 2) : [Round, FEN],
    );
    if (!first) return void this.#unpaired.add(candidate);
    this.#unpaired.delete(first);
    return [first, game];
  }

  /**
   * Pairs other programs' remaining games in their order, whatever the round, and counts the rest.
   */
  pairRest(): { pairs: GamePair[]; unpaired: number } {
    const queues = new ReturnGameQueues();
    const pairs = [...this.#unpaired].flatMap((candidate): GamePair[] => {
      const first = candidate.start !== undefined && queues.pairOrWait(candidate, candidate.start);
      return first ? [[first, candidate]] : [];
    });
    return { pairs, unpaired: this.#unpaired.size - 2 * pairs.length };
  }
}

/** A player's games, counted by their results. */
export interface WinDrawLoss {
  /** The games won. */
  wins: number;
  /** The games drawn. */
  draws: number;
  /** The games lost. */
  losses: number;
}

/** A player's results against one opponent. */
export interface Encounter extends WinDrawLoss {
  /** The opponent's name. */
  readonly name: string;
}

/** A player's results against all the others. */
export interface Standing extends WinDrawLoss, EloEstimate {
  /** The player's name. */
  readonly name: string;
  /** What an outside engine called itself. There are several if its program changed on the way. */
  readonly engines: readonly string[];
  /** One for each win, and a half for each draw. */
  readonly points: number;
  /** The pairs of games, counted by the player's points in them. */
  readonly pairs: PairCounts;
  /**
   * The crosstable's row has only the opponents who were met, as a database has thousands of
   * players.
   */
  readonly against: readonly Encounter[];
}

/** The results of a match. */
export interface Standings {
  /** The seed that gives these games, if they have one. */
  readonly seed: number | null;
  /** How many games were counted. */
  readonly games: number;
  /** How many of them have no return game, and so no part in Elo, LOS or the test. */
  readonly unpaired: number;
  /** Each player's results. */
  readonly players: readonly Standing[];
  /** How many games ended in each way. */
  readonly endings: Readonly<Record<string, number>>;
  /** How many of the adjudicated games each rule ended, where the games say so. */
  readonly adjudications: Readonly<Record<string, number>>;
  /** The test is of the first player. */
  readonly sprt: (SprtBounds & SprtState) | null;
}

type Pentanomial = [...PairCounts];

interface CrosstableRow {
  readonly name: string;
  readonly engines: Set<string>;
  readonly pairs: Pentanomial;
  readonly against: Map<CrosstableRow, WinDrawLoss>;
  /** The results of byes, and of games against an unknown player. */
  readonly unopposed: WinDrawLoss;
}

/** White's and Black's half points. */
const HALF_POINTS: ReadonlyMap<string, readonly [number, number]> = new Map([
  ["1-0", [2, 0]],
  ["1/2-1/2", [1, 1]],
  ["0-1", [0, 2]],
  ["0-0", [0, 0]],
  ["1/2-0", [1, 0]],
  ["0-1/2", [0, 1]],
]);
/** What pairing programs write in place of an opponent. */
const BYE = /^\W*(?:(?:half|full|zero)[ -]point )?(?:bye|spielfrei|freilos|exempt|not paired)\W*$/i;
const RESULT_FIELDS = ["losses", "draws", "wins"] as const;

const noResults = (): WinDrawLoss => ({ wins: 0, draws: 0, losses: 0 });

export function readHalfPoints(result = ""): readonly [number, number] | undefined {
  return HALF_POINTS.get(parseResult(result) ?? parseForfeit(result) ?? "*");
}

/** Returns undefined when the tag names nobody, as in a bye. */
function readPlayer(tag = ""): string | undefined {
  return knownValue(tag) && !BYE.test(tag) ? tag.trim() : undefined;
}

/** Returns why a game's result can be given to nobody, if that is so. */
export function findNamingFault(tags: Tags): string | undefined {
  const [white, black] = [tags.White, tags.Black].map(readPlayer);
  if (white !== black) return undefined;
  return white === undefined
    ? "neither side has a name, so the game is not counted"
    : `both sides have the same name, ${quote(white)}, so the game is not counted`;
}

function countPair([first, second]: GamePair, getCounts: (player: string) => Pentanomial): void {
  const halfPoints = first.score + 2 - second.score;
  getCounts(first.white)[halfPoints]++;
  getCounts(first.black)[4 - halfPoints]++;
}

function countOne(counts: Map<string, number>, key: string): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

function sortByCount(counts: ReadonlyMap<string, number>): Record<string, number> {
  return Object.fromEntries([...counts].sort(([, a], [, b]) => b - a));
}

/** Returns a sentence for each player whose results are those of more than one engine. */
export function findMixedEngines({ players }: Standings): string[] {
  return players.filter(({ engines }) => engines.length > 1).map(({ name, engines }) =>
    `${name} was ${quote(engines[0])} in some games, and ${quote(engines[1])} in others`
  );
}

export function readMatchSeed({ MatchSeed = "" }: Tags): number | undefined {
  return /^\d+$/.test(MatchSeed) ? Number(MatchSeed) : undefined;
}

export class MatchTally {
  #games = 0;
  /** Forfeits, byes and games of unknown players count for points, but show no strength. */
  #unrated = 0;
  #first: Tags | undefined;
  readonly #rows = new Map<string, CrosstableRow>();
  readonly #endings = new Map<string, number>();
  readonly #adjudications = new Map<string, number>();
  readonly #pairs = new PairFinder();

  /** Games must come in the order of their rounds. A game with no result is not counted. */
  add(tags: Tags): void {
    const halfPoints = readHalfPoints(tags.Result);
    if (!halfPoints) return;
    // The first player comes first even if game 1 is missing, since the test is of that player.
    if (tags.MatchSprt && Number(tags.Round) % 2 === 0) this.#row(tags.Black ?? "?");
    const [white, black] = [tags.White, tags.Black].map(readPlayer)
      .map((name) => name === undefined ? undefined : this.#row(name));
    this.#games++;
    this.#first ??= tags;
    const isBye = [tags.White, tags.Black].some((name) => BYE.test(name ?? ""));
    const isPlayed = parseResult(tags.Result!) !== undefined;
    const unplayed = isBye ? "bye" : parseForfeit(tags.Result!) && "forfeit";
    const ending = unplayed ?? readTermination(tags)?.toLowerCase() ?? "not recorded";
    countOne(this.#endings, ending);
    if (ending === "adjudication" && tags.TerminationDetails) {
      countOne(this.#adjudications, tags.TerminationDetails);
    }
    if (tags.WhiteEngine) white?.engines.add(tags.WhiteEngine);
    if (tags.BlackEngine) black?.engines.add(tags.BlackEngine);
    if (white) resultsAgainst(white, black)[RESULT_FIELDS[halfPoints[0]]]++;
    if (black) resultsAgainst(black, white)[RESULT_FIELDS[halfPoints[1]]]++;
    if (!white || !black || !isPlayed) return void this.#unrated++;

    const game = { white: white.name, black: black.name, score: halfPoints[0] };
    const pair = this.#pairs.complete(game, tags);
    if (pair) countPair(pair, (name) => this.#row(name).pairs);
  }

  get games(): number {
    return this.#games;
  }

  /** How the match's sequential test stands, if it has one. */
  get sprt(): Standings["sprt"] {
    const bounds = this.#first?.MatchSprt && parseSprt(this.#first.MatchSprt);
    const [first] = this.#rows.values();
    return bounds ? { ...bounds, ...sprt(first.pairs, bounds) } : null;
  }

  standings(): Standings {
    const rest = this.#pairs.pairRest();
    const pairs = new Map(
      [...this.#rows].map(([name, row]) => [name, [...row.pairs] as Pentanomial]),
    );
    for (const pair of rest.pairs) countPair(pair, (name) => pairs.get(name)!);
    const players = [...this.#rows].map(([name, row]): Standing => {
      const against = [...row.against].map(([{ name }, results]) => ({ name, ...results }));
      const total = { ...row.unopposed };
      for (const score of against) {
        for (const outcome of RESULT_FIELDS) total[outcome] += score[outcome];
      }
      return {
        name,
        engines: [...row.engines],
        ...total,
        points: total.wins + total.draws / 2,
        ...estimateElo(pairs.get(name)!),
        pairs: pairs.get(name)!,
        against,
      };
    });
    const seed = readMatchSeed(this.#first ?? {});
    return {
      seed: seed ?? null,
      games: this.#games,
      unpaired: rest.unpaired + this.#unrated,
      players,
      endings: sortByCount(this.#endings),
      adjudications: sortByCount(this.#adjudications),
      sprt: this.sprt,
    };
  }

  #row(name: string): CrosstableRow {
    if (!this.#rows.has(name)) {
      const pairs: Pentanomial = [0, 0, 0, 0, 0];
      const row = { name, pairs, against: new Map(), unopposed: noResults() };
      this.#rows.set(name, { ...row, engines: new Set() });
    }
    return this.#rows.get(name)!;
  }
}

function resultsAgainst(row: CrosstableRow, opponent: CrosstableRow | undefined): WinDrawLoss {
  if (!opponent) return row.unopposed;
  if (!row.against.has(opponent)) row.against.set(opponent, noResults());
  return row.against.get(opponent)!;
}
