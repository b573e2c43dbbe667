// Resolves a move pattern to the legal move that it names.

import { ANY_LINE, KING, KINGSIDE, NO_MOVE, NO_ROLE, NO_WING, QUEENSIDE } from "../kernel/codes.ts";
import { movesIn, pieceOn, reserveList, turnOf } from "../kernel/memory.ts";
import { fileOf, packPiece, promotionOf, rankOf, squareAt } from "../kernel/packing.ts";
import { type Board, kernel, type PatternRef } from "../kernel/wasm.ts";
import { type MovePattern, namesOnlyFiles, withEachTarget } from "./pattern.ts";

const list = reserveList();

export function hasOrigin(pattern: MovePattern): boolean {
  return pattern.file !== ANY_LINE && pattern.rank !== ANY_LINE;
}

/** The side that a pattern castles on, by name or by the king's two-square step; or `NO_WING`. */
export function castlingWing(board: Board, pattern: MovePattern): number {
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

/** A pattern in the kernel's form, valid until the next is made. */
export function kernelPattern(pattern: MovePattern, wing: number = pattern.wing): PatternRef {
  const { role, file, rank, to, promotion } = pattern;
  return kernel.pattern(role, file, rank, to, promotion, wing);
}

/** The legal moves that fit a pattern, whatever their promotion. */
export function findMatchingMoves(board: Board, pattern: MovePattern): number[] {
  if (namesOnlyFiles(pattern)) {
    return withEachTarget(pattern).flatMap((one) => findMatchingMoves(board, one));
  }
  const count = kernel.matchingMoves(
    board,
    kernelPattern(pattern, castlingWing(board, pattern)),
    list,
  );
  return [...movesIn(list, count)];
}

/** The one legal move that fits, or `NO_MOVE` if there is none or several. */
export function resolvePattern(board: Board, pattern: MovePattern): number {
  if (!namesOnlyFiles(pattern)) {
    return kernel.soleMove(board, kernelPattern(pattern, castlingWing(board, pattern)));
  }
  const fitting = findMatchingMoves(board, pattern).filter((move) =>
    promotionOf(move) === pattern.promotion
  );
  return fitting.length === 1 ? fitting[0] : NO_MOVE;
}

/** Resolves the first pattern that fits any legal move. Returns `NO_MOVE` when none resolves. */
export function resolveFirstPattern(board: Board, patterns: readonly MovePattern[]): number {
  for (const pattern of patterns) {
    const move = resolvePattern(board, pattern);
    // A `bxa8` that lacks only its promotion is not the bishop's move.
    if (move !== NO_MOVE || findMatchingMoves(board, pattern).length > 0) return move;
  }
  return NO_MOVE;
}
