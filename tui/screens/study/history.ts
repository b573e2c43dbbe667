// Undo and redo. Each chapter has its own history, which begins with its being added.

import { counted } from "../../../lib/core/format.ts";
import { notice } from "../screen.ts";
import { type Chapter, redoRevision, undoRevision } from "./chapter.ts";
import { addChapters, listIds, withChapterShown } from "./chapters.ts";
import {
  addedIds,
  currentChapter,
  type StudyAction,
  type StudyChange,
  type StudyState,
  withChapter,
} from "./state.ts";
import { stepTo } from "./step.ts";

/** Lists the chapters that were added together with the current one, and not edited since. */
function listFellowIds(state: StudyState): number[] {
  const { addition } = currentChapter(state);
  return addedIds(state).filter((id) => {
    const chapter = state.chapters.get(id)!;
    return addition && chapter.addition === addition && chapter.done.length === 0;
  });
}

/** Takes the chapters out, and goes back to the one that was in view, whose redo brings them back. */
const undoAddition: StudyChange = (state) => {
  const { from, replaced } = currentChapter(state).addition!;
  const ids = listFellowIds(state);
  const added = ids.map((id) => state.chapters.get(id)!);
  const chapters = new Map(state.chapters);
  for (const id of ids) chapters.delete(id);
  if (replaced && !chapters.has(from)) chapters.set(from, replaced);
  const left = listIds({ ...state, chapters });
  if (left.length === 0) return { state, effects: [notice("Nothing to undo.")] };
  const back = withChapterShown({ ...state, chapters }, left.includes(from) ? from : left.at(-1)!);
  const after = withChapter(back, { undone: [...currentChapter(back).undone, { added }] });
  return stepTo(state, after, notice(`Took ${counted(ids.length, "new chapter")} away.`));
};

function revise(change: (chapter: Chapter) => Chapter): StudyChange {
  return (state) =>
    stepTo(state, { ...withChapter(state, change(currentChapter(state))), treeRow: undefined });
}

const undo: StudyChange = (state, context) =>
  (currentChapter(state).done.length > 0 ? revise(undoRevision) : undoAddition)(state, context);

const redo: StudyChange = (state, context) => {
  const { undone } = currentChapter(state);
  const last = undone.at(-1)!;
  if (!("added" in last)) return revise((chapter) => redoRevision(chapter, last))(state, context);
  return addChapters(last.added)(withChapter(state, { undone: undone.slice(0, -1) }), context);
};

export function historyActions(state: StudyState): StudyAction[] {
  const { done, undone, addition } = currentChapter(state);
  const canUndo = done.length > 0 || (addition && state.id < 0);
  return [
    {
      title: "Undo",
      key: "ctrl+u",
      label: "undo",
      disabled: canUndo ? undefined : "Nothing to undo.",
      run: undo,
    },
    {
      title: "Redo",
      key: "ctrl+y",
      label: "redo",
      disabled: undone.length > 0 ? undefined : "Nothing to redo.",
      run: redo,
    },
  ];
}
