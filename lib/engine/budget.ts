// Time management, and the other limits of a search. `SearchBudget` ends the engine's search, and
// `Deadline` cuts short the work of a simple player. Both share the clock out by `allocateTime`.

import { yieldToEventLoop } from "../core/async.ts";
import { ChessError, requireInteger } from "../core/error.ts";
import type { Color } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import {
  type AnalyseOptions,
  type Clocks,
  DEFAULT_ENGINE_SETTINGS,
  type SearchLimits,
} from "./analyser.ts";
import type { MoveRequest } from "./player.ts";

/** What a running search needs to know of the clock, its caller and the other threads. */
export interface SearchControl {
  /** The time in milliseconds. */
  now(): number;
  isStopped(): boolean;
  isPondering(): boolean;
  /** The nodes of all threads, given those of this one. */
  allNodes(own: number): number;
}

/** No iteration begins after `soft` milliseconds, and the search is aborted after `hard`. */
interface TimeLimits {
  readonly soft: number;
  readonly hard: number;
}

/** How many more moves the clock is expected to last for, when no period says so. */
const MOVE_HORIZON = 25;
/** Few games last to the end of a longer period, so no time is saved for it. */
const LONGEST_HORIZON = 50;
/** Milliseconds kept for each move that a period still needs, since even an instant one costs some. */
const MOVE_LAG = 5;
/** Milliseconds left on the clock for when the machine is busy with something else. */
const CLOCK_RESERVE = 400;

export function checkLimits(limits: SearchLimits, { signal, lines = 1 }: AnalyseOptions): void {
  const { clocks, ...counts } = limits;
  const given = Object.entries(counts).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) requireInteger(name, value, 1, Infinity);
  requireInteger("the number of lines", lines, 1, Infinity);
  if (
    clocks &&
    ![clocks.white, clocks.black].every((clock) =>
      Number.isFinite(clock.remaining + (clock.increment ?? 0))
    )
  ) {
    throw new ChessError("invalid-argument", "a clock must be a number of milliseconds");
  }
  if (given.length === 0 && !clocks && !signal) {
    throw new ChessError("invalid-argument", "a search needs a limit, or a signal to stop it");
  }
}

function allocateTime(clocks: Clocks, color: Color, overhead: number): TimeLimits {
  const { remaining, increment = 0 } = clocks[color];
  const usable = Math.max(remaining - overhead, 0);
  // Below the reserve, less than the increment is spent, and the clock fills up again.
  const { movesToGo = 0 } = clocks;
  const horizon = Math.min(movesToGo || MOVE_HORIZON, LONGEST_HORIZON);
  const spare = (usable - CLOCK_RESERVE - MOVE_LAG * movesToGo) / horizon;
  const least = usable / (4 * Math.max(movesToGo, MOVE_HORIZON));
  const share = Math.max(spare + 0.7 * Math.max(increment, 0), least);
  const hard = Math.min(3 * share, 0.6 * usable);
  return { soft: Math.min(0.7 * share, hard), hard };
}

export class SearchBudget {
  readonly #control: SearchControl;
  readonly #nodes: number;
  readonly #time: TimeLimits;
  readonly #timed: boolean;
  #began: number;

  constructor(
    { nodes = Infinity, movetime = Infinity, clocks }: SearchLimits,
    color: Color,
    overhead: number,
    control: SearchControl,
  ) {
    const { soft, hard } = clocks
      ? allocateTime(clocks, color, overhead)
      : { soft: Infinity, hard: Infinity };
    this.#control = control;
    this.#nodes = nodes;
    this.#time = { soft, hard: Math.min(hard, movetime) };
    this.#timed = this.#time.hard < Infinity;
    this.#began = this.#timed ? control.now() : 0;
  }

  isSpent(nodes: number): boolean {
    return this.#control.allNodes(nodes) >= this.#nodes || this.#control.isStopped() ||
      this.#isPast(this.#time.hard);
  }

  /**
   * Whether to begin another iteration. `urgency` scales the soft limit: it is about 1, and more
   * while the best move is unstable.
   */
  allowsDeeper(nodes: number, urgency: number): boolean {
    return !this.isSpent(nodes) && !this.#isPast(this.#time.soft * urgency);
  }

  #isPast(limit: number): boolean {
    if (!this.#timed) return false;
    if (!this.#control.isPondering()) return this.#control.now() - this.#began >= limit;
    this.#began = this.#control.now();
    return false;
  }
}

/** The milliseconds between yields to the event loop, without which no abort signal arrives. */
const YIELD_INTERVAL = 20;

/** When a simple player must move: once its share of the clock is spent, or at an abort signal. */
export class Deadline {
  /** Whether there is a clock or a signal. Without either, the time is never read. */
  readonly isActive: boolean;
  readonly #signal: AbortSignal | undefined;
  readonly #now: () => number;
  readonly #expiresAt: number;
  #yieldedAt: number;

  constructor(game: Game, { clocks, signal }: MoveRequest, now = () => performance.now()) {
    this.isActive = (clocks ?? signal) !== undefined;
    this.#signal = signal;
    this.#now = now;
    this.#yieldedAt = this.isActive ? now() : 0;
    const share = clocks &&
      allocateTime(clocks, game.position.turn, DEFAULT_ENGINE_SETTINGS.moveOverhead).soft;
    this.#expiresAt = this.#yieldedAt + (share ?? Infinity);
  }

  get hasExpired(): boolean {
    return this.isActive && (this.#signal?.aborted || this.#now() >= this.#expiresAt);
  }

  get shouldYield(): boolean {
    return this.#signal !== undefined && this.#now() - this.#yieldedAt >= YIELD_INTERVAL;
  }

  async yieldNow(): Promise<void> {
    await yieldToEventLoop(undefined);
    this.#yieldedAt = this.#now();
  }
}
