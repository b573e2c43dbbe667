// Taking apart and putting together the integers that `codes.ts` describes.

import { COLOR_SHIFT, PROMOTION_SHIFT, ROLE_MASK, SQUARE_MASK, TARGET_SHIFT } from "./codes.ts";

export const fileOf = (square: number): number => square & 7;
export const rankOf = (square: number): number => square >> 3;
export const squareAt = (file: number, rank: number): number => rank * 8 + file;

export const roleOf = (piece: number): number => piece & ROLE_MASK;
export const colorOf = (piece: number): number => piece >> COLOR_SHIFT;
export const packPiece = (role: number, color: number): number => role | (color << COLOR_SHIFT);

export const originOf = (move: number): number => move & SQUARE_MASK;
export const targetOf = (move: number): number => (move >> TARGET_SHIFT) & SQUARE_MASK;
export const promotionOf = (move: number): number => move >> PROMOTION_SHIFT;

export function packMove(from: number, to: number, promotion: number): number {
  return from | (to << TARGET_SHIFT) | (promotion << PROMOTION_SHIFT);
}

export const bitOf = (square: number): bigint => 1n << BigInt(square);

/** The squares of a bitboard, signed or not, from a1 up. */
export function squaresIn(bitboard: bigint): number[] {
  const squares: number[] = [];
  for (let base = 0; base < 64; base += 32) {
    let half = Number(BigInt.asIntN(32, bitboard >> BigInt(base)));
    for (; half !== 0; half &= half - 1) squares.push(base + 31 - Math.clz32(half & -half));
  }
  return squares;
}
