// A line, replayed once so that each detector can read it.

import type { Color, Move, Piece, Role, Square } from "../../core/types.ts";
import { playWithSan, type Position } from "../../rules/position.ts";

/** A move with what it does. */
export interface Ply extends Move {
  readonly before: Position;
  readonly after: Position;
  readonly san: string;
  readonly color: Color;
  readonly role: Role;
  readonly captured: Role | undefined;
  readonly check: boolean;
  /** In castling, `to` need not be where the king lands. */
  readonly castles: boolean;
  /** Set on a capture that the line under comparison makes too, so that it is not counted. */
  readonly isShared?: true;
}

/** A piece and where it stands. */
export interface PlacedPiece extends Piece {
  readonly square: Square;
}

export function makePly(before: Position, move: Move): Ply {
  const { role, captured, check, castling } = before.describe(move);
  const { san, position: after } = playWithSan(before, move);
  const castles = castling !== undefined;
  return { ...move, before, after, san, color: before.turn, role, captured, check, castles };
}

/** Replays only as much of a line as is legal, since another program may have sent it. */
export function replayLine(start: Position, moves: readonly Move[]): Ply[] {
  const plies: Ply[] = [];
  for (const move of moves) {
    const position = plies.at(-1)?.after ?? start;
    if (!position.isLegal(move)) break;
    plies.push(makePly(position, move));
  }
  return plies;
}

export function changesMaterial(ply: Ply): boolean {
  return ply.captured !== undefined || ply.promotion !== undefined;
}

export function isForcing(ply: Ply): boolean {
  return ply.check || changesMaterial(ply);
}

export function isTakenAtOnce(ply: Ply, line: readonly Ply[]): boolean {
  return line[line.indexOf(ply) + 1]?.to === ply.to;
}

/** Returns where the piece on `square` ends up, or undefined when it is taken or castles. */
export function trackPiece(square: Square, plies: readonly Ply[]): Square | undefined {
  for (const ply of plies) {
    if (ply.to === square || (ply.castles && ply.from === square)) return undefined;
    if (ply.from === square) square = ply.to;
  }
  return square;
}

/**
 * Finds the index of the ply that takes the piece on `square`, within the mover's next two moves.
 */
export function findCapture(
  plies: readonly Ply[],
  index: number,
  square: Square,
): number | undefined {
  return [index + 2, index + 4].find((later) =>
    plies[later]?.captured && plies[later].to === trackPiece(square, plies.slice(index + 1, later))
  );
}

export const isSameMove = (a: Move, b: Move | undefined): boolean =>
  a.from === b?.from && a.to === b.to;

/** Lists the plies of the side that starts a line, among its first so many. */
export function listOwnPlies(plies: readonly Ply[], within = plies.length): Ply[] {
  return plies.slice(0, within).filter(({ color }) => color === plies[0].color);
}

/** Lists the captures that a line begins with, for as long as they pass a test. */
export function listCaptures(
  plies: readonly Ply[],
  test: (ply: Ply) => boolean = () => true,
): readonly Ply[] {
  const end = plies.findIndex((ply) => !ply.captured || !test(ply));
  return plies.slice(0, end < 0 ? undefined : end);
}
