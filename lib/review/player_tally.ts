// Summing up one player's reviews as they come. Only totals and a few examples are kept.

import { type Player, PlayerCensus, PlayerMatcher } from "../collection/players.ts";
import { type Color, type Result, sideName } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import { gameTitle, type Tags } from "../game/tags.ts";
import { outcomeToResult } from "../rules/endings.ts";
import { COLORS } from "../rules/names.ts";
import { PHASES } from "./phases.ts";
import { knownDate, openingFamily } from "./report/game.ts";
import { moveLabel } from "./report/move.ts";
import { isSlip } from "./scoring.ts";
import type { Mark, Motif, Performance, Phase, Reason, Review, ReviewedMove } from "./types.ts";

/** How a player fared in some games. */
export interface PlayerResults {
  /** How many games, unfinished ones included. */
  readonly games: number;
  /** How many the player won. */
  readonly wins: number;
  /** How many were drawn. */
  readonly draws: number;
  /** How many the player lost. */
  readonly losses: number;
  /** The games' own figures, each weighted by its moves. Absent if the player made no move. */
  readonly performance?: Performance;
}

/** How a player fared in one family of openings. */
export interface OpeningResults extends PlayerResults {
  /** The name up to its colon or comma: `Sicilian Defense`. */
  readonly name: string;
}

/** Where to find a slip. */
export interface MistakeExample {
  /** The game's title, `White – Black`; empty if its tags give none. */
  readonly game: string;
  /** As much of the game's date as is known: `2024.12.07` or `1858`. */
  readonly date?: string;
  /** The move with its number and mark: `2. g4??`. */
  readonly move: string;
}

/** The slips that share a proven reason. */
export interface MistakeKind {
  /** Whether the player allowed the tactic, or missed it. */
  readonly kind: Reason["kind"];
  /** The most telling motif of the reason. */
  readonly motif: Motif;
  /** How many slips. */
  readonly count: number;
  /** Up to three of them, the costliest first. */
  readonly examples: readonly MistakeExample[];
}

/** One player's games, summed up. */
export interface PlayerSummary extends PlayerResults {
  /** The name that was asked for. */
  readonly player: string;
  /** The names in the games that it matched, the most frequent first. */
  readonly names: readonly string[];
  /** How many games are left out because it fits both sides equally well. */
  readonly ambiguousGames: number;
  /** Each phase in which the player moved. */
  readonly phases: Readonly<Partial<Record<Phase, Performance>>>;
  /** Each colour that the player had. */
  readonly colors: Readonly<Partial<Record<Color, PlayerResults>>>;
  /** The openings of the games that have a named one, the most played first. */
  readonly openings: readonly OpeningResults[];
  /** How many of the player's moves have each mark. */
  readonly marks: Readonly<Record<Mark, number>>;
  /** The player's moves in time trouble. */
  readonly timeTrouble: {
    /** How many there were. */
    readonly moves: number;
    /** How many of them were slips. */
    readonly slips: number;
  };
  /** The kinds of mistake, the most frequent first. A slip with no proven reason is in none. */
  readonly mistakes: readonly MistakeKind[];
}

const roundToTenths = (value: number): number => Math.round(value * 10) / 10;

/**
 * Performances are weighted by their moves, so that a phase of two counts for less than one of
 * thirty.
 */
class PerformanceSum {
  #moves = 0;
  #accuracy = 0;
  #loss = 0;

  add({ moves, accuracy, averageLoss }: Performance): void {
    this.#moves += moves;
    this.#accuracy += accuracy * moves;
    this.#loss += averageLoss * moves;
  }

