// A menu or a question that is open over a screen: how events change it, and the box that shows it.

import { withCommas } from "../../../lib/core/format.ts";
import { clamp } from "../../../lib/core/numbers.ts";
import { searchable } from "../../../lib/core/search_key.ts";
import type { Frame, Viewport } from "../../terminal/frame.ts";
import type { InputEvent } from "../../terminal/input.ts";
import {
  fillHeight,
  padLine,
  sliceColumns,
  spread,
  withTarget,
  wrap,
} from "../../terminal/layout.ts";
import type { Line, Span, Style } from "../../terminal/style.ts";
import type { Change, Choice, Menu, Question } from "../screen.ts";
import { createField, editField, fieldLines, fieldText, type TextField } from "../shared/field.ts";
import { clickedItem, listLines, moveSelection } from "../shared/list.ts";

export interface Dialog<State> {
  readonly request: Menu<State> | Question<State>;
  readonly field: TextField;
  /** The choices that match the field. */
  readonly choices: readonly Choice<State>[];
  readonly selected: number;
  /** How many choices the box has room for, so that it keeps its size while they are narrowed. */
  readonly size: number;
}

/** The dialog stays open, has chosen a change, or both. With neither, it was dismissed. */
interface DialogResult<State> {
  readonly dialog?: Dialog<State>;
  readonly chosen?: Change<State>;
}

const DIALOG_PANE = "dialog";

/** Keeps the choices with every word of the query. Titles that begin with the query come first. */
function filterChoices<State>({ choices }: Menu<State>, query: string): readonly Choice<State>[] {
  if (typeof choices === "function") return choices(query);
  const wanted = searchable(query);
  const words = wanted === "" ? query.split(/\s+/) : wanted.split(" ");
  const found = choices.filter(({ title, detail = "" }) => {
    const text = `${searchable(`${title} ${detail}`)} ${title}`;
    return words.every((word) => text.includes(word));
  });
  const leads = ({ title }: Choice<State>): number => Number(searchable(title).startsWith(wanted));
  return found.sort((a, b) => Number(!b.isDisabled) - Number(!a.isDisabled) || leads(b) - leads(a));
}

export function openDialog<State>(request: Menu<State> | Question<State>): Dialog<State> {
  if (request.kind === "question") {
    return { request, field: createField(request.initial), choices: [], selected: 0, size: 0 };
  }
  const choices = filterChoices(request, "");
  const selected = clamp(request.selected ?? 0, 0, choices.length - 1);
  const isSearch = typeof request.choices === "function";
  const size = choices.length || (isSearch ? Infinity : 1);
  return { request, field: createField(), choices, selected, size };
}

function acceptDialog<State>(dialog: Dialog<State>, index: number): DialogResult<State> {
  const { request, field, choices } = dialog;
  if (request.kind === "question") return { chosen: request.onAnswer(fieldText(field)) };
  if (!choices[index]) return { dialog };
  const kept = request.staysOpen ? { ...dialog, selected: index } : undefined;
  return { dialog: kept, chosen: choices[index].run };
}

export function updateDialog<State>(dialog: Dialog<State>, event: InputEvent): DialogResult<State> {
  const { request, choices, selected } = dialog;
  const key = event.kind === "key" ? event.key : undefined;
  if (key === "escape") return {};
  if (key === "enter") return acceptDialog(dialog, selected);

  const pressed = clickedItem(DIALOG_PANE, event);
  if (typeof pressed === "number") return acceptDialog(dialog, pressed);
  const isPress = event.kind === "mouse" && event.action === "press";
  // A stray click must not throw away what was typed.
  if (isPress && event.target?.pane !== DIALOG_PANE && request.kind === "menu") return {};

  const moved = moveSelection(selected, choices.length, event);
  if (moved !== undefined) return { dialog: { ...dialog, selected: moved } };

  const field = editField(dialog.field, event) ?? dialog.field;
  if (request.kind === "question" || fieldText(field) === fieldText(dialog.field)) {
    return { dialog: { ...dialog, field } };
  }
  return {
    dialog: { ...dialog, field, choices: filterChoices(request, fieldText(field)), selected: 0 },
  };
}

const BORDER: Style = { fg: "cyan" };
const PROMPT = "> ";
const MAX_WIDTH = 76;
const MAX_TEXT_ROWS = 5;
const MAX_FIELD_ROWS = 6;

const borderSpan = (text: string): Span => ({ text, style: BORDER });

function boxLines(title: string, foot: string, content: readonly Line[], width: number): Line[] {
  const rule = (left: Line, right: Line): Line => spread(left, right, width + 4, borderSpan("─"));
  return [
    rule([borderSpan("╭─"), { text: ` ${title} `, style: { bold: true } }], [borderSpan("─╮")]),
    ...content.map((line) => [borderSpan("│ "), ...padLine(line, width), borderSpan(" │")]),
    rule([borderSpan("╰")], [{ text: foot, style: { dim: true } }, borderSpan("─╯")]),
  ].map((line) => withTarget(line, { pane: DIALOG_PANE }));
}

function choiceLines<State>(dialog: Dialog<State>, width: number, height: number): Line[] {
  const { request, choices, selected, size } = dialog;
  if (request.kind === "question") return [];
  const list = { pane: DIALOG_PANE, length: choices.length, selected };
  const lines = choices.length > 0
    ? listLines({ ...list, rowAt: (index) => choices[index] }, width, height)
    : [[{ text: "  Nothing fits.", style: { dim: true } }]];
  return fillHeight(lines, Math.min(height, Math.max(size, choices.length)));
}

/** Lays a dialog's box over a screen's frame. */
export function overlayDialog<State>(
  frame: Frame,
  dialog: Dialog<State>,
  viewport: Viewport,
): Frame {
  const { request, choices, selected } = dialog;
  const width = Math.min(viewport.columns - 8, MAX_WIDTH);
  const text = wrap(request.text ?? "", width).slice(0, MAX_TEXT_ROWS).map((text) => [{ text }]);
  const fieldRows = request.kind === "question" ? MAX_FIELD_ROWS : 1;
  const field = fieldLines(dialog.field, width - PROMPT.length, fieldRows);
  const head: Line[] = [
    ...text,
    ...field.lines.map((line, row) => [borderSpan(row === 0 ? PROMPT : "  "), ...line]),
  ];
  const height = Math.max(1, viewport.rows - head.length - 4);
  const counter = choices.length > height
    ? ` ${withCommas(selected + 1)} of ${withCommas(choices.length)} `
    : "";
  const box = boxLines(
    request.title,
    counter,
    [...head, ...choiceLines(dialog, width, height)],
    width,
  );

  const left = Math.floor((viewport.columns - width - 4) / 2);
  const top = Math.max(0, Math.floor((viewport.rows - box.length) / 3));
  const lines = fillHeight(frame.lines, viewport.rows).map((line, row) => {
    const part = box[row - top];
    if (!part) return line;
    return [
      ...padLine(sliceColumns(line, 0, left), left),
      ...part,
      ...sliceColumns(line, left + width + 4),
    ];
  });
  const column = left + 2 + PROMPT.length + field.column;
  return { lines, cursor: { column, row: top + 1 + text.length + field.row } };
}
