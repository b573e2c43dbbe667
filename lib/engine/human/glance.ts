// The model's searches: a glance of about a millisecond at all the moves, and a longer calculation.

import { NULL_MOVE } from "../../kernel/codes.ts";
import { movesIn, reserveBoard, reserveList, restoreBoard } from "../../kernel/memory.ts";
import { INFINITE } from "../../kernel/values.ts";
import { kernel } from "../../kernel/wasm.ts";
import { SearchWorker } from "../search_worker.ts";
import type { SearchRoot } from "../stack.ts";
import { TranspositionTable } from "../transposition_table.ts";

/** A move's value for the mover after each of the passes, and the best answer that they found. */
export interface Glance {
  readonly move: number;
  readonly values: number[];
  reply: number;
}

/** Each pass searches the best moves of the one before. The others keep their values. */
export const PASSES = [
  { depth: 1, breadth: Infinity },
  { depth: 2, breadth: 12 },
  { depth: 4, breadth: 4 },
] as const;

/** A move that falls this far below the best of the last pass needs no exact value. */
const HOPELESS = 400;
/** The table is cleared for each position, so it is small. */
const TABLE_BYTES = 2 ** 15;
/** A calculation goes a ply deeper until it has passed one of these. */
const CALCULATION = { nodes: 4000, depth: 12 };

const board = reserveBoard();
const list = reserveList();

export function startGlancer(): Promise<SearchWorker> {
  return SearchWorker.start(new TranspositionTable(new ArrayBuffer(TABLE_BYTES)), "network");
}

/** Forgets all earlier searches, so that the same position always gets the same values. */
function beginAfresh(worker: SearchWorker, root: SearchRoot): void {
  worker.tt.clear();
  worker.forget();
  worker.begin(root);
}

/** The glances are sorted by their moves' codes, which do not depend on the move generator. */
export function glanceAtMoves(worker: SearchWorker, root: SearchRoot): Glance[] {
  beginAfresh(worker, root);
  restoreBoard(board, root.board);
  const moves = [...movesIn(list, kernel.legalMoves(board, list)).sort()];
  const glances = moves.map((move): Glance => ({ move, values: [], reply: NULL_MOVE }));
  const ranked = [...glances];
  let alpha = -INFINITE;
  PASSES.forEach(({ depth, breadth }, pass) => {
    ranked.forEach((glance, rank) => {
      const { move, values } = glance;
      if (rank >= breadth || values[pass - 1] <= alpha) return values.push(values[pass - 1]);
      const { value, pv } = worker.search([move], move, depth, alpha, INFINITE);
      values.push(value);
      glance.reply = pv[1] ?? glance.reply;
    });
    // A move that was not searched again must not become the best by default.
    const best = Math.max(...ranked.slice(0, breadth).map(({ values }) => values[pass]));
    for (const { values } of ranked.slice(breadth)) values[pass] = Math.min(values[pass], best - 1);
    ranked.sort((a, b) => b.values[pass] - a.values[pass]);
    alpha = Math.max(best - HOPELESS, -INFINITE);
  });
  return glances;
}

/** Searches for the best of some moves. */
export function calculate(
  worker: SearchWorker,
  root: SearchRoot,
  moves: readonly number[],
): number {
  beginAfresh(worker, root);
  let best = moves[0];
  for (let depth = 1; depth <= CALCULATION.depth && worker.nodes < CALCULATION.nodes; depth++) {
    best = worker.search(moves, best, depth, -INFINITE, INFINITE).pv[0];
  }
  return best;
}
