// The points that one game adds to the weight of a move. They depend on the result, which is known
// only at the game's end. Until then a move has a weight class: its low bits say who played it or
// that it is in a variation, and the bits above hold its mark, a glyph such as `!`.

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

/**
 * The weight class of an unmarked move in a variation. In the main line it is the mover's colour.
 */
export const IN_VARIATION = 2;
const MARK_SHIFT = 2;
const LINE_MASK = (1 << MARK_SHIFT) - 1;

export const isMark = (glyph: number): boolean => glyph in MARKS;

/** Replaces the mark in a weight class. A mark of 0 leaves the move unmarked. */
export function withMark(weightClass: number, mark: number): number {
  return (weightClass & LINE_MASK) | (mark << MARK_SHIFT);
}

/** Returns the points for each unmarked weight class. A game without a result counts as drawn. */
export function pointsByClass(result: Result | undefined): readonly number[] {
  if (result === "1-0") return [WIN, LOSS, VARIATION];
  return result === "0-1" ? [LOSS, WIN, VARIATION] : [DRAW, DRAW, VARIATION];
}

export function classToPoints(weightClass: number, classPoints: readonly number[]): number {
  const points = classPoints[weightClass & LINE_MASK];
  const mark = weightClass >> MARK_SHIFT;
  return mark === 0 ? points : MARKS[mark](points);
}

/**
 * A game that has a move twice counts it once: at its higher points, unless a mark warns against
 * it.
 */
export function combinePoints(a: number, b: number): number {
  return Math.min(a, b) <= DUBIOUS ? Math.min(a, b) : Math.max(a, b);
}
