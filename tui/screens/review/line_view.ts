// A side line as a paragraph whose moves can be clicked.

import { moveNumber } from "../../../lib/rules/notation.ts";
import { plyOf } from "../../../lib/rules/position.ts";
import type { Viewport } from "../../terminal/frame.ts";
import { BOLD, type Line, type Span } from "../../terminal/style.ts";
import type { ReviewState, SideLine } from "./state.ts";

/** At most the area's rows, among them that of the move on the board. */
export function sideLineRows(state: ReviewState, line: SideLine, area: Viewport): Line[] {
  const first = plyOf(state.steps[line.from].position);
  const made = state.line?.name === line.name ? state.line.made : 0;
  const rows: Span[][] = [[{
    text: `${line.name}:`,
    style: BOLD,
    target: { pane: line.name, item: 1 },
  }]];
  let [used, current] = [rows[0][0].text.length, 0];
  line.moves.forEach((san, index) => {
    const inverse = index + 1 === made;
    const number = index === 0 || (first + index) % 2 === 0 ? `${moveNumber(first + index)} ` : "";
    const text = number + (inverse && area.depth === "none" ? `[${san}]` : san);
    const span = { text, style: { inverse }, target: { pane: line.name, item: index + 1 } };
    used += 1 + text.length;
    if (used <= area.columns) rows.at(-1)!.push({ text: " " }, span);
    else {
      rows.push([span]);
      used = text.length;
    }
    if (inverse) current = rows.length - 1;
  });
  const top = Math.max(0, current + 1 - area.rows);
  return rows.slice(top, top + area.rows);
}
