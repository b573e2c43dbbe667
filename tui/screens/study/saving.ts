// Changing the study's file: saving it, asking what to do when it has changed meanwhile, and
// deleting or moving a game in it. This file also offers the drafts of work that was cut off.

import type { PgnFile, SaveConflict, SaveOptions, SaveSuccess } from "../../../lib/app/document.ts";
import type { DraftEdit, PendingDraft } from "../../../lib/app/recovery/drafts.ts";
import { yieldToEventLoop } from "../../../lib/core/async.ts";
import { RemediableError } from "../../../lib/core/fault.ts";
import { Game } from "../../../lib/game/game.ts";
import { gameTitle } from "../../../lib/game/tags.ts";
import { formatAge } from "../../widgets/clock.ts";
import { type Choice, disabledIf, notice, withEffects } from "../screen.ts";
import { rememberFile, startSave } from "../shared/save.ts";
import {
  type Chapter,
  isEdited,
  readChapter,
  reviseChapter,
  savedChapter,
  unsavedChapter,
} from "./chapter.ts";
import { withAddedChapters } from "./chapters.ts";
import {
  addedIds,
  chapterToEdit,
  currentGame,
  hasUnsavedWork,
  idsToSave,
  type StudyAction,
  type StudyChange,
  type StudyEffect,
  type StudyState,
  type StudyStep,
} from "./state.ts";
import { draftTask, indexTasks, setState, stepTo } from "./step.ts";

interface StudySave extends SaveOptions {
  /** What the save was made for, which follows if it succeeds. */
  readonly next?: StudyChange;
}

const CANCEL: Choice<StudyState> = { title: "Cancel", run: withEffects() };

/**
 * Gives each chapter its id in the saved file. `written` has the chapters as they went into it,
 * which may have been edited again since.
 */
function renumberChapters(
  state: StudyState,
  saved: SaveSuccess,
  written: ReadonlyMap<number, Game> = new Map(),
): StudyState {
  const added = [...written.keys()].filter((id) => id < 0);
  function findNewId(old: number): number | undefined {
    if (old >= 0) return saved.indexOf(old);
    return added.includes(old) ? saved.firstAdded + added.indexOf(old) : old;
  }
  const chapters = new Map<number, Chapter>();
  let spareId = Math.min(0, ...state.chapters.keys());
  let currentId = state.id;
  for (const [old, chapter] of state.chapters) {
    const found = findNewId(old);
    // Someone else has changed this game. If it is edited or in view, it becomes a new chapter.
    if (found === undefined && old !== state.id && !isEdited(chapter)) continue;
    const id = found ?? --spareId;
    const game = written.get(old);
    chapters.set(
      id,
      game ? { ...chapter, saved: game, original: game, fault: undefined } : chapter,
    );
    if (old === state.id) currentId = id;
  }
  return { ...state, file: saved.file, chapters, id: currentId };
}

const isReadyToLeave = (state: StudyState): boolean =>
  Boolean(state.leavesAfterSave) && !hasUnsavedWork(state);

function finishSave(
  saved: SaveSuccess,
  written: ReadonlyMap<number, Game>,
  next?: StudyChange,
): StudyChange {
  return (before, { settings }) => {
    const state = renumberChapters(before, saved, written);
    const { name, path } = saved.file;
    const effects: StudyEffect[] = isReadyToLeave(state)
      ? [{ kind: "close" }]
      : [notice(`Saved ${name}.`), draftTask(state), ...indexTasks(state)];
    if (next) effects.push({ kind: "task", run: (send) => send(next) });
    return { state, effects: [rememberFile(settings, path!), ...effects] };
  };
}

function askAboutConflict(conflict: SaveConflict, options: StudySave): StudyChange {
  return (state) => {
    const { file, leavesAfterSave = false } = state;
    const resolveBy = (resolution: SaveOptions["resolution"]): StudyChange =>
      saveEdits({ ...options, resolution }, leavesAfterSave);
    const ask = (title: string, text: string, choices: Choice<StudyState>[]): StudyStep => (
      { state, effects: [{ kind: "menu", title, text, choices: [...choices, CANCEL] }] }
    );
    const elsewhere = {
      title: "Save under another name…",
      run: askPath(leavesAfterSave, options.next),
    };
    if (conflict.kind === "exists") {
      return ask("That file exists", `${options.path} is there already.`, [
        elsewhere,
        { title: "Replace it", detail: "all that it holds is lost", run: resolveBy("overwrite") },
      ]);
    }
    const merge = {
      title: "Merge",
      detail: "keep their changes and yours",
      run: resolveBy("merge"),
    };
    const where = conflict.canMerge
      ? "but not in the games that you edited"
      : "and so has a game that you edited";
    return ask("The file has changed", `${file.name} has changed since it was read, ${where}.`, [
      ...conflict.canMerge ? [merge] : [],
      elsewhere,
      { title: "Overwrite", detail: "their changes are lost", run: resolveBy("overwrite") },
    ]);
  };
}

