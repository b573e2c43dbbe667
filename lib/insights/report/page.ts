// The insights as one HTML page that stands alone, with boards and charts, and no script.

import { formatPercent } from "../../core/format.ts";
import { sideName } from "../../core/types.ts";
import { DiagramSheet } from "../../diagram/svg.ts";
import { formatWholePercent } from "../../review/report/game.ts";
import { htmlDocument } from "../../review/report/html/document.ts";
import { Html, type HtmlContent, markup } from "../../review/report/html/markup.ts";
import { addNoBreakSpaces, htmlTable } from "../../review/report/html/parts.ts";
import { STYLE } from "../../review/report/html/style.ts";
import { mistakeName } from "../../review/report/player.ts";
import { lineToGame, type OpeningLine } from "../costly_lines.ts";
import type { Insights } from "../insights.ts";
import type { AttemptFigures, PlayFigures, ReviewedPlay } from "../reviewed_play.ts";
import { barChart, CHART_STYLE, type ChartPoint, monthChart } from "./charts.ts";
import {
  adviceHeading,
  describeConversions,
  describeGames,
  describeKinds,
  describeLine,
  describeOpenings,
  describeReviews,
  describeSaves,
  lineTitle,
  needsReviews,
  NO_ADVICE,
  NO_REVIEWS,
  toVoice,
} from "./sentences.ts";
import {
  type FigureTable,
  hasThinRows,
  KINDS_SHOWN,
  monthTable,
  playName,
  playTable,
  THIN_NOTE,
} from "./tables.ts";

const PAGE_STYLE = `
section > h2 { font-size: 1.25rem }
.advice { margin: .5rem 0 0; padding: 0; list-style-position: inside }
.advice p { font-size: 1rem }
.lines { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr));
  gap: 1.25rem 2rem; margin-top: 1rem }
.line { display: grid; grid-template-columns: 9.5rem minmax(0, 1fr); gap: .9rem;
  font-size: .875rem; break-inside: avoid }
.line svg { width: 100%; height: auto }
summary { color: var(--quiet); cursor: pointer }
`;

const paragraph = (text: string): Html => markup`<p>${addNoBreakSpaces(text)}</p>`;
/** Words in SVG do not wrap. */
const shorten = (name: string): string => name.replace(/(?<=^.{33}).{2,}/, "…");
const aside = (text: string): Html => markup`<p class="quiet">${text}</p>`;
const section = (title: string, ...parts: HtmlContent[]): Html =>
  markup`<section><h2>${title}</h2>${parts}</section>\n`;
const chartRow = (...charts: HtmlContent[]): Html => markup`<div class="charts">${charts}</div>`;

function tableWithNote(table: FigureTable): HtmlContent {
  const groups = table.groups.map((rows) => rows.map(({ cells }) => cells));
  return [htmlTable(table.head, groups), hasThinRows(table) && aside(THIN_NOTE)];
}

function adviceSection(insights: Insights): Html {
  const items = insights.advice.map(({ title, evidence }) =>
    markup`<li class="verdict"><strong>${title}</strong>${paragraph(evidence)}</li>`
  );
  const list = items.length > 0 ? markup`<ol class="advice">${items}</ol>` : paragraph(NO_ADVICE);
  return section(adviceHeading(insights), list);
}

function lineCards(insights: Insights, lines: readonly OpeningLine[], sheet: DiagramSheet): Html {
  const cards = lines.map((line) => {
    const { position, node } = lineToGame(line);
    const look = { orientation: line.color, lastMove: node!.move, coordinates: false };
    return markup`<div class="line">${new Html(sheet.draw(position, look))}
      <div><strong>${lineTitle(line)}</strong>, as ${sideName(line.color)}
      ${paragraph(describeLine(insights, line))}</div></div>`;
  });
  return markup`<div class="lines">${cards}</div>`;
}

