// A move that is typed, and its completion.

import { attempt, ChessError } from "../../../lib/core/error.ts";
import type { Move } from "../../../lib/core/types.ts";
import { completions, movesOfText } from "../../../lib/rules/typed_moves.ts";
import type { Position } from "../../../lib/rules/position.ts";
import type { InputEvent } from "../../terminal/input.ts";
import { cleared, type Entered, type MoveEntry } from "./move_entry.ts";

/** Room for a line of some dozens of moves. */
const MOST_TYPED = 400;

function commonStart(texts: readonly string[]): string {
  return texts.reduce((start, text) => {
    while (!text.startsWith(start)) start = start.slice(0, -1);
    return start;
  });
}

/** As far as the candidates agree and, when that adds nothing, the first of them. */
function completed(text: string, position: Position): string {
  const candidates = completions(position, text);
  if (candidates.length === 0) return text;
  const start = commonStart(candidates);
  return start.length > text.length ? start : candidates[0];
}

/** A move that lacks only its promotion asks for that. */
export function refusedOr(entry: MoveEntry, read: () => Move[], isOne = true): Entered {
  const moves = attempt(read);
  if (!(moves instanceof ChessError)) return { entry: cleared(entry), moves };
  if (moves.code === "needs-promotion" && isOne) {
    const { from, to } = moves.candidates![0];
    return { entry: { ...cleared(entry), promoting: { from, to, promotion: "queen" } } };
  }
  return { entry: { ...cleared(entry), refusal: moves.message } };
}

export function typed(
  entry: MoveEntry,
  event: InputEvent,
  position: Position,
): Entered | undefined {
  const text = entry.typed;
  const having = (typed: string): Entered => (
    { entry: { ...entry, selected: undefined, typed: typed.slice(0, MOST_TYPED) } }
  );
  if (event.kind === "text") {
    const isShortcut = event.text === ":" || (text === "" && " ?".includes(event.text));
    return isShortcut ? undefined : having(text + event.text);
  }
  if (event.kind !== "key" || text === "") return undefined;
  switch (event.key) {
    case "enter":
      return refusedOr(entry, () => movesOfText(position, text), !/[a-z].* \S/i.test(text));
    case "tab":
      return having(completed(text, position));
    case "backspace":
      return having(text.replace(/.$/u, ""));
    case "ctrl+u":
      return having("");
  }
}
