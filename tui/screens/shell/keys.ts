// What the shell makes of a screen's actions: it adds those that every screen has, binds their
// keys, shows them in the line of keys at the foot of the window, and lists them behind `:` and
// `?`.

import { languageName, LANGUAGES, pieceLetters } from "../../../lib/rules/languages.ts";
import type { InputEvent, KeyName } from "../../terminal/input.ts";
import { lineWidth, spread } from "../../terminal/layout.ts";
import type { Line } from "../../terminal/style.ts";
import { PIECE_SETS, THEMES } from "../../widgets/board/look.ts";
import {
  type Action,
  type Change,
  type Choice,
  type Menu,
  problem,
  type Screen,
  withEffects,
} from "../screen.ts";
import type { Settings } from "../settings.ts";
import { clickedItem } from "../shared/list.ts";
import { type Bindings, boundKeyText, usualKey } from "./bindings.ts";
import { rebindAction } from "./rebinding.ts";

/** The item of a click in this pane is the key, or the character, that it presses. */
export const KEYS_PANE = "keys";

/** `?` also lists these keys, which belong to no action. */
const BUILT_IN_KEYS: readonly (readonly [string, string])[] = [
  ["Type a move, in any case, or as UCI", "nf3 Enter"],
  ["Complete a move", "Tab"],
  ["Move with a cursor: arrows, then Space again", "Space"],
  ["Move with the mouse", "click or drag"],
  ["Search the actions", ":"],
  ["Draw the screen again", "Ctrl-L"],
  ["Suspend", "Ctrl-Z"],
  ["Exit at once; unsaved work is kept", "Ctrl-C"],
];

export interface KeyHint {
  readonly key: KeyName | ":" | "?";
  readonly label: string;
}

/** Neighbours with one label share it: `←→ moves`. */
function groupHints(hints: readonly KeyHint[], bindings: Bindings): Line[] {
  const groups: KeyHint[][] = [];
  for (const hint of hints) {
    if (groups.at(-1)?.[0].label === hint.label) groups.at(-1)!.push(hint);
    else groups.push([hint]);
  }
  return groups.map((group) => {
    const keyTarget = ({ key }: KeyHint) => ({ pane: KEYS_PANE, item: key });
    const keys = group.map((hint, index) => {
      const text = boundKeyText(hint.key, bindings);
      const slash = index > 0 && text.length > 1 ? "/" : "";
      return { text: slash + text, style: { bold: true }, target: keyTarget(hint) };
    });
    const last = group.at(-1)!;
    return [{ text: " " }, ...keys, {
      text: ` ${last.label} `,
      style: { dim: true },
      target: keyTarget(last),
    }];
  });
}

/** Draws as many hints as fit from the left, and all of `always` at the right. */
export function keysLine(
  hints: readonly KeyHint[],
  always: readonly KeyHint[],
  width: number,
  bindings: Bindings,
): Line {
  const right = groupHints(always, bindings).flat();
  let left: Line = [];
  for (const group of groupHints(hints, bindings)) {
    if (lineWidth([...left, ...group, ...right]) > width) break;
    left = [...left, ...group];
  }
  return spread(left, right, width);
}

function runAction<State>({ disabled, run }: Action<State>): Change<State> {
  return disabled ? withEffects(problem(disabled)) : run;
}

function actionToChoice<State>(action: Action<State>, bindings: Bindings): Choice<State> {
  const { title, key, disabled } = action;
  const detail = [key && boundKeyText(key, bindings), disabled].filter(Boolean).join(" · ");
  return { title, detail, isDisabled: Boolean(disabled), run: runAction(action) };
}

function actionsMenu<State>(actions: readonly Action<State>[], bindings: Bindings): Menu<State> {
  const choices = actions.map((action) => actionToChoice(action, bindings));
  return { kind: "menu", title: "Actions", choices };
}

function keysMenu<State>(actions: readonly Action<State>[], bindings: Bindings): Menu<State> {
  const typing = BUILT_IN_KEYS.map(([title, detail]) => ({
    title,
    detail,
    run: (state: State) => ({ state }),
  }));
  const keyed = actions.filter(({ key }) => key).map((action) => actionToChoice(action, bindings));
  return { kind: "menu", title: "Keys", choices: [...keyed, ...typing] };
}

