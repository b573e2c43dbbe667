// Where a search starts, and the line that a player written in TypeScript is following from there.

import type { Game } from "../game/game.ts";
import { MAX_PLY } from "../kernel/codes.ts";
import { type BoardSnapshot, keyOf, reserveBoard, restoreBoard } from "../kernel/memory.ts";
import { kernel, kernelConstant, memory } from "../kernel/wasm.ts";
import { PLIES_TO_CLAIM } from "../rules/endings.ts";
import { loadBoard, snapshotOf } from "../rules/position.ts";

/** Where a search starts, as plain data that can cross to another thread. */
export interface SearchRoot {
  readonly board: BoardSnapshot;
  readonly chess960: boolean;
  /** The key of each position that could yet repeat, the latest last. */
  readonly earlier: readonly bigint[];
}

export const boards = Array.from({ length: MAX_PLY + 1 }, reserveBoard);

export function makeSearchRoot(game: Game): SearchRoot {
  const { position } = game;
  const earlier: bigint[] = [];
  const count = Math.min(position.halfmoves, PLIES_TO_CLAIM);
  for (let at = game.back(); at && earlier.length < count; at = at.back()) {
    earlier.unshift(keyOf(loadBoard(at.position)));
  }
  return { board: snapshotOf(position), chess960: position.chess960, earlier };
}

/** Puts the game's keys into a module's memory, before the root's. */
export function writeEarlierKeys({ earlier }: SearchRoot, to: ArrayBuffer, rootKey: number): void {
  new BigUint64Array(to, rootKey - 8 * earlier.length).set(earlier);
}

export function setRoot(root: SearchRoot): void {
  writeEarlierKeys(root, memory, kernelConstant("ROOT_KEY"));
  restoreBoard(boards[0], root.board);
  kernel.recordRoot(boards[0], root.earlier.length);
}

export function playAt(ply: number, move: number): void {
  kernel.play(boards[ply], move, boards[ply + 1]);
  kernel.recordPly(boards[ply + 1], ply + 1, 0);
}

export const isDraw = (ply: number): boolean => kernel.isDraw(boards[ply], ply) === 1;