  total(): Performance | undefined {
    const moves = this.#moves;
    if (moves === 0) return undefined;
    return {
      moves,
      accuracy: roundToTenths(this.#accuracy / moves),
      averageLoss: roundToTenths(this.#loss / moves),
    };
  }
}

class ResultsSum {
  readonly #counts = { games: 0, wins: 0, draws: 0, losses: 0 };
  readonly #performance = new PerformanceSum();

  add(result: Result, color: Color, performance: Performance | undefined): void {
    this.#counts.games++;
    if (result === "1/2-1/2") this.#counts.draws++;
    else if (result === outcomeToResult({ winner: color })) this.#counts.wins++;
    else if (result !== "*") this.#counts.losses++;
    if (performance) this.#performance.add(performance);
  }

  total(): PlayerResults {
    const performance = this.#performance.total();
    return { ...this.#counts, ...performance && { performance } };
  }
}

const EXAMPLES_KEPT = 3;

interface MistakeSum {
  readonly kind: Reason["kind"];
  readonly motif: Motif;
  count: number;
  costliest: { readonly loss: number; readonly example: MistakeExample }[];
}

function getOrCreate<K, V>(map: Map<K, V>, key: K, create: () => V): V {
  if (!map.has(key)) map.set(key, create());
  return map.get(key)!;
}

function collectTotals<K extends string, T>(
  keys: readonly K[],
  sums: ReadonlyMap<K, { total(): T }>,
): Partial<Record<K, T>> {
  const found: Partial<Record<K, T>> = {};
  for (const key of keys) if (sums.has(key)) found[key] = sums.get(key)!.total();
  return found;
}

class PlayerSum {
  readonly #names = new Map<string, number>();
  readonly #overall = new ResultsSum();
  readonly #phases = new Map<Phase, PerformanceSum>();
  readonly #colors = new Map<Color, ResultsSum>();
  readonly #openings = new Map<string, ResultsSum>();
  readonly #marks: Record<Mark, number> = { "!!": 0, "!": 0, "?!": 0, "?": 0, "??": 0 };
  readonly #timeTrouble = { moves: 0, slips: 0 };
  readonly #mistakes = new Map<string, MistakeSum>();
  #ambiguousGames = 0;

  add(game: Game, review: Review, sides: readonly Color[]): void {
    if (sides.length > 1) this.#ambiguousGames++;
    if (sides.length !== 1) return;
    const [color] = sides;
    const name = game.tags[sideName(color)]!;
    this.#names.set(name, (this.#names.get(name) ?? 0) + 1);

    const side = review.sides[color];
    const family = openingFamily(review);
    const sums = [this.#overall, getOrCreate(this.#colors, color, () => new ResultsSum())];
    if (family) sums.push(getOrCreate(this.#openings, family, () => new ResultsSum()));
    for (const sum of sums) sum.add(game.result, color, side);
    for (const phase of PHASES) {
      const performance = side?.phases[phase];
      if (performance) {
        getOrCreate(this.#phases, phase, () => new PerformanceSum()).add(performance);
      }
    }
    for (const move of review.moves) if (move.color === color) this.#addMove(game.tags, move);
  }

  total(player: string): PlayerSummary {
    return {
      player,
      names: [...this.#names].sort((a, b) => b[1] - a[1]).map(([name]) => name),
      ambiguousGames: this.#ambiguousGames,
      ...this.#overall.total(),
      phases: collectTotals(PHASES, this.#phases),
      colors: collectTotals(COLORS, this.#colors),
      openings: [...this.#openings].map(([name, sum]) => ({ name, ...sum.total() }))
        .sort((a, b) => b.games - a.games),
      marks: { ...this.#marks },
      timeTrouble: { ...this.#timeTrouble },
      mistakes: [...this.#mistakes.values()].sort((a, b) => b.count - a.count).map((
        { costliest, ...kind },
      ) => ({ ...kind, examples: costliest.map(({ example }) => example) })),
    };
  }

  #addMove(tags: Tags, move: ReviewedMove): void {
    if (move.mark) this.#marks[move.mark]++;
    if (move.timeTrouble) this.#timeTrouble.moves++;
    if (move.timeTrouble && isSlip(move.mark)) this.#timeTrouble.slips++;
    if (!move.reason) return;
    const { kind, motifs: [motif] } = move.reason;
    const fresh: MistakeSum = { kind, motif, count: 0, costliest: [] };
    const sum = getOrCreate(this.#mistakes, `${kind} ${motif}`, () => fresh);
    const date = knownDate(tags);
    const example = { game: gameTitle(tags), ...date ? { date } : {}, move: moveLabel(move) };
    sum.count++;
    sum.costliest = [...sum.costliest, { loss: move.loss, example }]
      .sort((a, b) => b.loss - a.loss).slice(0, EXAMPLES_KEPT);
  }
}

/**
 * Sums up one player's games. It keeps totals and a few examples, and no game or review.
 *
 * @example
 * ```ts
 * import { parsePgn, SAMPLES } from "@tabiya/chess";
 * import { Engine } from "@tabiya/chess/engine";
 * import { PlayerTally, reviewGame } from "@tabiya/chess/review";
 * import assert from "node:assert/strict";
 *
 * const game = parsePgn(SAMPLES.opera);
 * const tally = new PlayerTally("morphy");
 * tally.add(game, await reviewGame(game, { engine: new Engine(), limits: { nodes: 500 } }));
 * assert.equal(tally.summary().colors.white?.wins, 1);
 * ```
 */
export class PlayerTally {
  readonly #census: PlayerCensus;
  /** An exact name may come last, so there is a sum with the loose fits and one without. */
  readonly #withLoose = new PlayerSum();
  readonly #withoutLoose = new PlayerSum();

  /** `name` is given as `player` is to `gameFilter`. */
  constructor(name: Player) {
    this.#census = new PlayerCensus(new PlayerMatcher(name));
  }

  /** Counts a game if the player is in it. If any game has the exact name, that is the player's. */
  add(game: Game, review: Review): void {
    const { matcher } = this.#census;
    this.#census.addGame(game.tags);
    this.#withLoose.add(game, review, matcher.findSides(game.tags));
    this.#withoutLoose.add(game, review, matcher.findSides(game.tags, true));
  }

  /** The figures so far. */
  summary(): PlayerSummary {
    const { hasExactName, matcher } = this.#census;
    return (hasExactName ? this.#withoutLoose : this.#withLoose).total(matcher.query);
  }

  /** Says who they are, if several people fit the name, and whom an exact name has left out. */
  warnings(): string[] {
    return this.#census.listWarnings();
  }
}
