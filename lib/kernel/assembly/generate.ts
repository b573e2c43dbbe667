// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// The legal move generator. Check and pin masks make every move legal without playing it.

import { NO_SQUARE } from "../codes";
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
  bit,
  EVERYWHERE,
  FILE_A,
  FILE_H,
  first,
  forwardStep,
  has,
  shift,
  withoutFirst,
} from "./bits";
import { attackers, Board } from "./board";
import { castlingBlockers, castlingDanger } from "./castling";
import { doublePushes, enPassantCapturers, singlePushes } from "./pawns";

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
    for (let rest = capturers; rest; rest = withoutFirst(rest)) {
      count = list.add(count, first(rest), bit(board.enPassant));
    }
  }

  const allowed = targets & ~ours & answersToCheck(board, king);
  const pinned = pinnedPieces(board, king) & movers;
  count = addPieceMoves(board, movers & ~pinned, allowed, list, count);
  for (let rest = pinned; rest; rest = withoutFirst(rest)) {
    const piece = first(rest);
    count = addPieceMoves(board, bit(piece), allowed & rayThrough(king, piece), list, count);
  }
  return count;
}

/** Where a piece other than the king must land for the king to be out of check. */
function answersToCheck(board: Board, king: i32): u64 {
  const checkers = board.checkers;
  if (!checkers) return EVERYWHERE;
  return withoutFirst(checkers) ? 0 : checkers | between(king, first(checkers));
}

/** The pieces, of either side, that stand alone between the king and an enemy slider. */
function pinnedPieces(board: Board, king: i32): u64 {
  const sliders = (bishopRays(king) & (board.bishops | board.queens)) |
    (rookRays(king) & (board.rooks | board.queens));
  let pinned: u64 = 0;
  for (let rest = sliders & board.side(board.turn ^ 1); rest; rest = withoutFirst(rest)) {
    const shield = between(king, first(rest)) & board.occupied;
    if (!withoutFirst(shield)) pinned |= shield;
  }
  return pinned;
}

/** The king's safe steps, and the rooks that it can castle with. */
function kingTargets(board: Board, king: i32, targets: u64): u64 {
  const ours = board.side(board.turn);
  const withoutKing = board.occupied ^ bit(king);
  let found: u64 = 0;
  for (let rest = kingAttacks(king) & targets & ~ours; rest; rest = withoutFirst(rest)) {
    if (!attackers(board, first(rest), board.turn ^ 1, withoutKing)) found |= bit(first(rest));
  }
  if (board.checkers) return found;
  for (let rest = board.castlingRooks & ours & targets; rest; rest = withoutFirst(rest)) {
    const rook = first(rest);
    if (castlingBlockers(board, king, rook)) continue;
    if (castlingDanger(board, king, rook) == NO_SQUARE) found |= bit(rook);
  }
  return found;
}

function addPieceMoves<List>(board: Board, movers: u64, allowed: u64, list: List, count: i32): i32 {
  const occupied = board.occupied;
  if (movers & board.pawns) count = addAllPawnMoves(board, movers, allowed, list, count);
  for (let rest = movers & board.knights; rest; rest = withoutFirst(rest)) {
    count = list.add(count, first(rest), knightAttacks(first(rest)) & allowed);
  }
  for (let rest = movers & (board.bishops | board.queens); rest; rest = withoutFirst(rest)) {
    count = list.add(count, first(rest), bishopAttacks(first(rest), occupied) & allowed);
  }
  for (let rest = movers & (board.rooks | board.queens); rest; rest = withoutFirst(rest)) {
    count = list.add(count, first(rest), rookAttacks(first(rest), occupied) & allowed);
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
