// Timing, and printing figures as ratios to a peer measured in the same run.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** What a benchmark is given: the folder of public data, if there is one. */
export interface Context {
  readonly data: string | undefined;
}

/** The seconds that the fastest of several runs took. Noise only ever adds time. */
export async function fastest(runs: number, work: () => unknown): Promise<number> {
  let best = Infinity;
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    best = Math.min(best, (performance.now() - start) / 1000);
  }
  return best;
}

/** The least that `measure` gives for each item. They take turns, to share any noise. */
export async function leastInTurns<Item>(
  runs: number,
  items: readonly Item[],
  measure: (item: Item) => Promise<number>,
): Promise<number[]> {
  const least = items.map(() => Infinity);
  for (let run = 0; run < runs; run++) {
    for (const [index, item] of items.entries()) {
      least[index] = Math.min(least[index], await measure(item));
    }
  }
  return least;
}

export function percentile(times: readonly number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1];
}

/** Where another program is installed. Debian's games folder is often not on the PATH. */
export function findProgram(name: string): string | undefined {
  const folders = [...(Deno.env.get("PATH") ?? "").split(delimiter), "/usr/games"];
  const path = folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
  if (!path) console.log(`  skipped: ${name} is not installed`);
  return path;
}

export function printFigure(label: string, figure: string): void {
  console.log(`  ${label.padEnd(34)}${figure}`);
}

/** A ratio, against the least that we hold ourselves to. */
export function printRatio(label: string, ratio: number, target: number): void {
  printFigure(
    label,
    `${ratio.toFixed(2)}×  (target ${target}×: ${ratio >= target ? "met" : "MISSED"})`,
  );
}

/** A figure, against the most that we allow it. */
export function printLimit(label: string, value: number, most: number, unit: string): void {
  if (Number.isNaN(value)) return printFigure(label, "not measured");
  printFigure(
    label,
    `${value.toFixed(1)}${unit}  (limit ${most}${unit}: ${value <= most ? "met" : "MISSED"})`,
  );
}

/** A part of a whole, against the least share that we hold ourselves to, if there is one. */
export function printShare(label: string, part: number, whole: number, target?: number): void {
  const share = part / whole;
  const verdict = target && `  (target ${target}: ${share >= target ? "met" : "MISSED"})`;
  printFigure(label, `${share.toFixed(3)}, ${part} of ${whole}${verdict ?? ""}`);
}
