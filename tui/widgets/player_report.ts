// One player's games summed up, ending with what to practise.

import { counted } from "../../lib/core/text.ts";
import type { MistakeKind, PlayerSummary } from "../../lib/review/player/figures.ts";
import {
  exampleSource,
  mistakeName,
  playerNotes,
  playerOverview,
  playerTable,
  playerTitle,
  recurring,
} from "../../lib/review/player/wording.ts";
import { practiceAdvice } from "../../lib/review/player/practice.ts";
import { BOLD, DIM, type Line } from "../terminal/style.ts";
import { clipped, markSpans, paragraph, section, table } from "./review/text.ts";

const EXAMPLE_MOVE_WIDTH = 15;

function sentences(texts: readonly string[], width: number): Line[] {
  return texts.flatMap((text) => paragraph([{ text }], width));
}

function figures(summary: PlayerSummary, width: number): Line[] {
  const { head, groups } = playerTable(summary);
  const gap = head.map(() => "");
  const rows = groups.flatMap((group, index) => index > 0 ? [gap, ...group] : group);
  return table([head, ...rows], width);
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
export function playerLines(summary: PlayerSummary, width: number): Line[] {
  const overview = sentences(playerOverview(summary), width);
  if (summary.games === 0) return overview;
  return clipped([
    ...paragraph([{ text: playerTitle(summary), style: BOLD }], width),
    ...overview,
    ...paragraph(markSpans(summary.marks), width),
    [],
    ...figures(summary, width),
    ...playerNotes(summary).length > 0 ? [[], ...sentences(playerNotes(summary), width)] : [],
    ...section("Recurring mistakes", recurring(summary).flatMap(mistakeLines), width),
    ...section("What to practise", sentences(practiceAdvice(summary), width), width),
  ], width);
}
