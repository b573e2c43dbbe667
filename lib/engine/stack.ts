// The line being searched: a board for each ply, and the game that came before it.

import type { Game } from "../game/game.ts";
import { NULL_MOVE } from "../kernel/codes.ts";
import {
  halfmovesOf,
  inCheck,
  keyHighOf,
  keyLowOf,
  reserveBoard,
  restore,
  type Snapshot,
} from "../kernel/memory.ts";
import { kernel } from "../kernel/wasm.ts";
import { PLIES_TO_CLAIM } from "../rules/endings.ts";
import { boardOf, snapshotOf } from "../rules/position.ts";
import { MAX_PLY } from "./scores.ts";

/** Where a search starts, as plain data that can cross to another thread. */
export interface Root {
  readonly board: Snapshot;
  readonly chess960: boolean;
  /** The two halves of the key of each position that could yet repeat, the latest first. */
  readonly earlier: readonly (readonly [number, number])[];
}

export const boards = Array.from({ length: MAX_PLY + 1 }, reserveBoard);

/** Older positions cannot matter: the fifty-move rule has drawn the game by then. */
const ROOT = PLIES_TO_CLAIM;
const keysLow = new Int32Array(ROOT + MAX_PLY + 1);
const keysHigh = new Int32Array(ROOT + MAX_PLY + 1);
/** By ply, the first index at which a repetition may be sought: none reaches back past a null move. */
const horizons = new Int32Array(MAX_PLY + 1);

export function rootOf(game: Game): Root {
  const { position } = game;
  const earlier: [number, number][] = [];
  const count = Math.min(position.halfmoves, ROOT);
  for (let at = game.back(); at && earlier.length < count; at = at.back()) {
    const board = boardOf(at.position);
    earlier.push([keyLowOf(board), keyHighOf(board)]);
  }
  return { board: snapshotOf(position), chess960: position.chess960, earlier };
}

function remember(ply: number): void {
  keysLow[ROOT + ply] = keyLowOf(boards[ply]);
  keysHigh[ROOT + ply] = keyHighOf(boards[ply]);
}

export function setRoot({ board, earlier }: Root): void {
  earlier.forEach(([low, high], back) => {
    keysLow[ROOT - 1 - back] = low;
    keysHigh[ROOT - 1 - back] = high;
  });
  horizons[0] = ROOT - earlier.length;
  restore(boards[0], board);
  remember(0);
}

export function playAt(ply: number, move: number): void {
  kernel.play(boards[ply], move, boards[ply + 1]);
  horizons[ply + 1] = move === NULL_MOVE ? ROOT + ply + 1 : horizons[ply];
  remember(ply + 1);
}

/** One repetition inside the search is as good as a draw; one of the game's needs a third time. */
function repeats(ply: number): boolean {
  const here = ROOT + ply;
  const oldest = Math.max(horizons[ply], here - halfmovesOf(boards[ply]));
  let seen = 0;
  for (let index = here - 4; index >= oldest; index -= 2) {
    if (keysLow[index] !== keysLow[here] || keysHigh[index] !== keysHigh[here]) continue;
    if (index > ROOT || ++seen === 2) return true;
  }
  return false;
}

export function isDrawn(ply: number): boolean {
  const board = boards[ply];
  if (halfmovesOf(board) >= PLIES_TO_CLAIM) return !inCheck(board) || kernel.countMoves(board) > 0;
  return repeats(ply) || kernel.isDead(board) === 1;
}
