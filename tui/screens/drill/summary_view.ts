// When nothing is left: how it went, what comes next, and the ways on.

import type { Viewport } from "../../terminal/frame.ts";
import type { Line } from "../../terminal/style.ts";
import { outlookText, tallyText } from "../../widgets/drill_words.ts";
import { weekLines } from "../../widgets/progress_report.ts";
import { paragraph } from "../../widgets/review/text.ts";
import { listLines } from "../shared/list.ts";
import { heading } from "../shared/scene.ts";
import { courseLines, missedLines, pastLines } from "./progress_view.ts";
import type { DrillState } from "./state.ts";
import { WAYS_PANE, waysOn } from "./ways_on.ts";

export function summaryLines(state: DrillState, { columns: width, rows }: Viewport): Line[] {
  const { drill, outlook, lines, selected } = state;
  const ways = waysOn(state);
  const list = {
    pane: WAYS_PANE,
    length: ways.length,
    selected,
    rowAt: (at: number) => ({ title: ways[at].title }),
  };
  const verdict = lines.length > 0 ? `✓ Done: ${tallyText(drill.tally)}` : "✓ Nothing is due.";
  const shown: Line[] = [
    [],
    ...paragraph([{ text: verdict, style: { fg: "green", bold: true } }], width),
    ...paragraph([{ text: outlook ? outlookText(outlook) : "" }], width),
    [],
    heading("What next?", width),
    ...listLines(list, width, Math.max(1, ways.length)),
  ];
  /** A part is left out unless `least` of its lines fit. */
  const add = (title: string, part: readonly Line[], least: number): void => {
    const room = rows - shown.length - 2;
    if (part.length === 0 || room < least) return;
    shown.push([], heading(title, width), ...part.slice(0, room));
  };
  add("Missed", missedLines(state, width), 1);
  add("The coming week", outlook?.next ? weekLines(outlook.week, width) : [], 3);
  add("Learned", courseLines(state, width), 1);
  add("Lines played", pastLines(lines.slice(0, rows), state, width), 2);
  return shown;
}
