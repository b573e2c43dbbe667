// Getting about in a game's tree, and folding it.

import type { Game } from "../../../lib/game/game.ts";
import { atNode } from "../../../lib/game/trail.ts";
import { Transpositions } from "../../../lib/game/transpositions.ts";
import { FOLDED, type Folds, isFolded, UNFOLDED, withFold } from "../../widgets/tree_folds.ts";
import { TRANSPOSITION_MARK } from "../../widgets/tree_layout.ts";
import { type Context, doing } from "../screen.ts";
import { treeOf } from "./panel.ts";
import {
  currentOf,
  gameOf,
  type StudyAction,
  type StudyChange,
  type StudyState,
  withChapter,
} from "./state.ts";
import { going, stepTo } from "./step.ts";
import { nextVariation, previousVariation, variationStart } from "./variations.ts";

function transposed(game: Game): Game | undefined {
  const path = game.node && Transpositions.of(game).otherPath(game.node);
  return path && game.goTo(path);
}

export function scrolling(rows: number): StudyChange {
  return (state, context) => ({ state: { ...state, treeRow: treeOf(state, context).row - rows } });
}

function paging(direction: 1 | -1): StudyChange {
  return (state, context) =>
    scrolling(direction * Math.max(1, treeOf(state, context).lines.length - 1))(state, context);
}

function folding(folds: Folds, game: Game, treeRow?: number): StudyChange {
  return (state) => stepTo(state, { ...withChapter(state, { folds, game }), treeRow });
}

/** A variation that is open only because the current move is in it counts as open. */
function toggling(state: StudyState, variation: Game, treeRow?: number): StudyChange {
  const { folds, game } = currentOf(state);
  const { path } = game;
  const isInside = game.ply > variation.ply && variation.path.every((at, ply) => at === path[ply]);
  const folded = isInside || !isFolded(folds, variation);
  return folding(withFold(folds, variation, folded), variation, treeRow);
}

/** What was clicked stays in its row, under the mouse. */
export function clickInTree(index: number): StudyChange {
  return (state, context) => {
    const { items } = treeOf(state, context);
    if (!items[index]) return { state };
    const { kind, node, row } = items[index];
    const there = node ? atNode(gameOf(state), node) : gameOf(state).goTo(0);
    if (kind === "fold") return toggling(state, there, row)(state, context);
    if (kind === "transposition") return going(() => transposed(there))(state, context);
    const move = items.find((item) => item.node === node && item.kind === "move");
    return going(() => there, move?.row)(state, context);
  };
}

export const STEP_ACTIONS: readonly StudyAction[] = [
  { title: "Previous move", key: "left", label: "moves", run: going((game) => game.back()) },
  { title: "Next move", key: "right", label: "moves", run: going((game) => game.forward()) },
  { title: "Previous variation", key: "up", label: "lines", run: going(previousVariation) },
  { title: "Next variation", key: "down", label: "lines", run: going(nextVariation) },
];

/** What is worth a place in the line of keys only at this move. */
export function urgentActions(state: StudyState, context: Context): StudyAction[] {
  const game = gameOf(state);
  const more = treeOf(state, context).isCommentCut ? "read on" : undefined;
  const jump: StudyAction = {
    title: "Jump to the transposition",
    key: "shift+right",
    label: TRANSPOSITION_MARK,
    run: going(transposed),
  };
  return [
    { title: "Scroll the moves and comments down", key: "tab", label: more, run: paging(1) },
    ...game.node && state.transpositions?.has(game.node) ? [jump] : [],
  ];
}

function foldActions(state: StudyState): StudyAction[] {
  const { game, folds } = currentOf(state);
  const variation = variationStart(game);
  const all: StudyAction[] = [
    { title: "Fold all variations", run: folding(FOLDED, game) },
    { title: "Unfold all variations", run: folding(UNFOLDED, game) },
  ];
  const key = { key: "ctrl+w", label: "fold" } as const;
  if (!variation) return all.with(Number(folds.all), { ...all[Number(folds.all)], ...key });
  return [
    { title: "Fold or unfold this variation", ...key, run: toggling(state, variation) },
    ...all,
  ];
}

export function treeActions(state: StudyState, { settings: { comments } }: Context): StudyAction[] {
  return [
    ...foldActions(state),
    { title: "Go to the start", key: "home", run: going((game) => game.goTo(0)) },
    { title: "Go to the end of the line", key: "end", run: going((game) => game.goTo(-1)) },
    {
      title: "Leave this variation",
      key: "shift+left",
      run: going((game) => variationStart(game)?.back()),
    },
    { title: "Scroll the moves and comments up", key: "shift+tab", run: paging(-1) },
    {
      title: `${comments ? "Hide" : "Show"} the comments`,
      run: doing({ kind: "settings", changes: { comments: !comments } }),
    },
  ];
}
