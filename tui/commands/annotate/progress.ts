// How far a run has come, and how long is left.

import { counted, withCommas } from "../../../lib/core/format.ts";
import type { Game } from "../../../lib/game/game.ts";
import { clearProgress, showProgress } from "../../terminal/progress.ts";
import { duration } from "../shared/duration.ts";
import type { Source } from "./source.ts";

/** Before this, an estimate would mostly measure the start of the engines. */
const SECONDS_TO_SETTLE = 1;

export class Progress {
  readonly #closing = new AbortController();
  /** The share that is done of each game that has been started, and not yet given out. */
  readonly #underWay = new Map<Game, number>();
  #total: number | undefined;
  #done = 0;
  /** Games that were resumed or rejected took no time, so the estimate leaves them out. */
  #searched = 0;
  #began: number | undefined;

  /** The games are counted alongside the work, which a huge file would otherwise hold up. */
  constructor(source: Source) {
    if (!Deno.stderr.isTerminal()) return;
    source.count(this.#closing.signal).then((total) => this.#total = total);
  }

  readonly onProgress = (done: number, total: number, game: Game): void => {
    this.#began ??= performance.now();
    this.#underWay.set(game, done / total || 0);
    this.#draw();
  };

  finish(game: Game | undefined): void {
    this.#done++;
    if (game && this.#underWay.delete(game)) this.#searched++;
    this.#draw();
  }

  close(): void {
    this.#closing.abort();
    clearProgress();
  }

  #draw(): void {
    const [done, total] = [this.#done, this.#total];
    if (total === undefined) return showProgress(undefined, () => `${counted(done, "game")} done`);
    const started = this.#underWay.values().reduce((sum, share) => sum + share, 0);
    showProgress((done + started) / total, () => {
      const count = `${withCommas(done)} of ${counted(total, "game")}`;
      const seconds = this.#began === undefined ? 0 : (performance.now() - this.#began) / 1000;
      const left = seconds / (this.#searched + started) * Math.max(0, total - done - started);
      return seconds < SECONDS_TO_SETTLE || !isFinite(left)
        ? count
        : `${count}, ${duration(left)} left`;
    });
  }
}
