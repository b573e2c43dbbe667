// What is wrong with one game, each fault with its line and column.

import { ChessError, restate } from "../core/error.ts";
import { withCommas } from "../core/text.ts";
import { MAX_FAULTS, MAX_WARNINGS } from "./limits.ts";
import { placeOf, type Span } from "./span.ts";

/** A refusal by the rules, or just the words for a fault in the PGN itself. */
type Cause = ChessError | string;

export class Faults {
  readonly warnings: ChessError[] = [];
  readonly #span: Span;
  #count = 0;

  constructor(span: Span) {
    this.#span = span;
  }

  /** Notes a fault that the game survives, unless it has so many that it can only be junk. */
  warn(cause: Cause, at: number): void {
    if (++this.#count <= MAX_WARNINGS) this.warnings.push(this.error(cause, at));
    if (this.#count <= MAX_FAULTS) return;
    throw this.pastLimit(`has more than ${withCommas(MAX_FAULTS)} faults`, at);
  }

  error(cause: Cause, at: number): ChessError {
    const place = placeOf(this.#span, at);
    return typeof cause === "string"
      ? new ChessError("invalid-pgn", cause, place)
      : restate(cause, cause.message, place);
  }

  pastLimit(excess: string, at: number): ChessError {
    return new ChessError("limit-exceeded", `the game ${excess}`, placeOf(this.#span, at));
  }
}
