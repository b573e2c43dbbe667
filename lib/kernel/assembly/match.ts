// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// The legal moves that fit what a move's text says.

import {
  ANY_LINE,
  MAX_MOVES,
  NO_MOVE,
  NO_ROLE,
  NO_SQUARE,
  NO_WING,
  PAWN,
  PROMOTION_SHIFT,
  TARGET_SHIFT,
} from "../codes";
import { between, pawnAttacks, pieceRays, rayThrough } from "./attacks";
import {
  ALL_SQUARES,
  BACK_RANKS,
  bit,
  fileSquares,
  has,
  lsb,
  popCount,
  rankSquares,
  withoutLsb,
} from "./bits";
import { attackers, Board } from "./board";
import { castlingBlockers, castlingDanger, castlingRook } from "./castling";
import { generate, MoveList } from "./generate";
import { pushersTo } from "./pawns";

/** What a move's text says. */
@unmanaged
export class Pattern {
  /** The squares on its file and rank of origin, where it names them. */
  from: u64;
  role: u8;
  to: u8;
  promotion: u8;
  wing: i8;

  @inline
  set(role: i32, file: i32, rank: i32, to: i32, promotion: i32, wing: i32): void {
    this.from = (file == ANY_LINE ? ALL_SQUARES : fileSquares(file)) &
      (rank == ANY_LINE ? ALL_SQUARES : rankSquares(rank));
    this.role = role as u8;
    this.to = to as u8;
    this.promotion = promotion as u8;
    this.wing = wing as i8;
  }
}

const MATCHES = changetype<MoveList>(memory.data(MAX_MOVES * 2));

/** The pieces of the side to move that fit a pattern's role and origin. */
export function origins(board: Board, pattern: Pattern): u64 {
  const pieces = pattern.role == NO_ROLE ? ALL_SQUARES : board.role(pattern.role);
  return board.side(board.turn) & pieces & pattern.from;
}

/** Lists the legal moves that fit, whatever their promotion. */
export function matchingMoves(board: Board, pattern: Pattern, list: MoveList): i32 {
  // `Kh1` never means castling, although the kernel encodes castling as king takes rook.
  let targets = bit(pattern.to) & ~board.side(board.turn);
  if (pattern.wing != NO_WING) {
    const rook = castlingRook(board, pattern.wing);
    targets = rook == NO_SQUARE ? 0 : bit(rook);
  }
  return generate(board, origins(board, pattern), targets, list, 0);
}

function soleGeneratedMove(board: Board, pattern: Pattern): i32 {
  let found = NO_MOVE;
  for (let index = matchingMoves(board, pattern, MATCHES) - 1; index >= 0; index--) {
    const move = MATCHES.at(index);
    if (move >> PROMOTION_SHIFT != pattern.promotion) continue;
    if (found != NO_MOVE) return NO_MOVE;
    found = move;
  }
  return found;
}

function castlingMove(board: Board, pattern: Pattern): i32 {
  const king = board.king(board.turn);
  const rook = castlingRook(board, pattern.wing);
  const isLegal = rook != NO_SQUARE && !board.checkers && pattern.promotion == NO_ROLE &&
    has(origins(board, pattern), king) && !castlingBlockers(board, king, rook) &&
    castlingDanger(board, king, rook) == NO_SQUARE;
  return isLegal ? king | (rook << TARGET_SHIFT) : NO_MOVE;
}

/** Which of `pieces`, all of one role, reach `to` by an ordinary move. No friend stands on `to`. */
function piecesReaching(board: Board, pieces: u64, role: i32, to: i32): u64 {
  const occupied = board.occupied;
  if (role == PAWN) {
    const us = board.turn;
    return select(
      pawnAttacks(to, us ^ 1) & pieces,
      pushersTo(pieces, us, occupied, to),
      has(occupied, to),
    );
  }
  let found = pieces & pieceRays(role, to);
  for (let rest = found; rest; rest = withoutLsb(rest)) {
    found ^= select(bit(lsb(rest)), 0, (between(to, lsb(rest)) & occupied) != 0);
  }
  return found;
}

function exposesKing(board: Board, from: i32, to: i32): bool {
  const king = board.king(board.turn);
  const sliders = (board.bishops | board.rooks | board.queens) & board.side(board.turn ^ 1);
  if (!(board.checkers | (rayThrough(king, from) & sliders)) && from != king) return false;
  const occupied = (board.occupied ^ bit(from)) | bit(to);
  return (attackers(board, from == king ? to : king, board.turn ^ 1, occupied) & ~bit(to)) != 0;
}

/**
 * The one legal move that fits, or `NO_MOVE` if there is none or several. Mostly a single piece can
 * reach the square and need only be tried, which takes half the time of generating moves.
 */
export function soleMove(board: Board, pattern: Pattern): i32 {
  const role = pattern.role as i32;
  const to = pattern.to as i32;
  if (pattern.wing != NO_WING) return castlingMove(board, pattern);
  const special = board.side(board.turn) | select(BACK_RANKS, 0, role == PAWN);
  if (
    role == NO_ROLE || pattern.promotion != NO_ROLE ||
    to == board.enPassant || has(special, to)
  ) {
    return soleGeneratedMove(board, pattern);
  }
  const movers = piecesReaching(board, origins(board, pattern), role, to);
  if (popCount(movers) != 1) return soleGeneratedMove(board, pattern);
  return exposesKing(board, lsb(movers), to) ? NO_MOVE : lsb(movers) | (to << TARGET_SHIFT);
}

const SCRATCH_PATTERN = changetype<Pattern>(memory.data(offsetof<Pattern>(), 8));

/** A pattern to pass to the functions above, valid until the next is made. */
export function pattern(
  role: i32,
  file: i32,
  rank: i32,
  to: i32,
  promotion: i32,
  wing: i32,
): Pattern {
  SCRATCH_PATTERN.set(role, file, rank, to, promotion, wing);
  return SCRATCH_PATTERN;
}
