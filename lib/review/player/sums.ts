// The running totals behind a player's summary.

import type { Color, Result } from "../../core/types.ts";
import { resultOf } from "../../rules/endings.ts";
import type { PlayerResults } from "./figures.ts";
import type { Performance } from "../verdict.ts";

const tenths = (value: number): number => Math.round(value * 10) / 10;

/** Weighted by moves, so that a phase of two moves does not count as much as one of thirty. */
export class PerformanceSum {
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
      accuracy: tenths(this.#accuracy / moves),
      averageLoss: tenths(this.#loss / moves),
    };
  }
}

export class ResultsSum {
  readonly #counts = { games: 0, wins: 0, draws: 0, losses: 0 };
  readonly #performance = new PerformanceSum();

  add(result: Result, color: Color, performance: Performance | undefined): void {
    this.#counts.games++;
    if (result === "1/2-1/2") this.#counts.draws++;
    else if (result === resultOf({ winner: color })) this.#counts.wins++;
    else if (result !== "*") this.#counts.losses++;
    if (performance) this.#performance.add(performance);
  }

  total(): PlayerResults {
    const performance = this.#performance.total();
    return { ...this.#counts, ...performance && { performance } };
  }
}
