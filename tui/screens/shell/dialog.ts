// A menu or a question in progress, over a screen.

import { searchable } from "../../../lib/core/text.ts";
import type { InputEvent } from "../../terminal/input.ts";
import type { Change, Choice, Menu, Question } from "../screen.ts";
import { edited, type Field, fieldOf, textOf } from "../shared/field.ts";
import { movedInList, pressedIn } from "../shared/list.ts";

export interface Dialog<State> {
  readonly asked: Menu<State> | Question<State>;
  readonly field: Field;
  /** Those that fit the field. */
  readonly choices: readonly Choice<State>[];
  readonly selected: number;
  /** How many choices the box has room for, so that it keeps its size while they are narrowed. */
  readonly size: number;
}

/** With neither, it was dismissed. */
export interface Outcome<State> {
  readonly dialog?: Dialog<State>;
  readonly chosen?: Change<State>;
}

export const DIALOG_PANE = "dialog";

/** Those with every word of the query, and among them first the titles that begin with it. */
function fitting<State>({ choices }: Menu<State>, query: string): readonly Choice<State>[] {
  if (typeof choices === "function") return choices(query);
  const wanted = searchable(query);
  const words = wanted === "" ? query.split(/\s+/) : wanted.split(" ");
  const found = choices.filter(({ title, detail = "" }) => {
    const text = `${searchable(`${title} ${detail}`)} ${title}`;
    return words.every((word) => text.includes(word));
  });
  const leads = ({ title }: Choice<State>): number => Number(searchable(title).startsWith(wanted));
  return found.sort((a, b) => leads(b) - leads(a));
}

export function openDialog<State>(asked: Menu<State> | Question<State>): Dialog<State> {
  if (asked.kind === "question") {
    return { asked, field: fieldOf(asked.initial), choices: [], selected: 0, size: 0 };
  }
  const choices = fitting(asked, "");
  const selected = Math.max(0, Math.min(asked.selected ?? 0, choices.length - 1));
  const isSearch = typeof asked.choices === "function";
  const size = choices.length || (isSearch ? Infinity : 1);
  return { asked, field: fieldOf(), choices, selected, size };
}

function choosing<State>(dialog: Dialog<State>, index: number): Outcome<State> {
  const { asked, field, choices } = dialog;
  if (asked.kind === "question") return { chosen: asked.answered(textOf(field)) };
  return choices[index] ? { chosen: choices[index].run } : { dialog };
}

export function updateDialog<State>(dialog: Dialog<State>, event: InputEvent): Outcome<State> {
  const { asked, choices, selected } = dialog;
  const key = event.kind === "key" ? event.key : undefined;
  if (key === "escape") return {};
  if (key === "enter") return choosing(dialog, selected);

  const pressed = pressedIn(DIALOG_PANE, event);
  if (typeof pressed === "number") return choosing(dialog, pressed);
  const isPress = event.kind === "mouse" && event.action === "press";
  // A stray click must not throw away what was typed.
  if (isPress && event.target?.pane !== DIALOG_PANE && asked.kind === "menu") return {};

  const moved = movedInList(selected, choices.length, event);
  if (moved !== undefined) return { dialog: { ...dialog, selected: moved } };

  const field = edited(dialog.field, event) ?? dialog.field;
  if (asked.kind === "question" || textOf(field) === textOf(dialog.field)) {
    return { dialog: { ...dialog, field } };
  }
  return { dialog: { ...dialog, field, choices: fitting(asked, textOf(field)), selected: 0 } };
}
