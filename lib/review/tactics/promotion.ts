import type { Ply } from "./plies.ts";
import type { Tactic } from "./tactic.ts";

/** A pawn promotes. It is named by the square that it has when the line starts. */
export function promotion(plies: readonly Ply[], index: number): Tactic | undefined {
  const { promotion, color, from } = plies[index];
  if (!promotion) return undefined;
  const square = plies.slice(0, index).reduceRight(
    (square, ply) => ply.color === color && ply.to === square ? ply.from : square,
    from,
  );
  return { motif: "promotion", index, cashed: index, pieces: [{ color, role: "pawn", square }] };
}
