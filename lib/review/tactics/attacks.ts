// Who attacks and guards what, in one position.

import { type Color, opponentOf, type Square } from "../../core/types.ts";
import { Bitboard } from "../../rules/bitboard.ts";
import type { Position } from "../../rules/position.ts";
import { bestCapture, measureRisk, PIECE_VALUES } from "./material.ts";
import { makePly, type PlacedPiece, type Ply } from "./plies.ts";

/** A bishop, rook or queen that attacks one enemy piece, and another through it. */
export interface XRay {
  readonly attacker: PlacedPiece;
  readonly front: PlacedPiece;
  readonly back: PlacedPiece;
}

export function listPiecesOn(position: Position, squares: Iterable<Square>): PlacedPiece[] {
  return [...squares].flatMap((square) => {
    const piece = position.pieceAt(square);
    return piece ? [{ ...piece, square }] : [];
  });
}

/** Lists the enemy pieces that a piece attacks, the most valuable first. */
export function listTargets(
  position: Position,
  piece: PlacedPiece,
  occupied: Bitboard = Bitboard.pieces(position),
): PlacedPiece[] {
  const enemies = Bitboard.pieces(position, { color: opponentOf(piece.color) });
  return listPiecesOn(
    position,
    Bitboard.attacks(piece, piece.square, occupied).intersection(enemies),
  )
    .sort((a, b) => PIECE_VALUES[b.role] - PIECE_VALUES[a.role]);
}

/** Finds the enemy piece that `piece` would attack only if `screen` were empty. */
function findTargetBehind(
  position: Position,
  piece: PlacedPiece,
  screen: Square,
): PlacedPiece | undefined {
  const occupied = Bitboard.pieces(position);
  const seen = Bitboard.attacks(piece, piece.square, occupied);
  if (!seen.has(screen)) return undefined;
  return listTargets(position, piece, occupied.difference(Bitboard.of(screen)))
    .find(({ square }) => !seen.has(square));
}

export function findXRays(position: Position, color: Color): XRay[] {
  return listPiecesOn(position, Bitboard.pieces(position, { color })).flatMap((attacker) =>
    listTargets(position, attacker).flatMap((front) => {
      const back = findTargetBehind(position, attacker, front.square);
      return back ? [{ attacker, front, back }] : [];
    })
  );
}

/** An attack needs an answer if the target is worth more than the attacker, or has no guard. */
export function threatens(position: Position, attacker: PlacedPiece, target: PlacedPiece): boolean {
  return PIECE_VALUES[target.role] > PIECE_VALUES[attacker.role] ||
    !position.isAttacked(target.square, target.color);
}

export function movedPiece({ color, role, promotion, to }: Ply): PlacedPiece {
  return { color, role: promotion ?? role, square: to };
}

export function listAttackers(position: Position, square: Square, color: Color): PlacedPiece[] {
  return listPiecesOn(position, Bitboard.attackers(position, square, color));
}

/** Lists the enemy men that the moved piece threatens, the dearest first. */
export function listThreatened(ply: Ply): PlacedPiece[] {
  const attacker = movedPiece(ply);
  return ply.castles
    ? []
    : listTargets(ply.after, attacker).filter((target) => threatens(ply.after, attacker, target));
}

/** Lists the attacks on pieces that a move opens, by stepping off a line. */
export function listUncovered(
  { before, after, color, from, castles }: Ply,
): { attacker: PlacedPiece; target: PlacedPiece }[] {
  return (castles ? [] : listAttackers(before, from, color)).flatMap((attacker) => {
    const target = findTargetBehind(before, attacker, from);
    const isOpened = target && target.role !== "pawn" &&
      listTargets(after, attacker).some(({ square }) => square === target.square);
    return isOpened ? [{ attacker, target }] : [];
  });
}

/** A man is pinned if it screens its king, or a dearer piece that the pinner would be glad of. */
export function findPins(position: Position, by: Color): XRay[] {
  return findXRays(position, by).filter(({ attacker, front, back }) =>
    PIECE_VALUES[back.role] > PIECE_VALUES[front.role] && threatens(position, attacker, back)
  );
}

/** Tests whether a piece of the side to move is threatened, and is lost wherever it goes. */
export function isTrapped(position: Position, piece: PlacedPiece): boolean {
  const { role, square, color } = piece;
  if (role === "pawn" || role === "king" || position.isCheck()) return false;
  const pins = findPins(position, opponentOf(color));
  if (pins.some(({ front }) => front.square === square)) return false;
  return bestCapture(position.pass(), square) !== undefined &&
    position.moves(square).map((move) => makePly(position, move))
      .every((flight) => measureRisk(flight) > 0);
}
