// Results and statistics, from games' tags alone, so that a running match and its file agree.

import { parseResult, type Tags } from "../game/tags.ts";
import { type Pair, Pairs } from "./pairs.ts";
import { parseSprt, sprt, type SprtBounds, type SprtState } from "./sprt.ts";
import { type EloEstimate, estimateElo, type PairCounts } from "./statistics.ts";

export interface Results {
  wins: number;
  draws: number;
  losses: number;
}

/** A player's results against the opponent of this name. */
interface Encounter extends Results {
  readonly name: string;
}

/** A player's results against all the others. */
export interface Standing extends Results, EloEstimate {
  readonly name: string;
  readonly points: number;
  readonly pairs: PairCounts;
  /** The crosstable's row, of only the opponents that were met: a database has thousands of players. */
  readonly against: readonly Encounter[];
}

export interface Standings {
  readonly seed: number | null;
  readonly games: number;
  /** How many of them have no return game, and so no part in Elo, LOS or the test. */
  readonly unpaired: number;
  readonly players: readonly Standing[];
  /** How many games ended in each way. */
  readonly endings: Readonly<Record<string, number>>;
  /** For the first player. */
  readonly sprt: (SprtBounds & SprtState) | null;
}

type Counts = [...PairCounts];

interface Row {
  readonly name: string;
  readonly pairs: Counts;
  readonly against: Map<Row, Results>;
}

const HALF_POINTS = { "1-0": 2, "1/2-1/2": 1, "0-1": 0 };
const OUTCOMES = ["losses", "draws", "wins"] as const;

const noResults = (): Results => ({ wins: 0, draws: 0, losses: 0 });

function count([first, second]: Pair, countsOf: (player: string) => Counts): void {
  const halfPoints = first.score + 2 - second.score;
  countsOf(first.white)[halfPoints]++;
  countsOf(first.black)[4 - halfPoints]++;
}

export function seedIn({ MatchSeed = "" }: Tags): number | undefined {
  return /^\d+$/.test(MatchSeed) ? Number(MatchSeed) : undefined;
}

export class Tally {
  #games = 0;
  #first: Tags | undefined;
  readonly #rows = new Map<string, Row>();
  readonly #endings = new Map<string, number>();
  readonly #pairs = new Pairs();

  /** Takes games in the order of their rounds. One with no result is not counted. */
  add(tags: Tags): void {
    const result = parseResult(tags.Result ?? "") ?? "*";
    if (result === "*") return;
    const halfPoints = HALF_POINTS[result];
    // The first player comes first even if game 1 is missing, since the test is of that player.
    if (tags.MatchSprt && Number(tags.Round) % 2 === 0) this.#row(tags.Black ?? "?");
    const [white, black] = [tags.White, tags.Black].map((name) => this.#row(name ?? "?"));
    this.#games++;
    this.#first ??= tags;
    // Chess.com names the winner there, which would make an ending for each player.
    const ending = tags.Termination?.toLowerCase().replace(/^\S+ (?:won|drawn) (?:by|on|-) /, "") ??
      "not recorded";
    this.#endings.set(ending, (this.#endings.get(ending) ?? 0) + 1);
    scoreOf(white, black)[OUTCOMES[halfPoints]]++;
    scoreOf(black, white)[OUTCOMES[2 - halfPoints]]++;

    const leg = { white: white.name, black: black.name, score: halfPoints };
    const pair = this.#pairs.complete(leg, tags);
    if (pair) count(pair, (name) => this.#row(name).pairs);
  }

  /** How many games were counted. */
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
    const rest = this.#pairs.rest();
    const pairs = new Map([...this.#rows].map(([name, row]) => [name, [...row.pairs] as Counts]));
    for (const pair of rest.pairs) count(pair, (name) => pairs.get(name)!);
    const players = [...this.#rows].map(([name, row]): Standing => {
      const against = [...row.against].map(([{ name }, results]) => ({ name, ...results }));
      const total = noResults();
      for (const score of against) for (const outcome of OUTCOMES) total[outcome] += score[outcome];
      return {
        name,
        ...total,
        points: total.wins + total.draws / 2,
        ...estimateElo(pairs.get(name)!),
        pairs: pairs.get(name)!,
        against,
      };
    });
    const seed = seedIn(this.#first ?? {});
    const endings = Object.fromEntries([...this.#endings].sort(([, a], [, b]) => b - a));
    return {
      seed: seed ?? null,
      games: this.#games,
      unpaired: rest.unpaired,
      players,
      endings,
      sprt: this.sprt,
    };
  }

  #row(name: string): Row {
    if (!this.#rows.has(name)) {
      this.#rows.set(name, { name, pairs: [0, 0, 0, 0, 0], against: new Map() });
    }
    return this.#rows.get(name)!;
  }
}

function scoreOf(row: Row, opponent: Row): Results {
  if (!row.against.has(opponent)) row.against.set(opponent, noResults());
  return row.against.get(opponent)!;
}
