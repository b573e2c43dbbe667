// How well our centipawns agree with another's, and the factor that makes them agree best.

import { winPercent } from "../../../lib/review/scoring.ts";

/** Our centipawns and another's, for the side to move. */
export type ScorePair = readonly [ours: number, theirs: number];

const SCALES = Array.from({ length: 126 }, (_, step) => 0.5 + step / 50);

/** In points of winning chance. */
export function meanError(pairs: readonly ScorePair[], scale = 1): number {
  const errors = pairs.map(([ours, cp]) => winPercent({ cp: scale * ours }) - winPercent({ cp }));
  return errors.reduce((sum, error) => sum + Math.abs(error), 0) / pairs.length;
}

export function fitScale(pairs: readonly ScorePair[]): { scale: number; error: number } {
  const errors = SCALES.map((scale) => meanError(pairs, scale));
  const error = Math.min(...errors);
  return { scale: SCALES[errors.indexOf(error)], error };
}
