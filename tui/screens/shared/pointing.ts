// A move that is made on the board, with the cursor or the mouse, and the choice of a promotion.

import type { Color, Role, Square } from "../../../lib/core/types.ts";
import { FILES, RANKS } from "../../../lib/rules/names.ts";
import type { Position } from "../../../lib/rules/position.ts";
import type { InputEvent } from "../../terminal/input.ts";
import { pressedIn } from "./list.ts";
import { cleared, type Entered, type MoveEntry } from "./move_entry.ts";
import { refusedOr } from "./typing.ts";

export const PROMOTION_PANE = "promotion";
/** By the letter that chooses each. */
export const PROMOTIONS: Readonly<Record<string, Role>> = {
  q: "queen",
  r: "rook",
  b: "bishop",
  n: "knight",
};

/** In files and ranks, as White sees them. */
const STEPS: Readonly<Record<string, readonly [number, number]>> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, 1],
  down: [0, -1],
};

function stepped(square: Square, [right, up]: readonly [number, number], from: Color): Square {
  const sign = from === "white" ? 1 : -1;
  const file = FILES[FILES.indexOf(square[0]) + sign * right] ?? square[0];
  const rank = RANKS[RANKS.indexOf(square[1]) + sign * up] ?? square[1];
  return `${file}${rank}` as Square;
}

/** Picks a piece up, puts it back, or moves it. */
function touched(entry: MoveEntry, square: Square, position: Position): Entered {
  const { selected: from } = entry;
  if (from === square) return { entry: cleared(entry) };
  const isOwn = position.pieceAt(square)?.color === position.turn;
  // A king may castle onto its own rook.
  if (from && (!isOwn || position.isLegal({ from, to: square }))) {
    return refusedOr(entry, () => [position.parseMove(from + square)]);
  }
  return { entry: { ...cleared(entry), selected: isOwn ? square : undefined } };
}

export function pointed(
  entry: MoveEntry,
  event: InputEvent,
  position: Position,
  orientation: Color,
): Entered | undefined {
  const { cursor, selected } = entry;
  if (event.kind === "mouse") {
    const square = event.target?.pane === "board" ? event.target.item as Square : undefined;
    const isDrop = event.action === "release" && selected && square !== selected;
    if (!square || !(event.action === "press" || isDrop)) return undefined;
    return touched({ ...entry, cursor: undefined }, square, position);
  }
  const key = event.kind === "key" ? event.key : event.text === " " ? "space" : "";
  if (!cursor) {
    const first = selected ?? (position.turn === "white" ? "e2" : "e7");
    return key === "space" && event.kind === "text"
      ? { entry: { ...entry, cursor: first } }
      : undefined;
  }
  if (key === "space" || key === "enter") return touched(entry, cursor, position);
  return STEPS[key] && { entry: { ...entry, cursor: stepped(cursor, STEPS[key], orientation) } };
}

export function promotionChosen(entry: MoveEntry, event: InputEvent): Entered {
  const move = entry.promoting!;
  const roles = Object.values(PROMOTIONS);
  const text = event.kind === "text" ? event.text.toLowerCase() : "";
  const key = event.kind === "key" ? event.key : "";
  const promotion = key === "enter" || text === " "
    ? move.promotion
    : PROMOTIONS[pressedIn(PROMOTION_PANE, event) ?? text];
  if (promotion) return { entry: cleared(entry), moves: [{ ...move, promotion }] };
  if (event.kind === "mouse" && event.action === "press") return { entry: cleared(entry) };
  const next = roles[roles.indexOf(move.promotion) + (STEPS[key]?.[0] ?? 0)] ?? move.promotion;
  return { entry: { ...entry, promoting: { ...move, promotion: next } } };
}
