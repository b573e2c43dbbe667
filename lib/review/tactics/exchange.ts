// What pieces are worth, and how an exchange that a line leaves open would end.

import type { Color, Move, Role, Square } from "../../core/types.ts";
import { kernel } from "../../kernel/wasm.ts";
import { boardOf, legalMove, type Position } from "../../rules/position.ts";
import { changesMaterial, type Ply, plyFrom } from "./plies.ts";

/** In pawns, as players count. */
export const VALUES: Readonly<Record<Role, number>> = {
  pawn: 1,
  knight: 3,
  bishop: 3,
  rook: 5,
  queen: 9,
  king: Infinity,
};

/** How many pawns' worth a side is ahead. */
export function materialLead(position: Position, side: Color): number {
  return kernel.materialLead(boardOf(position)) * (position.turn === side ? 1 : -1);
}

function winsMaterial(position: Position, move: Move): boolean {
  if (move.promotion) return move.promotion === "queen";
  const board = boardOf(position);
  return kernel.winsAtLeast(board, legalMove(board, move), 1) === 1;
}

/** The promotion or winning capture that takes the most with the least, anywhere or on a square. */
export function bestGrab(position: Position, square?: Square): Ply | undefined {
  const taken = ({ captured, promotion }: Ply): number =>
    (captured ? VALUES[captured] : 0) + (promotion ? VALUES[promotion] : 0);
  return position.moves()
    .filter((move) => (square ?? move.to) === move.to && winsMaterial(position, move))
    .map((move) => plyFrom(position, move))
    .filter(changesMaterial)
    .sort((a, b) => taken(b) - taken(a) || VALUES[a.role] - VALUES[b.role])[0];
}

/** The captures on one square for as long as they pay. */
export function exchangeFrom(first: Ply | undefined): Ply[] {
  return first ? [first, ...exchangeFrom(bestGrab(first.after, first.to))] : [];
}
