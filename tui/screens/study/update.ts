// Handles typed moves, pastes and the mouse. Keys are bound in the actions.

import type { Move } from "../../../lib/core/types.ts";
import { looksLikeFen } from "../../../lib/rules/fen.ts";
import type { InputEvent, MouseEvent } from "../../terminal/input.ts";
import { TREE_PANE } from "../../widgets/tree_window.ts";
import type { Context } from "../screen.ts";
import { moveLanguage } from "../settings.ts";
import { clearEntry, enterMove } from "../shared/move_entry.ts";
import { handleEditorEvent, startFromFen } from "./board_editor.ts";
import { OPENING_ACTION } from "./chapters.ts";
import { drawWithMouse } from "./drawing.ts";
import { askMark } from "./edits.ts";
import { clickInEngine, ENGINE_PANE } from "./engine.ts";
import { clickInExact, EXACT_PANE } from "./exact.ts";
import { clickInExplorer } from "./explorer.ts";
import { clickInTree, scrollTree } from "./navigation.ts";
import { pasteText } from "./pasting.ts";
import { currentChapter, type StudyChange, type StudyState, type StudyStep } from "./state.ts";
import { editGame, navigate } from "./step.ts";
import { FORK_PANE, OPENING_PANE } from "./view.ts";

const WHEEL_ROWS = 3;

/** A move that the tree has is followed, and any other is added. */
const playMoves = (moves: readonly Move[]): StudyChange => editGame((game) => game.graft(moves));

function handleMouse(event: MouseEvent): StudyChange | undefined {
  const { action, target: { pane, item } = {} } = event;
  if (action === "right-press" || action === "right-release") return drawWithMouse(event);
  if (action === "wheel-up" || action === "wheel-down") {
    const isUp = action === "wheel-up";
    if (pane === TREE_PANE) return scrollTree(isUp ? -WHEEL_ROWS : WHEEL_ROWS);
    return navigate((game) => isUp ? game.back() : game.forward());
  }
  if (action !== "press") return undefined;
  if (pane === OPENING_PANE) return OPENING_ACTION.run;
  const inExplorer = clickInExplorer({ pane, item });
  if (inExplorer || typeof item !== "number") return inExplorer;
  if (pane === TREE_PANE) return clickInTree(item);
  if (pane === FORK_PANE) return navigate((game) => game.forward(item));
  if (pane === EXACT_PANE) return clickInExact(item);
  return pane === ENGINE_PANE ? clickInEngine(item) : undefined;
}

export function update(
  before: StudyState,
  event: InputEvent,
  context: Context,
): StudyStep | undefined {
  if (before.editor) return handleEditorEvent(before, event)?.(before, context);
  if (event.kind === "paste") return pasteText(event.text)(before, context);
  const isEnter = event.kind === "key" && event.key === "enter";
  if (isEnter && looksLikeFen(before.entry.typed)) {
    return startFromFen(before.entry.typed)(
      { ...before, entry: clearEntry(before.entry) },
      context,
    );
  }
  if (event.kind === "text" && event.text === "!" && before.entry.typed === "") {
    return askMark(before, context);
  }
  const { game, orientation } = currentChapter(before);
  const result = enterMove(
    before.entry,
    event,
    game.position,
    orientation,
    moveLanguage(context.settings),
  );
  if (result) {
    const state = { ...before, entry: result.entry };
    return result.moves ? playMoves(result.moves)(state, context) : { state };
  }
  if (event.kind === "mouse") return handleMouse(event)?.(before, context);
  return isEnter ? navigate((game) => game.forward())(before, context) : undefined;
}
