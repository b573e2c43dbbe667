// A match live, or a recorded game at the pace of its clocks.

import type { Game } from "../../../lib/game/game.ts";
import type { PgnDocument } from "../../../lib/pgn/edit/document.ts";
import { type Effect, type Screen, type Task, withEffects } from "../screen.ts";
import { withRecent } from "../settings.ts";
import { indexGamesTask } from "../shared/games_menu.ts";
import { loadOpeningsTask } from "../shared/panel.ts";
import { readPasteTask } from "../shared/paste.ts";
import { updateViewing, viewingActions } from "./actions.ts";
import { lobbyActions, lobbyView, updateLobby } from "./lobby.ts";
import { schedule, watchGames, watchMatch } from "./playback.ts";
import {
  type LiveMatch,
  type WatchChange,
  type WatchServices,
  type WatchState,
  whileViewing,
} from "./state.ts";
import { viewingView } from "./view.ts";

/** A file, read at least as far as the game with this index. */
export interface Filed {
  readonly name: string;
  readonly path?: string;
  readonly contents: PgnDocument;
  readonly index: number;
}

/** With none of these, it offers something to watch. */
interface WatchStart {
  readonly file?: Filed;
  readonly game?: Game;
  readonly match?: LiveMatch;
}

const watchPasted = (games: readonly Game[]): WatchChange =>
  watchGames({ kind: "recording", name: "", games });

/** The first game is on the board while the others are read. */
function readRestTask({ contents }: Filed): Task<WatchState> {
  return {
    kind: "task",
    async run(send, signal) {
      await contents.readUpTo(Infinity, signal);
      send(withEffects(indexGamesTask(contents.records)));
      if (contents.fault) throw contents.fault;
    },
  };
}

function watchFile(file: Filed): WatchChange {
  const { name, path, contents: { records: games }, index } = file;
  return (before, context) => {
    const { state, effects = [] } = watchGames({ kind: "recording", name, games }, index)(
      before,
      context,
    );
    const remember: Effect<WatchState>[] = path
      ? [{ kind: "settings", changes: withRecent(context.settings, path) }]
      : [];
    return { state, effects: [...effects, ...remember, readRestTask(file)] };
  };
}

export function watchScreen(
  services: WatchServices,
  { file, game, match }: WatchStart,
): Screen<WatchState> {
  return {
    start(context) {
      const begin = match
        ? watchMatch(match)
        : game
        ? watchPasted([game])
        : file
        ? watchFile(file)
        : withEffects<WatchState>();
      const { state, effects = [] } = begin({ phase: "lobby", services, selected: 0 }, context);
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
