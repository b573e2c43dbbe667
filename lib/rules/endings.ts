// How games end, by the FIDE Laws of Chess.

import { type Color, opponentOf, type Result } from "../core/types.ts";
import type { Position } from "./position.ts";

/** Why a game ended. `recorded` is a result whose cause the record does not give. */
export type EndReason =
  | "checkmate"
  | "stalemate"
  | "insufficient-material"
  | "fivefold-repetition"
  | "seventy-five-moves"
  | DrawClaim
  | "resignation"
  | "agreement"
  | "timeout"
  | "adjudication"
  | "illegal-move"
  | "abandonment"
  | "recorded";

/** A draw that a player may claim. */
export type DrawClaim = "threefold-repetition" | "fifty-moves";

/** How a game ended. */
export interface Outcome {
  /** `undefined` in a draw. */
  readonly winner: Color | undefined;
  /** The rule or the act that ended the game. */
  readonly reason: EndReason;
}

/** Which draws end a game without a claim. Each is on unless set to `false`. */
export interface AutomaticDraws {
  /** Neither side has the pieces to mate. */
  readonly insufficientMaterial?: boolean;
  /** A position stands for the fifth time. */
  readonly fivefoldRepetition?: boolean;
  /** Each side has made 75 moves with no capture and no pawn move. */
  readonly seventyFiveMoves?: boolean;
}

const REPETITIONS_TO_CLAIM = 3;
export const PLIES_TO_CLAIM = 100;
const REPETITIONS_TO_END = 5;
const PLIES_TO_END = 150;

const draw = (reason: EndReason): Outcome => ({ winner: undefined, reason });

/** The ending that the rules impose on a position that has stood `repetitions` times. */
export function forcedOutcome(
  position: Position,
  repetitions: number,
  draws: AutomaticDraws,
): Outcome | undefined {
  const { insufficientMaterial = true, fivefoldRepetition = true, seventyFiveMoves = true } = draws;
  if (position.isCheckmate()) return { winner: opponentOf(position.turn), reason: "checkmate" };
  if (position.isStalemate()) return draw("stalemate");
  if (insufficientMaterial && position.isInsufficientMaterial()) {
    return draw("insufficient-material");
  }
  if (fivefoldRepetition && repetitions >= REPETITIONS_TO_END) return draw("fivefold-repetition");
  if (seventyFiveMoves && position.halfmoves >= PLIES_TO_END) return draw("seventy-five-moves");
  return undefined;
}

export function drawClaim(position: Position, repetitions: number): DrawClaim | undefined {
  if (repetitions >= REPETITIONS_TO_CLAIM) return "threefold-repetition";
  return position.halfmoves >= PLIES_TO_CLAIM ? "fifty-moves" : undefined;
}

export function outcomeToResult(outcome: Pick<Outcome, "winner"> | undefined): Result {
  if (!outcome) return "*";
  if (!outcome.winner) return "1/2-1/2";
  return outcome.winner === "white" ? "1-0" : "0-1";
}
