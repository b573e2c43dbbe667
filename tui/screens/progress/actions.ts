// The actions of the progress screen.

import { lineToTarget } from "../../../lib/drill/pauses.ts";
import { lastMoveText } from "../../widgets/game_text.ts";
import { type Action, type Change, disabledIf, type Task, withEffects } from "../screen.ts";
import { flipAction, toggleFlipped } from "../shared/actions.ts";
import {
  announcePause,
  lineToStudy,
  resumeAction,
  type SetPaused,
  skipAction,
} from "../shared/courses.ts";
import { type ProgressState, refresh, select, selectedMove } from "./state.ts";

/** Opens the position in which the selected move is asked. */
export const openSelected: Change<ProgressState> = (state) => {
  const { game, course, chapter } = selectedMove(state)!;
  const destination = lineToStudy(game.back()!, course, state.overview!.files, chapter);
  return { state, effects: [{ kind: "open", destination }] };
};

const setPaused: SetPaused<ProgressState> = (target, isPaused, name) => (state) => {
  const run: Task<ProgressState>["run"] = async (send) => {
    await state.services.setPaused(target, isPaused);
    send(refresh);
    send(announcePause(target, isPaused, name));
  };
  return { state, effects: [{ kind: "task", run }] };
};

const skipSelected: Change<ProgressState> = (state, context) => {
  const { game, course } = selectedMove(state)!;
  return setPaused(lineToTarget("move", course!, game), true, lastMoveText(game)!)(state, context);
};

export function actions(state: ProgressState): Action<ProgressState>[] {
  const { selected, overview } = state;
  const move = selectedMove(state);
  const drill = withEffects<ProgressState>({ kind: "open", destination: { screen: "drill" } });
  return [
    ...disabledIf<ProgressState>(
      !move,
      "No move has been missed.",
      { title: "Previous move", key: "up", label: "choose", run: select(selected - 1) },
      { title: "Next move", key: "down", label: "choose", run: select(selected + 1) },
      { title: "Go to the position", key: "enter", label: "open", run: openSelected },
    ),
    { title: "Drill what is due", key: "ctrl+e", label: "drill", run: drill },
    ...disabledIf(!move?.course, "No move of a repertoire is selected.", skipAction(skipSelected)),
    resumeAction(() => overview?.pauses ?? [], setPaused),
    flipAction<ProgressState>(toggleFlipped),
  ];
}
