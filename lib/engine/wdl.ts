// What a score is worth as chances to win, draw and lose. The chance of a win is a logistic curve of
// the score, whose middle and spread vary with the number of men. `data/README.md` has the method.

import type { Score } from "../core/types.ts";
import type { Position } from "../rules/position.ts";
import type { EngineLine } from "./analyser.ts";

/** Centipawns with two men on the board, and with all 32. Between those they go in a straight line. */
type ByMen = readonly [bare: number, full: number];

export interface WdlModel {
  /** The score that wins half the games. */
  readonly middle: ByMen;
  readonly spread: ByMen;
}

/** `data/generators/wdl.ts` prints these. */
const FITTED: WdlModel = { middle: [185, 210], spread: [63, 225] };

export function countMen(position: Position): number {
  return Object.keys(position.toSetup().pieces).length;
}

export function winChance(cp: number, men: number, { middle, spread } = FITTED): number {
  const blend = ([bare, full]: ByMen): number => bare + (full - bare) * (men - 2) / 30;
  return 1 / (1 + Math.exp((blend(middle) - cp) / blend(spread)));
}

/** Returns the chances of the side to move, whose score this is, in thousandths that add up. */
export function scoreToWdl(score: Score, position: Position): [number, number, number] {
  if ("mate" in score) return score.mate > 0 ? [1000, 0, 0] : [0, 0, 1000];
  if (position.isInsufficientMaterial() || position.isStalemate()) return [0, 1000, 0];
  const men = countMen(position);
  const [win, loss] = [score.cp, -score.cp].map((cp) => Math.round(1000 * winChance(cp, men)));
  return [win, 1000 - win - loss, loss];
}

/** Does the same for a line, whose draw is certain if endgame tables prove it. */
export function lineToWdl({ score, isProven }: EngineLine, position: Position): number[] {
  return isProven && "cp" in score && score.cp === 0 ? [0, 1000, 0] : scoreToWdl(score, position);
}
