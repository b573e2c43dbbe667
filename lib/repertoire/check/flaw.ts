// What a check can find. Each concerns a position in which the owner is to move.

import type { Score } from "../../core/types.ts";
import type { Reason } from "../../review/verdict.ts";
import type { Position } from "../../rules/position.ts";
import type { RepertoireRoute } from "../route.ts";

/** What one place in a repertoire says to play. */
export interface ConflictingAdvice {
  /** The place. */
  readonly route: RepertoireRoute;
  /** The moves that it gives. */
  readonly moves: readonly string[];
  /** The moves that it marks `?`, `??` or `?!`. */
  readonly avoided: readonly string[];
}

/** Places that reach one position, and disagree on what to play in it. */
export interface Conflict {
  /** Tells it from other flaws. */
  readonly kind: "conflict";
  /** The position. */
  readonly position: Position;
  /** Each different advice, at the first place that gives it. */
  readonly advice: readonly ConflictingAdvice[];
}

/** A line that stops on the opponent's move. */
export interface UnfinishedLine {
  /** Tells it from other flaws. */
  readonly kind: "unfinished";
  /** The position that has no answer. */
  readonly position: Position;
  /** The first place that reaches it. */
  readonly route: RepertoireRoute;
  /** The moves that are written there only as a warning. */
  readonly avoided: readonly string[];
}

/** A prepared move that the engine finds to be a mistake or a blunder. */
export interface RefutedMove {
  /** Tells it from other flaws. */
  readonly kind: "refuted";
  /** The position before the move. */
  readonly position: Position;
  /** The first place that gives the move. */
  readonly route: RepertoireRoute;
  /** The move, in SAN. */
  readonly move: string;
  /** The mark that it would get in a review. */
  readonly mark: "?" | "??";
  /** White's score after the best move. */
  readonly before: Score;
  /** White's score after this one. */
  readonly after: Score;
  /** The best play after it. */
  readonly refutation: readonly string[];
  /** The best line in its place. */
  readonly better: readonly string[];
  /** Why it fails, if the lines prove that. */
  readonly reason?: Reason;
}

/** Something to mend in a repertoire. */
export type RepertoireFlaw = Conflict | UnfinishedLine | RefutedMove;
