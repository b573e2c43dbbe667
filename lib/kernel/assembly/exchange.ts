// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// Static exchange evaluation (SEE): what a move wins if both sides go on capturing on its square,
// each with its cheapest piece and only while that pays. It ignores pins.

import {
  BISHOP,
  KING,
  KNIGHT,
  NO_ROLE,
  PAWN,
  PROMOTION_SHIFT,
  QUEEN,
  ROOK,
  SQUARE_MASK,
  TARGET_SHIFT,
} from "../codes";
import { bit, has, lsb } from "./bits";
import { attackers, Board } from "./board";

/** A piece's value in centipawns. The king is never taken, so it needs none. */
function exchangeValue(role: i32): i32 {
  if (role == PAWN) return 100;
  if (role == KNIGHT || role == BISHOP) return 350;
  return role == ROOK ? 550 : role == QUEEN ? 1050 : 0;
}

/** Whether a move's SEE reaches `threshold`. Castling, en passant and promotions count as 0. */
export function seeGe(board: Board, move: i32, threshold: i32): bool {
  const from = move & SQUARE_MASK;
  const to = (move >> TARGET_SHIFT) & SQUARE_MASK;
  const us = board.turn;
  if (has(board.side(us), to) || to == board.enPassant || move >> PROMOTION_SHIFT != NO_ROLE) {
    return threshold <= 0;
  }

  /** How far above the threshold the side that has just captured stands. */
  let surplus = exchangeValue(board.roleOn(to)) - threshold;
  if (surplus < 0) return false;
  let exposed = board.roleOn(from);
  let occupied = board.occupied ^ bit(from);
  let side = us;
  while (surplus < exchangeValue(exposed)) {
    const takers = attackers(board, to, side ^ 1, occupied);
    if (!takers) break;
    let role = PAWN;
    while (!(takers & board.role(role))) role++;
    occupied ^= bit(lsb(takers & board.role(role)));
    if (role == KING && attackers(board, to, side, occupied)) break;
    surplus = exchangeValue(exposed) - surplus - 1;
    exposed = role;
    side ^= 1;
  }
  return side == us;
}
