// The drill answers at once, and the screen follows at a pace for the eye.

import type { DrillEvent } from "../../../lib/repertoire/drill/events.ts";
import { drawingsOf } from "../../widgets/notes.ts";
import type { Step } from "../screen.ts";
import { withEvent } from "./shown.ts";
import type { DrillState } from "./state.ts";

/** In milliseconds: before a move, before one early in a long run-up, and after a drawing. */
const PAUSE = { move: 450, runUp: 220, drawing: 1000 };
/** So many moves before a question are played slowly. */
const SLOW_MOVES = 2;

const isPlayedOut = (event: DrillEvent): boolean => event.kind === "move" && event.by !== "learner";

function shownUpTo(state: DrillState, count: number): DrillState {
  const { shown, coming } = state;
  const now = coming.slice(0, count).reduce(withEvent, shown);
  return { ...state, shown: now, coming: coming.slice(count), back: 0, page: 0 };
}

export const caughtUp = (state: DrillState): DrillState => shownUpTo(state, Infinity);

function pauseAfter({ shown, coming }: DrillState): number {
  if (coming.filter(isPlayedOut).length > SLOW_MOVES) return PAUSE.runUp;
  const { arrows, circles } = drawingsOf(shown.notes.at(-1)?.comments ?? []);
  return arrows.length + circles.length > 0 ? PAUSE.drawing : PAUSE.move;
}

/** Shows the next event and those that go with it, and sets a time for the move after that. */
export function paced(before: DrillState): Step<DrillState> {
  if (before.coming.length === 0) return { state: before };
  const next = before.coming.findIndex((event, index) => index > 0 && isPlayedOut(event));
  if (next < 0) return { state: caughtUp(before) };
  const state = shownUpTo(before, next);
  return { state, effects: [{ kind: "timer", key: "pace", ms: pauseAfter(state), run: paced }] };
}
