// Going on from the file that a save, or a deletion, has written.

import { ChessError } from "../../../lib/core/error.ts";
import { Game } from "../../../lib/game/game.ts";
import { gameTitle } from "../../../lib/game/tags.ts";
import { formatAge } from "../../widgets/clock.ts";
import { type Choice, withEffects } from "../screen.ts";
import { withRecent } from "../settings.ts";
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
  type Edit,
  hasUnsavedWork,
  idsToSave,
  type PendingWork,
  type Saved,
  type SaveOptions,
  type SaveOutcome,
  type StudyAction,
  type StudyChange,
  type StudyEffect,
  type StudyServices,
  type StudyState,
} from "./state.ts";
import { draftTask, indexTasks, notice, problem, setState, stepTo } from "./step.ts";

/** The chapters under their places in the saved file. They may have been edited since `then`. */
function renumberChapters(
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

export function finishSave(then: StudyState, saved: Saved): StudyChange {
  return (before, { settings }) => {
    const state = renumberChapters(before, then, saved);
    const { name, path } = saved.source;
    const isLeaving = before.saving?.thenLeaves && !hasUnsavedWork(state);
    const effects = [
      { kind: "settings", changes: withRecent(settings, path!) } as const,
      ...isLeaving
        ? [{ kind: "close" } as const]
        : [notice(`Saved ${name}.`), draftTask(state), ...indexTasks(state.source)],
    ];
    return { state, effects };
  };
}

/** In place of a game that has gone: the one after it, or else whatever there is. */
function withNearestShown(state: StudyState, index: number): StudyState {
  const { records } = state.source;
  const id = (records[index] ?? records.at(-1))?.index ?? addedIds(state)[0] ?? -1;
  const chapter = state.chapters.get(id) ??
    (id < 0 ? savedChapter(Game.start()) : readChapter(records[id]));
  return { ...state, id, chapters: new Map(state.chapters).set(id, chapter), treeRow: undefined };
}

export function finishDeletion(id: number, saved: Saved): StudyChange {
  return (before) => {
    const chapters = new Map(before.chapters);
    chapters.delete(id);
    const rest = renumberChapters({ ...before, chapters }, before, saved, []);
    const state = before.id === id ? withNearestShown(rest, id) : rest;
    if (before.saving?.thenLeaves && !hasUnsavedWork(state)) {
      return { state, effects: [{ kind: "close" }] };
    }
    const told = notice(`Deleted the game from ${saved.source.name}.`);
    return stepTo(before, state, told, draftTask(state), ...indexTasks(state.source));
  };
}

// Changing the file, with all that can stand in the way; and leaving.

type Choices = readonly Choice<StudyState>[];

const CANCEL: Choice<StudyState> = { title: "Cancel", run: withEffects() };
const CLOSE = { kind: "close" } as const;

type Obstacle = Exclude<SaveOutcome, Saved>;

function obstacleMenu(
  outcome: Obstacle,
  options: SaveOptions,
  state: StudyState,
): { title: string; text: string; choices: Choices } {
  const thenLeaves = state.saving?.thenLeaves ?? false;
  const resolving = (resolution: SaveOptions["resolution"]) =>
    saveEdits({ ...options, resolution }, thenLeaves);
  const elsewhere = { title: "Save under another name…", run: askPath(thenLeaves) };
  if (outcome.kind === "exists") {
    const replace = {
      title: "Replace it",
      detail: "all that it holds is lost",
      run: resolving("overwrite"),
    };
    const choices = [elsewhere, replace, CANCEL];
    return { title: "That file exists", text: `${options.path} is there already.`, choices };
  }
  const merge = { title: "Merge", detail: "keep their changes and yours", run: resolving("merge") };
  const overwrite = {
    title: "Overwrite",
    detail: "their changes are lost",
    run: resolving("overwrite"),
  };
  const where = outcome.canMerge
    ? "but not in the games that you edited"
    : "and so has a game that you edited";
  return {
    title: "The file has changed",
    text: `${state.source.name} has changed since it was read, ${where}.`,
    choices: [...outcome.canMerge ? [merge] : [], elsewhere, overwrite, CANCEL],
  };
}

function askAboutObstacle(outcome: Obstacle, options: SaveOptions): StudyChange {
  return (state) => ({
    state: { ...state, saving: undefined },
    effects: [{ kind: "menu", ...obstacleMenu(outcome, options, state) }],
  });
}

/** One change to the file at a time. */
function writeToFile(
  work: (then: StudyState) => Promise<StudyChange>,
  thenLeaves = false,
): StudyChange {
  return (then) => {
    if (then.saving) {
      return { state: then, effects: [problem("The last save is still under way.")] };
    }
    async function run(send: (change: StudyChange) => void): Promise<void> {
      try {
        send(await work(then));
      } catch (error) {
        if (!(error instanceof ChessError)) throw error;
        send(setState({ saving: undefined }, problem(error.message)));
      }
    }
    return { state: { ...then, saving: { thenLeaves } }, effects: [{ kind: "task", run }] };
  };
}

function saveEdits(options: SaveOptions, thenLeaves: boolean): StudyChange {
  return writeToFile(async (then) => {
    const edits = idsToSave(then).map((id) => chapterToEdit(then, id));
    const outcome = await then.services.files.save(edits, options);
    return outcome.kind === "saved"
      ? finishSave(then, outcome)
      : askAboutObstacle(outcome, options);
  }, thenLeaves);
}

/** `games.pgn` for `games.pgn.zst`, and `opera.pgn` for `sample:opera`. */
function suggestedPath({ source: { name = "", isInPlace } }: StudyState): string {
  if (isInPlace) return name;
  const stem = /^(?:sample|starter):(.*)/.exec(name)?.[1] ??
    /^(.*?)(?:\.pgn)?\.(?:gz|zst)$/i.exec(name)?.[1];
  return `${stem ?? "study"}.pgn`;
}

function askPath(thenLeaves: boolean): StudyChange {
  return (state) => {
    const { name, isInPlace } = state.source;
    const text = name && !isInPlace
      ? `The games of ${name} cannot be saved in their place.`
      : undefined;
    const answered = (path: string): StudyChange =>
      path.trim() ? saveEdits({ path: path.trim() }, thenLeaves) : withEffects();
    const initial = suggestedPath(state);
    return {
      state,
      effects: [{ kind: "question", title: "Save as", text, initial, onAnswer: answered }],
    };
  };
}

function save(thenLeaves: boolean): StudyChange {
  return (state, context) => {
    if (!state.source.isInPlace) return askPath(thenLeaves)(state, context);
    if (idsToSave(state).length === 0) return { state, effects: [notice("Nothing has changed.")] };
    return saveEdits({}, thenLeaves)(state, context);
  };
}

const askBeforeLeaving: StudyChange = withEffects({
  kind: "menu",
  title: "There is unsaved work",
  choices: [
    { title: "Save and leave", run: save(true) },
    { title: "Discard it and leave", run: withEffects(CLOSE) },
    CANCEL,
  ],
});

export function saveActions(state: StudyState): StudyAction[] {
  const isUnsaved = hasUnsavedWork(state);
  const leave = state.saving ? setState({ saving: { thenLeaves: true } }) : askBeforeLeaving;
  return [
    { title: "Save", key: "ctrl+s", label: isUnsaved ? "save" : undefined, run: save(false) },
    ...isUnsaved || state.saving
      ? [{ title: "Leave…", key: "escape", label: "leave", run: leave } as const]
      : [],
  ];
}

const askDelete: StudyChange = (state) => {
  const { source: { name, isInPlace } } = state;
  if (!isInPlace) {
    return { state, effects: [problem(`${name} cannot be changed: save it as a PGN file first.`)] };
  }
  const deleting = writeToFile(async ({ id, services }) =>
    finishDeletion(id, await services.files.remove(id))
  );
  const title = gameTitle(currentGame(state).tags) || "This game";
  const text = `${title} is taken out of ${name} at once, and cannot be brought back.`;
  const choices = [{ title: "Keep it", run: withEffects<StudyState>() }, {
    title: "Delete it",
    run: deleting,
  }];
  return { state, effects: [{ kind: "menu", title: "Delete this game?", text, choices }] };
};

export function fileActions({ id }: StudyState): StudyAction[] {
  return [
    { title: "Save as…", run: askPath(false) },
    ...id < 0 ? [] : [{ title: "Delete this game or chapter from the file…", run: askDelete }],
  ];
}

// Offering again the work that was cut off.

/** The source must have been read as far as the games that they replace. */
export function withRecoveredEdits(before: StudyState, edits: readonly Edit[]): StudyState {
  const added = edits.flatMap(({ game, index }) => index === undefined ? unsavedChapter(game) : []);
  const state = added.length > 0 ? withAddedChapters(before, added) : before;
  const chapters = new Map(state.chapters);
  for (const { game, index } of edits) {
    if (index === undefined) continue;
    chapters.set(
      index,
      reviseChapter(chapters.get(index) ?? readChapter(state.source.records[index]), game),
    );
  }
  return { ...state, chapters, id: edits[0]?.index ?? state.id };
}

export const RECOVERED_NOTICE = notice("Your work is back, and still to be saved.");

export function offerRecovery(
  services: StudyServices,
  [work, ...older]: readonly PendingWork[],
): StudyChange {
  if (!work) return withEffects();
  const recovering: StudyEffect = {
    kind: "task",
    async run(send) {
      const { source, edits } = await services.files.recover(work);
      send((state) =>
        stepTo(state, withRecoveredEdits({ ...state, source }, edits), RECOVERED_NOTICE)
      );
    },
  };
  const discarding: StudyEffect = {
    kind: "task",
    run: (send) => services.files.discard(work).then(() => send(offerRecovery(services, older))),
  };
  return (state, { now }) => {
    const age = formatAge(now - work.savedAt);
    const text = `Work on ${work.title || "an untitled game"} was cut off ${age} ago.`;
    const choices = [
      { title: "Recover it", run: withEffects(recovering) },
      { title: "Not now", detail: "it is kept", run: offerRecovery(services, older) },
      { title: "Discard it", run: withEffects(discarding) },
    ];
    return { state, effects: [{ kind: "menu", title: "Unsaved work", text, choices }] };
  };
}
