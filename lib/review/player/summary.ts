// One player's reviews, summed up as they come.

import { sidesOf } from "../../collection/player.ts";
import { type Color, sideName } from "../../core/types.ts";
import type { Game } from "../../game/game.ts";
import { gameTitle, type Tags } from "../../game/tags.ts";
import { COLORS } from "../../rules/names.ts";
import { isSlip } from "../chances.ts";
import { knownDate, openingFamily } from "../narration.ts";
import { PHASES } from "../phases.ts";
import type { MistakeExample, PlayerSummary } from "./figures.ts";
import { PerformanceSum, ResultsSum } from "./sums.ts";
import type { Mark, Motif, Phase, Reason, Review, ReviewedMove } from "../verdict.ts";
import { moveLabel } from "../wording.ts";

const EXAMPLES_KEPT = 3;

interface MistakeSum {
  readonly kind: Reason["kind"];
  readonly motif: Motif;
  count: number;
  costliest: { readonly loss: number; readonly example: MistakeExample }[];
}

function entry<K, V>(map: Map<K, V>, key: K, create: () => V): V {
  if (!map.has(key)) map.set(key, create());
  return map.get(key)!;
}

function totals<K extends string, T>(
  keys: readonly K[],
  sums: ReadonlyMap<K, { total(): T }>,
): Partial<Record<K, T>> {
  const found: Partial<Record<K, T>> = {};
  for (const key of keys) if (sums.has(key)) found[key] = sums.get(key)!.total();
  return found;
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
  readonly #player: string;
  readonly #sidesIn: (tags: Tags) => Color[];
  readonly #names = new Map<string, number>();
  readonly #overall = new ResultsSum();
  readonly #phases = new Map<Phase, PerformanceSum>();
  readonly #colors = new Map<Color, ResultsSum>();
  readonly #openings = new Map<string, ResultsSum>();
  readonly #marks: Record<Mark, number> = { "!!": 0, "!": 0, "?!": 0, "?": 0, "??": 0 };
  readonly #timeTrouble = { moves: 0, slips: 0 };
  readonly #mistakes = new Map<string, MistakeSum>();
  #ambiguousGames = 0;

  /** `name` is words of the player's name, in any order and case, with or without accents. */
  constructor(name: string) {
    this.#player = name;
    this.#sidesIn = sidesOf(name);
  }

  /** Counts a game if the player is in it. If both names fit, an exact one is the player's. */
  add(game: Game, review: Review): void {
    const sides = this.#sidesIn(game.tags);
    if (sides.length > 1) this.#ambiguousGames++;
    if (sides.length !== 1) return;
    const [color] = sides;
    const name = game.tags[sideName(color)]!;
    this.#names.set(name, (this.#names.get(name) ?? 0) + 1);

    const side = review.sides[color];
    const family = openingFamily(review);
    const sums = [this.#overall, entry(this.#colors, color, () => new ResultsSum())];
    if (family) sums.push(entry(this.#openings, family, () => new ResultsSum()));
    for (const sum of sums) sum.add(game.result, color, side);
    for (const phase of PHASES) {
      const played = side?.phases[phase];
      if (played) entry(this.#phases, phase, () => new PerformanceSum()).add(played);
    }
    for (const move of review.moves) if (move.color === color) this.#addMove(game.tags, move);
  }

  /** The figures so far. */
  summary(): PlayerSummary {
    return {
      player: this.#player,
      names: [...this.#names].sort((a, b) => b[1] - a[1]).map(([name]) => name),
      ambiguousGames: this.#ambiguousGames,
      ...this.#overall.total(),
      phases: totals(PHASES, this.#phases),
      colors: totals(COLORS, this.#colors),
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
    const sum = entry(this.#mistakes, `${kind} ${motif}`, () => fresh);
    const date = knownDate(tags);
    const example = { game: gameTitle(tags), ...date ? { date } : {}, move: moveLabel(move) };
    sum.count++;
    sum.costliest = [...sum.costliest, { loss: move.loss, example }]
      .sort((a, b) => b.loss - a.loss).slice(0, EXAMPLES_KEPT);
  }
}
