// Which variations of a tree are folded. They are known by their moves, which outlast an edit.

import type { Game } from "../../lib/game/game.ts";
import { nodesAlong, trailOf } from "../../lib/game/trail.ts";
import type { GameNode } from "../../lib/game/tree.ts";

export interface Folds {
  readonly all: boolean;
  /** The variations that are not as `all` says: the moves up to the first of each. */
  readonly exceptions: ReadonlySet<string>;
}

export const UNFOLDED: Folds = { all: false, exceptions: new Set() };
export const FOLDED: Folds = { all: true, exceptions: new Set() };

const nameOf = (variation: Game): string => trailOf(variation).map(({ san }) => san).join(" ");

/** A variation is given as the game at its first move. */
export function isFolded({ all, exceptions }: Folds, variation: Game): boolean {
  return all !== exceptions.has(nameOf(variation));
}

export function withFold({ all, exceptions }: Folds, variation: Game, folded: boolean): Folds {
  const changed = new Set(exceptions);
  changed[folded === all ? "delete" : "add"](nameOf(variation));
  return { all, exceptions: changed };
}

/** Asked about a variation's first move. One that hides the current move is open for now. */
export function foldTest({ all, exceptions }: Folds, game: Game): (first: GameNode) => boolean {
  const entered = new Set(trailOf(game).slice(0, -1));
  const excepted = new Set(Array.from(exceptions, (name) => {
    const sans = name.split(" ");
    return nodesAlong(game.root, sans)[sans.length - 1];
  }));
  return (first) => all !== excepted.has(first) && !entered.has(first);
}
