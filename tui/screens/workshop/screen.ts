// The workshop: the user's repertoires, the work that they need, and the choice of a move for each.

import type { InputEvent } from "../../terminal/input.ts";
import type { Context, Screen, Step } from "../screen.ts";
import { moveLanguage } from "../settings.ts";
import { clickedItem, isPaging, moveSelection } from "../shared/list.ts";
import { EMPTY_ENTRY, enterMove } from "../shared/move_entry.ts";
import { actions, currentRows, selectRepertoire } from "./actions.ts";
import { chooseMove, reload } from "./shelf.ts";
import type { WorkshopServices, WorkshopState } from "./state.ts";
import { REPERTOIRES_PANE, ROWS_PANE } from "./text.ts";
import { boardOrientation, view } from "./view.ts";

function enterChoice(
  state: WorkshopState,
  event: InputEvent,
  context: Context,
): Step<WorkshopState> | undefined {
  const { position } = state.fork!.item.line;
  const language = moveLanguage(context.settings);
  const entered = enterMove(state.entry, event, position, boardOrientation(state), language);
  if (!entered) return undefined;
  const { entry, moves } = entered;
  if (!moves?.length) return { state: { ...state, entry } };
  if (moves.length > 1) {
    return { state: { ...state, entry: { ...entry, refusal: "type one move at a time here" } } };
  }
  return chooseMove(position.formatMove(moves[0]))({ ...state, entry }, context);
}

/** A click selects a row, so that it can be read about, and a second one accepts it. */
function update(
  state: WorkshopState,
  event: InputEvent,
  context: Context,
): Step<WorkshopState> | undefined {
  if (!state.shelf) return undefined;
  const entered = state.fork && enterChoice(state, event, context);
  if (entered) return entered;
  const repertoire = clickedItem(REPERTOIRES_PANE, event);
  if (typeof repertoire === "number") return selectRepertoire(repertoire)(state, context);

  const { index, length, select, accept } = currentRows(state, context.settings);
  const row = clickedItem(ROWS_PANE, event);
  if (typeof row === "number" && row < length) {
    return (row === index ? accept.run : select(row))(state, context);
  }
  const moved = isPaging(event) ? moveSelection(index, length, event) : undefined;
  return moved === undefined ? undefined : select(moved)(state, context);
}

/** `name` is that of the repertoire to show first. */
export function workshopScreen(services: WorkshopServices, name?: string): Screen<WorkshopState> {
  const state: WorkshopState = {
    services,
    name,
    refutations: [],
    unchecked: 0,
    offer: 0,
    entry: EMPTY_ENTRY,
    skipped: [],
    decisions: [],
    isFlipped: false,
  };
  return {
    start: (context) => reload()(state, context),
    update,
    actions,
    view,
    resume: reload(),
    dispose: () => services.close(),
  };
}
