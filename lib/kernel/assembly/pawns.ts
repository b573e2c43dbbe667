// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// How pawns move.

import { WHITE } from "../codes";
import { pawnAttacks } from "./attacks";
import { beside, bit, forwardStep, lsb, rankSquares, shift, withoutLsb } from "./bits";
import { attackers, Board } from "./board";

export function singlePushes(pawns: u64, color: i32, occupied: u64): u64 {
  return shift(pawns, forwardStep(color)) & ~occupied;
}

export function doublePushes(pawns: u64, color: i32, occupied: u64): u64 {
  const thirdRank = rankSquares(color == WHITE ? 2 : 5);
  return singlePushes(singlePushes(pawns, color, occupied) & thirdRank, color, occupied);
}

/** The pawns of `color` that can step, once or twice, to a square. */
export function pushersTo(pawns: u64, color: i32, occupied: u64, to: i32): u64 {
  const back = -forwardStep(color);
  return shift(singlePushes(pawns, color, occupied) & bit(to), back) |
    shift(doublePushes(pawns, color, occupied) & bit(to), 2 * back);
}

/** The pawns of the side to move that can legally take en passant on `target`. */
export function enPassantCapturers(board: Board, target: i32): u64 {
  const us = board.turn;
  const afterCapture = (board.occupied ^ bit(target - forwardStep(us))) | bit(target);
  let capturers = pawnAttacks(target, us ^ 1) & board.pawns & board.side(us);
  // Two pawns leave their squares at once, which the pin masks do not foresee: so try each.
  for (let rest = capturers; rest; rest = withoutLsb(rest)) {
    const pawn = bit(lsb(rest));
    if (attackers(board, board.king(us), us ^ 1, afterCapture ^ pawn)) capturers ^= pawn;
  }
  return capturers;
}

/** All that these pawns attack. */
export function allPawnAttacks(pawns: u64, color: i32): u64 {
  return shift(beside(pawns), forwardStep(color));
}
