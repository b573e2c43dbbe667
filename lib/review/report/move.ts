// One reviewed move in words, for reports and annotations alike.

import { formatMoveNumber, formatNumberedLine } from "../../rules/notation.ts";
import { chancesLeft, formatScore, isMated, isMating, seenBy } from "../scoring.ts";
import { describeMate } from "../tactics/wording.ts";
import type { Mark, Reason, ReviewedMove } from "../types.ts";

export const MARK_NAMES: Readonly<Record<Mark, string>> = {
  "!!": "Sound sacrifice",
  "!": "Only move",
  "?!": "Inaccuracy",
  "?": "Mistake",
  "??": "Blunder",
};

/** These follow the name of a move that stands out from all others. */
export const STANDOUT_WORDS = {
  sacrifice: "is a sound sacrifice",
  "only-move": "is the only good move",
} as const;

export function pliesBefore({ number, color }: ReviewedMove): number {
  return (number - 1) * 2 + Number(color === "black");
}

/** Writes `2. g4??`. */
export function moveLabel(move: ReviewedMove): string {
  return `${formatMoveNumber(pliesBefore(move))} ${move.san}${move.mark ?? ""}`;
}

export function betterLine(move: ReviewedMove, plies = Infinity): string {
  return formatNumberedLine(pliesBefore(move), move.better?.slice(0, plies) ?? []);
}

export function refutationLine(move: ReviewedMove, plies = Infinity): string {
  return formatNumberedLine(pliesBefore(move) + 1, move.refutation?.slice(0, plies) ?? []);
}

/** Writes `leaves the knight on d5 hanging; Ne7 moves the knight to safety`. */
export function describeReason({ text, instead }: Reason): string {
  return instead ? `${text}; ${instead}` : text;
}

/** Says what a slip did, in words that follow its label: `allows mate in 1`. */
export function describeConsequence(move: ReviewedMove): string {
  if (move.reason) return describeReason(move.reason);
  const [before, after] = [move.before, move.after].map((score) => seenBy(move.color, score));
  // A file's own scores may tell of a mate that our lines do not show.
  if ("mate" in after && isMated(after)) return `allows ${describeMate(-after.mate)}`;
  if ("mate" in before && isMating(before)) return `misses ${describeMate(before.mate)}`;
  const left = chancesLeft(move);
  const drop = `from ${Math.round(left + move.loss)}% to ${Math.round(left)}%`;
  return `drops the winning chances ${drop} (${scoreShift(move)})`;
}

/** Writes `+0.15 → -0.48`. */
export function scoreShift({ before, after }: ReviewedMove): string {
  return `${formatScore(before)} → ${formatScore(after)}`;
}

/** Writes `with 0:08 left`. Returns undefined when the move was not made in time trouble. */
export function timeNote({ timeTrouble, clock }: ReviewedMove): string | undefined {
  if (!timeTrouble || clock === undefined) return undefined;
  const seconds = Math.floor(clock / 1000);
  return `with ${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")} left`;
}

/** The share is given to the nearest 5%, since it is an estimate. */
export function describeCommonness({ common }: ReviewedMove): string | undefined {
  if (!common) return undefined;
  const percent = Math.min(95, Math.round(common.share * 20) * 5);
  return `A common mistake at ${common.rating}: an estimated ${percent}% play it.`;
}
