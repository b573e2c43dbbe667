// What is typed, pasted and clicked. The keys are in the actions.

import type { Move } from "../../../lib/core/types.ts";
import type { InputEvent, MouseEvent } from "../../terminal/input.ts";
import { TREE_PANE } from "../../widgets/tree_window.ts";
import { type Context, doing } from "../screen.ts";
import { enterMove } from "../shared/enter_move.ts";
import { pastedMoves, readPasted } from "../shared/pasted.ts";
import { addingPasted } from "./chapters.ts";
import { clickInEngine, ENGINE_PANE } from "./engine.ts";
import { clickInExplorer, explorerMenu } from "./explorer.ts";
import { EXPLORER_PANE, SOURCE_ITEM } from "./explorer_view.ts";
import { clickInTree, scrolling } from "./navigation.ts";
import { markMenu } from "./notes.ts";
import { OPENING_ACTION } from "./openings.ts";
import { FORK_PANE, OPENING_PANE } from "./panel.ts";
import { currentOf, gameOf, type StudyChange, type StudyState, type StudyStep } from "./state.ts";
import { editing, going } from "./step.ts";

const WHEEL_ROWS = 3;

/** A move that the tree has is followed, and any other is added. */
const playing = (moves: readonly Move[]): StudyChange => editing((game) => game.graft(moves));

function pasting(state: StudyState, text: string): StudyChange {
  const moves = pastedMoves(text, gameOf(state).position);
  return moves ? playing(moves) : doing(readPasted(text, addingPasted));
}

function mousing({ action, target }: MouseEvent): StudyChange | undefined {
  const { pane, item } = target ?? {};
  if (action === "wheel-up" || action === "wheel-down") {
    const isUp = action === "wheel-up";
    if (pane === TREE_PANE) return scrolling(isUp ? -WHEEL_ROWS : WHEEL_ROWS);
    return going((game) => isUp ? game.back() : game.forward());
  }
  if (action !== "press") return undefined;
  if (pane === OPENING_PANE) return OPENING_ACTION.run;
  if (pane === EXPLORER_PANE && item === SOURCE_ITEM) return explorerMenu;
  if (typeof item !== "number") return undefined;
  if (pane === TREE_PANE) return clickInTree(item);
  if (pane === FORK_PANE) return going((game) => game.forward(item));
  if (pane === ENGINE_PANE) return clickInEngine(item);
  return pane === EXPLORER_PANE ? clickInExplorer(item) : undefined;
}

export function update(
  before: StudyState,
  event: InputEvent,
  context: Context,
): StudyStep | undefined {
  if (event.kind === "paste") return pasting(before, event.text)(before, context);
  if (event.kind === "text" && event.text === "!" && before.entry.typed === "") {
    return markMenu(before, context);
  }
  const { game, orientation } = currentOf(before);
  const entered = enterMove(before.entry, event, game.position, orientation);
  if (entered) {
    const state = { ...before, entry: entered.entry };
    return entered.moves ? playing(entered.moves)(state, context) : { state };
  }
  if (event.kind === "mouse") return mousing(event)?.(before, context);
  const goesOn = event.kind === "key" && event.key === "enter";
  return goesOn ? going((game) => game.forward())(before, context) : undefined;
}
