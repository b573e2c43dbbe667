// The progress screen: a calendar of the drills, and the weakest moves with the way to each.

import type { InputEvent } from "../../terminal/input.ts";
import type { Change, Screen } from "../screen.ts";
import { clickedItem, moveSelection } from "../shared/list.ts";
import { actions, openSelected } from "./actions.ts";
import { type ProgressServices, type ProgressState, refresh, select } from "./state.ts";
import { view, WEAKEST_PANE } from "./view.ts";

/** A click selects a move, so that its position can be seen, and a second one opens it. */
function handleEvent(
  { overview, selected }: ProgressState,
  event: InputEvent,
): Change<ProgressState> | undefined {
  if (!overview?.weakest.length) return undefined;
  const row = clickedItem(WEAKEST_PANE, event);
  if (typeof row === "number") return row === selected ? openSelected : select(row);
  const moved = moveSelection(selected, overview.weakest.length, event);
  return moved === undefined ? undefined : select(moved);
}

export function progressScreen(services: ProgressServices): Screen<ProgressState> {
  return {
    start: (context) => refresh({ services, selected: 0, isFlipped: false }, context),
    update: (state, event, context) => handleEvent(state, event)?.(state, context),
    actions,
    view,
    resume: refresh,
  };
}
