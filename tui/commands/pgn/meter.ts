// Progress through a list of files: how far, how fast, and how long is left.

import { statSync } from "node:fs";
import type { Input } from "../../../lib/app/inputs.ts";
import { withCommas } from "../../../lib/core/format.ts";
import { showProgress } from "../../terminal/progress.ts";
import { duration } from "../shared/duration.ts";

/** `NaN` for what has no size, such as a pipe. A file that cannot be opened is reported when it is read. */
function sizeOf({ path }: Input): number {
  try {
    const stat = path === undefined ? undefined : statSync(path);
    return stat?.isFile() ? stat.size : NaN;
  } catch {
    return 0;
  }
}

export class Meter {
  readonly #total: number;
  readonly #began = performance.now();
  #bytes = 0;
  #games = 0;

  constructor(inputs: readonly Input[]) {
    this.#total = inputs.reduce((sum, input) => sum + sizeOf(input), 0);
  }

  readonly onRead = (bytes: number): void => {
    this.#bytes += bytes;
  };

  addGames(count: number): void {
    this.#games += count;
    const fraction = this.#bytes / this.#total || undefined;
    showProgress(fraction, () => {
      const seconds = (performance.now() - this.#began) / 1000;
      const perSecond = Math.round(this.#games / seconds);
      const rate = `${withCommas(this.#games)} games, ${withCommas(perSecond)}/s`;
      return fraction
        ? `${rate}, ${duration(Math.max(0, seconds / fraction - seconds))} left`
        : rate;
    });
  }
}
