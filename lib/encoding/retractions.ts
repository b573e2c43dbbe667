// Taking a move back, by the shape of moves alone. These are guesses: `parents.ts` tries each one.

import { type Color, type Move, opponentOf, type Piece, type Square } from "../core/types.ts";
import { Bitboard } from "../rules/bitboard.ts";
import { ROLES, SQUARES } from "../rules/names.ts";
import { homeRank, type Setup } from "../rules/setup.ts";

type Pieces = Setup["pieces"];

/** A move, with the board as it would have been before. Castling is the king taking its rook. */
export interface Retraction {
  readonly move: Move;
  readonly pieces: Pieces;
}

/** The files on which castling leaves the king and the rook. */
const CASTLED_FILES = [["c", "d"], ["g", "f"]] as const;

/** The square so many ranks nearer to a side's home, if the board reaches so far. */
function behind(square: Square, color: Color, ranks: number): Square | undefined {
  return SQUARES[SQUARES.indexOf(square) + (color === "white" ? -8 : 8) * ranks];
}

function victimsOf(color: Color): Piece[] {
  return ROLES.filter((role) => role !== "king").map((role) => ({
    color: opponentOf(color),
    role,
  }));
}

/** Puts the mover back on its origin, if that is free, and what it took on its target. */
function* takeBack(
  pieces: Pieces,
  move: Move,
  mover: Piece,
  victim?: Piece,
): Generator<Retraction> {
  if (pieces[move.from]) return;
  yield { move, pieces: { ...pieces, [move.from]: mover, [move.to]: victim } };
}

function* pieceMoves(pieces: Pieces, to: Square, piece: Piece): Generator<Retraction> {
  const occupied = Bitboard.of(...SQUARES.filter((square) => pieces[square]));
  for (const from of Bitboard.attacks(piece, to, occupied)) {
    for (const victim of [undefined, ...victimsOf(piece.color)]) {
      yield* takeBack(pieces, { from, to }, piece, victim);
    }
  }
}

/** The pawn moves that leave this piece on `to`: promotions, unless it is a pawn still. */
function* pawnMoves(pieces: Pieces, to: Square, { color, role }: Piece): Generator<Retraction> {
  const pawn: Piece = { color, role: "pawn" };
  const enemyPawn: Piece = { color: opponentOf(color), role: "pawn" };
  const moveFrom = (from: Square): Move => ({
    from,
    to,
    ...(role !== "pawn" && { promotion: role }),
  });
  const [oneBack, twoBack] = [behind(to, color, 1)!, behind(to, color, 2)];

  yield* takeBack(pieces, moveFrom(oneBack), pawn);
  if (twoBack) yield* takeBack(pieces, moveFrom(twoBack), pawn);
  for (const from of Bitboard.attacks(enemyPawn, to)) {
    for (const victim of victimsOf(color)) yield* takeBack(pieces, moveFrom(from), pawn, victim);
    if (!pieces[oneBack]) {
      yield* takeBack({ ...pieces, [oneBack]: enemyPawn }, moveFrom(from), pawn);
    }
  }
}

/** Castling from any two squares of the back rank, as Chess960 allows. */
function* castlings(pieces: Pieces, color: Color): Generator<Retraction> {
  for (const files of CASTLED_FILES) {
    const [kingAt, rookAt] = files.map((file) => file + homeRank(color) as Square);
    const [king, rook] = [pieces[kingAt], pieces[rookAt]];
    if (king?.role !== "king" || king.color !== color) continue;
    if (rook?.role !== "rook" || rook.color !== color) continue;
    const lifted: Pieces = { ...pieces, [kingAt]: undefined, [rookAt]: undefined };
    const free = SQUARES.filter((square) => square[1] === homeRank(color) && !lifted[square]);
    for (const from of free) {
      for (const to of free) if (to !== from) yield* takeBack(lifted, { from, to }, king, rook);
    }
  }
}

/** Every way in which a side's last move may have left these pieces, and some more. */
export function* retractions(pieces: Pieces, color: Color): Generator<Retraction> {
  for (const to of SQUARES) {
    const piece = pieces[to];
    if (piece?.color !== color) continue;
    const mayBePromoted = piece.role !== "king" && to[1] === homeRank(opponentOf(color));
    if (piece.role !== "pawn") yield* pieceMoves(pieces, to, piece);
    if (piece.role === "pawn" || mayBePromoted) yield* pawnMoves(pieces, to, piece);
  }
  yield* castlings(pieces, color);
}
