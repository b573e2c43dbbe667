// Moving about in a game's tree, scrolling it and folding it. The up and down arrows step between
// variations in the order that the tree shows them.

import { TRANSPOSITION_MARK } from "../../../lib/diagram/tree.ts";
import { countContinuations } from "../../../lib/diagram/tree_outline.ts";
import type { Game } from "../../../lib/game/game.ts";
import { findTransposition } from "../../../lib/game/positions.ts";
import { FOLDED, type Folds, isFolded, UNFOLDED, withFold } from "../../widgets/tree_window.ts";
import { type Context, disabledIf, withEffects } from "../screen.ts";
import {
  currentChapter,
  currentGame,
  type StudyAction,
  type StudyChange,
  type StudyState,
  withChapter,
} from "./state.ts";
import { navigate, stepTo } from "./step.ts";
import { visibleTree } from "./view.ts";

/**
 * Finds the next alternative to the current move, or else to a variation that contains it. On the
 * main line, it finds the next move that has alternatives.
 */
function nextVariation(game: Game): Game | undefined {
  const { path } = game;
  for (let parent = game.back(); parent; parent = parent.back()) {
    const index = path[parent.ply];
    const startsBranch = index > 0 || parent.ply === game.ply - 1;
    if (startsBranch && index + 1 < countContinuations(parent)) return parent.forward(index + 1);
  }
  if (path.some((index) => index > 0)) return undefined;
  for (let ahead: Game | undefined = game; ahead; ahead = ahead.forward()) {
    if (countContinuations(ahead) > 1) return ahead.forward();
  }
}

/**
 * Finds the alternative before the variation that contains the current move. On the main line, it
 * finds the last move that had alternatives.
 */
function previousVariation(game: Game): Game | undefined {
  const { path } = game;
  const fork = path.findLastIndex((index) => index > 0);
  if (fork >= 0) return game.goTo(fork).forward(path[fork] - 1);
  for (let behind = game.back()?.back(); behind; behind = behind.back()) {
    if (countContinuations(behind) > 1) return behind.forward();
  }
}

/** Finds the first move of the innermost variation that contains the current move. */
function variationStart(game: Game): Game | undefined {
  const fork = game.path.findLastIndex((index) => index > 0);
  return fork < 0 ? undefined : game.goTo(fork + 1);
}

export function scrollTree(rows: number): StudyChange {
  return (state, context) => ({
    state: { ...state, treeRow: visibleTree(state, context).row - rows },
  });
}

function pageTree(direction: 1 | -1): StudyChange {
  return (state, context) => {
    const rows = Math.max(1, visibleTree(state, context).lines.length - 1);
    return scrollTree(direction * rows)(state, context);
  };
}

function setFolds(folds: Folds, game: Game, treeRow?: number): StudyChange {
  return (state) => stepTo(state, { ...withChapter(state, { folds, game }), treeRow });
}

/** A variation that is open only because the current move is in it counts as open. */
function toggleFold(state: StudyState, variation: Game, treeRow?: number): StudyChange {
  const { folds, game } = currentChapter(state);
  const { path } = game;
  const isInside = game.ply > variation.ply && variation.path.every((at, ply) => at === path[ply]);
  const folded = isInside || !isFolded(folds, variation);
  return setFolds(withFold(folds, variation, folded), variation, treeRow);
}

/** What was clicked stays in its row, under the mouse. */
export function clickInTree(index: number): StudyChange {
  return (state, context) => {
    const { items } = visibleTree(state, context);
    if (!items[index]) return { state };
    const { kind, place: there, row } = items[index];
    if (kind === "fold") return toggleFold(state, there, row)(state, context);
    if (kind === "transposition") return navigate(() => findTransposition(there))(state, context);
    const move = items.find((item) => item.place === there && item.kind === "move");
    return navigate(() => there, move?.row)(state, context);
  };
}

export const STEP_ACTIONS: readonly StudyAction[] = [
  { title: "Previous move", key: "left", label: "moves", run: navigate((game) => game.back()) },
  { title: "Next move", key: "right", label: "moves", run: navigate((game) => game.forward()) },
  { title: "Previous variation", key: "up", label: "lines", run: navigate(previousVariation) },
  { title: "Next variation", key: "down", label: "lines", run: navigate(nextVariation) },
];

/** These actions appear in the line of keys only at a move where they are useful. */
export function contextualActions(state: StudyState, context: Context): StudyAction[] {
  const { game, positions } = currentChapter(state);
  const more = visibleTree(state, context).isCommentCut ? "read on" : undefined;
  const jump: StudyAction = {
    title: "Jump to the transposition",
    key: "shift+right",
    label: TRANSPOSITION_MARK,
    run: navigate(findTransposition),
  };
  return [
    { title: "Scroll the moves and comments down", key: "tab", label: more, run: pageTree(1) },
    ...disabledIf(
      !positions.transposes(game),
      "No other line leads here.",
      jump,
    ),
  ];
}

function foldActions(state: StudyState): StudyAction[] {
  const { game, folds } = currentChapter(state);
  const variation = variationStart(game);
  const all: StudyAction[] = [
    { title: "Fold all variations", run: setFolds(FOLDED, game) },
    { title: "Unfold all variations", run: setFolds(UNFOLDED, game) },
  ];
  const key = { key: "ctrl+w", label: "fold" } as const;
  if (!variation) return all.with(Number(folds.all), { ...all[Number(folds.all)], ...key });
  return [
    { title: "Fold or unfold this variation", ...key, run: toggleFold(state, variation) },
    ...all,
  ];
}

export function treeActions(state: StudyState, { settings: { comments } }: Context): StudyAction[] {
  return [
    ...foldActions(state),
    { title: "Go to the start", key: "home", run: navigate((game) => game.goTo(0)) },
    { title: "Go to the end of the line", key: "end", run: navigate((game) => game.goTo(-1)) },
    {
      title: "Leave this variation",
      key: "shift+left",
      disabled: variationStart(currentGame(state)) ? undefined : "This is the main line.",
      run: navigate((game) => variationStart(game)?.back()),
    },
    { title: "Scroll the moves and comments up", key: "shift+tab", run: pageTree(-1) },
    {
      title: `${comments ? "Hide" : "Show"} the comments`,
      run: withEffects({ kind: "settings", changes: { comments: !comments } }),
    },
  ];
}
