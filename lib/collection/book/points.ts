// What one game adds to the weight of a move.

import type { Result } from "../../core/types.ts";
import { BLACK, WHITE } from "../../kernel/codes.ts";

const [WIN, DRAW, LOSS, VARIATION] = [8, 4, 2, 2];
const DUBIOUS = 1;

/** The glyphs `!`, `?`, `!!`, `??` and `?!`, and what each makes of a move's points. */
const MARKS: Readonly<Record<number, (points: number) => number>> = {
  1: (points) => 3 * points,
  2: () => 0,
  3: (points) => 4 * points,
  4: () => 0,
  6: () => DUBIOUS,
};

export const NO_MARK = 0;

export const isMark = (glyph: number): boolean => glyph in MARKS;

/** A game without a result counts as drawn. A variation has none of its game's. */
export function pointsFor(
  mover: number,
  result: Result | undefined,
  inVariation: boolean,
  mark: number,
): number {
  const winner = result === "1-0" ? WHITE : result === "0-1" ? BLACK : undefined;
  const played = winner === undefined ? DRAW : winner === mover ? WIN : LOSS;
  const points = inVariation ? VARIATION : played;
  return mark === NO_MARK ? points : MARKS[mark](points);
}

/** A game that has a move twice counts once: for the most, unless it warns against the move. */
export function pointsForBoth(a: number, b: number): number {
  return Math.min(a, b) <= DUBIOUS ? Math.min(a, b) : Math.max(a, b);
}
