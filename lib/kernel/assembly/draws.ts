// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// Draws along a line that is being searched, for which it keeps the line's keys and the game's.

import { MAX_PLY } from "../codes";
import { Board } from "./board";
import { countMoves } from "./count";
import { isInsufficientMaterial } from "./queries";

/** The fifty-move rule makes any older position irrelevant. */
const FIFTY_MOVES = 100;
const KEYS = memory.data((FIFTY_MOVES + MAX_PLY + 1) * 8, 64);
/** The caller writes the keys of the game's earlier positions before this address. */
export const ROOT_KEY = KEYS + FIFTY_MOVES * 8;
/** For each ply, how far back its position could have stood before. */
const REVERSIBLE_PLIES = memory.data(MAX_PLY + 1);

export function recordRoot(board: Board, earlierKeys: i32): void {
  store<u64>(ROOT_KEY, board.key);
  store<u8>(REVERSIBLE_PLIES, earlierKeys);
}

/** No repetition reaches past a null move. */
export function recordPly(board: Board, ply: i32, followsNull: bool): void {
  store<u64>(ROOT_KEY + ply * 8, board.key);
  const reversible = min((load<u8>(REVERSIBLE_PLIES + ply - 1) as i32) + 1, board.halfmoves);
  store<u8>(REVERSIBLE_PLIES + ply, select(0, reversible, followsNull));
}

/** A position of the search is a draw when it repeats once, and one of the game at its third time. */
function isRepetition(board: Board, ply: i32): bool {
  let seen = 0;
  for (let back = 4; back <= (load<u8>(REVERSIBLE_PLIES + ply) as i32); back += 2) {
    if (load<u64>(ROOT_KEY + (ply - back) * 8) != board.key) continue;
    if (back < ply || ++seen == 2) return true;
  }
  return false;
}

export function isDraw(board: Board, ply: i32): bool {
  if (board.halfmoves >= FIFTY_MOVES) return !board.checkers || countMoves(board) > 0;
  return isRepetition(board, ply) || isInsufficientMaterial(board);
}
