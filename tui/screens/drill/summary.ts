// The summary of a finished drill: how it went, what comes next, and a menu of ways to go on.

import { counted } from "../../../lib/core/format.ts";
import { countLearnedToday } from "../../../lib/drill/schedule.ts";
import type { Viewport } from "../../terminal/frame.ts";
import type { Line } from "../../terminal/style.ts";
import { outlookText, tallyText } from "../../widgets/drill_text.ts";
import { wrapSpans } from "../../widgets/prose.ts";
import { weekLines } from "../../widgets/reports/progress.ts";
import { type Change, type Choice, withEffects } from "../screen.ts";
import { listLines } from "../shared/list.ts";
import { panelHeading } from "../shared/panel.ts";
import { courseLines, missedLines, playedLineRows } from "./progress.ts";
import type { DrillState } from "./state.ts";
import { restartDrill, saveAnswersTask } from "./steps.ts";

export const SUMMARY_PANE = "summary";
const EXTRA_NEW_MOVES = 10;

/** Closes the screen, but asks first if some answers are not saved. */
export const leaveDrill: Change<DrillState> = (state) => {
  const close = withEffects<DrillState>({ kind: "close" });
  if (!state.saveError) return { state, effects: [{ kind: "close" }] };
  const choices = [
    { title: "Try to save them again", run: withEffects(saveAnswersTask(state.log)) },
    { title: "Leave without them", run: close },
  ];
  return { state, effects: [{ kind: "menu", title: "Not saved", text: state.saveError, choices }] };
};

export function summaryChoices({ outlook, input: { schedule } }: DrillState): Choice<DrillState>[] {
  if (!outlook) return [];
  const more = Math.min(EXTRA_NEW_MOVES, outlook.unseen);
  const due = {
    title: "Drill what is due",
    detail: `${counted(outlook.due, "move is", "moves are")} due.`,
    run: restartDrill({ mode: "due" }),
  };
  const learn = {
    title: `Learn ${counted(more, "more new move")}`,
    detail: "Goes beyond the cap, for today only.",
    run: restartDrill({ mode: "due", newMoves: countLearnedToday(schedule) + more }),
  };
  const lines = {
    title: "Play whole lines",
    detail: "Asks for every move that you have learned.",
    run: restartDrill({ mode: "lines" }),
  };
  return [
    ...outlook.due > 0 ? [due] : [],
    ...more > 0 ? [learn] : [],
    ...outlook.next || outlook.due > 0 ? [lines] : [],
    {
      title: "Cram",
      detail: "Asks for everything, and leaves the schedule alone.",
      run: restartDrill({ mode: "cram" }),
    },
    { title: "Done for now", run: leaveDrill },
  ];
}

export function summaryLines(state: DrillState, { columns: width, rows }: Viewport): Line[] {
  const { drill, outlook, lines, selected } = state;
  const choices = summaryChoices(state);
  const list = {
    pane: SUMMARY_PANE,
    length: choices.length,
    selected,
    rowAt: (at: number) => ({ title: choices[at].title }),
  };
  const verdict = lines.length > 0 ? `✓ Done: ${tallyText(drill.tally)}` : "✓ Nothing is due.";
  const shown: Line[] = [
    [],
    ...wrapSpans([{ text: verdict, style: { fg: "green", bold: true } }], width),
    ...wrapSpans([{ text: outlook ? outlookText(outlook) : "" }], width),
    [],
    panelHeading("What next?", width),
    ...listLines(list, width, Math.max(1, choices.length)),
  ];
  /** A part is left out unless `minRows` of its lines fit. */
  const add = (title: string, part: readonly Line[], minRows: number): void => {
    const room = rows - shown.length - 2;
    if (part.length === 0 || room < minRows) return;
    shown.push([], panelHeading(title, width), ...part.slice(0, room));
  };
  add("Missed", missedLines(state, width), 1);
  add("The coming week", outlook?.next ? weekLines(outlook.week, width) : [], 3);
  add("Learned", courseLines(state, width), 1);
  add("Lines played", playedLineRows(lines.slice(0, rows), state, width), 2);
  return shown;
}
