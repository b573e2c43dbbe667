// What a drill tells whoever presents it.

import type { ChessError } from "../../core/error.ts";
import type { Role, Square } from "../../core/types.ts";
import type { Game } from "../../game/game.ts";
import type { WrittenMove } from "../graph.ts";

/** Help with a move, in the order in which it is given. The last two steps count as a miss. */
export type DrillHint =
  | { readonly step: "comment"; readonly comments: readonly string[] }
  | { readonly step: "piece"; readonly role: Role; readonly from: Square }
  | { readonly step: "square"; readonly to: Square }
  | { readonly step: "answer"; readonly move: WrittenMove };

/**
 * One thing that happened in a step of a drill. Comments that come with a question have its answer
 * blanked out. Later versions may add kinds.
 */
export type DrillEvent =
  /** A line begins where `game` stands. `comments` open its chapter. */
  | { readonly kind: "line"; readonly game: Game; readonly comments: readonly string[] }
  /** A move was played, and `game` stands after it. `drill` plays the learner's that are not due. */
  | {
    readonly kind: "move";
    readonly game: Game;
    readonly by: "learner" | "opponent" | "drill";
    readonly comments: readonly string[];
  }
  /** A new move is shown, to be played by hand. */
  | { readonly kind: "new"; readonly move: WrittenMove }
  /** What was entered is no legal move, which costs nothing. */
  | { readonly kind: "refused"; readonly error: ChessError }
  /** The move is prepared too, but another is asked for. */
  | { readonly kind: "other"; readonly san: string }
  /** The move is not prepared. `comments` are the repertoire's warning against it, if it has one. */
  | { readonly kind: "wrong"; readonly san: string; readonly comments: readonly string[] }
  /** Help was asked for, or the second try was wrong too. */
  | { readonly kind: "hint"; readonly hint: DrillHint };

/** The moment to `recount`: another drill may have used up the day's new moves meanwhile. */
export function showsNewMove({ events }: { readonly events: readonly DrillEvent[] }): boolean {
  return events.some(({ kind }) => kind === "new");
}

/** How a drill has gone so far. */
export interface DrillTally {
  /** New moves shown. */
  readonly shown: number;
  /** Moves recalled without help. */
  readonly good: number;
  /** Moves recalled after a hint. */
  readonly hard: number;
  /** Moves missed. */
  readonly again: number;
}
