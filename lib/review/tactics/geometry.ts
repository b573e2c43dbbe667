// What attacks what, and what stands behind it.

import { type Color, opponentOf, type Square } from "../../core/types.ts";
import { Bitboard } from "../../rules/bitboard.ts";
import type { Position } from "../../rules/position.ts";
import { VALUES } from "./exchange.ts";
import type { Placed } from "./plies.ts";

/** A bishop, rook or queen that attacks one enemy piece, and another through it. */
export interface Lineup {
  readonly attacker: Placed;
  readonly front: Placed;
  readonly back: Placed;
}

export function placedOn(position: Position, squares: Iterable<Square>): Placed[] {
  return [...squares].flatMap((square) => {
    const piece = position.pieceAt(square);
    return piece ? [{ ...piece, square }] : [];
  });
}

/** The enemy pieces that a piece attacks, the dearest first. */
export function attackedBy(
  position: Position,
  piece: Placed,
  occupied: Bitboard = Bitboard.pieces(position),
): Placed[] {
  const enemies = Bitboard.pieces(position, { color: opponentOf(piece.color) });
  return placedOn(position, Bitboard.attacks(piece, piece.square, occupied).intersection(enemies))
    .sort((a, b) => VALUES[b.role] - VALUES[a.role]);
}

/** The enemy piece that `piece` would attack if `screen` were empty, and does not now. */
export function hiddenBehind(
  position: Position,
  piece: Placed,
  screen: Square,
): Placed | undefined {
  const occupied = Bitboard.pieces(position);
  const seen = Bitboard.attacks(piece, piece.square, occupied);
  if (!seen.has(screen)) return undefined;
  return attackedBy(position, piece, occupied.difference(Bitboard.of(screen)))
    .find(({ square }) => !seen.has(square));
}

export function lineupsOf(position: Position, color: Color): Lineup[] {
  return placedOn(position, Bitboard.pieces(position, { color })).flatMap((attacker) =>
    attackedBy(position, attacker).flatMap((front) => {
      const back = hiddenBehind(position, attacker, front.square);
      return back ? [{ attacker, front, back }] : [];
    })
  );
}

/** Whether an attack needs an answer: the target is dearer than the attacker, or has no guard. */
export function threatens(position: Position, attacker: Placed, target: Placed): boolean {
  return VALUES[target.role] > VALUES[attacker.role] ||
    !position.isAttacked(target.square, target.color);
}
