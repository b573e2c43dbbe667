// What one replay can tell of a game's main line without building its tree.

import { shortKeyOf } from "../kernel/memory.ts";
import type { Board } from "../kernel/wasm.ts";
import { openingOn, type Openings } from "../openings/openings.ts";
import type { Opening } from "../openings/table.ts";
import type { Listener } from "../pgn/listener.ts";
import { replay, type Verdict } from "../pgn/replay.ts";
import type { Span } from "../pgn/span.ts";
import { boardOf } from "../rules/position.ts";
import { Fingerprint } from "./fingerprint.ts";

/** What to look out for. Without any, a survey is as fast as a bare check. */
export interface Questions {
  readonly openings?: Openings;
  /** The short keys of positions. */
  readonly positions?: ReadonlySet<number>;
  readonly fingerprint?: boolean;
  /** Looks at only so many plies, which is faster. */
  readonly horizon?: number;
}

export interface Survey extends Verdict {
  /** The deepest named position. */
  readonly opening?: Opening;
  /** Whether one of the positions stood. */
  readonly reached?: boolean;
  /** Sixty-four bits that are the same for games with the same start and main line. */
  readonly fingerprint?: readonly [number, number];
}

export function survey(
  span: Span,
  { openings, positions, fingerprint, horizon }: Questions,
): Survey {
  if (!openings && !positions && !fingerprint) return replay(span);
  let opening: Opening | undefined;
  let [reached, depth] = [false, 0];
  const line = new Fingerprint();

  function visit(board: Board): void {
    if (openings) opening = openingOn(openings, board) ?? opening;
    if (positions) reached ||= positions.has(shortKeyOf(board));
    line.addBoard(board);
  }
  const listener: Listener = {
    horizon,
    begin: (start) => visit(boardOf(start)),
    move: (_before, _move, after) => depth === 0 && visit(after),
    startVariation: () => depth++,
    endVariation: () => depth--,
  };
  return { ...replay(span, listener), opening, reached, fingerprint: [line.low, line.high] };
}
