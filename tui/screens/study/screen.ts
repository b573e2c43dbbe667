// The study screen: a board, a variation tree that can be edited, an engine and an explorer.

import { opponentOf } from "../../../lib/core/types.ts";
import type { Context, Screen } from "../screen.ts";
import { chapterActions } from "./chapters.ts";
import { editActions } from "./edits.ts";
import { engineActions } from "./engine.ts";
import { explorerActions } from "./explorer.ts";
import { STEP_ACTIONS, treeActions, urgentActions } from "./navigation.ts";
import { OPENING_ACTION } from "./openings.ts";
import { fileActions, saveActions } from "./saving.ts";
import type { Services } from "./services.ts";
import { SHARING_ACTIONS } from "./sharing.ts";
import { resume, start, type Study } from "./start.ts";
import { currentOf, type StudyAction, type StudyState, withChapter, workOf } from "./state.ts";
import { update } from "./update.ts";
import { view } from "./view.ts";

const FLIP_ACTION: StudyAction = {
  title: "Flip the board",
  key: "ctrl+f",
  label: "flip",
  run: (state) => ({
    state: withChapter(state, { orientation: opponentOf(currentOf(state).orientation) }),
  }),
};

function actions(state: StudyState, context: Context): StudyAction[] {
  return [
    ...saveActions(state),
    ...urgentActions(state, context),
    ...STEP_ACTIONS,
    ...chapterActions(state),
    ...engineActions(state, context),
    ...editActions(currentOf(state)),
    ...explorerActions(state, context.settings),
    FLIP_ACTION,
    OPENING_ACTION,
    ...treeActions(state, context),
    ...SHARING_ACTIONS,
    ...fileActions(state),
  ];
}

export function studyScreen(study: Study, services: Services): Screen<StudyState> {
  return {
    start: (context) => start(study, services, context),
    update,
    actions,
    view,
    resume,
    rescue: (state) => services.files.rescue(workOf(state)),
    dispose: () => services.close(),
  };
}
