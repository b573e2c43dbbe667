// What the up and down arrows do: step between variations, in the order that the tree shows them.

import type { Game } from "../../../lib/game/game.ts";

function continuations(game: Game): number {
  return (game.node ?? game.root).children.length;
}

/**
 * The next alternative to the current move, or else to the variations that it lies in. On the main
 * line, the next move that has alternatives.
 */
export function nextVariation(game: Game): Game | undefined {
  const { path } = game;
  for (let parent = game.back(); parent; parent = parent.back()) {
    const index = path[parent.ply];
    const startsBranch = index > 0 || parent.ply === game.ply - 1;
    if (startsBranch && index + 1 < continuations(parent)) return parent.forward(index + 1);
  }
  if (path.some((index) => index > 0)) return undefined;
  for (let ahead: Game | undefined = game; ahead; ahead = ahead.forward()) {
    if (continuations(ahead) > 1) return ahead.forward();
  }
}

/**
 * The alternative before the variation that the current move lies in. On the main line, the last
 * move that had alternatives.
 */
export function previousVariation(game: Game): Game | undefined {
  const { path } = game;
  const fork = path.findLastIndex((index) => index > 0);
  if (fork >= 0) return game.goTo(fork).forward(path[fork] - 1);
  for (let behind = game.back()?.back(); behind; behind = behind.back()) {
    if (continuations(behind) > 1) return behind.forward();
  }
}

/** The first move of the innermost variation that the current move lies in. */
export function variationStart(game: Game): Game | undefined {
  const fork = game.path.findLastIndex((index) => index > 0);
  return fork < 0 ? undefined : game.goTo(fork + 1);
}
