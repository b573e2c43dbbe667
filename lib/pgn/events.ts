// A game as a flat list of what its text says, between raw bytes and a tree.

import type { ChessError } from "../core/error.ts";
import type { Move, Result } from "../core/types.ts";
import type { Tags } from "../game/tags.ts";
import { NULL_MOVE } from "../kernel/codes.ts";
import { moveValue } from "../rules/moves.ts";
import { sanOf } from "../rules/notation.ts";
import { replay } from "./replay.ts";
import type { Span } from "./span.ts";

/** One thing that a game's text says. Moves are checked; a `null` one is a null move. */
export type PgnEvent =
  | { readonly kind: "tag"; readonly name: string; readonly value: string }
  | { readonly kind: "move"; readonly move: Move | null; readonly san: string }
  | { readonly kind: "comment"; readonly text: string }
  | { readonly kind: "glyph"; readonly glyph: number }
  | { readonly kind: "start-variation" }
  | { readonly kind: "end-variation" }
  | {
    readonly kind: "end";
    readonly result: Result;
    /** Why the game is rejected; the events stop at that place. */
    readonly error: ChessError | undefined;
    readonly warnings: readonly ChessError[];
  };

export function eventsOf(span: Span, tags: Tags): PgnEvent[] {
  const events = Object.entries(tags).map(([name, value = ""]): PgnEvent => ({
    kind: "tag",
    name,
    value,
  }));
  let chess960 = false;
  const { result = "*", error, warnings } = replay(span, {
    begin: (start) => chess960 = start.chess960,
    move(before, move, after): void {
      const value = move === NULL_MOVE ? null : moveValue(before, move, chess960);
      events.push({ kind: "move", move: value, san: sanOf(before, move, after) });
    },
    comment: (text) => events.push({ kind: "comment", text }),
    glyph: (glyph) => events.push({ kind: "glyph", glyph }),
    startVariation: () => events.push({ kind: "start-variation" }),
    endVariation: () => events.push({ kind: "end-variation" }),
  });
  events.push({ kind: "end", result, error, warnings });
  return events;
}
