// The positions of a game's main line, each once, with the move first played there.

import { NULL_MOVE } from "../kernel/codes.ts";
import { shortKeyOf } from "../kernel/memory.ts";
import type { Board } from "../kernel/wasm.ts";
import { replay, type Verdict } from "../pgn/replay.ts";
import type { Span } from "../pgn/span.ts";
import { boardOf } from "../rules/position.ts";
import { Fingerprint } from "./fingerprint.ts";

export interface Visits {
  /** The positions' short keys, in the game's order. */
  readonly keys: Float64Array;
  /** The move from each. Where the game ends or passes, it is `NULL_MOVE`. */
  readonly moves: Uint16Array;
}

export interface Itinerary {
  readonly verdict: Verdict;
  readonly visits: Visits;
  /** Of the start and the whole main line. */
  readonly fingerprint: Fingerprint;
  /** The ply at which each position first stood, by its short key. */
  readonly plies: ReadonlyMap<number, number>;
}

export function itineraryOf(span: Span): Itinerary {
  const fingerprint = new Fingerprint();
  const plies = new Map<number, number>();
  const line: number[] = [];
  let depth = 0;

  function visit(board: Board): void {
    const key = shortKeyOf(board);
    if (!plies.has(key)) plies.set(key, line.length);
    fingerprint.addBoard(board);
  }
  const verdict = replay(span, {
    begin: (start) => visit(boardOf(start)),
    move(_before, move, after): void {
      if (depth > 0) return;
      line.push(move);
      visit(after);
    },
    startVariation: () => depth++,
    endVariation: () => depth--,
  });
  return { verdict, visits: visitsOf(plies, line), fingerprint, plies };
}

function visitsOf(plies: ReadonlyMap<number, number>, line: readonly number[]): Visits {
  const visits = { keys: new Float64Array(plies.size), moves: new Uint16Array(plies.size) };
  let index = 0;
  plies.forEach((ply, key) => {
    visits.keys[index] = key;
    visits.moves[index++] = ply < line.length ? line[ply] : NULL_MOVE;
  });
  return visits;
}
