// Saving a game, and losing none by leaving it.

import { counted } from "../../../lib/core/format.ts";
import type { Game } from "../../../lib/game/game.ts";
import { gameTitle } from "../../../lib/game/tags.ts";
import {
  type AdjournedGame,
  findReplaceableSave,
  makeAdjourned,
  makeGameRecord,
} from "../../../lib/play/adjourned.ts";
import { isOver } from "../../../lib/play/human_game.ts";
import { type Choice, type Effect, type Menu, withEffects } from "../screen.ts";
import { withRecent } from "../settings.ts";
import {
  inGame,
  type InGameState,
  isSaved,
  isUnsaved,
  type PlayChange,
  type PlayState,
} from "./state.ts";
import { resumeGame } from "./turns.ts";

/** A game that was cut off, and the name under which it is kept. */
export interface StoredGame {
  readonly id: string;
  readonly game: AdjournedGame;
}

/** With the name of its opening. */
export function gameToSave(state: InGameState, game = makeGameRecord(state)): Game {
  const opening = state.openings?.identify(game);
  return game.withTags({ ECO: opening?.eco, Opening: opening?.name });
}

/** `then` follows only if the work succeeds. */
function runThen(work: (state: InGameState) => void, then: PlayChange): PlayChange {
  return inGame((state) => {
    function run(send: (change: PlayChange) => void): void {
      work(state);
      send(then);
    }
    return { state, effects: [{ kind: "task", run }] };
  });
}

const savePath = ({ saved, services }: InGameState): string => saved?.path ?? services.gamesFile;

/** `written` is the state whose game went into the file. */
function finishSave(written: InGameState, path: string, then: PlayChange): PlayChange {
  const { id, names, bout: { side, timeline: { game } } } = written;
  const marks = {
    saved: { record: makeGameRecord(written), path },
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
function supersededGame(state: InGameState): Game | undefined {
  const isSameGame = state.savedAs?.game === state.bout.timeline.game;
  const saved = isSameGame ? state.saved : findReplaceableSave(state);
  return saved && gameToSave(state, saved.record);
}

/** One save at a time, or a key that is pressed twice would add the game twice. */
function saveTo(file: string, then: PlayChange = withEffects()): PlayChange {
  return inGame((state) => {
    const { services, id, isSaving } = state;
    async function run(send: (change: PlayChange) => void): Promise<void> {
      const path = await services.save(gameToSave(state), file, supersededGame(state))
        .finally(() => send(inGame((state) => ({ state: { ...state, isSaving: false } }))));
      send(finishSave(state, path, then));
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
    ? { state, effects: [{ kind: "notice", text: `It is saved already, in ${savePath(state)}` }] }
    : saveTo(savePath(state))(state, context)
);

export const saveAs = inGame((state) => ({
  state,
  effects: [{
    kind: "question",
    title: "Save the game",
    text: "It is added to the end of this PGN file.",
    initial: savePath(state),
    onAnswer: (path) => path.trim() === "" ? withEffects() : saveTo(path.trim()),
  }],
}));

export function adjourn(state: PlayState): void {
  if (state.phase === "game" && isUnsaved(state)) {
    state.services.keep(state.id, makeAdjourned(state));
  }
}

/** Does something that gives the game up, but asks first if that would lose it. */
export function confirmLeave(then: PlayChange): PlayChange {
  const discard = runThen(({ services, id }) => services.forget(id), then);
  return (state, context) => {
    if (state.phase !== "game" || !isUnsaved(state)) return then(state, context);
    const adjournChoice = {
      title: "Keep it, to go on with next time",
      run: runThen(adjourn, then),
    };
    const choices = [
      ...isOver(state.bout) ? [] : [adjournChoice],
      { title: "Save it", detail: `in ${savePath(state)}`, run: saveTo(savePath(state), then) },
      { title: "Discard it", run: discard },
    ];
    return { state, effects: [{ kind: "menu", title: "This game is not saved", choices }] };
  };
}

/** It is read again, since another window may have played on meanwhile. */
const takeAdjourned = (id: string): PlayChange => (state) => {
  function run(send: (change: PlayChange) => void): void {
    const game = state.services.take(id);
    const text = "Another window has taken that game up.";
    send(game ? resumeGame(id, game) : withEffects({ kind: "notice", text, isProblem: true }));
  }
  return { state, effects: [{ kind: "task", run }] };
};

export function adjournedMenu(kept: readonly StoredGame[]): Menu<PlayState> {
  const toChoice = ({ id, game }: StoredGame): Choice<PlayState> => {
    const { tags, ply } = makeGameRecord(game);
    return {
      title: `${isOver(game.bout) ? "Open" : "Go on with"} ${gameTitle(tags)}`,
      detail: `${counted(Math.ceil(ply / 2), "move")}, ${tags.Date ?? ""}`,
      run: takeAdjourned(id),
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
      ...kept.map(toChoice),
      { title: "Not now", run: withEffects() },
      { title: isOne ? "Discard it" : "Discard them all", run: discard },
    ],
  };
}
