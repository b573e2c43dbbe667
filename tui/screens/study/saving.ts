// Changing the file, with all that can stand in the way; and leaving.

import { ChessError } from "../../../lib/core/error.ts";
import { gameTitle } from "../../../lib/game/tags.ts";
import { type Choice, doing } from "../screen.ts";
import { concluding, concludingDeletion } from "./saved.ts";
import type { Saved, SaveOptions, SaveOutcome } from "./services.ts";
import {
  editOf,
  gameOf,
  hasUnsavedWork,
  idsToSave,
  type StudyAction,
  type StudyChange,
  type StudyState,
} from "./state.ts";
import { notice, problem, setting } from "./step.ts";

type Choices = readonly Choice<StudyState>[];

const CANCEL: Choice<StudyState> = { title: "Cancel", run: doing() };
const CLOSE = { kind: "close" } as const;

type Obstacle = Exclude<SaveOutcome, Saved>;

function waysRound(
  outcome: Obstacle,
  options: SaveOptions,
  state: StudyState,
): { title: string; text: string; choices: Choices } {
  const thenLeaves = state.saving?.thenLeaves ?? false;
  const resolving = (resolution: SaveOptions["resolution"]) =>
    saving({ ...options, resolution }, thenLeaves);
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

function asking(outcome: Obstacle, options: SaveOptions): StudyChange {
  return (state) => ({
    state: { ...state, saving: undefined },
    effects: [{ kind: "menu", ...waysRound(outcome, options, state) }],
  });
}

/** One change to the file at a time. */
function writing(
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
        send(setting({ saving: undefined }, problem(error.message)));
      }
    }
    return { state: { ...then, saving: { thenLeaves } }, effects: [{ kind: "task", run }] };
  };
}

function saving(options: SaveOptions, thenLeaves: boolean): StudyChange {
  return writing(async (then) => {
    const edits = idsToSave(then).map((id) => editOf(then, id));
    const outcome = await then.services.files.save(edits, options);
    return outcome.kind === "saved" ? concluding(then, outcome) : asking(outcome, options);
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
      path.trim() ? saving({ path: path.trim() }, thenLeaves) : doing();
    const initial = suggestedPath(state);
    return { state, effects: [{ kind: "question", title: "Save as", text, initial, answered }] };
  };
}

function save(thenLeaves: boolean): StudyChange {
  return (state, context) => {
    if (!state.source.isInPlace) return askPath(thenLeaves)(state, context);
    if (idsToSave(state).length === 0) return { state, effects: [notice("Nothing has changed.")] };
    return saving({}, thenLeaves)(state, context);
  };
}

const askBeforeLeaving: StudyChange = doing({
  kind: "menu",
  title: "There is unsaved work",
  choices: [
    { title: "Save and leave", run: save(true) },
    { title: "Discard it and leave", run: doing(CLOSE) },
    CANCEL,
  ],
});

export function saveActions(state: StudyState): StudyAction[] {
  const isUnsaved = hasUnsavedWork(state);
  const leave = state.saving ? setting({ saving: { thenLeaves: true } }) : askBeforeLeaving;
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
  const deleting = writing(async ({ id, services }) =>
    concludingDeletion(id, await services.files.remove(id))
  );
  const title = gameTitle(gameOf(state).tags) || "This game";
  const text = `${title} is taken out of ${name} at once, and cannot be brought back.`;
  const choices = [{ title: "Keep it", run: doing<StudyState>() }, {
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