const PIECE_DETAILS = {
  drawn: "in blocks, where there is room",
  glyphs: "your font's chess pieces",
  letters: "and nothing but ASCII anywhere",
};

const LANGUAGE_DETAILS = Object.fromEntries(
  LANGUAGES.map((code) => [code, `${languageName(code)}: ${pieceLetters(code).join(" ")}`]),
);

function settingAction<State>(
  title: string,
  name: "theme" | "pieces" | "language",
  values: readonly string[],
  settings: Settings,
  details: Readonly<Record<string, string>> = {},
): Action<State> {
  const choices = values.map((value) => ({
    title: value,
    detail: details[value],
    run: withEffects<State>({ kind: "settings", changes: { [name]: value } }),
  }));
  const selected = values.indexOf(settings[name]);
  return { title: `${title}…`, run: withEffects({ kind: "menu", title, choices, selected }) };
}

function engineAction<State>({ analysisEngine }: Settings): Action<State> {
  const title = "Engine for analysis";
  const onAnswer = (answer: string) =>
    withEffects<State>({ kind: "engine", command: answer.trim() });
  const text = "The command of a UCI engine, such as stockfish, or nothing for the built-in one.";
  const question = { kind: "question", title, text, initial: analysisEngine, onAnswer } as const;
  return { title: `${title}…`, run: withEffects(question) };
}

/** Adds the common settings to a screen's actions, and Esc to leave unless an action has it. */
export function withCommonActions<State>(
  own: readonly Action<State>[],
  settings: Settings,
  bindings: Bindings,
  isLast: boolean,
): Action<State>[] {
  const { coordinates } = settings;
  const leave: Action<State> = {
    title: isLast ? "Quit" : "Go back",
    key: "escape",
    label: isLast ? "quit" : "back",
    run: withEffects({ kind: "close" }),
  };
  return [
    ...own,
    settingAction("Board theme", "theme", THEMES, settings),
    settingAction("Pieces", "pieces", PIECE_SETS, settings, PIECE_DETAILS),
    settingAction("Language of the moves", "language", LANGUAGES, settings, LANGUAGE_DETAILS),
    engineAction(settings),
    rebindAction(own, bindings),
    {
      title: `${coordinates ? "Hide" : "Show"} the coordinates`,
      run: withEffects({ kind: "settings", changes: { coordinates: !coordinates } }),
    },
    ...own.some(({ key }) => key === "escape") ? [] : [leave],
  ];
}

/** Turns a click on a key's name, or a press of a rebound key, into the key that screens know. */
export function toUsualKey(event: InputEvent, bindings: Bindings): InputEvent {
  if (event.kind === "key") return { kind: "key", key: usualKey(event.key, bindings) };
  const key = clickedItem(KEYS_PANE, event);
  if (key === undefined) return event;
  return key === ":" || key === "?"
    ? { kind: "text", text: key }
    : { kind: "key", key: key as KeyName };
}

/** Of the actions with this key, one that can be used comes before one that says why it cannot. */
function pressKey<State>(
  key: KeyName,
  actions: readonly Action<State>[],
  bindings: Bindings,
): Change<State> {
  const keyed = actions.filter((action) => action.key === key);
  const action = keyed.find(({ disabled }) => !disabled) ?? keyed.at(0);
  if (action) return runAction(action);
  if (!key.startsWith("ctrl+")) return withEffects();
  const text = `${boundKeyText(key, bindings)} does nothing here. ? lists the keys.`;
  return withEffects({ kind: "notice", text, isProblem: true, isVerbatim: true });
}

/** Offers an event to the screen first, and then to `:`, `?` and the keys of the actions. */
export function routeEvent<State>(
  screen: Screen<State>,
  actions: readonly Action<State>[],
  event: InputEvent,
  bindings: Bindings,
): Change<State> {
  const text = event.kind === "text" ? event.text : undefined;
  const fallback = text === ":"
    ? withEffects(actionsMenu(actions, bindings))
    : text === "?"
    ? withEffects(keysMenu(actions, bindings))
    : event.kind === "key"
    ? pressKey(event.key, actions, bindings)
    : withEffects<State>();
  return (state, context) => screen.update(state, event, context) ?? fallback(state, context);
}
