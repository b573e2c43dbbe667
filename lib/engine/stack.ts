// The line being searched: a board for each ply, and the game that came before it.

import type { Game } from "../game/game.ts";
import { NULL_MOVE } from "../kernel/codes.ts";
import {
  type BoardSnapshot,
  halfmovesOf,
  inCheck,
  keyHighOf,
  keyLowOf,
  reserveBoard,
  restoreBoard,
} from "../kernel/memory.ts";
import { kernel } from "../kernel/wasm.ts";
import { PLIES_TO_CLAIM } from "../rules/endings.ts";
import { loadBoard, snapshotOf } from "../rules/position.ts";
import { MAX_PLY } from "./scores.ts";

/** Where a search starts, as plain data that can cross to another thread. */
export interface SearchRoot {
  readonly board: BoardSnapshot;
  readonly chess960: boolean;
  /** The two halves of the key of each position that could yet repeat, the latest first. */
  readonly earlier: readonly (readonly [number, number])[];
}

export const boards = Array.from({ length: MAX_PLY + 1 }, reserveBoard);

/** The root's index among the keys. The fifty-move rule makes any older position irrelevant. */
const ROOT_INDEX = PLIES_TO_CLAIM;
const keysLow = new Int32Array(ROOT_INDEX + MAX_PLY + 1);
const keysHigh = new Int32Array(ROOT_INDEX + MAX_PLY + 1);
/** For each ply, the first key that can be repeated. No repetition reaches past a null move. */
const repetitionStart = new Int32Array(MAX_PLY + 1);

export function makeSearchRoot(game: Game): SearchRoot {
  const { position } = game;
  const earlier: [number, number][] = [];
  const count = Math.min(position.halfmoves, ROOT_INDEX);
  for (let at = game.back(); at && earlier.length < count; at = at.back()) {
    const board = loadBoard(at.position);
    earlier.push([keyLowOf(board), keyHighOf(board)]);
  }
  return { board: snapshotOf(position), chess960: position.chess960, earlier };
}

function recordKey(ply: number): void {
  keysLow[ROOT_INDEX + ply] = keyLowOf(boards[ply]);
  keysHigh[ROOT_INDEX + ply] = keyHighOf(boards[ply]);
}

export function setRoot({ board, earlier }: SearchRoot): void {
  earlier.forEach(([low, high], back) => {
    keysLow[ROOT_INDEX - 1 - back] = low;
    keysHigh[ROOT_INDEX - 1 - back] = high;
  });
  repetitionStart[0] = ROOT_INDEX - earlier.length;
  restoreBoard(boards[0], board);
  recordKey(0);
}

export function playAt(ply: number, move: number): void {
  kernel.play(boards[ply], move, boards[ply + 1]);
  repetitionStart[ply + 1] = move === NULL_MOVE ? ROOT_INDEX + ply + 1 : repetitionStart[ply];
  recordKey(ply + 1);
}

/**
 * A position of the search is a draw when it repeats once, and one of the game at its third time.
 */
function isRepetition(ply: number): boolean {
  const here = ROOT_INDEX + ply;
  const oldest = Math.max(repetitionStart[ply], here - halfmovesOf(boards[ply]));
  let seen = 0;
  for (let index = here - 4; index >= oldest; index -= 2) {
    if (keysLow[index] !== keysLow[here] || keysHigh[index] !== keysHigh[here]) continue;
    if (index > ROOT_INDEX || ++seen === 2) return true;
  }
  return false;
}

export function isDraw(ply: number): boolean {
  const board = boards[ply];
  if (halfmovesOf(board) >= PLIES_TO_CLAIM) return !inCheck(board) || kernel.countMoves(board) > 0;
  return isRepetition(ply) || kernel.isInsufficientMaterial(board) === 1;
}
