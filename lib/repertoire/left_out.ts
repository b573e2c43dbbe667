// Saying what a repertoire's games write and the repertoire does not have.

import { counted, withCommas } from "../core/format.ts";

/** The counts are of both sides' moves, each time that one is written. */
export interface LeftOutMoves {
  /** The owner's moves that are only warnings, and all that follows them. */
  warned: number;
  /** The first such move, as in `3... Nf6`. */
  firstWarned?: string;
  /** Null moves, and all that follows them. */
  afterNullMove: number;
  /** The moves that the owner has asked to leave out, and all that follows them. */
  unwanted: number;
  /** The lines that end in those moves, as in `1. e4 e5 2. f4`. */
  readonly unwantedLines: Set<string>;
}

/** Returns undefined when nothing is left out. */
export function describeLeftOut(
  { warned, firstWarned, afterNullMove, unwanted, unwantedLines }: LeftOutMoves,
): string | undefined {
  const reasons = [
    warned > 0 &&
    `${
      withCommas(warned)
    } from a move of yours on that is marked as bad or is a lesson's wrong answer, such as ${firstWarned}`,
    afterNullMove > 0 && `${withCommas(afterNullMove)} from a null move on`,
    unwanted > 0 &&
    `${withCommas(unwanted)} from ${[...unwantedLines].join(" and ")} on, as you asked`,
  ].filter(Boolean);
  if (reasons.length === 0) return undefined;
  return `left out ${counted(warned + afterNullMove + unwanted, "move")}: ${reasons.join("; ")}`;
}
