// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// Questions about a board, put so that a caller in JavaScript seldom needs a 64-bit integer.

import {
  BLACK,
  KNIGHT,
  NO_ROLE,
  NO_SQUARE,
  PAWN,
  PROMOTION_SHIFT,
  QUEEN,
  SQUARE_MASK,
  TARGET_SHIFT,
  WHITE,
} from "../codes";
import { attacks } from "./attacks";
import { ALL_SQUARES, BACK_RANKS, bit, DARK_SQUARES, lsb, popCount, withoutLsb } from "./bits";
import { attackers, Board } from "./board";
import { generate, MoveList } from "./generate";
import { doublePushes, singlePushes } from "./pawns";

export function legalMoves(board: Board, list: MoveList): i32 {
  return generate(board, ALL_SQUARES, ALL_SQUARES, list, 0);
}

/**
 * The empty squares that a pawn reaches by promoting or by taking en passant, if any pawn is near.
 */
function specialPawnTargets(board: Board): u64 {
  const promotions =
    singlePushes(board.pawns & board.side(board.turn), board.turn, board.occupied) & BACK_RANKS;
  return promotions | (board.enPassant == NO_SQUARE ? 0 : bit(board.enPassant));
}

/** Lists the captures and promotions. */
export function noisyMoves(board: Board, list: MoveList): i32 {
  const count = generate(board, ALL_SQUARES, board.side(board.turn ^ 1), list, 0);
  const special = specialPawnTargets(board);
  return special ? generate(board, board.pawns, special, list, count) : count;
}

/** Lists the moves that are neither captures nor promotions. */
export function quietMoves(board: Board, list: MoveList): i32 {
  const special = specialPawnTargets(board);
  const count = generate(board, ALL_SQUARES, ~(board.side(board.turn ^ 1) | special), list, 0);
  return special ? generate(board, ~board.pawns, special, list, count) : count;
}

/** Lists the quiet moves by which a man gives direct check. Mostly there is none. */
export function quietChecks(board: Board, list: MoveList): i32 {
  const us = board.turn, them = us ^ 1;
  const occupied = board.occupied;
  const pawns = board.pawns & board.side(us);
  const pushes = (singlePushes(pawns, us, occupied) | doublePushes(pawns, us, occupied)) &
    attacks(PAWN, them, board.king(them), occupied);
  let count = pushes ? generate(board, pawns, pushes, list, 0) : 0;
  for (let role = KNIGHT; role <= QUEEN; role++) {
    const checkSquares = attacks(role, them, board.king(them), occupied) & ~occupied;
    for (let rest = board.role(role) & board.side(us); rest; rest = withoutLsb(rest)) {
      const targets = attacks(role, us, lsb(rest), occupied) & checkSquares;
      if (targets) count = generate(board, bit(lsb(rest)), targets, list, count);
    }
  }
  return count;
}

/** Room for the moves between two squares, which are four promotions at most. */
const FOUND = changetype<MoveList>(memory.data(4 * 2));

/** Whether a move is legal. It may be any 15 bits, as one from the transposition table may. */
export function isLegal(board: Board, move: i32): bool {
  const from = bit(move & SQUARE_MASK);
  const count = generate(board, from, bit((move >> TARGET_SHIFT) & SQUARE_MASK), FOUND, 0);
  const promotion = move >> PROMOTION_SHIFT;
  return count == 1 ? promotion == NO_ROLE : count > 1 && promotion >= KNIGHT && promotion <= QUEEN;
}

/** Whether the side to move has more than its king and pawns. */
export function hasNonPawnMaterial(board: Board): bool {
  return (board.side(board.turn) & ~(board.pawns | board.kings)) != 0;
}

export function kingOf(board: Board, color: i32): i32 {
  return board.king(color);
}

export function attackersOf(board: Board, square: i32, color: i32): u64 {
  return attackers(board, square, color, board.occupied);
}

/** Where the mover's piece on `from` could go, checks aside, with only `obstacles` in its way. */
export function reach(board: Board, from: i32, obstacles: u64): u64 {
  const us = board.turn;
  const attacked = attacks(board.roleOn(from), us, from, obstacles);
  if (board.roleOn(from) != PAWN) return attacked;
  return attacked | singlePushes(bit(from), us, obstacles) | doublePushes(bit(from), us, obstacles);
}

/** Whether no series of legal moves lets `color` mate, judged by the material alone. */
export function cannotMate(board: Board, color: i32): bool {
  const ours = board.side(color);
  if (ours & (board.pawns | board.rooks | board.queens)) return false;
  // A lone knight mates only a king hemmed in by its own men, and a queen would take the knight.
  if (ours & board.knights) {
    return popCount(ours) == 2 && !(board.side(color ^ 1) & ~(board.kings | board.queens));
  }
  if (!(ours & board.bishops)) return true;
  const oneShade = !(board.bishops & DARK_SQUARES) || !(board.bishops & ~DARK_SQUARES);
  return oneShade && !(board.pawns | board.knights);
}

export function isInsufficientMaterial(board: Board): bool {
  return !board.pawns && cannotMate(board, WHITE) && cannotMate(board, BLACK);
}
