// Stepping through one line of moves: by keys, the wheel, or a click on the list.

import type { InputEvent } from "../../terminal/input.ts";
import { MOVES_PANE } from "../../widgets/move_list.ts";
import type { Action, Change } from "../screen.ts";
import { clickedItem } from "./list.ts";

/** `goTo` may be given a ply beyond either end. */
export function steppingActions<State>(
  ply: number,
  goTo: (ply: number) => Change<State>,
): Action<State>[] {
  return [
    { title: "One move back", key: "left", label: "moves", run: goTo(ply - 1) },
    { title: "One move forward", key: "right", label: "moves", run: goTo(ply + 1) },
    { title: "Go to the start", key: "home", run: goTo(0) },
    { title: "Go to the last move", key: "end", run: goTo(Infinity) },
  ];
}

/** The ply that the mouse asks for, if it asks for one. */
export function plyFromMouse(ply: number, event: InputEvent): number | undefined {
  if (event.kind !== "mouse") return undefined;
  if (event.action.startsWith("wheel")) return ply + (event.action === "wheel-up" ? -1 : 1);
  return clickedItem(MOVES_PANE, event) as number | undefined;
}
