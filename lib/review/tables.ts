// A review's figures in rows, for the terminal and the page to lay out.

import { sideName } from "../core/types.ts";
import { COLORS } from "../rules/names.ts";
import { capitalised, percent } from "./narration.ts";
import { PHASES } from "./phases.ts";
import type { Review, ReviewedMove } from "./verdict.ts";

const ROUND_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500];

/** The moves by number, as on a scoresheet: White's and Black's. */
export function movePairs(
  moves: readonly ReviewedMove[],
): [number, (ReviewedMove | undefined)[]][] {
  const pairs = new Map<number, (ReviewedMove | undefined)[]>();
  for (const move of moves) {
    const pair = pairs.get(move.number) ?? [undefined, undefined];
    pair[COLORS.indexOf(move.color)] = move;
    pairs.set(move.number, pair);
  }
  return [...pairs];
}

/** Each side's figures, under a row of headings. */
export function accuracyTable({ sides }: Review): string[][] {
  const phases = PHASES.filter((phase) => COLORS.some((color) => sides[color]?.phases[phase]));
  const rows = COLORS.flatMap((color) => {
    const side = sides[color];
    if (!side) return [];
    const byPhase = phases.map((phase) => side.phases[phase])
      .map((played) => played ? percent(played.accuracy) : "–");
    return [[sideName(color), percent(side.accuracy), side.averageLoss.toFixed(0), ...byPhase]];
  });
  return [["", "Accuracy", "Avg. loss", ...phases.map(capitalised)], ...rows];
}

/** The moves that begin round move numbers, to label a graph with no more than about `most`. */
export function numberedMoves(moves: readonly ReviewedMove[], most: number): ReviewedMove[] {
  const firsts = moves.filter(({ color }, index) => color === "white" || index === 0);
  const step = ROUND_STEPS.find((step) => firsts.length / step <= most) ?? 1000;
  return firsts.filter(({ number }) => number % step === 0);
}
