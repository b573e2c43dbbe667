// The words and the rows that the list of work and a position's panel share.

import { counted, formatPercent, withCommas } from "../../../lib/core/format.ts";
import { chapterLabel } from "../../../lib/drill/chapters.ts";
import type { Game } from "../../../lib/game/game.ts";
import type { ConflictingAdvice } from "../../../lib/repertoire/check.ts";
import { formatContinuation, gameToRoute } from "../../../lib/repertoire/occurrences.ts";
import type { WorkItem } from "../../../lib/repertoire/work.ts";
import { formatScore } from "../../../lib/review/scoring.ts";
import { formatNumberedLine } from "../../../lib/rules/notation.ts";
import { padLine, withTarget } from "../../terminal/layout.ts";
import type { Line, TerminalColor } from "../../terminal/style.ts";
import { joinWithOr } from "../../widgets/reports/repertoire.ts";

/** The item of a click is the index of a repertoire, or of a row. */
export const REPERTOIRES_PANE = "repertoires";
export const ROWS_PANE = "rows";

export const WORK_LABELS: Readonly<Record<WorkItem["kind"], readonly [string, TerminalColor]>> = {
  gap: ["Gap", "cyan"],
  met: ["You met", "cyan"],
  unfinished: ["Unfinished", "cyan"],
  strayed: ["You left", "magenta"],
  conflict: ["Conflict", "yellow"],
  refuted: ["Refuted", "red"],
};

/** Draws one row of a list. The selected one is inverse, without its colours. */
export function rowLine(line: Line, item: number, selected: number, width: number): Line {
  const isSelected = item === selected;
  const marked = padLine([{ text: isSelected ? "▸ " : "  " }, ...line], width);
  const styled = isSelected
    ? marked.map((span) => ({ ...span, style: { bold: span.style?.bold, inverse: true } }))
    : marked;
  return withTarget(styled, { pane: ROWS_PANE, item });
}

/** Writes as many of a line's last moves as fit, with any that go on from there. */
export function formatLineEnd(line: Game, width: number, ...more: readonly string[]): string {
  const { startPly, moves: played } = gameToRoute(line);
  const moves = [...played, ...more];
  for (let cut = 0; cut < moves.length; cut++) {
    const text = (cut > 0 ? "… " : "") + formatNumberedLine(startPly + cut, moves.slice(cut));
    if (text.length <= width || cut === moves.length - 1) return text;
  }
  return "The first move";
}

export function formatFrequency({ share, isEstimate }: WorkItem): string {
  if (share === 0) return "rare";
  const about = isEstimate ? "~" : "";
  // Rounding would make 1 game in 2 of anything from 40% to 66%.
  return share > 1 / 5
    ? `${about}${formatPercent(share)} of games`
    : `1 game in ${about}${withCommas(Math.round(1 / share))}`;
}

function describeAdvice({ route, moves, avoided }: ConflictingAdvice): string {
  const { chapter } = route;
  const place = chapter ? chapterLabel(chapter) : "A book";
  const parts = [
    moves.length > 0 && `has ${joinWithOr(moves)}`,
    avoided.length > 0 && `warns of ${joinWithOr(avoided)}`,
  ];
  return `${place} ${parts.filter(Boolean).join(" and ")}.`;
}

/** Says what is wrong, and what a choice does about it. */
export function describeWork(item: WorkItem): string {
  const route = gameToRoute(item.line);
  const numbered = (...sans: readonly string[]): string => formatContinuation(route, ...sans);
  switch (item.kind) {
    case "conflict":
      return `${item.advice.map(describeAdvice).join(" ")} Choose the move to keep.`;
    case "refuted": {
      const { move, mark, reason, before, after, refutation } = item.flaw;
      const scores = `(${formatScore(before)} → ${formatScore(after)})`;
      const line = numbered(move + mark, ...refutation.slice(0, 3));
      return `${line}: ${move} ${
        reason?.text ?? "loses ground"
      } ${scores}. Choose another, or keep it.`;
    }
    case "strayed":
      return `Your last ${counted(item.games, "game")} here left your lines, the latest by ${
        numbered(item.played)
      }. Keep your move, or change it.`;
    default: {
      if (item.line.ply === 0) return "Choose your first move.";
      const lack = item.kind === "unfinished"
        ? "Your line stops here, with you to move."
        : "You have no answer to this.";
      return item.games > 0
        ? `${lack} It came in ${withCommas(item.games)} of your latest games.`
        : lack;
    }
  }
}
