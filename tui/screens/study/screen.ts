// The study screen: a board, a variation tree that can be edited, an engine and an explorer. It
// starts with only what the first frame needs, and loads the rest in the background.

import type { PgnFile } from "../../../lib/app/document.ts";
import type { ExplorerSource } from "../../../lib/app/explorer.ts";
import type { DraftEdit, PendingDraft } from "../../../lib/app/recovery/drafts.ts";
import type { PlayerMatcher } from "../../../lib/collection/players.ts";
import { yieldToEventLoop } from "../../../lib/core/async.ts";
import { type Color, opponentOf } from "../../../lib/core/types.ts";
import { Game } from "../../../lib/game/game.ts";
import { followSans } from "../../../lib/game/lines.ts";
import { readPreview } from "../../../lib/pgn/edit/editable.ts";
import type { Context, Screen } from "../screen.ts";
import { flipAction } from "../shared/actions.ts";
import { GameIndex } from "../shared/games_menu.ts";
import { EMPTY_ENTRY } from "../shared/move_entry.ts";
import { rememberFile } from "../shared/save.ts";
import { editorActions, SETUP_ACTIONS } from "./board_editor.ts";
import { editorView } from "./board_editor_view.ts";
import { type Chapter, readChapter, savedChapter } from "./chapter.ts";
import { chapterActions, OPENING_ACTION } from "./chapters.ts";
import { drawingActions } from "./drawing.ts";
import { editActions } from "./edits.ts";
import { engineActions, preferredLineCount } from "./engine.ts";
import { explorerActions, listGamesAction } from "./explorer.ts";
import { settingsToExplorer } from "./explorer_source.ts";
import { historyActions } from "./history.ts";
import { contextualActions, STEP_ACTIONS, treeActions } from "./navigation.ts";
import { positionsTask } from "./positions.ts";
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
  currentGame,
  type StudyAction,
  type StudyChange,
  type StudyEffect,
  type StudyServices,
  type StudyState,
  type StudyStep,
  unsavedEdits,
  withChapter,
} from "./state.ts";
import { analysisTask, explorerTask, indexTasks, probeTasks, setState, stepTo } from "./step.ts";
import { update } from "./update.ts";
import { view } from "./view.ts";

/** What a study is opened on. */
export interface StudyStart {
  readonly file: PgnFile;
  /** The index of the file's game to show, or a game that the file does not have. */
  readonly first?: number | Game;
  /** The line of the file's game at whose end to begin, in SAN. */
  readonly moves?: readonly string[];
  /** The side from which that line, or a game that the file does not have, is shown. */
  readonly orientation?: Color;
  readonly player?: PlayerMatcher;
  /** The edits of a draft, which are taken up at once. */
  readonly recovered?: readonly DraftEdit[];
  /** The drafts to offer. */
  readonly pending?: readonly PendingDraft[];
  /** The source of what opponents play, which the explorer shows until another is chosen. */
  readonly usualBook?: string;
  /** These two override the settings, for this run only. */
  readonly explorer?: ExplorerSource;
  readonly usesEngine?: boolean;
}

interface FirstChapter {
  readonly id: number;
  readonly chapter: Chapter;
  /** Replaces a preview with the whole game. */
  readonly readRest?: StudyEffect;
}

/** A long game is drawn from its first pages, and read whole before any key is taken. */
function firstChapter(
  { file, first = 0, moves, orientation, player, recovered }: StudyStart,
): FirstChapter {
  const record = typeof first === "number" ? file.records.at(first) : undefined;
  if (!record) {
    const chapter = savedChapter(first instanceof Game ? first : Game.start());
    return { id: -1, chapter: { ...chapter, orientation: orientation ?? chapter.orientation } };
  }
  if (moves) {
    const chapter = readChapter(record, player);
    const game = chapter.game.graft(followSans(chapter.game.root, moves).map(({ move }) => move));
    return {
      id: record.index,
      chapter: { ...chapter, game, orientation: orientation ?? chapter.orientation },
    };
  }
  const preview = recovered ? undefined : readPreview(record);
  if (!preview) return { id: record.index, chapter: readChapter(record, player) };
  const whole: StudyChange = (state) =>
    stepTo(state, withChapter(state, readChapter(record, player)));
  return {
    id: record.index,
    chapter: savedChapter(preview.goTo(0), player),
    readRest: { kind: "task", run: (send) => send(whole) },
  };
}

function initialState(
  study: StudyStart,
  services: StudyServices,
  { settings }: Context,
  { id, chapter }: FirstChapter,
): StudyState {
  const { file, player, recovered = [], explorer, usesEngine } = study;
  return withRecoveredEdits({
    services,
    file,
    player,
    gameIndex: new GameIndex(),
    chapters: new Map([[id, chapter]]),
    id,
    entry: EMPTY_ENTRY,
    recounts: 0,
    engineLines: usesEngine || settings.engine ? preferredLineCount(settings) : 0,
    explorer: explorer ?? settingsToExplorer(settings, study.usualBook),
    showsExplorer: explorer !== undefined || settings.explorer,
  }, recovered);
}

/** These tasks can wait until the first frame is drawn. */
function backgroundTasks({ services, file }: StudyState): StudyEffect[] {
  const loadOpenings: StudyEffect = {
    kind: "task",
    async run(send) {
      await yieldToEventLoop(undefined);
      send(setState({ openings: await services.openings() }));
    },
  };
  const showProgress: StudyChange = (state) => ({ state, effects: indexTasks(state) });
  const readGames: StudyEffect = {
    kind: "task",
    run: (send, signal) => file.readRest(signal, () => send(showProgress)),
  };
  return [loadOpenings, readGames];
}

function followingTasks(state: StudyState): StudyEffect[] {
  return [...probeTasks(state), analysisTask(state), explorerTask(state), positionsTask(state)];
}

const resume: StudyChange = (state) => (
  { state, effects: [...followingTasks(state), ...indexTasks(state)] }
);

function start(study: StudyStart, services: StudyServices, context: Context): StudyStep {
  const first = firstChapter(study);
  const state = initialState(study, services, context, first);
  const { path, isNew } = study.file;
  const effects = [
    ...first.readRest ? [first.readRest] : [],
    ...backgroundTasks(state),
    ...followingTasks(state),
    ...path && !isNew ? [rememberFile<StudyState>(context.settings, path)] : [],
    ...study.recovered ? [RECOVERED_NOTICE] : [],
    ...offerRecovery(study.pending ?? [])(state, context).effects ?? [],
  ];
  return { state, effects };
}

const flipChapter: StudyChange = (state) => (
  { state: withChapter(state, { orientation: opponentOf(currentChapter(state).orientation) }) }
);

function studyActions(state: StudyState, context: Context): StudyAction[] {
  if (state.editor) return [...editorActions(state.editor), flipAction(flipChapter)];
  return [
    ...saveActions(state),
    ...contextualActions(state, context),
    ...STEP_ACTIONS,
    ...chapterActions(state),
    listGamesAction(state),
    ...engineActions(state, context),
    ...historyActions(state),
    ...editActions(currentChapter(state)),
    ...drawingActions(currentGame(state)),
    ...explorerActions(state, context.settings),
    flipAction(flipChapter),
    OPENING_ACTION,
    ...SETUP_ACTIONS,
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
    view: (state, context) => (state.editor ? editorView : view)(state, context),
    resume,
    rescue: (state) => services.rescue(state.file, unsavedEdits(state)),
    dispose: () => services.close(),
  };
}