function saveEdits(options: StudySave, leavesAfterSave: boolean): StudyChange {
  return startSave<StudyState>(async (state) => {
    const ids = idsToSave(state);
    const edits = ids.map((id) => chapterToEdit(state, id));
    const path = options.path && state.services.resolvePath(options.path);
    // The screen shows that it is saving before the work begins.
    await yieldToEventLoop(undefined);
    const result = await state.file.save(edits, { ...options, path }).catch((error) => {
      if (error instanceof RemediableError && error.remedy === "name-encoding") return error;
      throw error;
    });
    if (result instanceof Error) {
      return askPath(leavesAfterSave, options.next, `${result.message}.`);
    }
    if (result.kind !== "saved") return askAboutConflict(result, options);
    return finishSave(result, new Map(ids.map((id, at) => [id, edits[at].game])), options.next);
  }, { leavesAfterSave });
}

/** Suggests `games.pgn` for `games.pgn.zst`, and `opera.pgn` for `sample:opera`. */
function suggestPath({ name, isInPlace }: PgnFile): string {
  if (isInPlace) return name;
  const stem = /^(?:sample|starter):(.*)/.exec(name)?.[1] ??
    /^(.*?)(?:\.pgn)?\.(?:gz|zst|zip)$/i.exec(name)?.[1];
  return `${stem ?? "study"}.pgn`;
}

function askPath(leavesAfterSave: boolean, next?: StudyChange, refusal?: string): StudyChange {
  return (state) => {
    const { name, isInPlace } = state.file;
    const text = name && !isInPlace
      ? `The games of ${name} cannot be saved in their place.`
      : refusal;
    const onAnswer = (path: string): StudyChange =>
      path.trim() ? saveEdits({ path: path.trim(), next }, leavesAfterSave) : withEffects();
    const initial = refusal ? name.replace(/(?:\.pgn)?$/i, "-utf8.pgn") : suggestPath(state.file);
    return {
      state,
      effects: [{ kind: "question", title: "Save as", text, initial, onAnswer }],
    };
  };
}

function save(leavesAfterSave: boolean): StudyChange {
  return (state, context) => {
    if (!state.file.isInPlace) return askPath(leavesAfterSave)(state, context);
    if (idsToSave(state).length === 0) return { state, effects: [notice("Nothing has changed.")] };
    return saveEdits({}, leavesAfterSave)(state, context);
  };
}

/** Runs a change that reads the file from the disk, after a save if the disk lacks anything. */
export function whenSaved(next: StudyChange): StudyChange {
  return (state, context) => {
    const { path, isNew, isInPlace } = state.file;
    if (path && !isNew && !hasUnsavedWork(state)) return next(state, context);
    return (isInPlace ? saveEdits({ next }, false) : askPath(false, next))(state, context);
  };
}

const askBeforeLeaving: StudyChange = withEffects({
  kind: "menu",
  title: "There is unsaved work",
  choices: [
    { title: "Save and leave", run: save(true) },
    { title: "Discard it and leave", run: withEffects({ kind: "close" }) },
    CANCEL,
  ],
});

export function saveActions(state: StudyState): StudyAction[] {
  const isUnsaved = hasUnsavedWork(state);
  const leave = state.isSaving ? setState({ leavesAfterSave: true }) : askBeforeLeaving;
  return [
    { title: "Save", key: "ctrl+s", label: isUnsaved ? "save" : undefined, run: save(false) },
    ...isUnsaved || state.isSaving
      ? [{ title: "Leave…", key: "escape", label: "leave", run: leave } as const]
      : [],
  ];
}

/** After a deletion, shows the next game, or else whatever game there is. */
function withNearestShown(state: StudyState, index: number): StudyState {
  const { records } = state.file;
  const id = (records[index] ?? records.at(-1))?.index ?? addedIds(state)[0] ?? -1;
  const chapter = state.chapters.get(id) ??
    (id < 0 ? savedChapter(Game.start()) : readChapter(records[id], state.player));
  return { ...state, id, chapters: new Map(state.chapters).set(id, chapter), treeRow: undefined };
}

function finishDeletion(id: number, saved: SaveSuccess): StudyChange {
  return (before) => {
    const chapters = new Map(before.chapters);
    chapters.delete(id);
    const rest = renumberChapters({ ...before, chapters }, saved);
    const state = before.id === id ? withNearestShown(rest, id) : rest;
    if (isReadyToLeave(state)) return { state, effects: [{ kind: "close" }] };
    const message = notice(`Deleted the game from ${saved.file.name}.`);
    return stepTo(before, state, message, draftTask(state), ...indexTasks(state));
  };
}

