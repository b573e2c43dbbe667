// The page's charts, as SVG. Places across are percentages, so that a chart fits any width and its
// words keep their size. Each sets the player's figure, `own`, beside a `usual` one.

import { type Html, markup } from "../../review/report/html/markup.ts";
import { round } from "../statistics.ts";

export interface ChartPoint {
  readonly label: string;
  readonly own: number;
  readonly usual?: number;
  /** A figure that may be chance is drawn faintly. */
  readonly isThin?: boolean;
}

interface Chart {
  readonly title: string;
  /** What the two figures are called. */
  readonly legend: readonly [own: string, usual: string];
  readonly format: (value: number) => string;
}

const BAR_ROW = 50;
/** The rest of the width is for the figure at a bar's end. */
const LONGEST_BAR = 86;
const PLOT = { left: 10, width: 86, top: 10, height: 150, foot: 26 };
const MAX_MONTH_LABELS = 4;

const percent = (value: number): string => `${round(value, 2)}%`;
const listValues = (points: readonly ChartPoint[]): number[] =>
  points.flatMap(({ own, usual }) => [own, usual ?? own]);

function drawFigure(
  chart: Chart,
  points: readonly ChartPoint[],
  height: number,
  marks: Html[],
): Html {
  const { title, legend: [own, usual] } = chart;
  const hasUsual = points.some(({ usual }) => usual !== undefined);
  return markup`<figure class="chart"><figcaption><strong>${title}</strong>
    <span><i class="own"></i>${own}</span>
    ${hasUsual && markup`<span><i class="usual"></i>${usual}</span>`}</figcaption>
    <svg role="img" aria-label="${title}" width="100%" height="${height}">${marks}</svg></figure>`;
}

export function barChart(chart: Chart, points: readonly ChartPoint[]): Html {
  const most = Math.max(...listValues(points)) || 1;
  const bar = (name: string, value: number, y: number): Html => {
    const end = percent(LONGEST_BAR * value / most);
    return markup`<rect class="${name}" y="${y}" width="${end}" height="11" rx="2"/>
      <text class="value" x="${end}" dx="5" y="${y + 10}">${chart.format(value)}</text>`;
  };
  const rows = points.map(({ label, own, usual, isThin }, index) => {
    const top = index * BAR_ROW;
    return markup`<g class="${isThin ? "thin" : ""}"><text y="${top + 14}">${label}</text>
      ${bar("own", own, top + 20)}${usual !== undefined && bar("usual", usual, top + 33)}</g>`;
  });
  return drawFigure(chart, points, points.length * BAR_ROW, rows);
}

/** Chooses up to six round values that enclose the figures. */
function chooseTicks(values: readonly number[]): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const step = [1, 2, 5, 10].find((step) => most - least <= 4 * step) ?? 25;
  const first = Math.floor(least / step);
  const length = Math.max(2, Math.ceil(most / step) - first + 1);
  return Array.from({ length }, (_, index) => (first + index) * step);
}

const countMonths = ({ label }: ChartPoint): number =>
  Number(label.slice(0, 4)) * 12 + Number(label.slice(5));

/** There must be two months or more, the earliest first. Thin months stay off the line. */
export function monthChart(chart: Chart, months: readonly ChartPoint[]): Html {
  const ticks = chooseTicks(listValues(months));
  const [first, last] = [countMonths(months[0]), countMonths(months.at(-1)!)];
  const across = (month: ChartPoint): number => (countMonths(month) - first) / (last - first);
  const x = (month: ChartPoint): string => percent(PLOT.left + PLOT.width * across(month));
  const y = (value: number): number =>
    round(PLOT.top + PLOT.height * (ticks.at(-1)! - value) / (ticks.at(-1)! - ticks[0]), 1);
  const join = (name: "own" | "usual", points: readonly ChartPoint[]): Html[] =>
    points.slice(1).map((to, index) => {
      const from = points[index];
      return markup`<line class="${name}" x1="${x(from)}" y1="${y(from[name]!)}"
        x2="${x(to)}" y2="${y(to[name]!)}"/>`;
    });
  const labelled: ChartPoint[] = [];
  for (const month of months) {
    const previous = labelled.at(-1);
    if (!previous || across(month) - across(previous) >= 1 / MAX_MONTH_LABELS) labelled.push(month);
  }
  const height = PLOT.top + PLOT.height + PLOT.foot;
  return drawFigure(chart, months, height, [
    ...ticks.map((tick) =>
      markup`<line class="grid" x1="${PLOT.left}%" x2="100%" y1="${y(tick)}" y2="${y(tick)}"/>
        <text class="value" y="${y(tick) + 4}">${chart.format(tick)}</text>`
    ),
    ...labelled.map((month) =>
      markup`<text class="value" text-anchor="middle" x="${x(month)}" y="${
        height - 5
      }">${month.label}</text>`
    ),
    ...join("usual", months.filter(({ usual }) => usual !== undefined)),
    ...join("own", months.filter(({ isThin }) => !isThin)),
    ...months.map((month) =>
      markup`<circle class="own ${month.isThin && "thin"}" cx="${x(month)}" cy="${
        y(month.own)
      }" r="3">
        <title>${month.label}: ${chart.format(month.own)}</title></circle>`
    ),
  ]);
}

export const CHART_STYLE = `
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
  gap: 1rem 2.5rem; margin: 1rem 0 }
.chart { margin: 0; break-inside: avoid }
.chart svg { display: block; margin-top: .3rem; overflow: visible }
.chart strong { margin-right: .5rem; color: var(--ink) }
.chart span { margin-right: .5rem; white-space: nowrap }
.chart i { display: inline-block; width: .7em; height: .7em; margin-right: .3em;
  background: currentColor }
.chart .own { color: var(--blue); fill: currentColor }
.chart .usual { color: #a39a8c; fill: currentColor }
.chart line { stroke: currentColor; stroke-width: 2; stroke-linecap: round }
.chart .grid { stroke: var(--rule); stroke-width: 1 }
.chart text { fill: var(--ink); font-size: 13px }
.chart .value { fill: var(--quiet); font-size: 11px }
.chart .thin { opacity: .45 }
`;
