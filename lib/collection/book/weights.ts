// What one game adds to the weight of a move. The result is known only at the game's end, so until
// then a move has a standing: who played it, or that it is in a variation; and its mark.

import type { Result } from "../../core/types.ts";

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

/** The standing of an unmarked move is its side's colour, or this. */
export const IN_VARIATION = 2;
const MARK_SHIFT = 2;
const LINE_MASK = (1 << MARK_SHIFT) - 1;

export const isMark = (glyph: number): boolean => glyph in MARKS;

/** A mark of 0 is none. */
export function withMark(standing: number, mark: number): number {
  return (standing & LINE_MASK) | (mark << MARK_SHIFT);
}

/** The points of an unmarked move, by its standing. A game without a result counts as drawn. */
export function pointsByClass(result: Result | undefined): readonly number[] {
  if (result === "1-0") return [WIN, LOSS, VARIATION];
  return result === "0-1" ? [LOSS, WIN, VARIATION] : [DRAW, DRAW, VARIATION];
}

export function classToPoints(standing: number, scale: readonly number[]): number {
  const points = scale[standing & LINE_MASK];
  const mark = standing >> MARK_SHIFT;
  return mark === 0 ? points : MARKS[mark](points);
}

/** A game that has a move twice counts once: for the most, unless it warns against the move. */
export function combinePoints(a: number, b: number): number {
  return Math.min(a, b) <= DUBIOUS ? Math.min(a, b) : Math.max(a, b);
}
