// The review screen: a game's turning points, and another try at each. This file handles typed
// moves, pastes and the mouse; keys are bound in the actions.

import type { PgnFile } from "../../../lib/app/document.ts";
import type { PlayerMatcher } from "../../../lib/collection/players.ts";
import type { Color } from "../../../lib/core/types.ts";
import type { Game } from "../../../lib/game/game.ts";
import type { InputEvent } from "../../terminal/input.ts";
import { GRAPH_PANE } from "../../widgets/chances_graph.ts";
import { MOVES_PANE } from "../../widgets/move_list.ts";
import type { Change, Context, Screen, Step } from "../screen.ts";
import { moveLanguage } from "../settings.ts";
import { plyFromMouse } from "../shared/actions.ts";
import { GameIndex } from "../shared/games_menu.ts";
import { clickedItem } from "../shared/list.ts";
import { clearEntry, enterMove, type MoveEntryResult } from "../shared/move_entry.ts";
import { parsePastedMoves } from "../shared/paste.ts";
import { rememberFile } from "../shared/save.ts";
import { actions } from "./actions.ts";
import { openGame, pasteGames, readRestTask, reviewTask } from "./games.ts";
import {
  currentStep,
  engineSideLines,
  goToPly,
  goToStep,
  playMoves,
  showSideLine,
} from "./navigation.ts";
import { tryMove, withoutJudging } from "./quiz.ts";
import {
  boardOrientation,
  gameInView,
  isAsking,
  moveInView,
  type ReviewServices,
  type ReviewSession,
  type ReviewState,
} from "./state.ts";
import { view } from "./view.ts";

const applyEntry =
  ({ entry, moves }: MoveEntryResult): Change<ReviewState> => (before, context) => {
    const state = { ...before, entry };
    if (!moves?.length) return { state };
    if (!isAsking(state)) return playMoves(moves)(state, context);
    if (moves.length === 1) return tryMove(moves[0])(state, context);
    return { state: { ...state, entry: { ...entry, refusal: "One move is enough." } } };
  };

/** A side line's moves have its name as their pane. */
function handleMouse(state: ReviewState, event: InputEvent): Change<ReviewState> | undefined {
  const ply = clickedItem(MOVES_PANE, event) ?? clickedItem(GRAPH_PANE, event);
  if (typeof ply === "number") return goToPly(ply);
  const step = plyFromMouse(currentStep(state), event);
  if (step !== undefined) return goToStep(step);
  const move = moveInView(state);
  for (const line of [...state.line ? [state.line] : [], ...move ? engineSideLines(move) : []]) {
    const made = clickedItem(line.name, event);
    if (typeof made === "number") return (state) => showSideLine(state, { ...line, made });
  }
}

function handleEvent(
  state: ReviewState,
  event: InputEvent,
  context: Context,
): Change<ReviewState> | undefined {
  const { position } = gameInView(state);
  if (event.kind === "paste") {
    // At the start, legal moves are a game to review.
    const isLine = isAsking(state) || state.line || state.ply > 0;
    const moves = isLine ? parsePastedMoves(event.text, position, context) : undefined;
    return moves ? applyEntry({ entry: clearEntry(state.entry), moves }) : pasteGames(event.text);
  }
  const result = enterMove(
    state.entry,
    event,
    position,
    boardOrientation(state),
    moveLanguage(context.settings),
  );
  if (result) return applyEntry(result);
  return isAsking(state) ? undefined : handleMouse(state, event);
}

/** Restarts the tasks that were cut off when another screen opened. */
function resume(before: ReviewState): Step<ReviewState> {
  const { line, review } = before;
  const { state, effects = [] } = line
    ? showSideLine(before, line)
    : { state: withoutJudging(before) };
  return {
    state,
    effects: [...effects, readRestTask(state), ...review ? [] : [reviewTask(state)]],
  };
}

/** What a review is opened on. */
export type ReviewStart = ({ readonly file: PgnFile } | { readonly games: readonly Game[] }) & {
  /** The index of the game to show first, and the ply to show in it. */
  readonly index?: number;
  readonly ply?: number;
  readonly player?: PlayerMatcher;
  /** The side whose slips count, where no player is named. */
  readonly side?: Color;
};

export function reviewScreen(
  { index = 0, ply = 0, player, side, ...given }: ReviewStart,
  services: ReviewServices,
): Screen<ReviewState> {
  return {
    start({ settings }) {
      const session: ReviewSession = {
        ..."file" in given ? { file: given.file, games: given.file.records } : given,
        services,
        player,
        side,
        gameIndex: new GameIndex(),
        reviews: new Map(),
        isFlipped: false,
      };
      const { state, effects = [] } = openGame(session, index, ply);
      const path = session.file?.path;
      const remember = path ? [rememberFile<ReviewState>(settings, path)] : [];
      return { state, effects: [...effects, readRestTask(state), ...remember] };
    },
    update: (state, event, context) => handleEvent(state, event, context)?.(state, context),
    actions,
    view,
    resume,
    dispose: () => services.close(),
  };
}
