// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// Endgame tables inside the search. The caller has the files, and probes them.

import { DRAW, NO_VALUE, TABLEBASE_WIN } from "../../values";
import { popCount } from "../bits";
import { probeWdl } from "./host";
import { Frame } from "./stack";

/** Positions with at most so many men are probed. With 0, none is. */
export let tablebaseMen = 0;

export function useTablebase(men: i32): void {
  tablebaseMen = men;
}

/**
 * Returns `NO_VALUE` if the tables have no answer. They are asked only after a capture or a pawn's
 * move, since their results count the fifty moves from there.
 */
export function probeTablebase(frame: Frame): i32 {
  const board = frame.board;
  if (board.halfmoves != 0 || popCount(board.occupied) > tablebaseMen) return NO_VALUE;
  const wdl = probeWdl(board);
  if (wdl == NO_VALUE) return NO_VALUE;
  return abs(wdl) < 2 ? DRAW : (wdl >> 1) * (TABLEBASE_WIN - frame.ply);
}