const deleteGame = startSave<StudyState>(
  async ({ file, id }) => finishDeletion(id, await file.remove(id)),
  { leavesAfterSave: false },
);

const askDelete: StudyChange = (state) => {
  const { name } = state.file;
  const title = gameTitle(currentGame(state).tags) || "This game";
  const text = `${title} is taken out of ${name} at once, and cannot be brought back.`;
  const choices: Choice<StudyState>[] = [
    { title: "Keep it", run: withEffects() },
    { title: "Delete it", run: deleteGame },
  ];
  return { state, effects: [{ kind: "menu", title: "Delete this game?", text, choices }] };
};

function moveChapter(to: number): StudyChange {
  return startSave<StudyState>(async ({ file, id }) => {
    const saved = await file.move(id, to);
    return (before) => {
      const state = renumberChapters(before, saved);
      if (isReadyToLeave(state)) return { state, effects: [{ kind: "close" }] };
      const message = notice(`It is now number ${saved.indexOf(id)! + 1} in ${saved.file.name}.`);
      return stepTo(before, state, message, draftTask(state), ...indexTasks(state));
    };
  }, { leavesAfterSave: false });
}

const askPlace: StudyChange = (state) => {
  const { id, file: { name, records }, chapters, gameIndex } = state;
  const games = records.map((record, index) => chapters.get(index)?.game ?? record);
  const menu = gameIndex.menu<StudyState>(
    games,
    id,
    (to) => to === id ? withEffects() : moveChapter(to),
  );
  const text = `The others make room. The new order is written to ${name} at once.`;
  return { state, effects: [{ ...menu, title: "Move this chapter to the place of", text }] };
};

function reorderActions({ id, file: { records, isRead } }: StudyState): StudyAction[] {
  return disabledIf(
    isRead && records.length < 2,
    "The file has no other chapter.",
    { title: "Reorder chapters: move this one to another place…", run: askPlace },
    ...disabledIf(id === 0, "This is the first.", {
      title: "Reorder chapters: move this one up",
      run: moveChapter(id - 1),
    }),
    ...disabledIf(isRead && id === records.length - 1, "This is the last.", {
      title: "Reorder chapters: move this one down",
      run: moveChapter(id + 1),
    }),
  );
}

export function fileActions(state: StudyState): StudyAction[] {
  const inFile: StudyAction[] = [
    ...reorderActions(state),
    { title: "Delete this game or chapter from the file…", run: askDelete },
  ];
  const { id, file: { name, isInPlace } } = state;
  const disabled = id < 0
    ? "Save this chapter first."
    : !isInPlace && `${name} cannot be changed: save it as a PGN file first.`;
  return [
    { title: "Save as…", run: askPath(false) },
    ...inFile.map((action) => disabled ? { ...action, disabled } : action),
  ];
}

/** The file must have been read as far as the games that the edits replace. */
export function withRecoveredEdits(before: StudyState, edits: readonly DraftEdit[]): StudyState {
  const added = edits.flatMap(({ game, index, original = game }) =>
    index === undefined ? { ...unsavedChapter(game), original } : []
  );
  const state = added.length > 0 ? withAddedChapters(before, added) : before;
  const chapters = new Map(state.chapters);
  for (const { game, index, original } of edits) {
    if (index === undefined) continue;
    const chapter = chapters.get(index) ?? readChapter(state.file.records[index], state.player);
    chapters.set(index, {
      ...reviseChapter(chapter, game),
      original: original ?? chapter.original,
    });
  }
  return { ...state, chapters, id: edits[0]?.index ?? state.id };
}

export const RECOVERED_NOTICE = notice("Your work is back, and still to be saved.");

/** Asks about each draft in turn, until one is recovered. */
export function offerRecovery([draft, ...older]: readonly PendingDraft[]): StudyChange {
  if (!draft) return withEffects();
  return (state, { now }) => {
    const { services, file } = state;
    const recover: StudyEffect = {
      kind: "task",
      async run(send) {
        const { edits } = await services.draft.recover(draft.file, file);
        send((state) => stepTo(state, withRecoveredEdits(state, edits), RECOVERED_NOTICE));
      },
    };
    const discard: StudyEffect = {
      kind: "task",
      run: (send) => services.draft.discard(draft.file).then(() => send(offerRecovery(older))),
    };
    const age = formatAge(now - draft.savedAt);
    const text = `Work on ${draft.title || "an untitled game"} was cut off ${age} ago.`;
    const choices = [
      { title: "Recover it", run: withEffects(recover) },
      { title: "Not now", detail: "it is kept", run: offerRecovery(older) },
      { title: "Discard it", run: withEffects(discard) },
    ];
    return { state, effects: [{ kind: "menu", title: "Unsaved work", text, choices }] };
  };
}
