// The actions during a game and after it: a move back, a hint, a draw, resigning, and taking the
// game elsewhere.

import { opponentOf } from "../../../lib/core/types.ts";
import type { Analysis, SearchLimits } from "../../../lib/engine/analyser.ts";
import type { Game } from "../../../lib/game/game.ts";
import { makePgn } from "../../../lib/pgn/write.ts";
import {
  endHumanGame,
  isEnginesTurn,
  isOver,
  lastOwnPly,
  pauseClocks,
  swapSides,
  takeBackMove,
  tickingSide,
} from "../../../lib/play/human_game.ts";
import { ADVICE_NODES, limitsForDraws, objectionToDraw } from "../../../lib/play/opponent.ts";
import { seenBy } from "../../../lib/review/scoring.ts";
import { type Action, disabledIf, withEffects } from "../screen.ts";
import { flipAction, flipOrientation, steppingActions } from "../shared/actions.ts";
import { clearEntry } from "../shared/move_entry.ts";
import { confirmLeave, gameToSave, save, saveAs } from "./saving.ts";
import {
  inGame,
  type InGameState,
  type PlayChange,
  type PlayState,
  type PlayStep,
  shownGame,
} from "./state.ts";
import {
  advanceGame,
  cancelTasksFirst,
  engineFailureMenu,
  moveNow,
  moveRequest,
  playOnFrom,
  returnToSetup,
  startGame,
  TASK_KEYS,
} from "./turns.ts";

type PlayAction = Action<PlayState>;

function askAdviser(
  state: InGameState,
  key: string,
  limits: SearchLimits,
  onAnalysis: (analysis: Analysis) => PlayChange,
): PlayStep {
  const { services: { adviser }, humanGame: { timeline: { game } } } = state;
  const run = async (send: (change: PlayChange) => void, signal: AbortSignal): Promise<void> =>
    send(onAnalysis(await adviser.analyse(game, limits, { signal })));
  return { state: { ...state, shownPly: undefined }, effects: [{ kind: "task", key, run }] };
}

function endGameBy(end: (game: Game, state: InGameState) => Game): PlayChange {
  return inGame((state, context) => {
    const humanGame = endHumanGame(state.humanGame, (game) => end(game, state), context.now);
    return advanceGame({ ...state, shownPly: undefined }, humanGame, context);
  });
}

const takeBack = inGame((before, context) => {
  const fresh = {
    entry: clearEntry(before.entry),
    shownPly: undefined,
    drawRefusal: undefined,
    failure: undefined,
  };
  const state = { ...before, ...fresh, isEngineReady: before.isEngineReady && !before.failure };
  return cancelTasksFirst(advanceGame(state, takeBackMove(state.humanGame, context.now), context));
});

/** The opponent is readied anew, since the other side has another repertoire. */
const swap = inGame((before, context) => {
  const humanGame = swapSides(before.humanGame);
  const { side } = humanGame;
  const state = {
    ...before,
    humanGame,
    choices: { ...before.choices, side },
    names: { white: before.names.black, black: before.names.white },
    orientation: side,
    entry: clearEntry(before.entry),
    isEngineReady: false,
    repertoire: undefined,
    shownPly: undefined,
    drawRefusal: undefined,
    savedAs: undefined,
  };
  return cancelTasksFirst(advanceGame(state, humanGame, context));
});

const showHint = ({ moves: [move] }: Analysis): PlayChange =>
  inGame((state) => ({ state: { ...state, hint: { move, isWhole: false } } }));

const giveHint = inGame((state) => {
  if (isOver(state.humanGame) || isEnginesTurn(state.humanGame)) return { state };
  if (!state.hint) return askAdviser(state, TASK_KEYS.hint, { nodes: ADVICE_NODES }, showHint);
  return { state: { ...state, shownPly: undefined, hint: { ...state.hint, isWhole: true } } };
});

/** An offer is judged by the position in which it was made, even if the engine has moved since. */
const offerDraw = inGame((state, { now }) => {
  const { side, timeline: { game } } = state.humanGame;
  const limits = limitsForDraws(state.opponent.strength);
  return askAdviser(state, TASK_KEYS.offer, limits, ({ score }) => {
    const own = seenBy(opponentOf(side), seenBy(game.position.turn, score));
    const drawRefusal = objectionToDraw(game, own, moveRequest(state, now).clocks?.[side]);
    return drawRefusal
      ? inGame((state) => ({ state: { ...state, drawRefusal } }))
      : endGameBy((game) => game.agreeDraw());
  });
});

const claimOrOfferDraw = inGame((state, context) => {
  const { game } = state.humanGame.timeline;
  if (game.outcome) return { state };
  return (game.claimableDraw ? endGameBy((game) => game.claimDraw()) : offerDraw)(state, context);
});

const askResign: PlayChange = withEffects({
  kind: "menu",
  title: "Resign this game?",
  choices: [
    { title: "Yes, resign", run: endGameBy((game, { humanGame }) => game.resign(humanGame.side)) },
    { title: "No, play on", run: withEffects() },
  ],
});

export const pauseGame = inGame((state, { now }) => (
  { state: { ...state, humanGame: pauseClocks(state.humanGame, now) } }
));

export function lookAtPly(wanted: number): PlayChange {
  return inGame((state) => {
    const { ply } = state.humanGame.timeline.game;
    const shown = Math.max(0, wanted);
    const entry = { ...clearEntry(state.entry), cursor: undefined };
    return { state: { ...state, entry, shownPly: shown < ply ? shown : undefined } };
  });
}

