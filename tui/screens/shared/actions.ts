// Actions that several screens offer, with the same titles and keys on each.

import { type Color, opponentOf } from "../../../lib/core/types.ts";
import type { InputEvent } from "../../terminal/input.ts";
import { MOVES_PANE } from "../../widgets/move_list.ts";
import type { Action, Change } from "../screen.ts";
import { clickedItem } from "./list.ts";

/** Screens keep the board's orientation in different ways, so each gives its own change. */
export function flipAction<State>(run: Change<State>): Action<State> {
  return { title: "Flip the board", key: "ctrl+f", label: "flip", run };
}

/** Flips the board of a screen that derives its orientation from the side being played. */
export function toggleFlipped<State extends { readonly isFlipped: boolean }>(
  state: State,
): { readonly state: State } {
  return { state: { ...state, isFlipped: !state.isFlipped } };
}

/** Flips the board of a screen that stores its orientation. */
export function flipOrientation<State extends { readonly orientation: Color }>(
  state: State,
): { readonly state: State } {
  return { state: { ...state, orientation: opponentOf(state.orientation) } };
}

/** The keys that step through a line of moves. `goTo` may be given a ply beyond either end. */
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

/** Returns the ply that the wheel or a click on the move list asks for, if the event is one. */
export function plyFromMouse(ply: number, event: InputEvent): number | undefined {
  if (event.kind !== "mouse") return undefined;
  if (event.action.startsWith("wheel")) return ply + (event.action === "wheel-up" ? -1 : 1);
  return clickedItem(MOVES_PANE, event) as number | undefined;
}
