// Every change ends here, where the engine, the explorer and the draft are kept up with it.

import { attempt, ChessError } from "../../../lib/core/error.ts";
import { pause } from "../../../lib/core/pause.ts";
import type { Analysis } from "../../../lib/engine/analyser.ts";
import type { Game } from "../../../lib/game/game.ts";
import { Transpositions } from "../../../lib/game/transpositions.ts";
import { indexingGames } from "../shared/games_menu.ts";
import { cleared } from "../shared/move_entry.ts";
import { isSameRecord, revised } from "./chapter.ts";
import type { Source } from "./services.ts";
import {
  currentOf,
  type Explored,
  gameOf,
  type StudyChange,
  type StudyEffect,
  type StudyState,
  type StudyStep,
  withChapter,
  workOf,
} from "./state.ts";

export const notice = (text: string): StudyEffect => ({ kind: "notice", text });
export const problem = (text: string): StudyEffect => ({ kind: "notice", text, isProblem: true });

export function setting(changes: Partial<StudyState>, ...effects: StudyEffect[]): StudyChange {
  return (state) => stepTo(state, { ...state, ...changes }, ...effects);
}

/** Each of these tasks first lets the frame be drawn. */
export function analysing(state: StudyState): StudyEffect {
  const { services, engineLines: lines } = state;
  if (lines === 0) return { kind: "cancel", key: "engine" };
  const game = gameOf(state);
  const { position } = game;
  return {
    kind: "task",
    key: "engine",
    async run(send, signal) {
      await pause(signal);
      const onProgress = (analysis: Analysis) =>
        send(setting({ analysed: { position, analysis } }));
      try {
        onProgress(await services.analyse(game, { lines, signal, onProgress }));
      } catch (error) {
        if (!(error instanceof ChessError)) throw error;
        send(setting({ engineLines: 0 }, problem(error.message)));
      }
    },
  };
}

export function exploring(state: StudyState): StudyEffect {
  if (!state.showsExplorer) return { kind: "cancel", key: "explorer" };
  const { position } = gameOf(state);
  return {
    kind: "task",
    key: "explorer",
    async run(send, signal) {
      await pause(signal);
      const explored: Explored = await state.services.explore(state.explorer, position).then(
        (moves) => ({ position, moves }),
        (error) => {
          if (error instanceof ChessError) return { position, moves: [], fault: error.message };
          throw error;
        },
      );
      send(setting({ explored }));
    },
  };
}

/** A new source takes the place of the old in this too. */
export function indexing({ records, isRead }: Source): StudyEffect[] {
  return isRead ? [{ ...indexingGames<StudyState>(records), key: "index" }] : [];
}

/** Finding them takes the whole tree, so it waits for a gap between edits. */
export const FINDING_TRANSPOSITIONS: StudyEffect = {
  kind: "timer",
  key: "transpositions",
  ms: 150,
  run: (state) => ({ state: { ...state, transpositions: Transpositions.of(gameOf(state)) } }),
};

export function drafting(state: StudyState): StudyEffect {
  return { kind: "task", run: () => state.services.files.keep(workOf(state)) };
}

function isSameWork(before: StudyState, after: StudyState): boolean {
  if (before.chapters === after.chapters) return true;
  const [old, current] = [workOf(before), workOf(after)];
  return old.length === current.length &&
    current.every(({ game, index }, at) =>
      isSameRecord(game, old[at].game) && index === old[at].index
    );
}

export function stepTo(before: StudyState, after: StudyState, ...own: StudyEffect[]): StudyStep {
  const hasMoved = gameOf(before).position.key !== gameOf(after).position.key;
  const state = hasMoved ? { ...after, entry: cleared(after.entry) } : after;
  const changed = (name: keyof StudyState): boolean => before[name] !== after[name];
  const effects = [
    ...own,
    ...hasMoved || changed("engineLines") ? [analysing(state)] : [],
    ...hasMoved || changed("explorer") || changed("showsExplorer") ? [exploring(state)] : [],
    ...gameOf(before).root !== gameOf(after).root ? [FINDING_TRANSPOSITIONS] : [],
    ...isSameWork(before, after) ? [] : [drafting(state)],
  ];
  return { state, effects };
}

/** Goes to another place in the game, if there is one. */
export function going(go: (game: Game) => Game | undefined, treeRow?: number): StudyChange {
  return (state) =>
    stepTo(state, { ...withChapter(state, { game: go(gameOf(state)) ?? gameOf(state) }), treeRow });
}

/** An edit that can be undone. If it is refused, that is told. */
export function editing(edit: (game: Game) => Game, ...effects: StudyEffect[]): StudyChange {
  return (state) => {
    const chapter = currentOf(state);
    const edited = attempt(() => edit(chapter.game));
    if (edited instanceof ChessError) return { state, effects: [problem(edited.message)] };
    if (chapter.isLocked && !isSameRecord(edited, chapter.game)) {
      return { state, effects: [problem("This game cannot be read, and so cannot be changed.")] };
    }
    const after = { ...withChapter(state, revised(chapter, edited)), treeRow: undefined };
    return stepTo(state, after, ...effects);
  };
}
