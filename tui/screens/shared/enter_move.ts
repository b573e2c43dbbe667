// Entering a move: by typing, with a cursor, or with the mouse.

import type { Color } from "../../../lib/core/types.ts";
import type { Position } from "../../../lib/rules/position.ts";
import type { InputEvent } from "../../terminal/input.ts";
import { cleared, type Entered, type MoveEntry, NO_ENTRY } from "./move_entry.ts";
import { pointed, promotionChosen } from "./pointing.ts";
import { typed } from "./typing.ts";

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
