// Entering a move: by typing, with a cursor, or with the mouse.

import type { Color, Move, Role, Square } from "../../../lib/core/types.ts";
import type { Position } from "../../../lib/rules/position.ts";
import type { InputEvent } from "../../terminal/input.ts";
import { pointed, promotionChosen } from "./pointing.ts";
import { typed } from "./typing.ts";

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

/** What an event does to the entry, or `undefined` if it is the screen's to deal with. */
export function enterMove(
  before: MoveEntry,
  event: InputEvent,
  position: Position,
  orientation: Color,
): Entered | undefined {
  const entry = { ...before, refusal: undefined };
  if (event.kind === "key" && event.key === "escape") {
    const { typed, selected, promoting, refusal, cursor } = before;
    if (typed || selected || promoting || refusal) return { entry: cleared(entry) };
    return cursor && { entry: NO_ENTRY };
  }
  if (entry.promoting) return promotionChosen(entry, event);
  return typed(entry, event, position) ?? pointed(entry, event, position, orientation);
}
