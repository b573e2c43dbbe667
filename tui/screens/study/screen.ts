// How a study begins: what the first frame needs, and then the rest.

import { yieldToEventLoop } from "../../../lib/core/async.ts";
import { opponentOf } from "../../../lib/core/types.ts";
import { Game } from "../../../lib/game/game.ts";
import { readPreview } from "../../../lib/pgn/edit/editable.ts";
import type { Context, Screen } from "../screen.ts";
import { withRecent } from "../settings.ts";
import { EMPTY_ENTRY } from "../shared/move_entry.ts";
import { type Chapter, readChapter, savedChapter } from "./chapter.ts";
import { chapterActions, OPENING_ACTION } from "./chapters.ts";
import { editActions } from "./edits.ts";
import { engineActions, preferredLineCount } from "./engine.ts";
import { explorerActions, settingsToExplorer } from "./explorer.ts";
import { contextualActions, STEP_ACTIONS, treeActions } from "./navigation.ts";
import {
  fileActions,
  offerRecovery,
  RECOVERED_NOTICE,
  saveActions,
  withRecoveredEdits,
} from "./saving.ts";
import { SHARING_ACTIONS } from "./sharing.ts";
import {
  currentChapter,
  type Edit,
  type PendingWork,
  type Source,
  type StudyAction,
  type StudyChange,
  type StudyEffect,
  type StudyServices,
  type StudyState,
  type StudyStep,
  unsavedEdits,
  withChapter,
} from "./state.ts";
import { analysisTask, explorerTask, indexTasks, setState, TRANSPOSITIONS_TIMER } from "./step.ts";
import { update } from "./update.ts";
import { view } from "./view.ts";

/** What a study is opened on. */
export interface StudyStart {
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

interface FirstChapter {
  readonly id: number;
  readonly chapter: Chapter;
  readonly rest?: StudyEffect;
}

/** A long game is drawn from its first pages, and read whole before any key is taken. */
function firstChapter({ source, first = 0, recovered }: StudyStart): FirstChapter {
  const record = typeof first === "number" ? source.records.at(first) : undefined;
  if (!record) {
    return { id: -1, chapter: savedChapter(first instanceof Game ? first : Game.start()) };
  }
  const preview = recovered ? undefined : readPreview(record);
  if (!preview) return { id: record.index, chapter: readChapter(record) };
  const whole: StudyChange = (state) => ({ state: withChapter(state, readChapter(record)) });
  return {
    id: record.index,
    chapter: savedChapter(preview.goTo(0)),
    rest: { kind: "task", run: (send) => send(whole) },
  };
}

function initialState(
  study: StudyStart,
  services: StudyServices,
  { settings }: Context,
  { id, chapter }: FirstChapter,
): StudyState {
  const { source, recovered = [], book, usesEngine } = study;
  return withRecoveredEdits({
    services,
    source,
    chapters: new Map([[id, chapter]]),
    id,
    entry: EMPTY_ENTRY,
    engineLines: usesEngine || settings.engine ? preferredLineCount(settings) : 0,
    explorer: book ? { kind: "book", path: book } : settingsToExplorer(settings),
    showsExplorer: book !== undefined || settings.explorer,
  }, recovered);
}

/** What can wait until the first frame is drawn. */
function backgroundTasks({ services }: StudyState): StudyEffect[] {
  const names: StudyEffect = {
    kind: "task",
    async run(send) {
      await yieldToEventLoop(undefined);
      send(setState({ openings: await services.openings() }));
    },
  };
  const games: StudyEffect = {
    kind: "task",
    run: (send, signal) =>
      services.files.readOn((source) => send(setState({ source }, ...indexTasks(source))), signal),
  };
  return [names, games];
}

function positionTasks(state: StudyState): StudyEffect[] {
  return [analysisTask(state), explorerTask(state), TRANSPOSITIONS_TIMER];
}

export const resume: StudyChange = (state) => (
  { state, effects: [...positionTasks(state), ...indexTasks(state.source)] }
);

export function start(study: StudyStart, services: StudyServices, context: Context): StudyStep {
  const first = firstChapter(study);
  const state = initialState(study, services, context, first);
  const { path } = study.source;
  const effects = [
    ...first.rest ? [first.rest] : [],
    ...backgroundTasks(state),
    ...positionTasks(state),
    ...path ? [{ kind: "settings", changes: withRecent(context.settings, path) } as const] : [],
    ...study.recovered ? [RECOVERED_NOTICE] : [],
    ...offerRecovery(services, study.pending ?? [])(state, context).effects ?? [],
  ];
  return { state, effects };
}

// The study screen: a board, a variation tree that can be edited, an engine and an explorer.

const FLIP_ACTION: StudyAction = {
  title: "Flip the board",
  key: "ctrl+f",
  label: "flip",
  run: (state) => ({
    state: withChapter(state, { orientation: opponentOf(currentChapter(state).orientation) }),
  }),
};

function studyActions(state: StudyState, context: Context): StudyAction[] {
  return [
    ...saveActions(state),
    ...contextualActions(state, context),
    ...STEP_ACTIONS,
    ...chapterActions(state),
    ...engineActions(state, context),
    ...editActions(currentChapter(state)),
    ...explorerActions(state, context.settings),
    FLIP_ACTION,
    OPENING_ACTION,
    ...treeActions(state, context),
    ...SHARING_ACTIONS,
    ...fileActions(state),
  ];
}

export function studyScreen(study: StudyStart, services: StudyServices): Screen<StudyState> {
  return {
    start: (context) => start(study, services, context),
    update,
    actions: studyActions,
    view,
    resume,
    rescue: (state) => services.files.rescue(unsavedEdits(state)),
    dispose: () => services.close(),
  };
}
