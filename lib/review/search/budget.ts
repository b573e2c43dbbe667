// The nodes or time that a game's review may spend, and how much of that is left.

import { yieldToEventLoop } from "../../core/async.ts";
import { ChessError, requireInteger } from "../../core/error.ts";
import type { Analyser, Analysis } from "../../engine/analyser.ts";
import type { Game } from "../../game/game.ts";

/** What to spend on a position, on average: nodes, or milliseconds. */
export type ReviewLimits = { readonly nodes: number } | { readonly movetime: number };

export function multiplyLimits(limits: ReviewLimits, factor: number): ReviewLimits {
  return "nodes" in limits
    ? { nodes: Math.ceil(factor * limits.nodes) }
    : { movetime: Math.ceil(factor * limits.movetime) };
}

interface BudgetOptions {
  readonly engine: Analyser;
  readonly limits: ReviewLimits;
  readonly now: () => number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number, total: number) => void;
}

/** A search ends early at `depth`, and finds as many best lines as `lines`. */
export interface SearchShape {
  readonly depth?: number;
  readonly lines?: number;
}

/**
 * An engine on the calling thread blocks all events, so a review yields this often, in
 * milliseconds.
 */
const YIELD_INTERVAL = 50;

/** A budget counts in shares. One share is the average for a position. */
export class ReviewBudget {
  readonly #options: BudgetOptions;
  readonly #unit: "nodes" | "movetime";
  readonly #share: number;
  readonly #total: number;
  #spent = 0;
  #pausedAt = -Infinity;

  constructor(options: BudgetOptions, positions: number) {
    const given = Object.entries(options.limits).filter(([, amount]) => amount !== undefined);
    const [unit, share] = given[0] ?? [];
    if (given.length !== 1 || (unit !== "nodes" && unit !== "movetime")) {
      throw new ChessError("invalid-argument", "a review's limit is either nodes or movetime");
    }
    requireInteger(unit, share, 1, Number.MAX_SAFE_INTEGER);
    this.#options = options;
    this.#unit = unit;
    this.#share = share;
    this.#total = positions;
  }

  /** This is negative once the budget is overdrawn. */
  get left(): number {
    return this.#total - this.#spent;
  }

  get total(): number {
    return this.#total;
  }

  /** Makes the engine forget its earlier searches. */
  forget(): Promise<void> {
    return this.#options.engine.reset();
  }

  /** Searches for at most so many shares, and is charged for what that took. */
  async search(step: Game, shares: number, { depth, lines }: SearchShape = {}): Promise<Analysis> {
    const { engine, now, signal, onProgress } = this.#options;
    if (now() - this.#pausedAt >= YIELD_INTERVAL) {
      await yieldToEventLoop(signal);
      this.#pausedAt = now();
    }
    const amount = Math.max(1, Math.round(shares * this.#share));
    const began = now();
    const limits = { [this.#unit]: amount, ...(depth && { depth }) };
    const analysis = await engine.analyse(step, limits, { lines, signal });
    signal?.throwIfAborted();
    // Some engines do not count their nodes.
    const cost = this.#unit === "nodes" ? analysis.nodes || amount : now() - began;
    this.#spent += cost / this.#share;
    onProgress?.(Math.min(this.#spent, this.#total), this.#total);
    return analysis;
  }
}
