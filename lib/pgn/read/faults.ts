// What can be wrong with one game: the limits that it may pass, and the log of its faults. Each
// limit is far above real use, and keeps bad input from using up memory.

import { ChessError, restate } from "../../core/error.ts";
import { withCommas } from "../../core/format.ts";
import { type GameSpan, lineAndColumnAt } from "./span.ts";

export const MAX_GAME_BYTES = 16 << 20;
export const MAX_NESTING = 10_000;
export const MAX_GAME_MOVES = 1_000_000;
const MAX_FAULTS = 100_000;
/** Past this many, a game's further warnings are not listed. */
const MAX_WARNINGS = 100;

/** An error from the rules, or the message for a fault in the PGN itself. */
type FaultCause = ChessError | string;

/** Keeps a game's warnings and makes its errors, each with its line and column. */
export class FaultLog {
  readonly warnings: ChessError[] = [];
  readonly #span: GameSpan;
  #count = 0;

  constructor(span: GameSpan) {
    this.#span = span;
  }

  /**
   * Logs a fault that the game survives. Throws when there are so many that it can only be junk.
   */
  warn(cause: FaultCause, at: number): void {
    if (++this.#count <= MAX_WARNINGS) this.warnings.push(this.error(cause, at));
    if (this.#count <= MAX_FAULTS) return;
    throw this.limitError(`has more than ${withCommas(MAX_FAULTS)} faults`, at);
  }

  error(cause: FaultCause, at: number): ChessError {
    const place = lineAndColumnAt(this.#span, at);
    return typeof cause === "string"
      ? new ChessError("invalid-pgn", cause, place)
      : restate(cause, cause.message, place);
  }

  limitError(excess: string, at: number): ChessError {
    return new ChessError("limit-exceeded", `the game ${excess}`, lineAndColumnAt(this.#span, at));
  }
}
