// The report on a position: the engine's best lines, and the terms of its static evaluation.

import { withCommas } from "../../../lib/core/format.ts";
import type { Analysis } from "../../../lib/engine/analyser.ts";
import type { Explanation } from "../../../lib/engine/evaluation.ts";
import { formatScore, seenBy } from "../../../lib/review/scoring.ts";
import { makeLine, type Position } from "../../../lib/rules/position.ts";
import type { MoveResult } from "../../../lib/tablebase/tablebase.ts";
import { BOLD, DIM, type Line } from "../../terminal/style.ts";
import { groupByResult } from "../exact_results.ts";

const PLIES_SHOWN = 10;
const NAME_WIDTH = 26;
const NUMBER_WIDTH = 8;
const RESULT_WIDTH = 16;
const MOVE_WIDTH = 12;
const MOVES_PER_ROW = 5;
const CENTIPAWNS_PER_BLOCK = 10;
const MAX_BAR_WIDTH = 12;

export function analysisReportLines(position: Position, analysis: Analysis): Line[] {
  const effort = `  depth ${analysis.depth}, ${
    withCommas(analysis.nodes)
  } nodes; in pawns, for White`;
  return [
    [{ text: "Best lines", style: BOLD }, { text: effort, style: DIM }],
    ...[analysis, ...analysis.alternatives].map(({ score, moves }) => [
      { text: formatScore(seenBy(position.turn, score)).padStart(NUMBER_WIDTH), style: BOLD },
      { text: `  ${makeLine(position, moves.slice(0, PLIES_SHOWN))}` },
    ]),
  ];
}

export function exactReportLines(position: Position, results: readonly MoveResult[]): Line[] {
  const side = position.turn === "white" ? "White" : "Black";
  const legend = `  for ${side}, with the plies to a capture, a pawn move or mate`;
  const rows = groupByResult(position, results).flatMap(({ name, moves }) =>
    Array.from({ length: Math.ceil(moves.length / MOVES_PER_ROW) }, (_, row): Line => [
      { text: `  ${row === 0 ? name : ""}`.padEnd(RESULT_WIDTH), style: BOLD },
      {
        text: moves.slice(row * MOVES_PER_ROW, (row + 1) * MOVES_PER_ROW)
          .map(({ text }) => `${text} `.padEnd(MOVE_WIDTH)).join("").trimEnd(),
      },
    ])
  );
  return [[{ text: "Exact results", style: BOLD }, { text: legend, style: DIM }], ...rows];
}

function formatTerm(centipawns: number, signed = true): string {
  const text = centipawns === 0 ? "·" : formatScore({ cp: centipawns });
  return (signed ? text : text.replace("+", "")).padStart(NUMBER_WIDTH);
}

/** Draws which side leads in a term, and by how much. */
function leadBar(lead: number): Line {
  const length = Math.min(Math.round(Math.abs(lead) / CENTIPAWNS_PER_BLOCK), MAX_BAR_WIDTH);
  return length === 0 ? [] : [{
    text: `  ${lead > 0 ? "White" : "Black"} ${"▪".repeat(length)}`,
    style: { fg: lead > 0 ? "yellow" : "cyan" },
  }];
}

export function termsReportLines({ terms, total, phase }: Explanation): Line[] {
  const stage = phase > 0.75
    ? "middlegame"
    : phase > 0.3
    ? "between middlegame and endgame"
    : "endgame";
  const label = (text: string) => `  ${text}`.padEnd(NAME_WIDTH);
  const heads = ["White", "Black", "Balance"].map((head) => head.padStart(NUMBER_WIDTH)).join("");
  return [
    [{ text: "As it stands", style: BOLD }, {
      text: `  without looking ahead; ${stage}`,
      style: DIM,
    }],
    [{ text: label("") + heads, style: DIM }],
    ...terms.map(({ name, white, black }) => [
      { text: label(name) },
      {
        text: formatTerm(white, name !== "Material") + formatTerm(black, name !== "Material"),
        style: DIM,
      },
      { text: formatTerm(white - black) },
      ...leadBar(white - black),
    ]),
    [
      { text: label("Total") + formatScore({ cp: total }).padStart(3 * NUMBER_WIDTH), style: BOLD },
      ...leadBar(total),
    ],
  ];
}
