// How a drill is going: a bar, counts, and the lines that are done.

import { withCommas } from "../../../lib/core/format.ts";
import { sum } from "../../../lib/core/numbers.ts";
import { sideName } from "../../../lib/core/types.ts";
import type { Grade } from "../../../lib/drill/card.ts";
import { formatRoute, gameToRoute } from "../../../lib/repertoire/occurrences.ts";
import { lineWidth, spread, truncate } from "../../terminal/layout.ts";
import { DIM, type Line, type Style } from "../../terminal/style.ts";
import { progressBar } from "../../widgets/bars.ts";
import { wrapSpans } from "../../widgets/prose.ts";
import { panelHeading } from "../shared/panel.ts";
import type { DrillState, PlayedLine } from "./state.ts";

const COUNTED_GRADES = ["good", "hard", "again", "shown"] as const;

export const GRADE_STYLES: Readonly<Record<Grade, { sign: string; name: string; style: Style }>> = {
  good: { sign: "✓", name: "right", style: { fg: "green" } },
  hard: { sign: "~", name: "hinted", style: { fg: "magenta" } },
  again: { sign: "✗", name: "missed", style: { fg: "red" } },
  shown: { sign: "+", name: "new", style: { fg: "cyan" } },
  due: { sign: "", name: "due", style: {} },
};

export function progressLines({ drill: { tally, remaining } }: DrillState, width: number): Line[] {
  const done = sum(COUNTED_GRADES.map((grade) => tally[grade]));
  const counts = (isBrief: boolean): Line =>
    COUNTED_GRADES.filter((grade) => tally[grade] > 0).map((grade) => {
      const { sign, name, style } = GRADE_STYLES[grade];
      return { text: `${withCommas(tally[grade])} ${isBrief ? sign : name}  `, style };
    });
  return [
    panelHeading("Progress", width, `${withCommas(remaining)} to go`),
    progressBar(done / Math.max(1, done + remaining), width),
    counts(lineWidth(counts(false)) > width),
  ];
}

/** Shows how much of each course has been learned. */
export function courseLines({ cards, learned }: DrillState, width: number): Line[] {
  const third = Math.floor(width / 3);
  return [...cards].map(([{ name, repertoire }, ids]) => {
    const known = ids.intersection(learned).size;
    const figures = { text: ` ${withCommas(known)} of ${withCommas(ids.size)} `, style: DIM };
    const title = [{ text: name }, { text: `  ${sideName(repertoire.color)}`, style: DIM }];
    return spread(title, [figures, ...progressBar(known / Math.max(1, ids.size), third)], width);
  });
}

/**
 * Lists lines by their openings and grades. Their moves are hidden, since they may be asked again.
 */
export function playedLineRows(
  lines: readonly PlayedLine[],
  state: DrillState,
  width: number,
): Line[] {
  return lines.map(({ course, game, grades }) => {
    const name = state.input.openings.identify(game)?.name ?? course.name;
    const signs = [...grades.values()].map((grade) => GRADE_STYLES[grade])
      .map(({ sign, style }) => ({ text: ` ${sign}`, style }));
    return spread([{ text: name, style: DIM }], truncate(signs, Math.floor(width / 2)), width);
  });
}

export function missedLines({ missed }: DrillState, width: number): Line[] {
  const lead = [{ text: "✗ ", style: GRADE_STYLES.again.style }];
  return [...new Set(missed.map((game) => formatRoute(gameToRoute(game))))]
    .flatMap((text) => wrapSpans([{ text }], width, lead));
}
