// Many reviews in brief: a line for each game, and their totals. The lines are printed as the games
// are done, so their columns have fixed widths.

import { counted } from "../../../lib/core/format.ts";
import { clamp } from "../../../lib/core/numbers.ts";
import { describeNeedlessLoss, formatWholePercent } from "../../../lib/review/report/game.ts";
import type { Mark, Review } from "../../../lib/review/types.ts";
import { COLORS } from "../../../lib/rules/names.ts";
import { padLine, truncate } from "../../terminal/layout.ts";
import { BOLD, DIM, type Line } from "../../terminal/style.ts";
import { markCountSpans, moveLabelSpan } from "../marks.ts";
import { wrapSpans } from "../prose.ts";
import type { ReportedGame } from "./review.ts";

const WIDTHS = { number: 4, result: 5, accuracy: 10, verdict: 35, minTitle: 16, maxTitle: 44 };

function joinCells([number, title, result, accuracy, verdict]: Line[], width: number): Line {
  const spare = width - WIDTHS.number - WIDTHS.result - WIDTHS.accuracy - WIDTHS.verdict;
  const titleWidth = clamp(spare, WIDTHS.minTitle, WIDTHS.maxTitle);
  return truncate([
    ...padLine(number, WIDTHS.number),
    ...padLine(truncate(title, titleWidth - 1), titleWidth),
    ...padLine(result, WIDTHS.result),
    ...padLine(accuracy, WIDTHS.accuracy),
    ...verdict,
  ], width);
}

function verdictSpans({ turningPoint, turningPoints: [first], needlessLoss }: Review): Line {
  if (needlessLoss) return [{ text: describeNeedlessLoss(needlessLoss) }];
  if (!first) return [{ text: "none", style: DIM }];
  return [moveLabelSpan(first), { text: first.ply === turningPoint?.ply ? " decided it" : "" }];
}

export function reviewListHeading(width: number): Line {
  const titles = ["", "Game", "", "Accuracy", "Turning point"];
  return joinCells(titles.map((text) => [{ text, style: BOLD }]), width);
}

export function reviewListRow(
  number: number,
  { title, game, review }: ReportedGame,
  width: number,
): Line {
  const accuracy = COLORS.map((color) => {
    const side = review.sides[color];
    const text = `${side ? formatWholePercent(side.accuracy) : "–"} `.padStart(4);
    return { text, style: color === review.pupil ? BOLD : undefined };
  });
  return joinCells([
    [{ text: `${number} `, style: DIM }],
    [{ text: title || "Game" }],
    [{ text: game.result.replaceAll("1/2", "½") }],
    accuracy,
    verdictSpans(review),
  ], width);
}

/** Counts the games that have been listed, and their marks. */
export class ReviewTotals {
  games = 0;
  readonly #marks: Record<Mark, number> = { "!!": 0, "!": 0, "?!": 0, "?": 0, "??": 0 };

  add({ moves, variations = [] }: Review): void {
    this.games++;
    for (const { mark } of [...moves, ...variations.flatMap((line) => line.moves)]) {
      if (mark) this.#marks[mark]++;
    }
  }

  lines(width: number): Line[] {
    const counts = markCountSpans(this.#marks);
    const lead = [{ text: `${counted(this.games, "game")}: `, style: BOLD }];
    return wrapSpans(counts.length > 0 ? counts : [{ text: "no slips" }], width, lead);
  }
}
