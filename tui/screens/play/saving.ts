// Saving a game, and losing none by leaving it. A game that is left unsaved is adjourned, and is
// offered again at the next start.

import type { PendingGame } from "../../../lib/app/recovery/adjourned_games.ts";
import { counted } from "../../../lib/core/format.ts";
import type { Game } from "../../../lib/game/game.ts";
import { gameTitle } from "../../../lib/game/tags.ts";
import { findReplaceableSave, makeAdjourned, makeGameRecord } from "../../../lib/play/adjourned.ts";
import { isOver } from "../../../lib/play/human_game.ts";
import { type Choice, type Effect, type Menu, notice, problem, withEffects } from "../screen.ts";
import { rememberFile, startSave } from "../shared/save.ts";
import {
  inGame,
  type InGameState,
  isSaved,
  isUnsaved,
  type PlayChange,
  type PlayState,
} from "./state.ts";
import { resumeGame } from "./turns.ts";

/** Returns the game as it is saved, with the name of its opening. */
export function gameToSave(state: InGameState, game = makeGameRecord(state)): Game {
  const opening = state.openings?.identify(game);
  return game.withTags({ ECO: opening?.eco, Opening: opening?.name });
}

/** Runs `work` as a task, and makes the change `then` only if that succeeds. */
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
  const { services, id, names, humanGame: { side, timeline: { game } } } = written;
  const marks = {
    saved: { record: makeGameRecord(written), path },
    savedAs: { game, name: names[side] },
  };
  return inGame((before, context) => {
    const { state, effects = [] } = then(
      before.id === id ? { ...before, ...marks } : before,
      context,
    );
    const report: Effect<PlayState>[] = [
      rememberFile(context.settings, path),
      notice(`Saved in ${path}`),
      { kind: "task", run: () => services.adjourned.forget(id) },
    ];
    return { state, effects: [...report, ...effects] };
  });
}

/** Returns the game of the last save, if this one only adds moves to it or changes a name. */
function supersededGame(state: InGameState): Game | undefined {
  const isSameGame = state.savedAs?.game === state.humanGame.timeline.game;
  const saved = isSameGame ? state.saved : findReplaceableSave(state);
  return saved && gameToSave(state, saved.record);
}

function saveTo(file: string, then: PlayChange = withEffects()): PlayChange {
  return inGame((state, context) => {
    const write = async (): Promise<PlayChange> => {
      const path = await state.services.save(gameToSave(state), file, supersededGame(state));
      return finishSave(state, path, then);
    };
    return startSave(write)(state, context);
  });
}

export const save = inGame((state, context) =>
  isSaved(state)
    ? { state, effects: [notice(`It is saved already, in ${savePath(state)}`)] }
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
    state.services.adjourned.keep(state.id, makeAdjourned(state));
  }
}

/** Makes a change that gives the game up, but asks first if that would lose it. */
export function confirmLeave(then: PlayChange): PlayChange {
  const discard = runThen(({ services, id }) => services.adjourned.forget(id), then);
  return (state, context) => {
    if (state.phase !== "game" || !isUnsaved(state)) return then(state, context);
    const adjournChoice = {
      title: "Keep it, to go on with next time",
      run: runThen(adjourn, then),
    };
    const choices = [
      ...isOver(state.humanGame) ? [] : [adjournChoice],
      { title: "Save it", detail: `in ${savePath(state)}`, run: saveTo(savePath(state), then) },
      { title: "Discard it", run: discard },
    ];
    return { state, effects: [{ kind: "menu", title: "This game is not saved", choices }] };
  };
}

/** The game is read again, since another window may have played on meanwhile. */
const takeAdjourned = (id: string): PlayChange => (state) => {
  function run(send: (change: PlayChange) => void): void {
    const game = state.services.adjourned.take(id);
    const text = "Another window has taken that game up.";
    send(game ? resumeGame(id, game) : withEffects(problem(text)));
  }
  return { state, effects: [{ kind: "task", run }] };
};

export function adjournedMenu(games: readonly PendingGame[]): Menu<PlayState> {
  const toChoice = ({ id, game }: PendingGame): Choice<PlayState> => {
    const { tags, ply } = makeGameRecord(game);
    return {
      title: `${isOver(game.humanGame) ? "Open" : "Go on with"} ${gameTitle(tags)}`,
      detail: `${counted(Math.ceil(ply / 2), "move")}, ${tags.Date ?? ""}`,
      run: takeAdjourned(id),
    };
  };
  const discard: PlayChange = (state) => ({
    state,
    effects: [{
      kind: "task",
      run: () => games.forEach(({ id }) => state.services.adjourned.forget(id)),
    }],
  });
  const isOne = games.length === 1;
  return {
    kind: "menu",
    title: isOne ? "A game was left unsaved" : "Games were left unsaved",
    choices: [
      ...games.map(toChoice),
      { title: "Not now", run: withEffects() },
      { title: isOne ? "Discard it" : "Discard them all", run: discard },
    ],
  };
}
