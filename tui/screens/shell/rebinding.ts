// The action that rebinds keys, so that nobody need edit the settings' file for it.

import type { KeyName } from "../../terminal/input.ts";
import { type Action, type Change, type Choice, withEffects } from "../screen.ts";
import {
  type Bindings,
  boundKeyText,
  isMovable,
  isRecord,
  keyText,
  parseKey,
  readBindings,
  SPARE_KEYS,
} from "./bindings.ts";

type Rebinding = readonly [usual: KeyName, typed: string];

const FOR_VS_CODE = [..."pefgk"].map((letter): Rebinding => [`ctrl+${letter}`, `alt+${letter}`]);

/** Changes nothing if that would bring a new fault. The setting's other entries stay as written. */
function rebind<State>(changes: readonly Rebinding[]): Change<State> {
  return (state, { settings }) => {
    const stored = isRecord(settings.keys) ? Object.entries(settings.keys) : [];
    const keys = Object.fromEntries([
      ...stored.filter(([from]) => changes.every(([usual]) => usual !== parseKey(from))),
      ...changes.filter(([, typed]) => typed.trim() !== "")
        .map(([usual, typed]) => [keyText(usual), keyText(parseKey(typed))]),
    ]);
    const known = readBindings(settings.keys).faults;
    const { bindings, faults } = readBindings(keys);
    const fault = faults.find((fault) => !known.includes(fault));
    if (fault) {
      const text = `${fault}. The keys are as they were.`;
      return { state, effects: [{ kind: "notice", text, isProblem: true, isVerbatim: true }] };
    }
    const text = changes.map(([usual]) => `${keyText(usual)} is ${boundKeyText(usual, bindings)}`)
      .join(", ") + " from now on.";
    return {
      state,
      effects: [{ kind: "settings", changes: { keys } }, {
        kind: "notice",
        text,
        isVerbatim: true,
      }],
    };
  };
}

function askKey<State>(usual: KeyName): Change<State> {
  return withEffects({
    kind: "question",
    title: `The key in place of ${keyText(usual)}, on every screen`,
    text: `Type its name: ${SPARE_KEYS}. Nothing brings back the usual key.`,
    onAnswer: (typed) => rebind([[usual, typed]]),
  });
}

export function rebindAction<State>(
  actions: readonly Action<State>[],
  bindings: Bindings,
): Action<State> {
  const run: Change<State> = (state) => {
    const choices: Choice<State>[] = [
      {
        title: "For VS Code: Alt in place of Ctrl with P, E, F, G and K",
        run: rebind(FOR_VS_CODE),
      },
      ...actions.flatMap(({ title, key }) =>
        key && isMovable(key)
          ? [{ title, detail: boundKeyText(key, bindings), run: askKey<State>(key) }]
          : []
      ),
    ];
    return { state, effects: [{ kind: "menu", title: "Rebind a key", choices }] };
  };
  return { title: "Rebind a key…", run };
}
