// Seeded orders and placements of a table's men, for tests of its indexes.

import { type Rng, shuffle } from "../../lib/core/rng.ts";
import { KING, PAWN } from "../../lib/kernel/codes.ts";
import { fileOf, rankOf, roleOf } from "../../lib/kernel/packing.ts";

/** Puts men in one of the orders that a file may have. */
export function orderMen(men: readonly number[], rng: Rng) {
  const kinds = shuffle([...Map.groupBy(men, (piece) => piece).values()], rng);
  const pawns = kinds.filter(([piece]) => roleOf(piece) === PAWN)
    .sort((a, b) => a.length - b.length);
  const singles = kinds.filter(({ length }) => length === 1).slice(0, 3);
  const first = pawns.length > 0 ? pawns : singles;
  const rest = kinds.filter((kind) => !first.includes(kind));
  const groups = rest.length + Math.max(pawns.length, 1);
  return { pieces: [...first, ...rest].flat(), groups, pawnGroups: pawns.length };
}

/** A third of the men stand on a long diagonal, where the numbering has its special cases. */
export function placeMenAtRandom(pieces: readonly number[], rng: Rng): number[] {
  while (true) {
    const squares = pieces.map((piece) =>
      roleOf(piece) === PAWN ? 8 + rng.below(48) : rng.below(3) ? rng.below(64) : 9 * rng.below(8)
    );
    const [a, b] = squares.filter((_, slot) => roleOf(pieces[slot]) === KING);
    const areApart = Math.abs(fileOf(a) - fileOf(b)) > 1 || Math.abs(rankOf(a) - rankOf(b)) > 1;
    if (areApart && new Set(squares).size === squares.length) return squares;
  }
}
