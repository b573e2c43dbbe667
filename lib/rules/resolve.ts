// From a pattern to the legal move that it names.

import {
  ANY_LINE,
  KING,
  KINGSIDE,
  NO_PIECE,
  NO_ROLE,
  NO_SQUARE,
  QUEENSIDE,
} from "../kernel/codes.ts";
import { moveAt, movesIn, pieceOn, reserveList, turnOf } from "../kernel/memory.ts";
import { fileOf, packPiece, promotionOf, rankOf, squareAt } from "../kernel/packing.ts";
import { type Board, kernel } from "../kernel/wasm.ts";
import { isCastling } from "./moves.ts";
import { NO_WING, type Pattern } from "./pattern.ts";

export const NO_MATCH = -1;

const list = reserveList();

export function hasOrigin(pattern: Pattern): boolean {
  return pattern.file !== ANY_LINE && pattern.rank !== ANY_LINE;
}

/** The side that a pattern castles on, by name or by the king's two-square step; or `NO_WING`. */
export function wingOf(board: Board, pattern: Pattern): number {
  if (!hasOrigin(pattern)) return pattern.wing;
  const { role, file, rank, to } = pattern;
  const from = squareAt(file, rank);
  if (pieceOn(board, from) !== packPiece(KING, turnOf(board))) return NO_WING;
  if ((role !== NO_ROLE && role !== KING) || rank !== turnOf(board) * 7) return NO_WING;
  if (rankOf(to) !== rank) return NO_WING;
  const wing = to > from ? KINGSIDE : QUEENSIDE;
  const strides = Math.abs(fileOf(to) - file) > 1 && to === kernel.castledKing(from, to);
  return strides || to === kernel.castlingRook(board, wing) ? wing : NO_WING;
}

/** Lists the legal moves that fit a pattern, whatever their promotion, and counts them. */
function listMatches(board: Board, pattern: Pattern): number {
  const wing = wingOf(board, pattern);
  if (wing !== NO_WING) {
    const rook = kernel.castlingRook(board, wing);
    return rook === NO_SQUARE ? 0 : kernel.movesTo(board, KING, ANY_LINE, ANY_LINE, rook, list);
  }
  const { role, file, rank, to } = pattern;
  const count = kernel.movesTo(board, role, file, rank, to, list);
  // `Kh1` never means castling, although the kernel spells castling so.
  const mayCastle = role === KING && count > 0 && pieceOn(board, to) !== NO_PIECE;
  return mayCastle && isCastling(board, moveAt(list, 0)) ? 0 : count;
}

/** The legal moves that fit a pattern, whatever their promotion. */
export function matches(board: Board, pattern: Pattern): number[] {
  return [...movesIn(list, listMatches(board, pattern))];
}

/** The one legal move that fits, or `NO_MATCH` if there is none or several. Allocates nothing. */
export function resolve(board: Board, pattern: Pattern): number {
  let found = NO_MATCH;
  for (let index = listMatches(board, pattern) - 1; index >= 0; index--) {
    const move = moveAt(list, index);
    if (promotionOf(move) !== pattern.promotion) continue;
    if (found !== NO_MATCH) return NO_MATCH;
    found = move;
  }
  return found;
}

/** The move named by the first reading that fits any, or `NO_MATCH`. */
export function resolveAny(board: Board, patterns: readonly Pattern[]): number {
  for (const pattern of patterns) {
    const move = resolve(board, pattern);
    // A `bxa8` that lacks only its promotion is not the bishop's move.
    if (move !== NO_MATCH || listMatches(board, pattern) > 0) return move;
  }
  return NO_MATCH;
}
