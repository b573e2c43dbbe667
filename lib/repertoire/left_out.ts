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
}

/** Returns undefined when nothing is left out. */
export function describeLeftOut(
  { warned, firstWarned, afterNullMove }: LeftOutMoves,
): string | undefined {
  const reasons = [
    warned > 0 &&
    `${
      withCommas(warned)
    } from a move of yours on that is marked as bad or is a lesson's wrong answer, such as ${firstWarned}`,
    afterNullMove > 0 && `${withCommas(afterNullMove)} from a null move on`,
  ].filter(Boolean);
  if (reasons.length === 0) return undefined;
  return `left out ${counted(warned + afterNullMove, "move")}: ${reasons.join("; ")}`;
}