/** The clocks are paused while the other screen is open. */
function openGameIn(screen: "study" | "review"): PlayChange {
  return inGame((state, context) => {
    const game = gameToSave(state).goTo(screen === "review" ? 0 : shownGame(state).ply);
    return {
      ...pauseGame(state, context),
      effects: [{ kind: "open", destination: { screen, game } }],
    };
  });
}

function copyAction(what: string, makeText: (state: InGameState) => string): PlayAction {
  const run = inGame((state) => ({
    state,
    effects: [{ kind: "copy", text: makeText(state) }, {
      kind: "notice",
      text: `Copied the ${what}.`,
    }],
  }));
  return { title: `Copy the ${what}`, run };
}

const askName = inGame((state) => ({
  state,
  effects: [{
    kind: "question",
    title: "Your name in saved games",
    initial: state.names[state.humanGame.side],
    onAnswer: (answer) =>
      inGame((state) => {
        const playName = answer.trim() || state.names[state.humanGame.side];
        const names = { ...state.names, [state.humanGame.side]: playName };
        return {
          state: { ...state, names },
          effects: [{ kind: "settings", changes: { playName } }],
        };
      }),
  }],
}));

function whileInPlay({ humanGame, failure }: InGameState, ...actions: PlayAction[]): PlayAction[] {
  return isOver(humanGame)
    ? disabledIf(true, "The game is over.", ...actions)
    : disabledIf(failure, "The engine has failed.", ...actions);
}

/** Lists the actions for the game's stage: in play, over, or stopped by a failure. */
function stageActions(state: InGameState): PlayAction[] {
  const { humanGame, humanGame: { side, timeline: { game } }, choices, failure } = state;
  const undo = disabledIf(lastOwnPly(humanGame) === undefined, "You have made no move yet.", {
    title: "Take back my move (undo)",
    key: "ctrl+u",
    label: "take back",
    run: takeBack,
  });
  const inPlay = whileInPlay(
    state,
    { title: "Hint", key: "ctrl+t", label: "hint", run: giveHint },
    game.claimableDraw
      ? { title: "Claim a draw", key: "ctrl+p", label: "claim draw", run: claimOrOfferDraw }
      : { title: "Offer a draw", key: "ctrl+p", label: "draw", run: claimOrOfferDraw },
    { title: "Resign…", key: "ctrl+g", label: "resign", run: askResign },
  );
  if (isOver(humanGame)) {
    const rematch = confirmLeave(startGame({ ...choices, side: opponentOf(side) }));
    return [
      { title: "Review the game", key: "ctrl+r", label: "review", run: openGameIn("review") },
      { title: "Save the game", key: "ctrl+s", label: "save", run: save },
      ...disabledIf(choices.start.game?.outcome, "The game was over where it began.", {
        title: "Rematch, with the other colour",
        key: "enter",
        label: "rematch",
        run: rematch,
      }),
      { title: "Study this position", key: "ctrl+d", label: "study", run: openGameIn("study") },
      { title: "New game…", key: "ctrl+n", label: "new game", run: confirmLeave(returnToSetup) },
      ...undo,
      ...inPlay,
    ];
  }
  if (failure) {
    return [
      {
        title: "Deal with the engine's failure…",
        key: "enter",
        label: "what now?",
        run: withEffects(engineFailureMenu(state)),
      },
      ...undo,
      ...inPlay,
    ];
  }
  return [...undo, ...inPlay];
}

/** Lists the actions that the panel offers as buttons. */
export function mainActions(state: InGameState): PlayAction[] {
  return stageActions(state).filter(({ disabled }) => !disabled);
}

export function gameActions(state: InGameState): PlayAction[] {
  const main = stageActions(state);
  const shown = shownGame(state);
  const others: PlayAction[] = [
    ...steppingActions(shown.ply, lookAtPly),
    flipAction(inGame(flipOrientation)),
    { title: "New game…", key: "ctrl+n", label: "new game", run: confirmLeave(returnToSetup) },
    { title: "Save the game", key: "ctrl+s", label: "save", run: save },
    ...whileInPlay(state, {
      title: "Make the engine move now",
      key: "ctrl+x",
      disabled: isEnginesTurn(state.humanGame) || isOver(state.humanGame)
        ? undefined
        : "It is your move.",
      run: moveNow,
    }),
    ...whileInPlay(state, {
      title: "Swap sides",
      key: "ctrl+w",
      label: "swap",
      run: swap,
    }),
    { title: "Save the game to another file…", run: saveAs },
    { title: "Review the game so far", key: "ctrl+r", run: openGameIn("review") },
    { title: "Study this position", key: "ctrl+d", run: openGameIn("study") },
    ...disabledIf(!tickingSide(state.humanGame), "No clock is running.", {
      title: "Pause the clocks until my next move",
      run: pauseGame,
    }),
    ...disabledIf(state.shownPly === undefined, "Go back to an earlier move first.", {
      title: "Play a new game from this position",
      run: confirmLeave(playOnFrom(shown)),
    }),
    copyAction("FEN", (state) => shownGame(state).position.toFen()),
    copyAction("PGN", (state) => makePgn(gameToSave(state))),
    { title: "Change my name…", run: askName },
    {
      title: "Leave",
      key: "escape",
      label: "leave",
      run: confirmLeave(withEffects({ kind: "close" })),
    },
  ];
  // The panel shows the main ones, so the line of keys has room for the rest.
  return [
    ...main.map((action) => ({ ...action, label: undefined })),
    ...others.filter(({ key }) => !key || !main.some((action) => action.key === key)),
  ];
}
