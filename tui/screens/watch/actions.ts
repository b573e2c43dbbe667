// The actions and input of the watch screen while a game is on the board.

import type { InputEvent } from "../../terminal/input.ts";
import { type Action, type Context, disabledIf, withEffects } from "../screen.ts";
import { flipAction, flipOrientation, plyFromMouse, steppingActions } from "../shared/actions.ts";
import {
  isTimed,
  pause,
  schedule,
  setSpeed,
  showGame,
  showPly,
  SPEEDS,
  unpause,
} from "./playback.ts";
import {
  hasNextGame,
  isAtEnd,
  isInPlay,
  isPaused,
  type ViewingState,
  type WatchChange,
  type WatchState,
  type WatchStep,
  whileViewing,
} from "./state.ts";

type WatchAction = Action<WatchState>;

/** Going to a move pauses, except that going to the last one follows a live game from there. */
function stepToPly(ply: number): WatchChange {
  return (state, context) =>
    showPly(ply)((ply === Infinity ? unpause : pause)(state, context).state, context);
}

const changeSpeed = (step: number): WatchChange =>
  whileViewing((state, context) =>
    setSpeed(SPEEDS[SPEEDS.indexOf(state.speed) + step] ?? state.speed)(state, context)
  );

function openGameIn(screen: "study" | "review"): WatchChange {
  return whileViewing((state, context) => {
    const game = screen === "review" ? state.game.goTo(0) : state.game;
    const { state: paused } = pause(state, context);
    return { state: paused, effects: [{ kind: "open", destination: { screen, game } }] };
  });
}

/** Returns the action that Enter and Space run. */
export function mainAction(state: ViewingState): WatchAction {
  const key = "enter";
  if (isAtEnd(state) && !isInPlay(state)) {
    const [title, label, index] = hasNextGame(state)
      ? ["Go on to the next game", "next game", state.index + 1]
      : ["Watch it again", "again", state.index];
    return { title, key, label, run: showGame(index) };
  }
  return isPaused(state)
    ? { title: "Play on", key, label: "play", run: unpause }
    : { title: "Pause", key, label: "pause", run: pause };
}

function gameActions({ source: { games }, index }: ViewingState, hasNext: boolean): WatchAction[] {
  const choose = whileViewing((state) => ({
    state,
    effects: [state.gameIndex.menu(state.source.games, state.index, showGame)],
  }));
  return disabledIf(
    games.length === 1 && !hasNext,
    "There is only this game.",
    { title: "The previous game", key: "pageup", label: "games", run: showGame(index - 1) },
    { title: "The next game", key: "pagedown", label: "games", run: showGame(index + 1) },
    { title: "Choose a game…", key: "ctrl+o", label: "list", run: choose },
  );
}

/** Leaving a match that would go on asks whether it should. */
function leaveActions({ source }: ViewingState): WatchAction[] {
  if (source.kind !== "live" || !source.match.stop || source.statuses.at(-1)!.isOver) return [];
  const stop = withEffects<WatchState>({ kind: "task", run: source.match.stop }, { kind: "close" });
  const run = withEffects<WatchState>({
    kind: "menu",
    title: "The match is not over",
    choices: [
      { title: "Play the rest unwatched, at full speed", run: withEffects({ kind: "close" }) },
      { title: "Stop it here", detail: "finished games count", run: stop },
    ],
  });
  return [{ title: "Leave…", key: "escape", label: "leave", run }];
}

export function viewingActions(state: ViewingState): WatchAction[] {
  const togglePace = whileViewing((state, context) =>
    schedule({ ...state, isSteady: !state.isSteady }, context)
  );
  const pace = state.isSteady
    ? "Follow the pace of the clocks"
    : "Keep a steady pace, whatever the clocks say";
  return [
    { ...mainAction(state), label: undefined },
    ...steppingActions(state.game.ply, stepToPly),
    { title: "Faster", key: "up", label: "speed", run: changeSpeed(1) },
    { title: "Slower", key: "down", label: "speed", run: changeSpeed(-1) },
    ...gameActions(state, hasNextGame(state)),
    { title: "Review this game", key: "ctrl+r", run: openGameIn("review") },
    { title: "Study this position", key: "ctrl+d", run: openGameIn("study") },
    flipAction(whileViewing(flipOrientation)),
    ...disabledIf(!isTimed(state) && !state.isSteady, "This game has no clocks.", {
      title: pace,
      run: togglePace,
    }),
    ...leaveActions(state),
  ];
}

/** No moves are typed here, so Space, `+` and `-` work as in a media player. */
export function updateViewing(
  state: ViewingState,
  event: InputEvent,
  context: Context,
): WatchStep | undefined {
  const ply = plyFromMouse(state.game.ply, event);
  if (ply !== undefined) return stepToPly(ply)(state, context);
  if (event.kind !== "text") return undefined;
  if (event.text === " ") return mainAction(state).run(state, context);
  return "+-".includes(event.text)
    ? changeSpeed(event.text === "+" ? 1 : -1)(state, context)
    : undefined;
}
