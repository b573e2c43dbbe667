// A review's findings in words.

import { moveNumber, numberedLine } from "../rules/notation.ts";
import { formatScore, isMated, type Mark, mates, seenBy, winPercent } from "./chances.ts";
import type { ReviewedMove } from "./review.ts";

export const MARK_NAMES: Readonly<Record<Mark, string>> = {
  "?!": "Inaccuracy",
  "?": "Mistake",
  "??": "Blunder",
};

function pliesBefore({ number, color }: ReviewedMove): number {
  return (number - 1) * 2 + Number(color === "black");
}

/** `2. g4??` */
export function moveLabel(move: ReviewedMove): string {
  return `${moveNumber(pliesBefore(move))} ${move.san}${move.mark ?? ""}`;
}

export function betterLine(move: ReviewedMove, plies = Infinity): string {
  return numberedLine(pliesBefore(move), move.better?.slice(0, plies) ?? []);
}

/** What a marked move did, to follow its label: `allows mate in 1`. */
export function consequence(move: ReviewedMove): string {
  const [before, after] = [move.before, move.after].map((score) => seenBy(move.color, score));
  if ("mate" in after && isMated(after)) return `allows mate in ${-after.mate}`;
  if ("mate" in before && mates(before)) return `misses mate in ${before.mate}`;
  const [from, to] = [before, after].map((score) => Math.round(winPercent(score)));
  return `drops the winning chances from ${from}% to ${to}% ` +
    `(${formatScore(move.before)} → ${formatScore(move.after)})`;
}
