import type { Color } from "../../core/types.ts";

/** What to take into a book. By default, everything. */
export interface MakeBookOptions {
  /** Only this side's moves. */
  readonly color?: Color;
  /** Only so many plies from the start of each game. */
  readonly depth?: number;
  /** Only moves that are in at least so many games. */
  readonly minGames?: number;
}

/** The moves that a book did not take, by the reason. A move counts each time that it is written. */
export interface LeftOut {
  /** They are past `depth`. */
  readonly tooDeep: number;
  /** They are not by `color`. */
  readonly otherSide: number;
  /** They are null moves, or follow one: such a line shows a threat, and cannot be played. */
  readonly afterNullMove: number;
  /** They are in fewer than `minGames` games. Here a move counts once for each game. */
  readonly tooRare: number;
}

export type Counts = Record<keyof LeftOut, number>;

export function noneLeftOut(): Counts {
  return { tooDeep: 0, otherSide: 0, afterNullMove: 0, tooRare: 0 };
}

export function addCounts(total: Counts, more: LeftOut): void {
  total.tooDeep += more.tooDeep;
  total.otherSide += more.otherSide;
  total.afterNullMove += more.afterNullMove;
  total.tooRare += more.tooRare;
}
