// Changing a game: its lines, comments, marks and tags.

import { counted } from "../../../lib/core/text.ts";
import type { Game } from "../../../lib/game/game.ts";
import { movesBelow } from "../../../lib/game/trail.ts";
import { type Chapter, redone, undone } from "./chapter.ts";
import { askComment, markMenu } from "./notes.ts";
import { currentOf, type StudyAction, type StudyChange, withChapter } from "./state.ts";
import { editing, notice, stepTo } from "./step.ts";
import { tagsMenu } from "./tags.ts";

function travelling(through: "done" | "undone", to: (chapter: Chapter) => Chapter): StudyChange {
  return (state) => {
    const chapter = currentOf(state);
    if (chapter[through].length > 0) {
      return stepTo(state, { ...withChapter(state, to(chapter)), treeRow: undefined });
    }
    return { state, effects: [notice(`Nothing to ${through === "done" ? "undo" : "redo"}.`)] };
  };
}

const deleting: StudyChange = (state, context) => {
  const { node } = currentOf(state).game;
  const told = notice(`Deleted ${counted(1 + movesBelow(node!), "move")}. Ctrl-U undoes it.`);
  return editing((game) => game.delete(), told)(state, context);
};

function lineActions({ node, path }: Game): StudyAction[] {
  if (!node) return [];
  const promotions: StudyAction[] = [
    {
      title: "Promote this variation",
      key: "ctrl+p",
      label: "promote",
      run: editing((game) => game.promote()),
    },
    { title: "Make this the main line", run: editing((game) => game.promoteToMain()) },
  ];
  return [
    ...path.some((index) => index > 0) ? promotions : [],
    { title: "Delete from here", key: "delete", label: "delete", run: deleting },
    { title: "Demote this line", run: editing((game) => game.demote()) },
    { title: "Mark the move: ! ? ± and more…", run: markMenu },
    { title: "Comment before the move…", run: askComment("commentsBefore") },
  ];
}

export function editActions({ game, done, undone: redoable, orientation }: Chapter): StudyAction[] {
  const oriented = editing(
    (game) => game.withTags({ Orientation: orientation }),
    notice("This chapter will open from this side."),
  );
  return [
    {
      title: "Undo",
      key: "ctrl+u",
      label: done.length > 0 ? "undo" : undefined,
      run: travelling("done", undone),
    },
    {
      title: "Redo",
      key: "ctrl+y",
      label: redoable.length > 0 ? "redo" : undefined,
      run: travelling("undone", redone),
    },
    { title: "Comment…", key: "ctrl+k", label: "comment", run: askComment("comments") },
    ...lineActions(game),
    { title: "Edit the tags: names, event, result…", run: tagsMenu },
    { title: "Always show this chapter from this side", run: oriented },
  ];
}
