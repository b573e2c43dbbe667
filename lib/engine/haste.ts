// What cuts a simple player's work short: its share of the clock, or a signal.

import { pause } from "../core/pause.ts";
import type { Game } from "../game/game.ts";
import { DEFAULT_SETTINGS } from "./analyser.ts";
import { allot } from "./budget.ts";
import type { MoveRequest } from "./player.ts";

/** In milliseconds. Work on the calling thread lets no signal through. */
const BETWEEN_PAUSES = 20;

/** For one move. */
export class Haste {
  /** If not, the work is never cut short, and no clock is read. */
  readonly applies: boolean;
  readonly #signal: AbortSignal | undefined;
  readonly #now: () => number;
  readonly #deadline: number;
  #pausedAt: number;

  constructor(game: Game, { clocks, signal }: MoveRequest, now = () => performance.now()) {
    this.applies = (clocks ?? signal) !== undefined;
    this.#signal = signal;
    this.#now = now;
    this.#pausedAt = this.applies ? now() : 0;
    const share = clocks && allot(clocks, game.position.turn, DEFAULT_SETTINGS.moveOverhead).soft;
    this.#deadline = this.#pausedAt + (share ?? Infinity);
  }

  get mustMove(): boolean {
    return this.applies && (this.#signal?.aborted || this.#now() >= this.#deadline);
  }

  get owesPause(): boolean {
    return this.#signal !== undefined && this.#now() - this.#pausedAt >= BETWEEN_PAUSES;
  }

  async pause(): Promise<void> {
    await pause(undefined);
    this.#pausedAt = this.#now();
  }
}
