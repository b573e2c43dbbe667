// What a book has learned from games.

import type { LearningSummary } from "../../../lib/app/book_jobs.ts";
import { counted, formatPercent, withCommas } from "../../../lib/core/format.ts";
import type { WeightChange } from "../../../lib/openings/polyglot/learn.ts";
import { formatNumberedLine } from "../../../lib/rules/notation.ts";
import { positionPly } from "../../../lib/rules/position.ts";
import type { Line, Span } from "../../terminal/style.ts";
import { type TableColumn, tableLines } from "../table.ts";

const LISTED_CHANGES = 20;
const COLUMNS: readonly TableColumn[] = [
  ...["Games", "Score", "Weight", "Share"].map((title) => ({ title, right: true })),
  { title: "Move" },
  { title: "After", shrinks: true },
];

function changeCells({ position, line, san, games, score, before, after }: WeightChange): Span[] {
  return [
    withCommas(games),
    formatPercent(score),
    `${before.weight} → ${after.weight}`,
    `${formatPercent(before.share)} → ${formatPercent(after.share)}`,
    formatNumberedLine(positionPly(position), [san]),
    line,
  ].map((text) => ({ text }));
}

export function learningReportLines(
  name: string,
  { games, leftOut, changes }: LearningSummary,
  width = Infinity,
): Line[] {
  const reasons: [count: number, reason: string][] = [
    [leftOut.rejected, "that could not be read"],
    [leftOut.outOfBook, "with no move of the book"],
    [leftOut.unjudged, "with no scores, and unfinished or forfeited"],
  ];
  const heading = [
    `${name}: ${counted(changes.length, "weight")} changed, by ${counted(games, "game")}`,
    ...reasons.filter(([count]) => count > 0)
      .map(([count, reason]) => `  left out: ${counted(count, "game")} ${reason}`),
  ].map((text) => [{ text, isVerbatim: true }]);
  if (changes.length === 0) return heading;
  const rest = changes.length - LISTED_CHANGES;
  return [
    ...heading,
    [],
    ...tableLines(COLUMNS, changes.slice(0, LISTED_CHANGES).map(changeCells), width),
    ...rest > 0 ? [[{ text: `and ${withCommas(rest)} more, which --json lists` }]] : [],
  ];
}
