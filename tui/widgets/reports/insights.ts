// The insights as text: what to work on, and then the figures behind it.

import type { OpeningLine } from "../../../lib/insights/costly_lines.ts";
import type { Insights } from "../../../lib/insights/insights.ts";
import {
  adviceHeading,
  describeGames,
  describeKinds,
  describeOpenings,
  describeReviews,
  lineMoves,
  needsReviews,
  NO_ADVICE,
  NO_REVIEWS,
} from "../../../lib/insights/report/sentences.ts";
import {
  attemptTable,
  type FigureTable,
  hasThinRows,
  kindTable,
  lineTable,
  monthTable,
  playTable,
  THIN_NOTE,
} from "../../../lib/insights/report/tables.ts";
import type { ReviewedPlay } from "../../../lib/insights/reviewed_play.ts";
import { BOLD, DIM, type Line, type Style } from "../../terminal/style.ts";
import { sectionLines, truncateLines, wrapSpans } from "../prose.ts";
import { figureTable } from "../table.ts";

const MONTHS_SHOWN = 12;

const wrapText = (text: string, width: number, style?: Style): Line[] =>
  wrapSpans([{ text, style }], width);

function tableLines({ head, groups }: FigureTable, width: number): Line[] {
  const gap = head.map(() => "");
  const rows = groups.flatMap((group) => [gap, ...group.map(({ cells }) => cells)]).slice(1);
  return rows.length > 0 ? figureTable([head, ...rows], width) : [];
}

function adviceLines({ advice }: Insights, width: number): Line[] {
  if (advice.length === 0) return wrapText(NO_ADVICE, width);
  return advice.flatMap(({ title, evidence }, index) => [
    ...wrapSpans([{ text: title, style: BOLD }], width, [{ text: `${index + 1}. ` }]),
    ...wrapSpans([{ text: evidence }], width, [{ text: "   " }]),
  ]);
}

/** Each line's moves stand under its figures. */
function openingLines(
  insights: Insights,
  lines: readonly OpeningLine[],
  title: string,
  width: number,
): Line[] {
  const [head, ...rows] = tableLines(lineTable(insights, lines, title), width);
  const moveLines = (line: OpeningLine): Line[] =>
    wrapSpans([{ text: lineMoves(line), style: DIM }], width, [{ text: "  " }]);
  return head ? [[], head, ...rows.flatMap((row, at) => [row, ...moveLines(lines[at])])] : [];
}

function reviewLines(insights: Insights, reviews: ReviewedPlay, width: number): Line[] {
  const recent = { ...reviews, months: reviews.months.slice(-MONTHS_SHOWN) };
  const [play, months, attempts, kinds] = [playTable, monthTable, attemptTable, kindTable]
    .map((tabulate) => tabulate(insights, recent));
  const isCut = recent.months.length < reviews.months.length;
  const kindLines = tableLines(kinds, width);
  return [
    ...sectionLines("Mistakes and accuracy", [
      ...wrapText(describeReviews(insights, reviews).join(" "), width),
      [],
      ...tableLines(play, width),
    ], width),
    ...sectionLines(
      isCut ? `The last ${MONTHS_SHOWN} months` : "By month",
      tableLines(months, width),
      width,
    ),
    ...sectionLines("Won and lost positions", tableLines(attempts, width), width),
    ...hasThinRows(play, months, attempts) ? [[], ...wrapText(THIN_NOTE, width, DIM)] : [],
    ...sectionLines("Recurring mistakes", [
      ...wrapText(describeKinds(reviews), width),
      ...kindLines.length > 0 ? [[], ...kindLines] : [],
    ], width),
  ];
}

/** No line is wider than `width`. `howToReview` is a sentence. */
export function insightsReportLines(
  insights: Insights,
  howToReview: string,
  width: number,
): Line[] {
  const { player, openings, unprovedOpenings, reviews } = insights;
  const hint = [...reviews ? [] : [NO_REVIEWS], howToReview];
  return truncateLines([
    [{ text: player, style: BOLD, isVerbatim: true }],
    ...wrapText(describeGames(insights).join(" "), width),
    ...sectionLines(adviceHeading(insights), adviceLines(insights, width), width),
    ...sectionLines("Openings", [
      ...wrapText(describeOpenings(insights), width),
      ...openingLines(insights, openings, "Costly", width),
      ...openingLines(insights, unprovedOpenings, "Unproved", width),
    ], width),
    ...reviews ? reviewLines(insights, reviews, width) : [],
    ...needsReviews(insights)
      ? sectionLines("Reviews", hint.flatMap((text) => wrapText(text, width)), width)
      : [],
  ], width);
}
