import { isTakenAtOnce, type Ply } from "./plies.ts";
import type { Tactic } from "./tactic.ts";

/** A pawn promotes. It is named by the square that it has when the line starts. */
export function promotion(plies: readonly Ply[], index: number): Tactic | undefined {
  const { promotion, color, from, captured } = plies[index];
  // A pawn that takes a piece and is taken back has made a capture, not a queen.
  if (!promotion || (captured && isTakenAtOnce(plies[index], plies))) return undefined;
  // When both sides promote, neither promotion is the point.
  if (plies.some((ply) => ply.promotion && ply.color !== color)) return undefined;
  const square = plies.slice(0, index).reduceRight(
    (square, ply) => ply.color === color && ply.to === square ? ply.from : square,
    from,
  );
  return { motif: "promotion", index, cashed: index, pieces: [{ color, role: "pawn", square }] };
}
