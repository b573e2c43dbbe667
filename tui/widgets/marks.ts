// The colours of a review's marks, which reports and screens share.

import { markCounts } from "../../lib/review/report/game.ts";
import { moveLabel } from "../../lib/review/report/move.ts";
import type { Mark, ReviewedMove } from "../../lib/review/types.ts";
import type { Span, Style } from "../terminal/style.ts";

export const MARK_STYLES: Readonly<Record<Mark, Style>> = {
  "??": { fg: "red", bold: true },
  "?": { fg: "yellow", bold: true },
  "?!": { fg: "cyan" },
  "!": { fg: "green" },
  "!!": { fg: "green", bold: true },
};

export const markStyle = ({ mark }: ReviewedMove): Style | undefined => mark && MARK_STYLES[mark];

export const moveLabelSpan = (move: ReviewedMove): Span => ({
  text: moveLabel(move),
  style: markStyle(move),
});

/** Lists how often each mark was given, each count in its mark's colour. */
export function markCountSpans(marks: Readonly<Record<Mark, number>>): Span[] {
  return markCounts(marks).map(([mark, text], index, all) => ({
    text: index < all.length - 1 ? `${text},` : text,
    style: MARK_STYLES[mark],
  }));
}
