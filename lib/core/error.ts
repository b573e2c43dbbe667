import type { Move, Square } from "./types.ts";

/** What went wrong. Later versions may add codes. */
export type ErrorCode =
  // A refused move
  | "invalid-move"
  | "no-such-piece"
  | "wrong-side"
  | "unreachable"
  | "blocked"
  | "pinned"
  | "leaves-king-in-check"
  | "no-castling-right"
  | "castles-through-check"
  | "needs-promotion"
  | "cannot-promote"
  | "ambiguous"
  // A refused step in a game
  | "game-over"
  | "no-draw-to-claim"
  | "no-flag-to-claim"
  // Input that cannot be used
  | "invalid-argument"
  | "illegal-setup"
  | "invalid-fen"
  | "invalid-epd"
  | "invalid-pgn"
  | "invalid-data"
  | "unsupported-variant"
  | "limit-exceeded"
  | "file-error"
  // An outside engine that is missing, falls silent, dies or plays an illegal move
  | "engine-error"
  // A chess site that cannot be reached, refuses, or breaks off
  | "site-error"
  // Something that needs a newer Node, such as SQLite
  | "unsupported-runtime";

/** The facts that an error may carry, each set only where it applies. */
export interface ErrorFacts {
  /** The refused move, as it was given. */
  readonly move?: string;
  /** The square at fault: of the pinned or blocking piece, or the attacked one on a king's path. */
  readonly square?: Square;
  /** The enemy piece that pins, checks or attacks. */
  readonly attacker?: Square;
  /** The legal moves that an ambiguous move, or one without its promotion, could mean. */
  readonly candidates?: readonly Move[];
  /** Where in the input the fault lies, counted from 1. */
  readonly line?: number;
  /** The column on that line, counted from 1. */
  readonly column?: number;
}

/**
 * The one error that the library throws or reports: a `code` to branch on, a message for people,
 * and the facts to mend it.
 *
 * @example
 * ```ts
 * import { Position } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * const error = Position.fromFen("4k3/4r3/8/8/8/8/4N3/4K3 w - - 0 1").whyNot("Nc3");
 * assert.equal(error?.code, "pinned");
 * assert.equal(error?.attacker, "e7");
 * ```
 */
export class ChessError extends Error implements ErrorFacts {
  /** Always `"ChessError"`. */
  override readonly name = "ChessError";
  /** What went wrong. */
  readonly code: ErrorCode;
  /** See {@linkcode ErrorFacts.move}. */
  declare readonly move?: string;
  /** See {@linkcode ErrorFacts.square}. */
  declare readonly square?: Square;
  /** See {@linkcode ErrorFacts.attacker}. */
  declare readonly attacker?: Square;
  /** See {@linkcode ErrorFacts.candidates}. */
  declare readonly candidates?: readonly Move[];
  /** See {@linkcode ErrorFacts.line}. */
  declare readonly line?: number;
  /** See {@linkcode ErrorFacts.column}. */
  declare readonly column?: number;

  /** Makes an error with the given facts as its properties. */
  constructor(code: ErrorCode, message: string, facts: ErrorFacts = {}) {
    super(message);
    this.code = code;
    Object.assign(this, facts);
  }
}

/** The same fault, told with more context. */
export function restate(error: ChessError, message: string, facts: ErrorFacts = {}): ChessError {
  return new ChessError(error.code, message, { ...error, ...facts });
}

/** Turns a refusal into a value. Any other error is a bug, and is thrown on. */
export function attempt<T>(action: () => T): T | ChessError {
  try {
    return action();
  } catch (error) {
    if (error instanceof ChessError) return error;
    throw error;
  }
}

export function requireInteger(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  const range = most === Infinity ? `of ${least} or more` : `from ${least} to ${most}`;
  throw new ChessError("invalid-argument", `${name} must be a whole number ${range}, not ${value}`);
}

/** Quotes a piece of input for a message, cut short if it is long. */
export function quote(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 39)}…` : text}"`;
}
