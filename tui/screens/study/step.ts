// The changes that all of the study's actions are built from. Each ends in `stepTo`, which compares
// the states before and after, and starts the tasks that keep the engine, the explorer and the
// draft up to date.

import type { Exploration } from "../../../lib/app/explorer.ts";
import { yieldToEventLoop } from "../../../lib/core/async.ts";
import { attempt, ChessError } from "../../../lib/core/error.ts";
import type { Analysis } from "../../../lib/engine/analyser.ts";
import { isDiagram } from "../../../lib/game/chapter.ts";
import type { Game } from "../../../lib/game/game.ts";
import { problem } from "../screen.ts";
import { clearEntry } from "../shared/move_entry.ts";
import { hasSameContent, reviseChapter } from "./chapter.ts";
import { positionsTask } from "./positions.ts";
import {
  currentChapter,
  currentGame,
  type StudyChange,
  type StudyEffect,
  type StudyState,
  type StudyStep,
  unsavedEdits,
  withChapter,
} from "./state.ts";

/** Like the explorer's task, this one yields first, so that the frame is drawn before it works. */
export function analysisTask(state: StudyState): StudyEffect {
  const { services, engineLines: lines } = state;
  if (lines === 0) return { kind: "cancel", key: "engine" };
  const game = currentGame(state);
  const { position } = game;
  return {
    kind: "task",
    key: "engine",
    async run(send, signal) {
      await yieldToEventLoop(signal);
      const onProgress = (analysis: Analysis) =>
        send(setState({ analysed: { position, analysis } }));
      try {
        onProgress(await services.analyse(game, { lines, signal, onProgress }));
      } catch (error) {
        if (!(error instanceof ChessError)) throw error;
        send(setState({ engineLines: 0 }, problem(error.message)));
      }
    },
  };
}

export function probeTasks(state: StudyState): StudyEffect[] {
  const { probe } = state.services;
  if (!probe) return [];
  const { position } = currentGame(state);
  return [{
    kind: "task",
    key: "tables",
    async run(send, signal) {
      await yieldToEventLoop(signal);
      send(setState({ probed: { fen: position.toFen(), moves: probe(position) } }));
    },
  }];
}

/** For so long the last position's moves may stay on the screen, which spares it a flicker. */
const STALE_MS = 500;

export function explorerTask(state: StudyState): StudyEffect {
  if (!state.showsExplorer) return { kind: "cancel", key: "explorer" };
  const game = currentGame(state);
  const { position } = game;
  return {
    kind: "task",
    key: "explorer",
    async run(send, signal) {
      await yieldToEventLoop(signal);
      const pending = setState({ explored: { position, moves: [], isPending: true } });
      const timer = setTimeout(() => send(pending), STALE_MS);
      const explored: Exploration = await state.services.explore(state.explorer, game, signal)
        .catch(
          (error) => {
            if (error instanceof ChessError) return { position, moves: [], fault: error.message };
            throw error;
          },
        ).finally(() => clearTimeout(timer));
      send(setState({ explored }));
    },
  };
}

/** Indexes the file's games and their positions, once they have all been read. */
export function indexTasks(state: StudyState): StudyEffect[] {
  const { file, gameIndex, services } = state;
  if (!file.isRead) return [];
  return [
    { ...gameIndex.buildTask<StudyState>(file.records, services.openings), key: "index" },
    positionsTask(state),
  ];
}

export function draftTask(state: StudyState): StudyEffect {
  return { kind: "task", run: () => state.services.draft.keep(state.file, unsavedEdits(state)) };
}

function hasSameEdits(before: StudyState, after: StudyState): boolean {
  if (before.chapters === after.chapters) return true;
  const [old, current] = [unsavedEdits(before), unsavedEdits(after)];
  return old.length === current.length &&
    current.every(({ game, index }, at) =>
      hasSameContent(game, old[at].game) && index === old[at].index
    );
}

export function stepTo(before: StudyState, after: StudyState, ...own: StudyEffect[]): StudyStep {
  const hasMoved = currentGame(before).position.key !== currentGame(after).position.key;
  const state = hasMoved ? { ...after, entry: clearEntry(after.entry) } : after;
  const hasChanged = (name: keyof StudyState): boolean => before[name] !== after[name];
  const [old, game] = [currentGame(before), currentGame(after)];
  const hasNewTree = old.root !== game.root || old.start !== game.start;
  const effects = [
    ...own,
    ...hasMoved ? probeTasks(state) : [],
    ...hasMoved || hasChanged("engineLines") ? [analysisTask(state)] : [],
    ...hasMoved || hasChanged("explorer") || hasChanged("showsExplorer")
      ? [explorerTask(state)]
      : [],
    ...hasNewTree || hasChanged("showsExplorer") ? [positionsTask(state)] : [],
    ...hasSameEdits(before, after) ? [] : [draftTask(state)],
  ];
  return { state, effects };
}

export function setState(changes: Partial<StudyState>, ...effects: StudyEffect[]): StudyChange {
  return (state) => stepTo(state, { ...state, ...changes }, ...effects);
}

/** Goes to another move of the game, or stays if `go` returns undefined. */
export function navigate(go: (game: Game) => Game | undefined, treeRow?: number): StudyChange {
  return (state) =>
    stepTo(state, {
      ...withChapter(state, { game: go(currentGame(state)) ?? currentGame(state) }),
      treeRow,
    });
}

/** Makes an edit that can be undone, or shows why the edit is refused. */
export function editGame(edit: (game: Game) => Game, ...effects: StudyEffect[]): StudyChange {
  return (state) => {
    const chapter = currentChapter(state);
    const edited = attempt(() => edit(chapter.game));
    if (edited instanceof ChessError) return { state, effects: [problem(edited.message)] };
    if (chapter.isLocked && !hasSameContent(edited, chapter.game)) {
      return { state, effects: [problem("This game cannot be read, and so cannot be changed.")] };
    }
    if (isDiagram(chapter.game) && edited.ply > 0 && edited.node!.move) {
      return { state, effects: [problem("No move can be played from a diagram.")] };
    }
    const after = { ...withChapter(state, reviseChapter(chapter, edited)), treeRow: undefined };
    return stepTo(state, after, ...effects);
  };
}
