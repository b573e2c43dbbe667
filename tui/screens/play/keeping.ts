// Saving a game, and losing none by leaving it.

import type { Game } from "../../../lib/game/game.ts";
import { gameTitle } from "../../../lib/game/tags.ts";
import { counted } from "../../../lib/core/text.ts";
import {
  type Adjourned,
  makeAdjourned,
  outgrownSave,
  recordOf,
} from "../../../lib/match/sparring/adjourned.ts";
import { isOver } from "../../../lib/match/sparring/bout.ts";
import { type Choice, doing, type Effect, type Menu } from "../screen.ts";
import { withRecent } from "../settings.ts";
import { resuming } from "./begin.ts";
import {
  inGame,
  isSaved,
  isUnsaved,
  type PlayChange,
  type PlayState,
  type Sitting,
} from "./state.ts";

/** A game that was cut off, and the name under which it is kept. */
export interface Kept {
  readonly id: string;
  readonly game: Adjourned;
}

/** With the name of its opening. */
export function fullRecord(state: Sitting, game = recordOf(state)): Game {
  const opening = state.openings?.identify(game);
  return game.withTags({ ECO: opening?.eco, Opening: opening?.name });
}

/** `then` follows only if the work succeeds. */
function after(work: (state: Sitting) => void, then: PlayChange): PlayChange {
  return inGame((state) => {
    function run(send: (change: PlayChange) => void): void {
      work(state);
      send(then);
    }
    return { state, effects: [{ kind: "task", run }] };
  });
}

const fileOf = ({ saved, services }: Sitting): string => saved?.path ?? services.gamesFile;

/** `written` is the state whose game went into the file. */
function afterSave(written: Sitting, path: string, then: PlayChange): PlayChange {
  const { id, names, bout: { side, timeline: { game } } } = written;
  const marks = {
    saved: { record: recordOf(written), path },
    savedAs: { game, name: names[side] },
  };
  return inGame((before, context) => {
    const { state, effects = [] } = then(
      before.id === id ? { ...before, ...marks } : before,
      context,
    );
    const told: Effect<PlayState>[] = [
      { kind: "settings", changes: withRecent(context.settings, path) },
      { kind: "notice", text: `Saved in ${path}` },
    ];
    return { state, effects: [...told, ...effects] };
  });
}

/** What the last save wrote, if this one has all of that: with more moves, or another name. */
function superseded(state: Sitting): Game | undefined {
  const isSameGame = state.savedAs?.game === state.bout.timeline.game;
  const saved = isSameGame ? state.saved : outgrownSave(state);
  return saved && fullRecord(state, saved.record);
}

/** One save at a time, or a key that is pressed twice would add the game twice. */
function saving(file: string, then: PlayChange = doing()): PlayChange {
  return inGame((state) => {
    const { services, id, isSaving } = state;
    async function run(send: (change: PlayChange) => void): Promise<void> {
      const path = await services.save(fullRecord(state), file, superseded(state))
        .finally(() => send(inGame((state) => ({ state: { ...state, isSaving: false } }))));
      send(afterSave(state, path, then));
      services.forget(id);
    }
    return {
      state: { ...state, isSaving: true },
      effects: isSaving ? [] : [{ kind: "task", run }],
    };
  });
}

export const save = inGame((state, context) =>
  isSaved(state)
    ? { state, effects: [{ kind: "notice", text: `It is saved already, in ${fileOf(state)}` }] }
    : saving(fileOf(state))(state, context)
);

export const saveAs = inGame((state) => ({
  state,
  effects: [{
    kind: "question",
    title: "Save the game",
    text: "It is added to the end of this PGN file.",
    initial: fileOf(state),
    answered: (path) => path.trim() === "" ? doing() : saving(path.trim()),
  }],
}));

export function keep(state: PlayState): void {
  if (state.phase === "game" && isUnsaved(state)) {
    state.services.keep(state.id, makeAdjourned(state));
  }
}

/** Does something that gives the game up, but asks first if that would lose it. */
export function leaving(then: PlayChange): PlayChange {
  const discard = after(({ services, id }) => services.forget(id), then);
  return (state, context) => {
    if (state.phase !== "game" || !isUnsaved(state)) return then(state, context);
    const adjourn = {
      title: "Keep it, to go on with next time",
      run: after(keep, then),
    };
    const choices = [
      ...isOver(state.bout) ? [] : [adjourn],
      { title: "Save it", detail: `in ${fileOf(state)}`, run: saving(fileOf(state), then) },
      { title: "Discard it", run: discard },
    ];
    return { state, effects: [{ kind: "menu", title: "This game is not saved", choices }] };
  };
}

/** It is read again, since another window may have played on meanwhile. */
const taking = (id: string): PlayChange => (state) => {
  function run(send: (change: PlayChange) => void): void {
    const game = state.services.take(id);
    const text = "Another window has taken that game up.";
    send(game ? resuming(id, game) : doing({ kind: "notice", text, isProblem: true }));
  }
  return { state, effects: [{ kind: "task", run }] };
};

export function keptMenu(kept: readonly Kept[]): Menu<PlayState> {
  const choiceOf = ({ id, game }: Kept): Choice<PlayState> => {
    const { tags, ply } = recordOf(game);
    return {
      title: `${isOver(game.bout) ? "Open" : "Go on with"} ${gameTitle(tags)}`,
      detail: `${counted(Math.ceil(ply / 2), "move")}, ${tags.Date ?? ""}`,
      run: taking(id),
    };
  };
  const discard: PlayChange = (state) => ({
    state,
    effects: [{ kind: "task", run: () => kept.forEach(({ id }) => state.services.forget(id)) }],
  });
  const isOne = kept.length === 1;
  return {
    kind: "menu",
    title: isOne ? "A game was left unsaved" : "Games were left unsaved",
    choices: [
      ...kept.map(choiceOf),
      { title: "Not now", run: doing() },
      { title: isOne ? "Discard it" : "Discard them all", run: discard },
    ],
  };
}
