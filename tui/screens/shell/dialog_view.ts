// A dialog as a box, laid over a screen's frame.

import { withCommas } from "../../../lib/core/text.ts";
import type { Frame, Viewport } from "../../terminal/frame.ts";
import { columnsOf, fillHeight, padded, spread, targeted, wrap } from "../../terminal/layout.ts";
import type { Line, Span, Style } from "../../terminal/style.ts";
import { fieldLines } from "../shared/field.ts";
import { listLines } from "../shared/list.ts";
import { type Dialog, DIALOG_PANE } from "./dialog.ts";

const BORDER: Style = { fg: "cyan" };
const PROMPT = "> ";
const WIDEST = 76;
const MOST_TEXT_ROWS = 5;
const MOST_FIELD_ROWS = 6;

const edge = (text: string): Span => ({ text, style: BORDER });

function boxed(title: string, foot: string, content: readonly Line[], width: number): Line[] {
  const rule = (left: Line, right: Line): Line => spread(left, right, width + 4, edge("─"));
  return [
    rule([edge("╭─"), { text: ` ${title} `, style: { bold: true } }], [edge("─╮")]),
    ...content.map((line) => [edge("│ "), ...padded(line, width), edge(" │")]),
    rule([edge("╰")], [{ text: foot, style: { dim: true } }, edge("─╯")]),
  ].map((line) => targeted(line, { pane: DIALOG_PANE }));
}

function choiceLines<State>(dialog: Dialog<State>, width: number, height: number): Line[] {
  const { asked, choices, selected, size } = dialog;
  if (asked.kind === "question") return [];
  const list = { pane: DIALOG_PANE, length: choices.length, selected };
  const lines = choices.length > 0
    ? listLines({ ...list, rowAt: (index) => choices[index] }, width, height)
    : [[{ text: "  Nothing fits.", style: { dim: true } }]];
  return fillHeight(lines, Math.min(height, Math.max(size, choices.length)));
}

export function overlaid<State>(frame: Frame, dialog: Dialog<State>, viewport: Viewport): Frame {
  const { asked, choices, selected } = dialog;
  const width = Math.min(viewport.columns - 8, WIDEST);
  const text = wrap(asked.text ?? "", width).slice(0, MOST_TEXT_ROWS).map((text) => [{ text }]);
  const fieldRows = asked.kind === "question" ? MOST_FIELD_ROWS : 1;
  const field = fieldLines(dialog.field, width - PROMPT.length, fieldRows);
  const head: Line[] = [
    ...text,
    ...field.lines.map((line, row) => [edge(row === 0 ? PROMPT : "  "), ...line]),
  ];
  const height = Math.max(1, viewport.rows - head.length - 4);
  const place = choices.length > height
    ? ` ${withCommas(selected + 1)} of ${withCommas(choices.length)} `
    : "";
  const box = boxed(asked.title, place, [...head, ...choiceLines(dialog, width, height)], width);

  const left = Math.floor((viewport.columns - width - 4) / 2);
  const top = Math.max(0, Math.floor((viewport.rows - box.length) / 3));
  const lines = fillHeight(frame.lines, viewport.rows).map((line, row) => {
    const part = box[row - top];
    if (!part) return line;
    return [
      ...padded(columnsOf(line, 0, left), left),
      ...part,
      ...columnsOf(line, left + width + 4),
    ];
  });
  const column = left + 2 + PROMPT.length + field.column;
  return { lines, cursor: { column, row: top + 1 + text.length + field.row } };
}
