// Going from one game or chapter to another, and adding new ones.

import { counted } from "../../../lib/core/text.ts";
import { Game } from "../../../lib/game/game.ts";
import { gameTitle } from "../../../lib/game/tags.ts";
import type { Position } from "../../../lib/rules/position.ts";
import { doing } from "../screen.ts";
import { gamesMenu } from "../shared/games_menu.ts";
import { type Chapter, chapterOf, isEdited, readChapter, unsavedChapter } from "./chapter.ts";
import {
  addedIds,
  currentOf,
  gameOf,
  placeOf,
  type StudyAction,
  type StudyChange,
  type StudyEffect,
  type StudyState,
} from "./state.ts";
import { editing, notice, stepTo } from "./step.ts";

function showing(state: StudyState, id: number): StudyState {
  const chapter = state.chapters.get(id) ?? readChapter(state.source.records[id]);
  return { ...state, id, chapters: new Map(state.chapters).set(id, chapter), treeRow: undefined };
}

/** `index` counts the source's games as they were then, and the added ones after them. */
function choosing(from: StudyState, index: number): StudyChange {
  const { length } = from.source.records;
  const id = index < length ? index : addedIds(from)[index - length];
  return (state) => {
    const isThere = state.chapters.has(id) || state.source.records[id];
    return isThere ? stepTo(state, showing(state, id)) : { state };
  };
}

const listing: StudyChange = (state) => {
  const { records, isRead } = state.source;
  const games = [...records, ...addedIds(state).map((id) => state.chapters.get(id)!.game)];
  for (const [id, chapter] of state.chapters) {
    if (id >= 0 && isEdited(chapter)) games[id] = chapter.game;
  }
  const menu = gamesMenu(games, placeOf(state).index, (index) => choosing(state, index));
  return { state, effects: [isRead ? menu : { ...menu, title: `${menu.title} so far` }] };
};

/** A board that was only looked at gives way to what comes next. */
function isScratch(state: StudyState): boolean {
  const chapter = currentOf(state);
  return state.id < 0 && !isEdited(chapter) && gameTitle(chapter.game.tags) === "";
}

/** Adds chapters after all the others, and shows the first. */
export function withAdded(state: StudyState, added: readonly Chapter[]): StudyState {
  const id = (addedIds(state).at(-1) ?? 0) - 1;
  const chapters = new Map(state.chapters);
  if (isScratch(state)) chapters.delete(state.id);
  added.forEach((chapter, index) => chapters.set(id - index, chapter));
  return { ...state, id, chapters, treeRow: undefined };
}

export function adding(added: readonly Chapter[], ...effects: StudyEffect[]): StudyChange {
  return (state) => stepTo(state, withAdded(state, added), ...effects);
}

export function addingPasted(games: readonly Game[]): StudyChange {
  const [first] = games;
  const isPosition = first.root.children.length === 0 && Object.keys(first.tags).length === 0;
  if (isPosition && games.length === 1) return adding([chapterOf(first)]);
  const chapters = games.map((game) => unsavedChapter(game.goTo(0)));
  return adding(chapters, notice(`Added ${counted(games.length, "game")}.`));
}

function askNewChapter(start?: Position): StudyChange {
  const answered = (name: string): StudyChange => (state, context) => {
    const { orientation, game: { tags: { StudyName } } } = currentOf(state);
    const title = name.trim() || `Chapter ${placeOf(state).count + Number(!isScratch(state))}`;
    const Orientation = orientation === "black" ? orientation : undefined;
    const game = Game.start(start).withTags({ Event: title, StudyName, Orientation });
    return adding([unsavedChapter(game)])(state, context);
  };
  return doing({ kind: "question", title: "The new chapter's name", answered });
}

/** An added chapter goes altogether, unless it is the only one. */
const reverting: StudyChange = (state, context) => {
  const { index, count } = placeOf(state);
  if (state.id >= 0 || count === 1) {
    const told = notice("The changes are discarded. Ctrl-U brings them back.");
    return editing(() => currentOf(state).saved ?? Game.start(), told)(state, context);
  }
  const { state: other } = choosing(state, index === 0 ? 1 : index - 1)(state, context);
  const chapters = new Map(other.chapters);
  chapters.delete(state.id);
  return stepTo(state, { ...other, chapters });
};

const askRevert: StudyChange = doing({
  kind: "menu",
  title: "Discard what is unsaved in this chapter?",
  choices: [{ title: "Discard it", run: reverting }, { title: "Keep it", run: doing() }],
});

export function chapterActions(state: StudyState): StudyAction[] {
  const { index, count } = placeOf(state);
  const turning = (by: number): StudyChange => (state, context) =>
    choosing(state, index + by)(state, context);
  const label = count > 1 ? "games" : undefined;
  return [
    { title: "Choose a game or chapter…", key: "ctrl+o", label, run: listing },
    { title: "Previous game or chapter", key: "pageup", run: turning(-1) },
    { title: "Next game or chapter", key: "pagedown", run: turning(1) },
    { title: "New chapter…", key: "ctrl+n", run: askNewChapter() },
    { title: "New chapter from this position…", run: askNewChapter(gameOf(state).position) },
    {
      title: `Discard this ${state.id < 0 ? "new chapter" : "chapter's changes"}…`,
      run: askRevert,
    },
  ];
}
