// What can be done while watching.

import { opponentOf } from "../../../lib/core/types.ts";
import type { InputEvent } from "../../terminal/input.ts";
import { type Action, type Context, doing } from "../screen.ts";
import { gamesMenu } from "../shared/games_menu.ts";
import { pointedPly, steppingActions } from "../shared/stepping.ts";
import { isTimed, SPEEDS } from "./pace.ts";
import { atSpeed, goOn, pause, scheduled, showingGame, showingPly } from "./playback.ts";
import {
  hasNextGame,
  isAtEnd,
  isInPlay,
  isPaused,
  type Viewing,
  viewing,
  type WatchChange,
  type WatchState,
  type WatchStep,
} from "./state.ts";

type WatchAction = Action<WatchState>;

/** Looking at a move pauses, but going to the last one follows a match from there. */
function stepping(ply: number): WatchChange {
  return (state, context) =>
    showingPly(ply)((ply === Infinity ? goOn : pause)(state, context).state, context);
}

const changingSpeed = (step: number): WatchChange =>
  viewing((state, context) =>
    atSpeed(SPEEDS[SPEEDS.indexOf(state.speed) + step] ?? state.speed)(state, context)
  );

function opening(screen: "study" | "review"): WatchChange {
  return viewing((state, context) => {
    const game = screen === "review" ? state.game.goTo(0) : state.game;
    const { state: paused } = pause(state, context);
    return { state: paused, effects: [{ kind: "open", destination: { screen, game } }] };
  });
}

/** What Enter and Space do. */
export function mainAction(state: Viewing): WatchAction {
  const key = "enter";
  if (isAtEnd(state) && !isInPlay(state)) {
    const [title, label, index] = hasNextGame(state)
      ? ["Go on to the next game", "next game", state.index + 1]
      : ["Watch it again", "again", state.index];
    return { title, key, label, run: showingGame(index) };
  }
  return isPaused(state)
    ? { title: "Play on", key, label: "play", run: goOn }
    : { title: "Pause", key, label: "pause", run: pause };
}

function gameChoices({ source: { games }, index }: Viewing, hasNext: boolean): WatchAction[] {
  if (games.length === 1 && !hasNext) return [];
  const choose = viewing((state) => ({
    state,
    effects: [gamesMenu(state.source.games, state.index, showingGame)],
  }));
  return [
    { title: "The previous game", key: "pageup", label: "games", run: showingGame(index - 1) },
    { title: "The next game", key: "pagedown", label: "games", run: showingGame(index + 1) },
    { title: "Choose a game…", key: "ctrl+o", label: "list", run: choose },
  ];
}

/** Leaving a match that would go on asks whether it should. */
function leaving({ source }: Viewing): WatchAction[] {
  if (source.kind !== "live" || !source.match.stop || source.intervals.at(-1)!.isOver) return [];
  const stop = doing<WatchState>({ kind: "task", run: source.match.stop }, { kind: "close" });
  const run = doing<WatchState>({
    kind: "menu",
    title: "The match is not over",
    choices: [
      { title: "Play the rest unwatched, at full speed", run: doing({ kind: "close" }) },
      { title: "Stop it here", detail: "finished games count", run: stop },
    ],
  });
  return [{ title: "Leave…", key: "escape", label: "leave", run }];
}

export function viewingActions(state: Viewing): WatchAction[] {
  const flip = viewing((state) => ({
    state: { ...state, orientation: opponentOf(state.orientation) },
  }));
  const repace = viewing((state, context) =>
    scheduled({ ...state, isSteady: !state.isSteady }, context)
  );
  const pace = state.isSteady
    ? "Follow the pace of the clocks"
    : "Keep a steady pace, whatever the clocks say";
  return [
    { ...mainAction(state), label: undefined },
    ...steppingActions(state.game.ply, stepping),
    { title: "Faster", key: "up", label: "speed", run: changingSpeed(1) },
    { title: "Slower", key: "down", label: "speed", run: changingSpeed(-1) },
    ...gameChoices(state, hasNextGame(state)),
    { title: "Review this game", key: "ctrl+r", run: opening("review") },
    { title: "Study this position", key: "ctrl+d", run: opening("study") },
    { title: "Flip the board", key: "ctrl+f", label: "flip", run: flip },
    ...isTimed(state) || state.isSteady ? [{ title: pace, run: repace }] : [],
    ...leaving(state),
  ];
}

/** No move is typed here, so a player's usual keys are free. */
export function updateViewing(
  state: Viewing,
  event: InputEvent,
  context: Context,
): WatchStep | undefined {
  const ply = pointedPly(state.game.ply, event);
  if (ply !== undefined) return stepping(ply)(state, context);
  if (event.kind !== "text") return undefined;
  if (event.text === " ") return mainAction(state).run(state, context);
  return "+-".includes(event.text)
    ? changingSpeed(event.text === "+" ? 1 : -1)(state, context)
    : undefined;
}
