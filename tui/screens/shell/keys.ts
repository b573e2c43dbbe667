// The line of keys at the foot of the window, and the lists behind `:` and `?`.

import type { KeyName } from "../../terminal/input.ts";
import { lineWidth, spread } from "../../terminal/layout.ts";
import type { Line } from "../../terminal/style.ts";
import type { Action, Choice, Menu } from "../screen.ts";

/** A press on the line of keys stands for the key, or the character, that is its item. */
export const KEYS_PANE = "keys";

const NAMES: Readonly<Record<string, string>> = {
  left: "←",
  right: "→",
  up: "↑",
  down: "↓",
  pageup: "PgUp",
  pagedown: "PgDn",
  escape: "Esc",
  delete: "Del",
};

/** What screens take from `update`, and so no action lists. */
const TYPING: readonly (readonly [string, string])[] = [
  ["Type a move, in any case, or as UCI", "nf3 Enter"],
  ["Complete a move", "Tab"],
  ["Move with a cursor: arrows, then Space again", "Space"],
  ["Move with the mouse", "click or drag"],
  ["Search the actions", ":"],
  ["Draw the screen again", "Ctrl-L"],
  ["Suspend", "Ctrl-Z"],
  ["Exit at once; unsaved work is kept", "Ctrl-C"],
];

export function keyText(key: string): string {
  return key.split("+").map((part) => NAMES[part] ?? part[0].toUpperCase() + part.slice(1))
    .join("-");
}

export interface KeyHint {
  readonly key: KeyName | ":" | "?";
  readonly label: string;
}

/** Neighbours with one label share it: `←→ moves`. */
function groupsOf(hints: readonly KeyHint[]): Line[] {
  const groups: KeyHint[][] = [];
  for (const hint of hints) {
    if (groups.at(-1)?.[0].label === hint.label) groups.at(-1)!.push(hint);
    else groups.push([hint]);
  }
  return groups.map((group) => {
    const targetOf = ({ key }: KeyHint) => ({ pane: KEYS_PANE, item: key });
    const keys = group.map((hint, index) => {
      const text = keyText(hint.key);
      const slash = index > 0 && text.length > 1 ? "/" : "";
      return { text: slash + text, style: { bold: true }, target: targetOf(hint) };
    });
    const last = group.at(-1)!;
    return [{ text: " " }, ...keys, {
      text: ` ${last.label} `,
      style: { dim: true },
      target: targetOf(last),
    }];
  });
}

/** As many of the hints as fit, from the first, and at the right all of `always`. */
export function keysLine(
  hints: readonly KeyHint[],
  always: readonly KeyHint[],
  width: number,
): Line {
  const right = groupsOf(always).flat();
  let left: Line = [];
  for (const group of groupsOf(hints)) {
    if (lineWidth([...left, ...group, ...right]) > width) break;
    left = [...left, ...group];
  }
  return spread(left, right, width);
}

function choiceOf<State>({ title, key, run }: Action<State>): Choice<State> {
  return { title, detail: key && keyText(key), run };
}

export function actionsMenu<State>(actions: readonly Action<State>[]): Menu<State> {
  return { kind: "menu", title: "Actions", choices: actions.map(choiceOf) };
}

export function keysMenu<State>(actions: readonly Action<State>[]): Menu<State> {
  const typing = TYPING.map(([title, detail]) => ({
    title,
    detail,
    run: (state: State) => ({ state }),
  }));
  const keyed = actions.filter(({ key }) => key).map(choiceOf);
  return { kind: "menu", title: "Keys", choices: [...keyed, ...typing] };
}
