// The study screen: a board, a variation tree that can be edited, an engine and an explorer.

import { pause } from "../../../lib/core/pause.ts";
import { opponentOf } from "../../../lib/core/types.ts";
import { Game } from "../../../lib/game/game.ts";
import type { Context, Screen } from "../screen.ts";
import { withRecent } from "../settings.ts";
import { indexingGames } from "../shared/games_menu.ts";
import { NO_ENTRY } from "../shared/move_entry.ts";
import { chapterOf, readChapter } from "./chapter.ts";
import { chapterActions } from "./chapters.ts";
import { editActions } from "./edits.ts";
import { engineActions, lineCountOf } from "./engine.ts";
import { explorerActions, explorerFrom } from "./explorer.ts";
import { STEP_ACTIONS, treeActions, urgentActions } from "./navigation.ts";
import { OPENING_ACTION } from "./openings.ts";
import { offerRecovery, RECOVERED, withRecovered } from "./recovery.ts";
import { SAVE_AS_ACTION, saveActions } from "./saving.ts";
import type { Edit, PendingWork, Services, Source } from "./services.ts";
import { SHARING_ACTIONS } from "./sharing.ts";
import {
  currentOf,
  type StudyAction,
  type StudyChange,
  type StudyEffect,
  type StudyState,
  type StudyStep,
  withChapter,
  workOf,
} from "./state.ts";
import { analysing, exploring, setting } from "./step.ts";
import { update } from "./update.ts";
import { view } from "./view.ts";

/** What a study is opened on. */
export interface Study {
  readonly source: Source;
  /** The index of the source's game to show, or a game that it does not have. */
  readonly first?: number | Game;
  /** Work that was cut off: to take up at once, and to offer. */
  readonly recovered?: readonly Edit[];
  readonly pending?: readonly PendingWork[];
  /** These two are for this run only, whatever the settings say. */
  readonly book?: string;
  readonly usesEngine?: boolean;
}

function initialState(study: Study, services: Services, { settings }: Context): StudyState {
  const { source, first = 0, recovered = [], book, usesEngine } = study;
  const record = typeof first === "number" ? source.records.at(first) : undefined;
  const id = record?.index ?? -1;
  const chapter = record
    ? readChapter(record)
    : chapterOf(first instanceof Game ? first : Game.start());
  return withRecovered({
    services,
    source,
    chapters: new Map([[id, chapter]]),
    id,
    entry: NO_ENTRY,
    engineLines: usesEngine || settings.engine ? lineCountOf(settings) : 0,
    explorer: book ? { kind: "book", path: book } : explorerFrom(settings),
    showsExplorer: book !== undefined || settings.explorer,
  }, recovered);
}

/** What can wait until the first frame is drawn. */
function loading({ services }: StudyState): StudyEffect[] {
  const names: StudyEffect = {
    kind: "task",
    async run(send) {
      await pause(undefined);
      send(setting({ openings: await services.openings() }));
    },
  };
  const games: StudyEffect = {
    kind: "task",
    run: (send, signal) =>
      services.files.readOn(
        (source) =>
          send(
            setting(
              { source },
              ...source.isRead ? [indexingGames<StudyState>(source.records)] : [],
            ),
          ),
        signal,
      ),
  };
  return [names, games];
}

const resume: StudyChange = (state) => ({ state, effects: [analysing(state), exploring(state)] });

function start(study: Study, services: Services, context: Context): StudyStep {
  const state = initialState(study, services, context);
  const { path } = study.source;
  const effects = [
    ...loading(state),
    ...resume(state, context).effects!,
    ...path ? [{ kind: "settings", changes: withRecent(context.settings, path) } as const] : [],
    ...study.recovered ? [RECOVERED] : [],
    ...offerRecovery(services, study.pending ?? [])(state, context).effects ?? [],
  ];
  return { state, effects };
}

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
    SAVE_AS_ACTION,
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
