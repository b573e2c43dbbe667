// The play screen: a game against an engine. This file handles the moves that are typed, clicked or
// pasted during a game, also ahead of the engine's reply; keys are bound in the actions.

import type { PendingGame } from "../../../lib/app/recovery/adjourned_games.ts";
import { attempt, ChessError } from "../../../lib/core/error.ts";
import type { Color } from "../../../lib/core/types.ts";
import type { Game } from "../../../lib/game/game.ts";
import { applyMove, isEnginesTurn, isOver } from "../../../lib/play/human_game.ts";
import type { Language } from "../../../lib/rules/languages.ts";
import { moveToUci } from "../../../lib/rules/notation.ts";
import type { InputEvent } from "../../terminal/input.ts";
import type { Context, Screen } from "../screen.ts";
import { moveLanguage } from "../settings.ts";
import { plyFromMouse } from "../shared/actions.ts";
import { clearEntry, enterMove } from "../shared/move_entry.ts";
import { loadOpeningsTask } from "../shared/panel.ts";
import { parsePastedMoves, readPasteTask } from "../shared/paste.ts";
import { gameActions, lookAtPly, pauseGame } from "./actions.ts";
import { type GameChoices, rememberedChoices } from "./choices.ts";
import { adjourn, adjournedMenu, confirmLeave } from "./saving.ts";
import { setupActions, setupView, updateSetup } from "./setup.ts";
import {
  inGame,
  type InGameState,
  type PlayServices,
  type PlayState,
  type PlayStep,
  type SetupState,
  shownGame,
} from "./state.ts";
import { advanceGame, continueGame, playOnFrom, startGame } from "./turns.ts";
import { gameView } from "./view.ts";

function pasteText(state: InGameState, text: string, context: Context): PlayStep {
  const { humanGame, humanGame: { timeline: { game } } } = state;
  const moves = parsePastedMoves(text, game.position, context);
  if (!moves) {
    return {
      state,
      effects: [readPasteTask(text, ([game]) => confirmLeave(playOnFrom(game)))],
    };
  }
  if (moves.length > 1 || isOver(humanGame) || isEnginesTurn(humanGame) || state.failure) {
    return confirmLeave(playOnFrom(game.graft(moves)))(state, context);
  }
  const present = { ...state, entry: clearEntry(state.entry), shownPly: undefined };
  return advanceGame(present, applyMove(humanGame, moves[0], context.now), context);
}

/** While the engine thinks, a move is kept as text. It is parsed once the engine has moved. */
function enterPremove(
  state: InGameState,
  event: InputEvent,
  language: Language,
): InGameState | undefined {
  const { entry: before, humanGame: { timeline: { game: { position } } } } = state;
  const key = event.kind === "key" ? event.key : undefined;
  if (key === "enter" && before.typed) {
    return { ...state, entry: clearEntry(before), premove: before.typed.trim() };
  }
  const afterPass = attempt(() => position.pass());
  if (afterPass instanceof ChessError && (event.kind === "mouse" || before.cursor)) {
    return undefined;
  }
  const result = enterMove(
    before,
    event,
    afterPass instanceof ChessError ? position : afterPass,
    state.orientation,
    language,
  );
  if (!result) {
    return key === "escape" && state.premove ? { ...state, premove: undefined } : undefined;
  }
  const { entry, moves } = result;
  const isPress = event.kind === "mouse" && event.action === "press";
  return {
    ...state,
    entry,
    premove: moves ? moveToUci(moves[0]) : isPress ? undefined : state.premove,
  };
}

function enterOwnMove(
  state: InGameState,
  event: InputEvent,
  context: Context,
): PlayStep | undefined {
  const { humanGame, orientation } = state;
  const language = moveLanguage(context.settings);
  if (isEnginesTurn(humanGame)) {
    const next = enterPremove(state, event, language);
    return next && { state: next };
  }
  const result = enterMove(
    state.entry,
    event,
    humanGame.timeline.game.position,
    orientation,
    language,
  );
  if (!result) return undefined;
  const { entry, moves: [move, ...more] = [] } = result;
  if (more.length > 0) {
    return { state: { ...state, entry: { ...entry, refusal: "One move at a time." } } };
  }
  return move
    ? advanceGame({ ...state, entry }, applyMove(humanGame, move, context.now), context)
    : { state: { ...state, entry } };
}

function updateGame(
  state: InGameState,
  event: InputEvent,
  context: Context,
): PlayStep | undefined {
  if (event.kind === "paste") return pasteText(state, event.text, context);
  const ply = plyFromMouse(shownGame(state).ply, event);
  if (ply !== undefined) return lookAtPly(ply)(state, context);
  if (isOver(state.humanGame) || state.failure) return undefined;
  if (state.shownPly === undefined) return enterOwnMove(state, event, context);

  // A click on an earlier position must not pick up whatever stands there now.
  const isEscape = event.kind === "key" && event.key === "escape";
  const isOnBoard = event.kind === "mouse" && event.action === "press" &&
    event.target?.pane === "board";
  const present = { ...state, shownPly: undefined };
  if (isEscape || isOnBoard) return { state: present };
  return event.kind === "text" ? enterOwnMove(present, event, context) : undefined;
}

/** With neither `choices` nor a `game`, the screen begins with the set-up. */
interface PlayOptions {
  readonly seed: number;
  readonly choices?: GameChoices;
  /** A game to play on from, at its current move. */
  readonly game?: Game;
  /** The person's side in that game. By default it is the side to move. */
  readonly side?: Color;
  /** Games that were cut off. They are offered first. */
  readonly adjourned?: readonly PendingGame[];
}

export function playScreen(services: PlayServices, options: PlayOptions): Screen<PlayState> {
  const { seed, choices, game, side, adjourned = [] } = options;
  return {
    start(context) {
      const remembered = rememberedChoices(context.settings, services.ownRating);
      const setup: SetupState = { phase: "setup", row: 0, services, seed, choices: remembered };
      const begin = choices ? startGame(choices) : game && playOnFrom(game, side);
      const { state = setup, effects = [] } = begin?.(setup, context) ?? {};
      return {
        state,
        effects: [
          ...effects,
          loadOpeningsTask(services.openings),
          ...adjourned.length > 0 ? [adjournedMenu(adjourned)] : [],
        ],
      };
    },
    update: (state, event, context) =>
      state.phase === "game"
        ? updateGame(state, event, context)
        : updateSetup(state, event, context),
    actions: (state) => state.phase === "game" ? gameActions(state) : setupActions(state),
    view: (state, context) =>
      state.phase === "game" ? gameView(state, context) : setupView(state, context),
    resume: inGame(continueGame),
    suspend: pauseGame,
    rescue: adjourn,
    dispose: () => services.close(),
  };
}
