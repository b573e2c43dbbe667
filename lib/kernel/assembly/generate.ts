// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// The legal move generator. Check and pin masks make every move legal without playing it.
//
// The generator is generic over its output, a `MoveList` or the `MoveCounter` of `count.ts`. Each of
// their methods appends after `count` moves, and returns the new count.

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
  lowest,
  lsb,
  shift,
  withoutLsb,
} from "./bits";
import { attackers, Board } from "./board";
import { castlingTargets } from "./castling";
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

  /** Adds the pawns' captures toward each side, and their single and double steps. */
  @inline
  addPawns(count: i32, up: i32, west: u64, east: u64, once: u64, twice: u64): i32 {
    count = this.addPawnSteps(count, up - 1, west);
    count = this.addPawnSteps(count, up + 1, east);
    count = this.addPawnSteps(count, up, once);
    return this.addPawnSteps(count, 2 * up, twice);
  }

  /** Adds the pawn moves that reach `targets` by going `step`, with all four promotions. */
  private addPawnSteps(count: i32, step: i32, targets: u64): i32 {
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

  /** Adds the moves of the pieces that slide diagonally, and of those that slide straight. */
  @inline
  addSlides(count: i32, diagonal: u64, straight: u64, occupied: u64, allowed: u64): i32 {
    for (let rest = diagonal; rest; rest = withoutLsb(rest)) {
      count = this.add(count, lsb(rest), bishopAttacks(lsb(rest), occupied) & allowed);
    }
    for (let rest = straight; rest; rest = withoutLsb(rest)) {
      count = this.add(count, lsb(rest), rookAttacks(lsb(rest), occupied) & allowed);
    }
    return count;
  }

  @inline
  set(index: i32, move: i32): void {
    store<u16>(changetype<usize>(this) + index * 2, move);
  }
}

/** Appends the legal moves that lead from `sources` to `targets`, and returns the new count. */
export function generate<List>(
  board: Board,
  sources: u64,
  targets: u64,
  list: List,
  count: i32,
): i32 {
  return generateFor(board.turn, board, sources, targets, list, count);
}

/** Like `generate`. A caller that knows `us`, the side to move, gets code for that colour. */
export function generateFor<List>(
  us: i32,
  board: Board,
  sources: u64,
  targets: u64,
  list: List,
  count: i32,
): i32 {
  const ours = board.side(us);
  const king = board.king(us);
  const movers = sources & ours;
  if (movers & board.kings) {
    const castlings = castlingTargets(us, board, targets);
    count = list.add(count, king, kingSteps(us, board, king, targets) | castlings);
  }

  if (board.enPassant != NO_SQUARE && has(targets, board.enPassant)) {
    const capturers = enPassantCapturers(board, board.enPassant) & movers;
    for (let rest = capturers; rest; rest = withoutLsb(rest)) {
      count = list.add(count, lsb(rest), bit(board.enPassant));
    }
  }

  const allowed = targets & ~ours & checkMask(board, king);
  let pinned = pinnedPieces(us, board, king) & movers;
  // The free pieces go first, all together, and then each pinned piece along its line.
  let pieces = movers ^ pinned, line = ALL_SQUARES;
  while (true) {
    count = addPieceMoves(us, board, pieces, allowed & line, list, count);
    if (!pinned) return count;
    pieces = lowest(pinned);
    line = rayThrough(board.king(us), lsb(pinned));
    pinned ^= pieces;
  }
}

/** Where a piece other than the king must land for the king to be out of check. */
function checkMask(board: Board, king: i32): u64 {
  const checkers = board.checkers;
  if (!checkers) return ALL_SQUARES;
  return withoutLsb(checkers) ? 0 : checkers | between(king, lsb(checkers));
}

/** The pieces, of either side, that stand alone between the king and an enemy slider. */
function pinnedPieces(us: i32, board: Board, king: i32): u64 {
  const sliders = (bishopRays(king) & (board.bishops | board.queens)) |
    (rookRays(king) & (board.rooks | board.queens));
  let pinned: u64 = 0;
  for (let rest = sliders & board.side(us ^ 1); rest; rest = withoutLsb(rest)) {
    const shield = between(king, lsb(rest)) & board.occupied;
    if (!withoutLsb(shield)) pinned |= shield;
  }
  return pinned;
}

/** The squares among `targets` to which the king can safely step. */
function kingSteps(us: i32, board: Board, king: i32, targets: u64): u64 {
  let safe = kingAttacks(king) & targets & ~board.side(us);
  for (let rest = safe; rest; rest = withoutLsb(rest)) {
    const withoutKing = board.occupied ^ (board.kings & board.side(us));
    if (attackers(board, lsb(rest), us ^ 1, withoutKing)) safe ^= lowest(rest);
  }
  return safe;
}

function addPieceMoves<List>(
  us: i32,
  board: Board,
  pieces: u64,
  allowed: u64,
  list: List,
  count: i32,
): i32 {
  const pawns = pieces & board.pawns;
  if (pawns) {
    const up = forwardStep(us);
    const victims = allowed & board.side(us ^ 1);
    count = list.addPawns(
      count,
      up,
      shift(pawns & ~FILE_A, up - 1) & victims,
      shift(pawns & ~FILE_H, up + 1) & victims,
      singlePushes(pawns, us, board.occupied) & allowed,
      doublePushes(pawns, us, board.occupied) & allowed,
    );
  }
  for (let rest = pieces & board.knights; rest; rest = withoutLsb(rest)) {
    count = list.add(count, lsb(rest), knightAttacks(lsb(rest)) & allowed);
  }
  const diagonal = pieces & (board.bishops | board.queens);
  const straight = pieces & (board.rooks | board.queens);
  return list.addSlides(count, diagonal, straight, board.occupied, allowed);
}
