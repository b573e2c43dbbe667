// How the drill screen handles moves, pastes and the mouse.

import { clamp } from "../../../lib/core/numbers.ts";
import { type Color, opponentOf } from "../../../lib/core/types.ts";
import type { InputEvent } from "../../terminal/input.ts";
import { MOVES_PANE } from "../../widgets/move_list.ts";
import { type Context, type Step, withEffects } from "../screen.ts";
import { moveLanguage } from "../settings.ts";
import { clickedItem, moveSelection } from "../shared/list.ts";
import { clearEntry, enterMove, type MoveEntryResult } from "../shared/move_entry.ts";
import { parsePastedMoves, readPasteTask } from "../shared/paste.ts";
import { type DrillState, isFinished } from "./state.ts";
import { advanceDrill, catchUp, playTry } from "./steps.ts";
import { SUMMARY_PANE, summaryChoices } from "./summary.ts";

type UpdateResult = Step<DrillState> | undefined;

export function boardOrientation({ lines, courses, isFlipped }: DrillState): Color {
  const { color } = (lines.at(-1)?.course ?? courses[0]).repertoire;
  return isFlipped ? opponentOf(color) : color;
}

/** Shows the line as it stood this many plies ago. */
export function lookBack(before: DrillState, plies: number): Step<DrillState> {
  const state = catchUp(before);
  const pliesBack = clamp(plies, 0, state.display.game.ply);
  return { state: { ...state, pliesBack, entry: clearEntry(state.entry) } };
}

function handleEntry(state: DrillState, { entry, moves }: MoveEntryResult): Step<DrillState> {
  const { drill } = state;
  if (moves?.length === 1 && drill.status === "asking") return playTry(state, moves[0]);
  const refusal = drill.status === "paused"
    ? (moves || entry.refusal) && "This line is over. Enter goes on."
    : moves
    ? "One move at a time: the opponent plays its own."
    : entry.refusal;
  return { state: { ...catchUp(state), entry: { ...entry, refusal } } };
}

function handlePaste(state: DrillState, text: string, context: Context): Step<DrillState> {
  const position = state.drill.game?.position;
  const moves = position && parsePastedMoves(text, position, context);
  if (moves?.length === 1) return handleEntry(state, { entry: clearEntry(state.entry), moves });
  const study = readPasteTask<DrillState>(
    text,
    ([game]) => withEffects({ kind: "open", destination: { screen: "study", game } }),
  );
  return withEffects(study)(state, context);
}

function updateSummary(state: DrillState, event: InputEvent, context: Context): UpdateResult {
  const choices = summaryChoices(state);
  const isEnter = event.kind === "key" && event.key === "enter";
  const chosen = isEnter ? state.selected : clickedItem(SUMMARY_PANE, event);
  if (typeof chosen === "number") return choices[chosen]?.run(state, context);
  const selected = moveSelection(state.selected, choices.length, event);
  return selected === undefined ? undefined : { state: { ...state, selected } };
}

/** A move is read against the drill's own position, so it can be typed ahead of the board. */
export function update(state: DrillState, event: InputEvent, context: Context): UpdateResult {
  const { drill, entry, pliesBack, display } = state;
  if (event.kind === "paste") return handlePaste(state, event.text, context);
  if (isFinished(state)) return updateSummary(state, event, context);

  const ply = clickedItem(MOVES_PANE, event);
  if (typeof ply === "number") return lookBack(state, catchUp(state).display.game.ply - ply);
  if (event.kind === "mouse" && event.action.startsWith("wheel")) {
    return lookBack(state, pliesBack + (event.action === "wheel-up" ? 1 : -1));
  }
  const name = event.kind === "key" ? event.key : event.kind === "text" ? event.text : "";
  if (drill.status === "paused" && !entry.typed && (name === "enter" || name === " ")) {
    return advanceDrill(state, drill.next());
  }
  // A click on a board that shows an earlier position was not meant for this one.
  if (pliesBack > 0 && clickedItem("board", event)) return lookBack(state, 0);
  const moved = enterMove(
    entry,
    event,
    (drill.game ?? display.game).position,
    boardOrientation(state),
    moveLanguage(context.settings),
  );
  if (moved) return handleEntry(state, moved);
  return name === "enter" ? lookBack(state, 0) : undefined;
}
