// Going from one chapter to another, and adding chapters: new ones, pasted ones, and openings that
// were looked up by name.

import { chapterName, renameChapter } from "../../../lib/game/chapter.ts";
import { Game } from "../../../lib/game/game.ts";
import { findPaths } from "../../../lib/game/positions.ts";
import { gameTitle } from "../../../lib/game/tags.ts";
import type { Opening } from "../../../lib/openings/opening_list.ts";
import type { Openings } from "../../../lib/openings/openings.ts";
import { formatNumberedLine } from "../../../lib/rules/notation.ts";
import type { Position } from "../../../lib/rules/position.ts";
import { disabledIf, notice, withEffects } from "../screen.ts";
import { type Chapter, isEdited, readChapter, savedChapter, unsavedChapter } from "./chapter.ts";
import {
  addedIds,
  chapterOrder,
  currentChapter,
  currentGame,
  type StudyAction,
  type StudyChange,
  type StudyEffect,
  type StudyState,
} from "./state.ts";
import { editGame, navigate, stepTo } from "./step.ts";

export function withChapterShown(state: StudyState, id: number): StudyState {
  const chapter = state.chapters.get(id) ?? readChapter(state.file.records[id], state.player);
  return { ...state, id, chapters: new Map(state.chapters).set(id, chapter), treeRow: undefined };
}

/** Lists the ids of all chapters in their order: the file's, and then the added ones. */
export function listIds(state: StudyState): number[] {
  return [...state.file.records.keys(), ...addedIds(state)];
}

/** Does nothing if there is no such chapter. */
function goToChapter(id: number): StudyChange {
  return (state) => {
    const isThere = state.chapters.has(id) || state.file.records[id];
    return isThere ? stepTo(state, withChapterShown(state, id)) : { state };
  };
}

function stepChapter(by: 1 | -1): StudyChange {
  return (state, context) =>
    goToChapter(listIds(state)[chapterOrder(state).index + by])(state, context);
}

const chooseChapter: StudyChange = (state) => {
  const { records, isRead } = state.file;
  const games = [...records, ...addedIds(state).map((id) => state.chapters.get(id)!.game)];
  for (const [id, chapter] of state.chapters) {
    if (id >= 0 && isEdited(chapter)) games[id] = chapter.game;
  }
  const ids = listIds(state);
  const menu = state.gameIndex.menu(games, chapterOrder(state).index, (at) => goToChapter(ids[at]));
  return { state, effects: [isRead ? menu : { ...menu, title: `${menu.title} so far` }] };
};

/**
 * Whether the chapter is an untitled board without edits, which the next added chapter replaces.
 */
function isScratch(state: StudyState): boolean {
  const chapter = currentChapter(state);
  return state.id < 0 && !isEdited(chapter) && gameTitle(chapter.game.tags) === "";
}

/** Adds chapters after all the others, and shows the first. */
export function withAddedChapters(state: StudyState, added: readonly Chapter[]): StudyState {
  const id = (addedIds(state).at(-1) ?? 0) - 1;
  const chapters = new Map(state.chapters);
  if (isScratch(state)) chapters.delete(state.id);
  added.forEach((chapter, index) => chapters.set(id - index, chapter));
  return { ...state, id, chapters, treeRow: undefined };
}

/** Adds chapters in a way that undo can take back. */
export function addChapters(added: readonly Chapter[], ...effects: StudyEffect[]): StudyChange {
  return (state) => {
    const addition = {
      from: state.id,
      replaced: isScratch(state) ? currentChapter(state) : undefined,
    };
    const chapters = added.map((chapter) => ({ ...chapter, addition }));
    return stepTo(state, withAddedChapters(state, chapters), ...effects);
  };
}

