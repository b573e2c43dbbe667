// Entering moves during a game, also ahead of the engine's, and looking back.

import { attempt, ChessError } from "../../../lib/core/error.ts";
import { afterMove, isEnginesTurn, isOver } from "../../../lib/match/sparring/bout.ts";
import { uciOf } from "../../../lib/rules/notation.ts";
import type { InputEvent } from "../../terminal/input.ts";
import type { Context } from "../screen.ts";
import { enterMove } from "../shared/enter_move.ts";
import { cleared } from "../shared/move_entry.ts";
import { pastedMoves, readPasted } from "../shared/pasted.ts";
import { pointedPly } from "../shared/stepping.ts";
import { playingOn } from "./begin.ts";
import { leaving } from "./keeping.ts";
import { inGame, type PlayChange, type PlayStep, shownGame, type Sitting } from "./state.ts";
import { going } from "./turns.ts";

export function lookingAt(wanted: number): PlayChange {
  return inGame((state) => {
    const { ply } = state.bout.timeline.game;
    const shown = Math.max(0, wanted);
    const entry = { ...cleared(state.entry), cursor: undefined };
    return { state: { ...state, entry, lookingAt: shown < ply ? shown : undefined } };
  });
}

function pasted(state: Sitting, text: string, context: Context): PlayStep {
  const { bout, bout: { timeline: { game } } } = state;
  const moves = pastedMoves(text, game.position);
  if (!moves) return { state, effects: [readPasted(text, ([game]) => leaving(playingOn(game)))] };
  if (moves.length > 1 || isOver(bout) || isEnginesTurn(bout) || state.trouble) {
    return leaving(playingOn(game.graft(moves)))(state, context);
  }
  const present = { ...state, entry: cleared(state.entry), lookingAt: undefined };
  return going(present, afterMove(bout, moves[0], context.now), context);
}

/** While the engine thinks, a move is only noted. It is read once the engine has moved. */
function premoved(state: Sitting, event: InputEvent): Sitting | undefined {
  const { entry: before, bout: { timeline: { game: { position } } } } = state;
  const key = event.kind === "key" ? event.key : undefined;
  if (key === "enter" && before.typed) {
    return { ...state, entry: cleared(before), premove: before.typed.trim() };
  }
  const passed = attempt(() => position.pass());
  if (passed instanceof ChessError && (event.kind === "mouse" || before.cursor)) return undefined;
  const entered = enterMove(
    before,
    event,
    passed instanceof ChessError ? position : passed,
    state.orientation,
  );
  if (!entered) {
    return key === "escape" && state.premove ? { ...state, premove: undefined } : undefined;
  }
  const { entry, moves } = entered;
  const isPress = event.kind === "mouse" && event.action === "press";
  return {
    ...state,
    entry,
    premove: moves ? uciOf(moves[0]) : isPress ? undefined : state.premove,
  };
}

function entering(state: Sitting, event: InputEvent, context: Context): PlayStep | undefined {
  const { bout, orientation } = state;
  if (isEnginesTurn(bout)) {
    const next = premoved(state, event);
    return next && { state: next };
  }
  const entered = enterMove(state.entry, event, bout.timeline.game.position, orientation);
  if (!entered) return undefined;
  const { entry, moves: [move, ...more] = [] } = entered;
  if (more.length > 0) {
    return { state: { ...state, entry: { ...entry, refusal: "One move at a time." } } };
  }
  return move
    ? going({ ...state, entry }, afterMove(bout, move, context.now), context)
    : { state: { ...state, entry } };
}

export function updateGame(
  state: Sitting,
  event: InputEvent,
  context: Context,
): PlayStep | undefined {
  if (event.kind === "paste") return pasted(state, event.text, context);
  const ply = pointedPly(shownGame(state).ply, event);
  if (ply !== undefined) return lookingAt(ply)(state, context);
  if (isOver(state.bout) || state.trouble) return undefined;
  if (state.lookingAt === undefined) return entering(state, event, context);

  // A click on an earlier position must not pick up whatever stands there now.
  const isEscape = event.kind === "key" && event.key === "escape";
  const isOnBoard = event.kind === "mouse" && event.action === "press" &&
    event.target?.pane === "board";
  const present = { ...state, lookingAt: undefined };
  if (isEscape || isOnBoard) return { state: present };
  return event.kind === "text" ? entering(present, event, context) : undefined;
}
