// What the rest of the library asks of an engine.

import type { Move, Score } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import type { Position } from "../rules/position.ts";

/** When a search ends: at the first of the given limits that it reaches. */
export interface Limits {
  /** In plies. */
  readonly depth?: number;
  readonly nodes?: number;
  /** In milliseconds. */
  readonly movetime?: number;
}

/** What a search found. */
export interface Analysis {
  /** For the side to move; `{ mate: 0 }` if it is mated already. */
  readonly score: Score;
  /** The best play for both sides. Empty only if there is no legal move. */
  readonly moves: readonly Move[];
  readonly depth: number;
  readonly nodes: number;
}

/** Anything that can search a position. Given a game, it knows which positions would repeat. */
export interface Analyser {
  analyse(target: Game | Position, limits: Limits): Promise<Analysis>;
  /** Forgets earlier searches, so that what follows does not depend on them. */
  reset(): Promise<void>;
}
