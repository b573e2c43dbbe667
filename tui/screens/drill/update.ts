import { type Color, opponentOf } from "../../../lib/core/types.ts";
import type { InputEvent } from "../../terminal/input.ts";
import { MOVES_PANE } from "../../widgets/move_list.ts";
import { type Context, doing, type Step } from "../screen.ts";
import { movedInList, pressedIn } from "../shared/list.ts";
import { enterMove } from "../shared/enter_move.ts";
import { cleared, type Entered } from "../shared/move_entry.ts";
import { pastedMoves, readPasted } from "../shared/pasted.ts";
import { caughtUp } from "./pace.ts";
import { type DrillState, isOver } from "./state.ts";
import { stepped } from "./steps.ts";
import { WAYS_PANE, waysOn } from "./ways_on.ts";

type Outcome = Step<DrillState> | undefined;

export function orientationOf({ lines, material, isFlipped }: DrillState): Color {
  const { color } = (lines.at(-1)?.course ?? material.courses[0]).repertoire;
  return isFlipped ? opponentOf(color) : color;
}

/** Shows the line as it stood so many moves ago. */
export function lookingBack(before: DrillState, moves: number): Step<DrillState> {
  const state = caughtUp(before);
  const back = Math.max(0, Math.min(moves, state.shown.game.ply));
  return { state: { ...state, back, entry: cleared(state.entry) } };
}

function entered(state: DrillState, { entry, moves }: Entered): Step<DrillState> {
  const { drill } = state;
  if (moves?.length === 1 && drill.status === "asking") return stepped(state, drill.play(moves[0]));
  const refusal = drill.status === "paused"
    ? (moves || entry.refusal) && "This line is over. Enter goes on."
    : moves
    ? "One move at a time: the opponent plays its own."
    : entry.refusal;
  return { state: { ...caughtUp(state), entry: { ...entry, refusal } } };
}

function pasted(state: DrillState, text: string, context: Context): Step<DrillState> {
  const position = state.drill.game?.position;
  const moves = position && pastedMoves(text, position);
  if (moves?.length === 1) return entered(state, { entry: cleared(state.entry), moves });
  const study = readPasted<DrillState>(
    text,
    ([game]) => doing({ kind: "open", destination: { screen: "study", game } }),
  );
  return doing(study)(state, context);
}

function inSummary(state: DrillState, event: InputEvent, context: Context): Outcome {
  const ways = waysOn(state);
  const isEnter = event.kind === "key" && event.key === "enter";
  const chosen = isEnter ? state.selected : pressedIn(WAYS_PANE, event);
  if (typeof chosen === "number") return ways[chosen]?.run(state, context);
  const selected = movedInList(state.selected, ways.length, event);
  return selected === undefined ? undefined : { state: { ...state, selected } };
}

/** A move is read against the drill's own position, so it can be typed ahead of the board. */
export function update(state: DrillState, event: InputEvent, context: Context): Outcome {
  const { drill, entry, back, shown } = state;
  if (event.kind === "paste") return pasted(state, event.text, context);
  if (isOver(state)) return inSummary(state, event, context);

  const ply = pressedIn(MOVES_PANE, event);
  if (typeof ply === "number") return lookingBack(state, caughtUp(state).shown.game.ply - ply);
  if (event.kind === "mouse" && event.action.startsWith("wheel")) {
    return lookingBack(state, back + (event.action === "wheel-up" ? 1 : -1));
  }
  const name = event.kind === "key" ? event.key : event.kind === "text" ? event.text : "";
  if (drill.status === "paused" && !entry.typed && (name === "enter" || name === " ")) {
    return stepped(state, drill.next());
  }
  // A click on a board that shows an earlier position was not meant for this one.
  if (back > 0 && pressedIn("board", event)) return lookingBack(state, 0);
  const moved = enterMove(entry, event, (drill.game ?? shown.game).position, orientationOf(state));
  if (moved) return entered(state, moved);
  return name === "enter" ? lookingBack(state, 0) : undefined;
}
