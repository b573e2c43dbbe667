// What can be done during a game, and after it.

import { opponentOf } from "../../../lib/core/types.ts";
import {
  isEnginesTurn,
  isOver,
  lastOwnPly,
  paused,
  ticking,
} from "../../../lib/match/sparring/bout.ts";
import { makePgn } from "../../../lib/pgn/write.ts";
import { type Action, doing } from "../screen.ts";
import { steppingActions } from "../shared/stepping.ts";
import { beginning, playingOn, settingUp } from "./begin.ts";
import { fullRecord, leaving, save, saveAs } from "./keeping.ts";
import { draw, hint, resign, takeBack } from "./requests.ts";
import { inGame, type PlayChange, type PlayState, shownGame, type Sitting } from "./state.ts";
import { troubleMenu } from "./trouble.ts";
import { going, moveNow } from "./turns.ts";
import { lookingAt } from "./update.ts";

type PlayAction = Action<PlayState>;

const when = (condition: unknown, ...actions: PlayAction[]): PlayAction[] =>
  condition ? actions : [];

export const pause = inGame((state, { now }) => (
  { state: { ...state, bout: paused(state.bout, now) } }
));

/** The clocks stand meanwhile. */
function opening(screen: "study" | "review"): PlayChange {
  return inGame((state, context) => {
    const game = fullRecord(state).goTo(screen === "review" ? 0 : shownGame(state).ply);
    return { ...pause(state, context), effects: [{ kind: "open", destination: { screen, game } }] };
  });
}

function copying(what: string, textOf: (state: Sitting) => string): PlayAction {
  const run = inGame((state) => ({
    state,
    effects: [{ kind: "copy", text: textOf(state) }, {
      kind: "notice",
      text: `Copied the ${what}.`,
    }],
  }));
  return { title: `Copy the ${what}`, run };
}

const rename = inGame((state) => ({
  state,
  effects: [{
    kind: "question",
    title: "Your name in saved games",
    initial: state.names[state.bout.side],
    answered: (answer) =>
      inGame((state) => {
        const playName = answer.trim() || state.names[state.bout.side];
        const names = { ...state.names, [state.bout.side]: playName };
        return {
          state: { ...state, names },
          effects: [{ kind: "settings", changes: { playName } }],
        };
      }),
  }],
}));

const flip = inGame((state) => ({
  state: { ...state, orientation: opponentOf(state.orientation) },
}));

/** Those that the panel offers as buttons. */
export function mainActions(state: Sitting): PlayAction[] {
  const { bout, bout: { side, timeline: { game } }, choices, trouble } = state;
  const undo = when(lastOwnPly(bout) !== undefined, {
    title: "Take back my move (undo)",
    key: "ctrl+u",
    label: "take back",
    run: takeBack,
  });
  if (isOver(bout)) {
    const rematch = leaving(beginning({ ...choices, side: opponentOf(side) }));
    return [
      { title: "Review the game", key: "ctrl+r", label: "review", run: opening("review") },
      { title: "Save the game", key: "ctrl+s", label: "save", run: save },
      ...when(!choices.start.game?.outcome, {
        title: "Rematch, with the other colour",
        key: "enter",
        label: "rematch",
        run: rematch,
      }),
      { title: "Study this position", key: "ctrl+d", label: "study", run: opening("study") },
      { title: "New game…", key: "ctrl+n", label: "new game", run: leaving(settingUp) },
      ...undo,
    ];
  }
  if (trouble) {
    return [{
      title: "Deal with the engine's failure…",
      key: "enter",
      label: "what now?",
      run: doing(troubleMenu(state, going)),
    }, ...undo];
  }
  return [
    ...undo,
    { title: "Hint", key: "ctrl+t", label: "hint", run: hint },
    game.claimableDraw
      ? { title: "Claim a draw", key: "ctrl+p", label: "claim draw", run: draw }
      : { title: "Offer a draw", key: "ctrl+p", label: "draw", run: draw },
    { title: "Resign…", key: "ctrl+g", label: "resign", run: resign },
  ];
}

export function gameActions(state: Sitting): PlayAction[] {
  const main = mainActions(state);
  const shown = shownGame(state);
  const others: PlayAction[] = [
    ...steppingActions(shown.ply, lookingAt),
    { title: "Flip the board", key: "ctrl+f", label: "flip", run: flip },
    { title: "New game…", key: "ctrl+n", label: "new game", run: leaving(settingUp) },
    { title: "Save the game", key: "ctrl+s", label: "save", run: save },
    ...when(isEnginesTurn(state.bout) && !state.trouble, {
      title: "Make the engine move now",
      key: "ctrl+x",
      run: moveNow,
    }),
    { title: "Save the game to another file…", run: saveAs },
    { title: "Review the game so far", key: "ctrl+r", run: opening("review") },
    { title: "Study this position", key: "ctrl+d", run: opening("study") },
    ...when(ticking(state.bout), { title: "Pause the clocks until my next move", run: pause }),
    ...when(state.lookingAt !== undefined, {
      title: "Play a new game from this position",
      run: leaving(playingOn(shown)),
    }),
    copying("FEN", (state) => shownGame(state).position.toFen()),
    copying("PGN", (state) => makePgn(fullRecord(state))),
    { title: "Change my name…", run: rename },
    { title: "Leave", key: "escape", label: "leave", run: leaving(doing({ kind: "close" })) },
  ];
  // The panel shows the main ones, so the line of keys has room for the rest.
  return [
    ...main.map((action) => ({ ...action, label: undefined })),
    ...others.filter(({ key }) => !key || !main.some((action) => action.key === key)),
  ];
}
