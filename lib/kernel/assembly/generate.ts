// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// The legal move generator. Check and pin masks make every move legal without playing it.
//
// The generator is generic over its output, a `MoveList` or a `MoveCounter`, so counting moves
// writes nothing. Each of their methods appends after `count` moves, and returns the new count.

import { KNIGHT, NO_SQUARE, PROMOTION_SHIFT, QUEEN, TARGET_SHIFT } from "../codes";
import {
  between,
  bishopAttacks,
  bishopRays,
  kingAttacks,
  knightAttacks,
  rayThrough,
  rookAttacks,
  rookRays,
} from "./attacks";
import {
  ALL_SQUARES,
  BACK_RANKS,
  bit,
  FILE_A,
  FILE_H,
  forwardStep,
  has,
  lsb,
  popCount,
  shift,
  withoutLsb,
} from "./bits";
import { attackers, Board } from "./board";
import { castlingBlockers, castlingDanger } from "./castling";
import { doublePushes, enPassantCapturers, singlePushes } from "./pawns";

/** An array of 16-bit moves. */
@unmanaged
export class MoveList {
  @inline
  at(index: i32): i32 {
    return load<u16>(changetype<usize>(this) + index * 2);
  }

  @inline
  add(count: i32, from: i32, targets: u64): i32 {
    for (let rest = targets; rest; rest = withoutLsb(rest)) {
      this.set(count++, from | (lsb(rest) << TARGET_SHIFT));
    }
    return count;
  }

  /** Adds the pawn moves that reach `targets` by going `step`, with all four promotions. */
  addPawns(count: i32, step: i32, targets: u64): i32 {
    for (let rest = targets; rest; rest = withoutLsb(rest)) {
      const to = lsb(rest);
      const move = (to - step) | (to << TARGET_SHIFT);
      if (!has(BACK_RANKS, to)) {
        this.set(count++, move);
      } else {
        for (let role = QUEEN; role >= KNIGHT; role--) {
          this.set(count++, move | (role << PROMOTION_SHIFT));
        }
      }
    }
    return count;
  }

  @inline
  set(index: i32, move: i32): void {
    store<u16>(changetype<usize>(this) + index * 2, move);
  }
}

@unmanaged
export class MoveCounter {
  @inline
  add(count: i32, _from: i32, targets: u64): i32 {
    return count + popCount(targets);
  }

  @inline
  addPawns(count: i32, _step: i32, targets: u64): i32 {
    return count + popCount(targets) + 3 * popCount(targets & BACK_RANKS);
  }
}

export const COUNT_ONLY = changetype<MoveCounter>(0);

/** Appends the legal moves that lead from `sources` to `targets`, and returns the new count. */
export function generate<List>(
  board: Board,
  sources: u64,
  targets: u64,
  list: List,
  count: i32,
): i32 {
  const ours = board.side(board.turn);
  const king = board.king(board.turn);
  const movers = sources & ours;
  if (has(movers, king)) count = list.add(count, king, kingTargets(board, king, targets));

  if (board.enPassant != NO_SQUARE && has(targets, board.enPassant)) {
    const capturers = enPassantCapturers(board, board.enPassant) & movers;
    for (let rest = capturers; rest; rest = withoutLsb(rest)) {
      count = list.add(count, lsb(rest), bit(board.enPassant));
    }
  }

  const allowed = targets & ~ours & checkMask(board, king);
  const pinned = pinnedPieces(board, king) & movers;
  count = addPieceMoves(board, movers & ~pinned, allowed, list, count);
  for (let rest = pinned; rest; rest = withoutLsb(rest)) {
    const piece = lsb(rest);
    count = addPieceMoves(board, bit(piece), allowed & rayThrough(king, piece), list, count);
  }
  return count;
}

/** Where a piece other than the king must land for the king to be out of check. */
function checkMask(board: Board, king: i32): u64 {
  const checkers = board.checkers;
  if (!checkers) return ALL_SQUARES;
  return withoutLsb(checkers) ? 0 : checkers | between(king, lsb(checkers));
}

/** The pieces, of either side, that stand alone between the king and an enemy slider. */
function pinnedPieces(board: Board, king: i32): u64 {
  const sliders = (bishopRays(king) & (board.bishops | board.queens)) |
    (rookRays(king) & (board.rooks | board.queens));
  let pinned: u64 = 0;
  for (let rest = sliders & board.side(board.turn ^ 1); rest; rest = withoutLsb(rest)) {
    const shield = between(king, lsb(rest)) & board.occupied;
    if (!withoutLsb(shield)) pinned |= shield;
  }
  return pinned;
}

/** The king's safe steps, and the rooks that it can castle with. */
function kingTargets(board: Board, king: i32, targets: u64): u64 {
  const ours = board.side(board.turn);
  const withoutKing = board.occupied ^ bit(king);
  let found: u64 = 0;
  for (let rest = kingAttacks(king) & targets & ~ours; rest; rest = withoutLsb(rest)) {
    if (!attackers(board, lsb(rest), board.turn ^ 1, withoutKing)) found |= bit(lsb(rest));
  }
  if (board.checkers) return found;
  for (let rest = board.castlingRooks & ours & targets; rest; rest = withoutLsb(rest)) {
    const rook = lsb(rest);
    if (castlingBlockers(board, king, rook)) continue;
    if (castlingDanger(board, king, rook) == NO_SQUARE) found |= bit(rook);
  }
  return found;
}

function addPieceMoves<List>(board: Board, movers: u64, allowed: u64, list: List, count: i32): i32 {
  const occupied = board.occupied;
  if (movers & board.pawns) count = addAllPawnMoves(board, movers, allowed, list, count);
  for (let rest = movers & board.knights; rest; rest = withoutLsb(rest)) {
    count = list.add(count, lsb(rest), knightAttacks(lsb(rest)) & allowed);
  }
  for (let rest = movers & (board.bishops | board.queens); rest; rest = withoutLsb(rest)) {
    count = list.add(count, lsb(rest), bishopAttacks(lsb(rest), occupied) & allowed);
  }
  for (let rest = movers & (board.rooks | board.queens); rest; rest = withoutLsb(rest)) {
    count = list.add(count, lsb(rest), rookAttacks(lsb(rest), occupied) & allowed);
  }
  return count;
}

function addAllPawnMoves<List>(
  board: Board,
  movers: u64,
  allowed: u64,
  list: List,
  count: i32,
): i32 {
  const us = board.turn;
  const pawns = movers & board.pawns;
  const up = forwardStep(us);
  const victims = allowed & board.side(us ^ 1);
  count = list.addPawns(count, up - 1, shift(pawns & ~FILE_A, up - 1) & victims);
  count = list.addPawns(count, up + 1, shift(pawns & ~FILE_H, up + 1) & victims);
  count = list.addPawns(count, up, singlePushes(pawns, us, board.occupied) & allowed);
  return list.addPawns(count, 2 * up, doublePushes(pawns, us, board.occupied) & allowed);
}
