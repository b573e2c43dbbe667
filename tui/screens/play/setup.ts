// Setting a game up. Enter starts it, and so does typing a move.

import type { InputEvent } from "../../terminal/input.ts";
import { type Action, type Context, doing } from "../screen.ts";
import { movedInList, pressedIn } from "../shared/list.ts";
import { readPasted } from "../shared/pasted.ts";
import { beginning } from "./begin.ts";
import { givenStart, settingsFor } from "./choices.ts";
import { type Row, rowsOf, startingFrom } from "./setup_rows.ts";
import type { PlayChange, PlayState, PlayStep, Setup } from "./state.ts";

/** In each, an item is the number of a row. */
export const PANES = { row: "row", previous: "previous", next: "next" } as const;

function menuOf({ label, value, usual, others }: Row): PlayChange {
  const selected = usual.findIndex(({ title }) => title === value);
  return doing({ kind: "menu", title: label, choices: [...usual, ...others], selected });
}

/** Past the last of the usual values lies the menu, with the others. */
function stepping(row: Row, step: number): PlayChange {
  const index = row.usual.findIndex(({ title }) => title === row.value);
  const next = row.usual[Math.max(0, index + step)];
  return next?.run ?? (row.others.length > 0 ? menuOf(row) : doing());
}

const start: PlayChange = (before, context) => {
  const { state, effects = [] } = beginning(before.choices)(before, context);
  return {
    state,
    effects: [...effects, { kind: "settings", changes: settingsFor(before.choices) }],
  };
};

export function updateSetup(
  state: Setup,
  event: InputEvent,
  context: Context,
): PlayStep | undefined {
  const rows = rowsOf(state.choices);
  const moved = movedInList(state.row, rows.length, event);
  if (moved !== undefined) return { state: { ...state, row: moved } };
  if (event.kind === "paste") {
    return { state, effects: [readPasted(event.text, ([game]) => startingFrom(givenStart(game)))] };
  }
  if (event.kind === "text") {
    if (event.text === " ") return menuOf(rows[state.row])(state, context);
    if (!/^[a-z]$/i.test(event.text)) return undefined;
    const step = start(state, context);
    return { ...step, state: { ...step.state, entry: { typed: event.text } } as PlayState };
  }
  for (const [pane, step] of [[PANES.previous, -1], [PANES.row, 0], [PANES.next, 1]] as const) {
    const row = pressedIn(pane, event) as number | undefined;
    if (row === undefined) continue;
    return (step === 0 ? menuOf(rows[row]) : stepping(rows[row], step))({ ...state, row }, context);
  }
}

export function setupActions({ choices, row }: Setup): Action<PlayState>[] {
  const rows = rowsOf(choices);
  const moving = (step: number): PlayChange => (state) => ({
    state: { ...state, row: Math.max(0, Math.min(row + step, rows.length - 1)) },
  });
  return [
    { title: "Start the game", key: "enter", label: "play", run: start },
    { title: "The row above", key: "up", label: "choose", run: moving(-1) },
    { title: "The row below", key: "down", label: "choose", run: moving(1) },
    { title: "The value before", key: "left", label: "change", run: stepping(rows[row], -1) },
    { title: "The next value", key: "right", label: "change", run: stepping(rows[row], 1) },
    { title: "All the values of this row…", key: "tab", label: "more", run: menuOf(rows[row]) },
    ...rows.map((row) => ({ title: `${row.label}…`, run: menuOf(row) })),
    ...rows.flatMap(({ others }) => others.filter(({ title }) => title.endsWith("…"))),
  ];
}
