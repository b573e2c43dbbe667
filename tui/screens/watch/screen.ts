// A match live, or a recorded game at the pace of its clocks.

import type { Game } from "../../../lib/game/game.ts";
import type { Contents } from "../../../lib/pgn/contents.ts";
import { doing, type Effect, type Screen, type Task } from "../screen.ts";
import { withRecent } from "../settings.ts";
import { indexingGames } from "../shared/games_menu.ts";
import { loadingNames } from "../shared/opening_lines.ts";
import { readPasted } from "../shared/pasted.ts";
import { updateViewing, viewingActions } from "./actions.ts";
import { lobbyActions, lobbyView, updateLobby } from "./lobby.ts";
import { scheduled, watching, watchingLive } from "./playback.ts";
import {
  type LiveMatch,
  type Services,
  viewing,
  type WatchChange,
  type WatchState,
} from "./state.ts";
import { viewingView } from "./view.ts";

/** A file, read at least as far as the game with this index. */
export interface Filed {
  readonly name: string;
  readonly path?: string;
  readonly contents: Contents;
  readonly index: number;
}

/** With none of these, it offers something to watch. */
interface Programme {
  readonly file?: Filed;
  readonly game?: Game;
  readonly match?: LiveMatch;
}

const watchingGames = (games: readonly Game[]): WatchChange =>
  watching({ kind: "recording", name: "", games });

/** The first game is on the board while the others are read. */
function readingOn({ contents }: Filed): Task<WatchState> {
  return {
    kind: "task",
    async run(send, signal) {
      await contents.readUpTo(Infinity, signal);
      send(doing(indexingGames(contents.records)));
      if (contents.fault) throw contents.fault;
    },
  };
}

function watchingFile(file: Filed): WatchChange {
  const { name, path, contents: { records: games }, index } = file;
  return (before, context) => {
    const { state, effects = [] } = watching({ kind: "recording", name, games }, index)(
      before,
      context,
    );
    const remember: Effect<WatchState>[] = path
      ? [{ kind: "settings", changes: withRecent(context.settings, path) }]
      : [];
    return { state, effects: [...effects, ...remember, readingOn(file)] };
  };
}

export function watchScreen(
  services: Services,
  { file, game, match }: Programme,
): Screen<WatchState> {
  return {
    start(context) {
      const begin = match
        ? watchingLive(match)
        : game
        ? watchingGames([game])
        : file
        ? watchingFile(file)
        : doing<WatchState>();
      const { state, effects = [] } = begin({ phase: "lobby", services, selected: 0 }, context);
      return { state, effects: [...effects, loadingNames(services.openings)] };
    },
    update(state, event, context) {
      const isLive = state.phase === "viewing" && state.source.kind === "live";
      if (event.kind === "paste" && !isLive) {
        return { state, effects: [readPasted(event.text, watchingGames)] };
      }
      return state.phase === "lobby"
        ? updateLobby(state, event, context)
        : updateViewing(state, event, context);
    },
    actions: (state, context) =>
      state.phase === "lobby" ? lobbyActions(state, context) : viewingActions(state),
    view: (state, context) =>
      state.phase === "lobby" ? lobbyView(state, context) : viewingView(state, context),
    resume: viewing(scheduled),
    dispose: () => services.close(),
  };
}