function askNewChapter(start?: Position): StudyChange {
  const onAnswer = (name: string): StudyChange => (state, context) => {
    const { orientation, game: { tags: { StudyName } } } = currentChapter(state);
    const title = name.trim() || `Chapter ${chapterOrder(state).count + Number(!isScratch(state))}`;
    const Orientation = orientation === "black" ? orientation : undefined;
    const game = Game.start(start).withTags({ Event: title, StudyName, Orientation });
    return addChapters([unsavedChapter(game)])(state, context);
  };
  return withEffects({ kind: "question", title: "The new chapter's name", onAnswer });
}

const askName: StudyChange = (state) => {
  const initial = chapterName(currentGame(state).tags);
  const onAnswer = (answer: string): StudyChange =>
    editGame((game) =>
      ["", initial].includes(answer.trim()) ? game : renameChapter(game, answer.trim())
    );
  return { state, effects: [{ kind: "question", title: "The chapter's name", initial, onAnswer }] };
};

/** Discards a chapter's changes. An added chapter is removed, unless it is the only one. */
const revertChapter: StudyChange = (state, context) => {
  const { index, count } = chapterOrder(state);
  if (state.id >= 0 || count === 1) {
    const message = notice("The changes are discarded. Ctrl-U brings them back.");
    return editGame(() => currentChapter(state).saved ?? Game.start(), message)(state, context);
  }
  const { state: other } = stepChapter(index === 0 ? 1 : -1)(state, context);
  const chapters = new Map(other.chapters);
  chapters.delete(state.id);
  return stepTo(state, { ...other, chapters });
};

const askRevert: StudyChange = withEffects({
  kind: "menu",
  title: "Discard what is unsaved in this chapter?",
  choices: [{ title: "Discard it", run: revertChapter }, { title: "Keep it", run: withEffects() }],
});

export function chapterActions(state: StudyState): StudyAction[] {
  const { index, count } = chapterOrder(state);
  const label = count > 1 ? "games" : undefined;
  return [
    { title: "Choose a game or chapter…", key: "ctrl+o", label, run: chooseChapter },
    ...disabledIf(index === 0, "This is the first.", {
      title: "Previous game or chapter",
      key: "pageup",
      run: stepChapter(-1),
    }),
    ...disabledIf(index === count - 1 && state.file.isRead, "This is the last.", {
      title: "Next game or chapter",
      key: "pagedown",
      run: stepChapter(1),
    }),
    { title: "New chapter…", key: "ctrl+n", run: askNewChapter() },
    { title: "Rename this chapter…", run: askName },
    { title: "New chapter from this position…", run: askNewChapter(currentGame(state).position) },
    {
      title: `Discard this ${state.id < 0 ? "new chapter" : "chapter's changes"}…`,
      run: askRevert,
    },
  ];
}

/** Goes to the opening in this game or, if the game lacks it, opens it as a new chapter. */
function goToOpening({ moves }: Opening): StudyChange {
  return (state, context) => {
    const { game, orientation } = currentChapter(state);
    const line = Game.start().graft(moves);
    const [path] = findPaths(game, line.position);
    const jump = path
      ? navigate(() => game.goTo(path))
      : addChapters([{ ...savedChapter(line), orientation }]);
    return jump(state, context);
  };
}

function openingsMenu(openings: Openings): StudyEffect {
  const choices = (query: string) =>
    openings.search(query).map((opening) => ({
      title: `${opening.eco} ${opening.name}`,
      detail: formatNumberedLine(opening.moves.length - 1, opening.moves.slice(-1)),
      run: goToOpening(opening),
    }));
  return { kind: "menu", title: "Go to an opening, by name or code", choices };
}

export const OPENING_ACTION: StudyAction = {
  title: "Go to an opening by name…",
  key: "ctrl+g",
  label: "opening",
  run(state) {
    const loadThenAsk: StudyEffect = {
      kind: "task",
      run: async (send) => send(withEffects(openingsMenu(await state.services.openings()))),
    };
    return { state, effects: [state.openings ? openingsMenu(state.openings) : loadThenAsk] };
  },
};
