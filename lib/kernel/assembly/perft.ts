// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// Perft, with bulk counting at the last ply.

import { MAX_MOVES } from "../codes";
import { Board, BOARD_SIZE } from "./board";
import { countMoves, countReplies } from "./count";
import { MoveList } from "./generate";
import { play } from "./play";
import { legalMoves } from "./queries";

export const MAX_PERFT_DEPTH = 32;

const FRAME_SIZE: usize = BOARD_SIZE + MAX_MOVES * 2;
const FRAMES = memory.data(MAX_PERFT_DEPTH * (FRAME_SIZE as i32), 64);

/** The number of move sequences of the given length. Exact up to 2^53. */
export function perft(board: Board, depth: i32): f64 {
  if (depth == 0) return 1;
  if (depth == 1) return countMoves(board);
  const frame = FRAMES + (depth - 1) * FRAME_SIZE;
  const next = changetype<Board>(frame);
  const list = changetype<MoveList>(frame + BOARD_SIZE);
  const length = legalMoves(board, list);
  if (depth == 2) return countReplies(board, list, length);
  let total: f64 = 0;
  for (let index = 0; index < length; index++) {
    play(board, list.at(index), next);
    total += perft(next, depth - 1);
  }
  return total;
}
