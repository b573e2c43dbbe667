// Who gets an event: the screen, then its actions, then the two lists.

import type { InputEvent, KeyName } from "../../terminal/input.ts";
import { type Action, type Change, doing, type Screen } from "../screen.ts";
import { pressedIn } from "../shared/list.ts";
import { actionsMenu, KEYS_PANE, keysMenu } from "./keys.ts";

/** A press on the line of keys, as the key that it names. Any other event stays as it is. */
export function asKey(event: InputEvent): InputEvent {
  const key = pressedIn(KEYS_PANE, event);
  if (key === undefined) return event;
  return key === ":" || key === "?"
    ? { kind: "text", text: key }
    : { kind: "key", key: key as KeyName };
}

export function changeFor<State>(
  screen: Screen<State>,
  actions: readonly Action<State>[],
  event: InputEvent,
): Change<State> {
  const text = event.kind === "text" ? event.text : undefined;
  const fallback = text === ":"
    ? doing(actionsMenu(actions))
    : text === "?"
    ? doing(keysMenu(actions))
    : actions.find(({ key }) => event.kind === "key" && key === event.key)?.run ?? doing();
  return (state, context) => screen.update(state, event, context) ?? fallback(state, context);
}
