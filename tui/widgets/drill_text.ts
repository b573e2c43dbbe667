// The sentences of a drill, which the full screen and the plain prompt share.

import { formatOpeningLine } from "../../lib/app/openings.ts";
import { counted, withCommas } from "../../lib/core/format.ts";
import { sideName } from "../../lib/core/types.ts";
import { chapterLabel, listChapters } from "../../lib/drill/chapters.ts";
import { concealName } from "../../lib/drill/conceal.ts";
import type { Drill } from "../../lib/drill/drill.ts";
import type { PauseTarget } from "../../lib/drill/pauses.ts";
import type { Puzzle } from "../../lib/drill/puzzle.ts";
import type { Outlook } from "../../lib/drill/report.ts";
import type { DrillHint, DrillTally } from "../../lib/drill/state.ts";
import { commentParagraphs } from "../../lib/game/prose.ts";
import type { Opening } from "../../lib/openings/opening_list.ts";

export function hintText(hint: DrillHint): string {
  switch (hint.step) {
    case "comment":
      return `Hint: ${commentParagraphs(hint.comments).join(" ")}`;
    case "piece":
      return `Hint: move the ${hint.role} on ${hint.from}.`;
    case "square":
      return `Hint: it goes to ${hint.to}.`;
    case "answer":
      return `The answer is ${hint.move.san}. Play it.`;
  }
}

export const alternativeMoveText = (san: string): string =>
  `${san} is prepared too, and counts as right. Now play the other move.`;

export const wrongMoveText = (san: string): string => `Wrong: ${san} is not the prepared move.`;

export const puzzleText = ({ game }: Puzzle): string =>
  `Find the best move for ${sideName(game.position.turn)}.`;

export const refutedMoveText = (san: string, harm: string): string => `Wrong: ${san} ${harm}.`;

export const ownSolutionText = (solution: string): string =>
  `That is about as good as ${solution}.`;

/** Sums up a session: `3 new moves; 14 of 16 recalled, 1 with a hint.` */
export function tallyText({ shown, good, hard, again }: DrillTally): string {
  const [recalled, asked] = [good + hard, good + hard + again];
  const hinted = hard > 0 ? `, ${withCommas(hard)} with a hint` : "";
  const parts = [
    shown > 0 && counted(shown, "new move"),
    asked > 0 && `${withCommas(recalled)} of ${withCommas(asked)} recalled${hinted}`,
  ];
  return `${parts.filter(Boolean).join("; ") || "no answers"}.`;
}

/** Says what comes next, once a drill has nothing left for today. */
export function outlookText({ next, unseen, hasPauses }: Outlook): string {
  const when = next?.inDays === 1 ? "tomorrow" : `in ${next?.inDays} days`;
  return [
    next && `${counted(next.due, "move is", "moves are")} due ${when}.`,
    unseen > 0 && `${counted(unseen, "new move waits", "new moves wait")} beyond the daily cap.`,
    hasPauses && "Some moves are paused.",
  ].filter(Boolean).join(" ");
}

export const chosenOpeningText = (opening: Opening): string =>
  `Drilling ${formatOpeningLine(opening)}`;

export const repliesText = (description: string): string => `Replies: ${description}.`;

export const pausedText = (kind: PauseTarget["kind"], name: string): string =>
  kind === "move" ? `Skipped for good: ${name}.` : `Paused the ${kind}: ${name}.`;

export const resumedText = (kind: PauseTarget["kind"], name: string): string =>
  kind === "move" ? `No longer skipped: ${name}.` : `Resumed the ${kind}: ${name}.`;

/**
 * Names the line's chapter, unless it is the only one and has no title. A title may hold the
 * answer.
 */
export function chapterText({ chapter, course, solution, events }: Drill): string | undefined {
  if (!chapter || (!chapter.title && listChapters(course!).length < 2)) return undefined;
  const isAsked = solution && events.every(({ kind }) => kind !== "new");
  return isAsked ? concealName(chapterLabel(chapter), solution.node!.san) : chapterLabel(chapter);
}
