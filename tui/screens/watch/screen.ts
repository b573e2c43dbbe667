// The watch screen: a live match, or a recorded game at the pace of its clocks.

import type { PgnFile } from "../../../lib/app/document.ts";
import type { PlayerMatcher } from "../../../lib/collection/players.ts";
import type { Game } from "../../../lib/game/game.ts";
import { type Screen, type Task, withEffects } from "../screen.ts";
import { GameIndex } from "../shared/games_menu.ts";
import { loadOpeningsTask } from "../shared/panel.ts";
import { readPasteTask } from "../shared/paste.ts";
import { rememberFile } from "../shared/save.ts";
import { updateViewing, viewingActions } from "./actions.ts";
import { lobbyActions, lobbyView, updateLobby } from "./lobby.ts";
import { followMatch, schedule, watchGames } from "./playback.ts";
import {
  type LiveMatch,
  type WatchChange,
  type WatchServices,
  type WatchState,
  whileViewing,
} from "./state.ts";
import { viewingView } from "./view.ts";

/** What the screen is opened on. With no file, game or match, it shows the lobby. */
interface WatchStart {
  readonly file?: PgnFile;
  /** The index of the file's game to show first. */
  readonly index?: number;
  readonly player?: PlayerMatcher;
  readonly game?: Game;
  readonly match?: LiveMatch;
}

const watchPasted = (games: readonly Game[]): WatchChange =>
  watchGames({ kind: "recording", name: "", games });

/** Reads the rest of the file while its first game is on the board, and then indexes the games. */
function readRestTask({ services, gameIndex }: WatchState, file: PgnFile): Task<WatchState> {
  const indexGames = withEffects(gameIndex.buildTask<WatchState>(file.records, services.openings));
  return {
    kind: "task",
    run: (send, signal) => file.readRest(signal, () => file.isRead && send(indexGames)),
  };
}

function watchFile(file: PgnFile, index: number, player?: PlayerMatcher): WatchChange {
  const name = file.name.split(/[/\\]/).at(-1)!;
  const watch = watchGames({ kind: "recording", name, games: file.records, player }, index);
  return (before, context) => {
    const { state, effects = [] } = watch(before, context);
    const remember = file.path ? [rememberFile<WatchState>(context.settings, file.path)] : [];
    return { state, effects: [...effects, ...remember, readRestTask(state, file)] };
  };
}

function firstChange({ file, index = 0, player, game, match }: WatchStart): WatchChange {
  if (match) return followMatch(match);
  if (game) return watchPasted([game]);
  return file ? watchFile(file, index, player) : withEffects();
}

export function watchScreen(
  services: WatchServices,
  start: WatchStart,
): Screen<WatchState> {
  return {
    start(context) {
      const lobby = { phase: "lobby", services, gameIndex: new GameIndex(), selected: 0 } as const;
      const { state, effects = [] } = firstChange(start)(lobby, context);
      return { state, effects: [...effects, loadOpeningsTask(services.openings)] };
    },
    update(state, event, context) {
      const isLive = state.phase === "viewing" && state.source.kind === "live";
      if (event.kind === "paste" && !isLive) {
        return { state, effects: [readPasteTask(event.text, watchPasted)] };
      }
      return state.phase === "lobby"
        ? updateLobby(state, event, context)
        : updateViewing(state, event, context);
    },
    actions: (state, context) =>
      state.phase === "lobby" ? lobbyActions(state, context) : viewingActions(state),
    view: (state, context) =>
      state.phase === "lobby" ? lobbyView(state, context) : viewingView(state, context),
    resume: whileViewing(schedule),
    dispose: () => services.close(),
  };
}
