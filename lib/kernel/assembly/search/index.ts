// What the search module exports. `lib/engine/search_worker.ts` declares the same for TypeScript.

import { clearCorrections, evaluateFrame } from "./evaluation";
import { clearHistories } from "./history";
import { doMove, frameAt } from "./stack";
import { clearLocalTable } from "./table";

export { ROOT_KEY } from "../draws";
export { WEIGHTS } from "../evaluate";
export { NETWORK } from "../network/accumulator";
export { useNetwork } from "./evaluation";
export { ROOT_MOVES, rootValue, searchRoot } from "./search";
export { beginSearch, nodes, selDepth, stopped } from "./stack";
export { FOUND_WORDS } from "./table";
export { useTablebase } from "./tablebase";

export const ROOT_BOARD = frameAt(0).board;
export const ROOT_PV = frameAt(0).pv;

/** Forgets earlier searches, but for what the main table holds. */
export function forget(): void {
  clearLocalTable();
  clearHistories();
  clearCorrections();
}

/** Plays a move on the board of a ply, and evaluates nothing. */
export function playAt(ply: i32, move: i32): void {
  doMove(frameAt(ply), move, false);
}

/** The evaluation of the board of a ply, which is not in check, before any correction. */
export function evaluateAt(ply: i32): i32 {
  return evaluateFrame(frameAt(ply));
}
