// The report on drilling: what is due, what has been learned, and the weakest lines.

import { counted, formatPercent, withCommas } from "../../../lib/core/format.ts";
import { clamp } from "../../../lib/core/numbers.ts";
import { sideName } from "../../../lib/core/types.ts";
import {
  type ProgressReport,
  RECALL_DAYS,
  type RepertoireProgress,
  type WeekForecast,
} from "../../../lib/drill/report.ts";
import { wrap } from "../../terminal/layout.ts";
import type { Line, Span } from "../../terminal/style.ts";
import { tableLines } from "../table.ts";

const WEEKDAYS = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"];
const BAR_WIDTH = 30;

const headingLines = (text: string): Line[] => [[], [{ text, style: { bold: true } }]];
const countCell = (count: number | null): Span => ({
  text: count === null ? "" : withCommas(count),
});

function headlineLines({ due, learned, learnedToday, recall, answers }: ProgressReport): Line[] {
  const recalled = recall === null
    ? "nothing has been asked"
    : `${formatPercent(recall)} of the questions`;
  return [
    [{ text: `Due now: ${counted(due, "move")}`, style: { bold: true } }],
    [{ text: `Learned: ${counted(learned, "move")}, ${withCommas(learnedToday)} of them today` }],
    [{ text: `Recall:  ${recalled} in the last ${RECALL_DAYS} days` }],
    [{ text: `Logged:  ${counted(answers, "answer")}` }],
  ];
}

function repertoireStatus({ color, new: unseen }: RepertoireProgress): string {
  if (!color) return "not remembered";
  return unseen === null ? `${sideName(color)}, unreadable` : sideName(color);
}

export function repertoireTableLines({ repertoires }: ProgressReport, width: number): Line[] {
  if (repertoires.length === 0) return [];
  const hasPauses = repertoires.some(({ paused }) => paused > 0);
  const columns = [
    { title: "Repertoire", shrinks: true },
    { title: "" },
    ...["Due", "Learned", "New", ...hasPauses ? ["Paused"] : []].map((title) => ({
      title,
      right: true,
    })),
  ];
  const rows = repertoires.map((row) => [
    { text: row.name || "others" },
    { text: repertoireStatus(row), style: { dim: true } },
    ...[row.due, row.learned, row.new, ...hasPauses ? [row.paused] : []].map(countCell),
  ]);
  return tableLines(columns, rows, width);
}

/** Draws a row for each day, with a bar for the moves that fall due. */
export function weekLines(week: WeekForecast, width: number): Line[] {
  const digits = Math.max(...week.map(({ due }) => withCommas(due).length));
  const room = clamp(width - digits - "Mon 2026-01-05    ".length, 1, BAR_WIDTH);
  const scale = Math.max(room, ...week.map(({ due }) => due));
  return week.map(({ day, due }): Line => [
    { text: `${WEEKDAYS[new Date(day).getUTCDay()]} ${day}  `, style: { dim: true } },
    { text: `${withCommas(due).padStart(digits)}  ` },
    { text: "▇".repeat(Math.ceil(room * due / scale)), style: { fg: "cyan" } },
  ]);
}

function weakestLines({ weakest }: ProgressReport, width: number): Line[] {
  if (weakest.length === 0) return [];
  return [
    ...headingLines("Weakest lines"),
    ...weakest.flatMap(({ line, opening, source, lapses }) => [
      [{ text: `${opening ?? source}: the last move, missed ${counted(lapses, "time")}` }],
      ...wrap(line, width - 2).map((row) => [{ text: `  ${row}`, style: { dim: true } }]),
    ]),
  ];
}

function pausedLines({ paused }: ProgressReport, width: number): Line[] {
  if (paused.length === 0) return [];
  return [
    ...headingLines("Paused"),
    ...paused.flatMap(({ kind, name, source }) =>
      wrap(`${source}, ${kind === "move" ? "the last move of" : `the ${kind}`} ${name}`, width)
        .map((text) => [{ text, isVerbatim: kind === "chapter" }])
    ),
  ];
}

export function progressReportLines(report: ProgressReport, width: number): Line[] {
  const advice = report.answers === 0 ? [[], [{ text: "To begin: tabiya drill" }]] : [];
  return [
    ...headlineLines(report),
    ...report.repertoires.length > 0 ? [[], ...repertoireTableLines(report, width)] : [],
    ...report.learned > 0
      ? [...headingLines("The coming week"), ...weekLines(report.week, width)]
      : [],
    ...weakestLines(report, width),
    ...pausedLines(report, width),
    ...advice,
  ];
}
