// The line being searched: a board and a move list for each ply, and the game that came before.

import { BLACK, WHITE } from "../kernel/codes.ts";
import {
  halfmovesOf,
  inCheck,
  keyHighOf,
  keyLowOf,
  reserveBoard,
  reserveList,
  restore,
} from "../kernel/memory.ts";
import { type Board, kernel } from "../kernel/wasm.ts";
import { PLIES_TO_CLAIM } from "../rules/endings.ts";
import { boardOf, type Position, snapshotOf } from "../rules/position.ts";
import { MAX_PLY } from "./scores.ts";

export const boards = Array.from({ length: MAX_PLY + 1 }, reserveBoard);
export const lists = Array.from({ length: MAX_PLY }, reserveList);

/** Older positions cannot matter: the fifty-move rule has drawn the game by then. */
const ROOT = PLIES_TO_CLAIM;
const keysLow = new Int32Array(ROOT + MAX_PLY + 1);
const keysHigh = new Int32Array(ROOT + MAX_PLY + 1);
let oldest = ROOT;

function remember(index: number, board: Board): void {
  keysLow[index] = keyLowOf(board);
  keysHigh[index] = keyHighOf(board);
}

/** Starts a line at `position`, which the `earlier` ones led to, the latest first. */
export function setRoot(position: Position, earlier: readonly Position[]): void {
  oldest = ROOT;
  for (const before of earlier.slice(0, ROOT)) remember(--oldest, boardOf(before));
  restore(boards[0], snapshotOf(position));
  remember(ROOT, boards[0]);
}

export function playAt(ply: number, move: number): void {
  kernel.play(boards[ply], move, boards[ply + 1]);
  remember(ROOT + ply + 1, boards[ply + 1]);
}

/** One repetition inside the search is as good as a draw; one of the game's needs a third time. */
function repeats(ply: number): boolean {
  const here = ROOT + ply;
  const limit = Math.max(oldest, here - halfmovesOf(boards[ply]));
  let seen = 0;
  for (let index = here - 4; index >= limit; index -= 2) {
    if (keysLow[index] !== keysLow[here] || keysHigh[index] !== keysHigh[here]) continue;
    if (index > ROOT || ++seen === 2) return true;
  }
  return false;
}

export function isDrawn(ply: number): boolean {
  const board = boards[ply];
  if (halfmovesOf(board) >= PLIES_TO_CLAIM) return !inCheck(board) || kernel.countMoves(board) > 0;
  return repeats(ply) || (kernel.cannotMate(board, WHITE) & kernel.cannotMate(board, BLACK)) === 1;
}
