// The positions of a game's main line, each once, with the move first played there.

import { NULL_MOVE } from "../kernel/codes.ts";
import { shortKeyOf } from "../kernel/memory.ts";
import type { Board } from "../kernel/wasm.ts";
import { replay, type Verdict } from "../pgn/replay.ts";
import type { Span } from "../pgn/span.ts";
import { boardOf } from "../rules/position.ts";

export interface Visits extends Verdict {
  /** By short key, in the game's order. Where the game ends or passes, the move is `NULL_MOVE`. */
  readonly moves: ReadonlyMap<number, number>;
}

export function visitsOf(span: Span): Visits {
  const moves = new Map<number, number>();
  let key = 0;
  let depth = 0;
  function leave(move: number): void {
    if (!moves.has(key)) moves.set(key, move);
  }
  const verdict = replay(span, {
    begin: (start) => key = shortKeyOf(boardOf(start)),
    move(_before: Board, move: number, after: Board): void {
      if (depth > 0) return;
      leave(move);
      key = shortKeyOf(after);
    },
    startVariation: () => depth++,
    endVariation: () => depth--,
  });
  leave(NULL_MOVE);
  return { ...verdict, moves };
}
