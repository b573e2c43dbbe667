// A move that is being entered, and how far that has got.

import type { Move, Role, Square } from "../../../lib/core/types.ts";

export interface MoveEntry {
  readonly typed: string;
  /** Set while the arrows move it. */
  readonly cursor?: Square;
  readonly selected?: Square;
  /** A pawn's move that waits for its piece. */
  readonly promoting?: Move & { readonly promotion: Role };
  /** Why the last move was refused, until the next event. */
  readonly refusal?: string;
}

export interface Entered {
  readonly entry: MoveEntry;
  /** Legal, one after another. Only typing gives more than one. */
  readonly moves?: readonly Move[];
}

export const NO_ENTRY: MoveEntry = { typed: "" };

/** For when the position changes under it. The cursor stays. */
export function cleared({ cursor }: MoveEntry): MoveEntry {
  return { typed: "", cursor };
}
