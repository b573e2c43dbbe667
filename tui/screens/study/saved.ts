// Going on from the file that a save, or a deletion, has written.

import { Game } from "../../../lib/game/game.ts";
import { withRecent } from "../settings.ts";
import { type Chapter, chapterOf, isEdited, readChapter } from "./chapter.ts";
import type { Saved } from "./services.ts";
import { addedIds, hasUnsavedWork, idsToSave, type StudyChange, type StudyState } from "./state.ts";
import { drafting, indexing, notice, stepTo } from "./step.ts";

/** The chapters under their places in the saved file. They may have been edited since `then`. */
function afterSave(
  state: StudyState,
  then: StudyState,
  saved: Saved,
  written = idsToSave(then),
): StudyState {
  const added = written.filter((id) => id < 0);
  function placeOf(old: number): number | undefined {
    if (old >= 0) return saved.indexOf(old);
    return added.includes(old) ? saved.firstAdded + added.indexOf(old) : old;
  }
  const chapters = new Map<number, Chapter>();
  let spare = Math.min(0, ...state.chapters.keys());
  let current = state.id;
  for (const [old, chapter] of state.chapters) {
    const found = placeOf(old);
    // Someone else has changed this game: what is still wanted of it becomes a new chapter.
    if (found === undefined && old !== state.id && !isEdited(chapter)) continue;
    const id = found ?? --spare;
    const asSaved = { ...chapter, saved: then.chapters.get(old)?.game, fault: undefined };
    chapters.set(id, written.includes(old) ? asSaved : chapter);
    if (old === state.id) current = id;
  }
  return { ...state, source: saved.source, chapters, id: current, saving: undefined };
}

export function concluding(then: StudyState, saved: Saved): StudyChange {
  return (before, { settings }) => {
    const state = afterSave(before, then, saved);
    const { name, path } = saved.source;
    const isLeaving = before.saving?.thenLeaves && !hasUnsavedWork(state);
    const effects = [
      { kind: "settings", changes: withRecent(settings, path!) } as const,
      ...isLeaving
        ? [{ kind: "close" } as const]
        : [notice(`Saved ${name}.`), drafting(state), ...indexing(state.source)],
    ];
    return { state, effects };
  };
}

/** In place of a game that has gone: the one after it, or else whatever there is. */
function showingNear(state: StudyState, index: number): StudyState {
  const { records } = state.source;
  const id = (records[index] ?? records.at(-1))?.index ?? addedIds(state)[0] ?? -1;
  const chapter = state.chapters.get(id) ??
    (id < 0 ? chapterOf(Game.start()) : readChapter(records[id]));
  return { ...state, id, chapters: new Map(state.chapters).set(id, chapter), treeRow: undefined };
}

export function concludingDeletion(id: number, saved: Saved): StudyChange {
  return (before) => {
    const chapters = new Map(before.chapters);
    chapters.delete(id);
    const rest = afterSave({ ...before, chapters }, before, saved, []);
    const state = before.id === id ? showingNear(rest, id) : rest;
    if (before.saving?.thenLeaves && !hasUnsavedWork(state)) {
      return { state, effects: [{ kind: "close" }] };
    }
    const told = notice(`Deleted the game from ${saved.source.name}.`);
    return stepTo(before, state, told, drafting(state), ...indexing(state.source));
  };
}
