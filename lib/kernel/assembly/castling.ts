// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// Castling, by the Chess960 rule, of which the standard rule is one case.

import { KINGSIDE, NO_SQUARE } from "../codes";
import { between } from "./attacks";
import { bit, lowest, lsb, msb, rankSquares, withoutLsb } from "./bits";
import { attackers, Board } from "./board";

const FILE_C = 2;
const FILE_D = 3;
const FILE_F = 5;
const FILE_G = 6;

export function castledKing(king: i32, rook: i32): i32 {
  return (king & ~7) | (rook > king ? FILE_G : FILE_C);
}

export function castledRook(king: i32, rook: i32): i32 {
  return (king & ~7) | (rook > king ? FILE_F : FILE_D);
}

/** The rook with which the side to move keeps the right to castle on a wing, or `NO_SQUARE`. */
export function castlingRook(board: Board, wing: i32): i32 {
  const king = board.king(board.turn);
  const below = bit(king) - 1;
  const rooks = board.castlingRooks & rankSquares(king >> 3) & (wing == KINGSIDE ? ~below : below);
  return rooks ? lsb(rooks) : NO_SQUARE;
}

function path(from: i32, to: i32): u64 {
  return between(from, to) | bit(to);
}

/** The pieces that stand in the way of the king or the rook. */
export function castlingBlockers(board: Board, king: i32, rook: i32): u64 {
  const paths = path(king, castledKing(king, rook)) | path(rook, castledRook(king, rook));
  return paths & (board.occupied ^ bit(king) ^ bit(rook));
}

/** The first attacked square that the king would cross or land on, or `NO_SQUARE`. */
export function castlingDanger(board: Board, king: i32, rook: i32): i32 {
  // The rook is lifted too: in Chess960 it may be all that shields the king's new square.
  const occupied = board.occupied ^ bit(king) ^ bit(rook);
  for (let rest = path(king, castledKing(king, rook)); rest; rest = withoutLsb(rest)) {
    if (attackers(board, lsb(rest), board.turn ^ 1, occupied)) return lsb(rest);
  }
  return NO_SQUARE;
}

/** The rooks among `targets` with which `us`, the side to move, can castle now. */
export function castlingTargets(us: i32, board: Board, targets: u64): u64 {
  const rooks = board.castlingRooks & board.side(us) & targets;
  if (!rooks) return 0;
  // Mostly a piece stands between king and rook, which shows without a table.
  const king = board.kings & board.side(us);
  const nearest = lowest(board.occupied & -(king << 1)) | bit(msb(board.occupied & (king - 1)));
  return rooks & nearest && !board.checkers ? unhinderedRooks(board, rooks & nearest) : 0;
}

function unhinderedRooks(board: Board, rooks: u64): u64 {
  const king = board.king(board.turn);
  for (let rest = rooks; rest; rest = withoutLsb(rest)) {
    const rook = lsb(rest);
    if (castlingBlockers(board, king, rook) || castlingDanger(board, king, rook) != NO_SQUARE) {
      rooks ^= bit(rook);
    }
  }
  return rooks;
}
