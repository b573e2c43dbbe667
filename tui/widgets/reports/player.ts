// The report on one player's games, which ends with what to practise.

import { counted } from "../../../lib/core/format.ts";
import type { MistakeKind, PlayerSummary } from "../../../lib/review/player_tally.ts";
import {
  exampleSource,
  mistakeName,
  playerNotes,
  playerOverview,
  playerTable,
  playerTitle,
  practiceAdvice,
  recurringMistakes,
} from "../../../lib/review/report/player.ts";
import { BOLD, DIM, type Line } from "../../terminal/style.ts";
import { markCountSpans } from "../marks.ts";
import { sectionLines, truncateLines, wrapSpans } from "../prose.ts";
import { figureTable } from "../table.ts";

const EXAMPLE_MOVE_WIDTH = 15;

function sentenceLines(texts: readonly string[], width: number): Line[] {
  return texts.flatMap((text) => wrapSpans([{ text }], width));
}

function figureLines(summary: PlayerSummary, width: number): Line[] {
  const { head, groups } = playerTable(summary);
  const gap = head.map(() => "");
  const rows = groups.flatMap((group, index) => index > 0 ? [gap, ...group] : group);
  return figureTable([head, ...rows], width);
}

function mistakeLines(mistake: MistakeKind): Line[] {
  return [
    [{ text: mistakeName(mistake), style: BOLD }, { text: `, ${counted(mistake.count, "time")}` }],
    ...mistake.examples.map((example) => [
      { text: `  ${example.move.padEnd(EXAMPLE_MOVE_WIDTH)} ` },
      { text: exampleSource(example), style: DIM },
    ]),
  ];
}

/** No line is wider than `width`. */
export function playerReportLines(summary: PlayerSummary, width: number): Line[] {
  const overview = sentenceLines(playerOverview(summary), width);
  if (summary.games === 0) return overview;
  return truncateLines([
    ...wrapSpans([{ text: playerTitle(summary), style: BOLD }], width),
    ...overview,
    ...wrapSpans(markCountSpans(summary.marks), width),
    [],
    ...figureLines(summary, width),
    ...playerNotes(summary).length > 0 ? [[], ...sentenceLines(playerNotes(summary), width)] : [],
    ...sectionLines("Recurring mistakes", recurringMistakes(summary).flatMap(mistakeLines), width),
    ...sectionLines("What to practise", sentenceLines(practiceAdvice(summary), width), width),
  ], width);
}
