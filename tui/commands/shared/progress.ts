// A job's progress in words: how far, how fast, and how long is left.

import prettyMilliseconds from "pretty-ms";
import type { ReadProgress } from "../../../lib/app/inputs.ts";
import { withCommas } from "../../../lib/core/format.ts";
import { showProgress } from "../../terminal/progress.ts";

export function formatTimeLeft(seconds: number): string {
  return `${prettyMilliseconds(1000 * Math.max(1, Math.ceil(seconds)), { unitCount: 2 })} left`;
}

/** Makes the listener that shows a job's way through its files. */
export function showReadProgress(): (progress: ReadProgress) => void {
  const began = performance.now();
  return ({ games, share }) =>
    showProgress(share, () => {
      const seconds = (performance.now() - began) / 1000;
      const rate = `${withCommas(games)} games, ${withCommas(Math.round(games / seconds))}/s`;
      return share ? `${rate}, ${formatTimeLeft(seconds / share - seconds)}` : rate;
    });
}
