// What can be done when a drill has nothing left.

import { counted } from "../../../lib/core/text.ts";
import { learnedToday } from "../../../lib/repertoire/drill/queue.ts";
import { type Change, type Choice, doing } from "../screen.ts";
import type { DrillState } from "./state.ts";
import { restarting, saving } from "./steps.ts";

export const WAYS_PANE = "ways";
const MORE_NEW = 10;

export const leave: Change<DrillState> = (state) => {
  const close = doing<DrillState>({ kind: "close" });
  if (!state.unsaved) return { state, effects: [{ kind: "close" }] };
  const choices = [
    { title: "Try to save them again", run: doing(saving(state.logbook)) },
    { title: "Leave without them", run: close },
  ];
  return { state, effects: [{ kind: "menu", title: "Not saved", text: state.unsaved, choices }] };
};

export function waysOn({ outlook, material: { schedule } }: DrillState): Choice<DrillState>[] {
  if (!outlook) return [];
  const more = Math.min(MORE_NEW, outlook.unseen);
  const due = {
    title: "Drill what is due",
    detail: `${counted(outlook.due, "move is", "moves are")} due.`,
    run: restarting({ mode: "due" }),
  };
  const learn = {
    title: `Learn ${counted(more, "more new move")}`,
    detail: "Goes beyond the cap, for today only.",
    run: restarting({ mode: "due", newMoves: learnedToday(schedule) + more }),
  };
  const lines = {
    title: "Play whole lines",
    detail: "Asks for every move that you have learned.",
    run: restarting({ mode: "lines" }),
  };
  return [
    ...outlook.due > 0 ? [due] : [],
    ...more > 0 ? [learn] : [],
    ...outlook.next || outlook.due > 0 ? [lines] : [],
    {
      title: "Cram",
      detail: "Asks for everything, and leaves the schedule alone.",
      run: restarting({ mode: "cram" }),
    },
    { title: "Done for now", run: leave },
  ];
}