function openingSection(insights: Insights, sheet: DiagramSheet): Html {
  const { openings, unprovedOpenings, colors } = insights;
  const legend = ["scored", "expected"] as const;
  const chartScores = (color: OpeningLine["color"]): HtmlContent => {
    const side = colors[color];
    const lines = [...openings, ...unprovedOpenings].filter((line) => line.color === color);
    const title = `As ${sideName(color)}`;
    return side && barChart({ title, legend, format: formatPercent }, [
      { label: "All games", own: side.score, usual: side.expected },
      ...lines.map((line) => ({
        label: shorten(lineTitle(line)) + (openings.includes(line) ? "" : " (unproved)"),
        own: line.score,
        usual: line.expected,
      })),
    ]);
  };
  return section(
    "Openings",
    paragraph(describeOpenings(insights)),
    chartRow(chartScores("white"), chartScores("black")),
    openings.length > 0 && lineCards(insights, openings, sheet),
    unprovedOpenings.length > 0 &&
      [markup`<h3>The weakest unproved lines</h3>`, lineCards(insights, unprovedOpenings, sheet)],
  );
}

function chartPlay(insights: Insights, rows: readonly PlayFigures[], draw: typeof barChart): Html {
  const legend = [toVoice(insights).who, "peers"] as const;
  const points = (field: "mistakesPer100" | "accuracy"): ChartPoint[] =>
    rows.map((row) => (
      { label: playName(row), own: row[field], usual: row.peers?.[field], isThin: row.isThin }
    ));
  const format = (rate: number): string => rate.toFixed(1);
  return chartRow(
    draw({ title: "Mistakes in 100 moves", legend, format }, points("mistakesPer100")),
    draw({ title: "Accuracy", legend, format: formatWholePercent }, points("accuracy")),
  );
}

function chartShares(
  insights: Insights,
  title: string,
  points: readonly ChartPoint[],
): HtmlContent {
  const legend = [toVoice(insights).who, "peers"] as const;
  return points.length > 0 && chartRow(barChart({ title, legend, format: formatPercent }, points));
}

function attemptPoints(label: string, figures: AttemptFigures): ChartPoint[] {
  const { games, successes, peers, isThin } = figures;
  const usual = peers && peers.successes / peers.games;
  return games > 0 ? [{ label, own: successes / games, usual, isThin }] : [];
}

function reviewSections(insights: Insights, reviews: ReviewedPlay): HtmlContent {
  const { overall, phases, clocks, months, won, lost, kinds } = reviews;
  const kindPoints = kinds.recurring.slice(0, KINDS_SHOWN).map((mistake) => ({
    label: `${mistakeName(mistake)}, ${mistake.count} times`,
    own: mistake.count / kinds.mistakes,
    usual: kinds.peers && mistake.peerCount! / kinds.peers.mistakes,
  }));
  const attempts = [...attemptPoints("Converted", won), ...attemptPoints("Saved", lost)];
  return [
    section(
      "Mistakes and accuracy",
      describeReviews(insights, reviews).map(aside),
      chartPlay(insights, [overall, ...phases, ...clocks], barChart),
      tableWithNote(playTable(insights, reviews)),
    ),
    months.length > 1 && section(
      "By month",
      chartPlay(insights, months, monthChart),
      markup`<details><summary>The figures</summary>
        ${tableWithNote(monthTable(insights, reviews))}</details>`,
    ),
    section(
      "Won and lost positions",
      [describeConversions(insights, won), describeSaves(insights, lost)].map(paragraph),
      chartShares(insights, "Share of the games", attempts),
    ),
    section(
      "Recurring mistakes",
      aside(describeKinds(reviews)),
      chartShares(insights, "Share of the mistakes", kindPoints),
    ),
  ];
}

/** `howToReview` is a sentence, for a player whose games have too few reviews. */
export function makeInsightsPage(insights: Insights, howToReview: string): string {
  const { player, reviews } = insights;
  const sheet = new DiagramSheet();
  const sections: HtmlContent = [
    markup`<header><h2>${player}</h2>${paragraph(describeGames(insights).join(" "))}</header>`,
    adviceSection(insights),
    openingSection(insights, sheet),
    reviews ? reviewSections(insights, reviews) : [],
    needsReviews(insights) &&
    section("Reviews", !reviews && paragraph(NO_REVIEWS), paragraph(howToReview)),
  ];
  const body = markup`${new Html(sheet.definitions())}<h1>Insights</h1><main>${sections}</main>
    <footer>Made with Tabiya. What is expected follows from the ratings and the first move.
    Accuracy and mistakes are on Lichess's scale.</footer>`;
  return htmlDocument({
    title: `Insights: ${player}`,
    style: STYLE + CHART_STYLE + PAGE_STYLE,
    body,
  });
}
