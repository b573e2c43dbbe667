// How far a run has come, and how long is left.

import type { Game } from "../../game/game.ts";
import type { GameQueue } from "./queue.ts";

export interface AnnotateProgress {
  readonly done: number;
  /** Not set until the games have been counted, and never for a pipe. */
  readonly total?: number;
  /** The share of the work that is done, with the games under way. */
  readonly share?: number;
  readonly secondsLeft?: number;
  /** Whether an engine has begun to search. */
  readonly hasSearched: boolean;
}

/** Before this, an estimate would mostly measure the start of the engines. */
const SECONDS_TO_SETTLE = 1;

export class ReviewMeter implements Disposable {
  readonly #onProgress: ((progress: AnnotateProgress) => void) | undefined;
  readonly #closing = new AbortController();
  /** The share that is done of each game that has been started and not yet finished. */
  readonly #underWay = new Map<Game, number>();
  #total: number | undefined;
  #done = 0;
  /** Games that were resumed or rejected took no time, so the estimate leaves them out. */
  #searched = 0;
  #began: number | undefined;

  /** The games are counted alongside the work, which a huge file would otherwise hold up. */
  constructor(queue: GameQueue, onProgress?: (progress: AnnotateProgress) => void) {
    this.#onProgress = onProgress;
    if (onProgress) queue.count(this.#closing.signal).then((total) => this.#total = total);
  }

  readonly onSearch = (game: Game, share: number): void => {
    this.#began ??= performance.now();
    this.#underWay.set(game, share);
    this.#report();
  };

  finishGame(game: Game | undefined): void {
    this.#done++;
    if (game && this.#underWay.delete(game)) this.#searched++;
    this.#report();
  }

  [Symbol.dispose](): void {
    this.#closing.abort();
  }

  #report(): void {
    const [done, total, hasSearched] = [this.#done, this.#total, this.#began !== undefined];
    if (total === undefined) return this.#onProgress?.({ done, hasSearched });
    const started = this.#underWay.values().reduce((sum, share) => sum + share, 0);
    const seconds = hasSearched ? (performance.now() - this.#began!) / 1000 : 0;
    const left = seconds / (this.#searched + started) * Math.max(0, total - done - started);
    const secondsLeft = seconds >= SECONDS_TO_SETTLE && isFinite(left) ? left : undefined;
    this.#onProgress?.({ done, total, share: (done + started) / total, secondsLeft, hasSearched });
  }
}
