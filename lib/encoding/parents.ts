// The positions one move before a position. Retractions are guessed from the shapes of moves alone.
// Each guess is then set up and its move is played, so the rules decide whether it is a parent.

import { attempt, ChessError } from "../core/error.ts";
import {
  type Color,
  type Move,
  opponentOf,
  type Piece,
  type Role,
  type Square,
} from "../core/types.ts";
import { fileOf, rankOf } from "../kernel/packing.ts";
import { Bitboard } from "../rules/bitboard.ts";
import { COLORS, FILES, ROLES, SQUARES } from "../rules/names.ts";
import { playWithSan, Position } from "../rules/position.ts";
import { castlingFault, enPassantFault, findPieces, homeRank, type Setup } from "../rules/setup.ts";

type Pieces = Setup["pieces"];

/** A move, with the board as it would have been before. Castling is the king taking its rook. */
interface Retraction {
  readonly move: Move;
  readonly pieces: Pieces;
}

/** The files on which castling leaves the king and the rook. */
const CASTLED_FILES = [["c", "d"], ["g", "f"]] as const;

/** The square so many ranks nearer to a side's home, if the board reaches so far. */
function behind(square: Square, color: Color, ranks: number): Square | undefined {
  return SQUARES[SQUARES.indexOf(square) + (color === "white" ? -8 : 8) * ranks];
}

function possibleVictims(color: Color): Piece[] {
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

function* retractPieceMoves(pieces: Pieces, to: Square, piece: Piece): Generator<Retraction> {
  const occupied = Bitboard.of(...SQUARES.filter((square) => pieces[square]));
  for (const from of Bitboard.attacks(piece, to, occupied)) {
    for (const victim of [undefined, ...possibleVictims(piece.color)]) {
      yield* takeBack(pieces, { from, to }, piece, victim);
    }
  }
}

/** The pawn moves that leave this piece on `to`: promotions, unless it is a pawn still. */
function* retractPawnMoves(
  pieces: Pieces,
  to: Square,
  { color, role }: Piece,
): Generator<Retraction> {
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
    for (const victim of possibleVictims(color)) {
      yield* takeBack(pieces, moveFrom(from), pawn, victim);
    }
    if (!pieces[oneBack]) {
      yield* takeBack({ ...pieces, [oneBack]: enemyPawn }, moveFrom(from), pawn);
    }
  }
}

/** Castling from any two squares of the back rank, as Chess960 allows. */
function* retractCastling(pieces: Pieces, color: Color): Generator<Retraction> {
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
function* generateRetractions(pieces: Pieces, color: Color): Generator<Retraction> {
  for (const to of SQUARES) {
    const piece = pieces[to];
    if (piece?.color !== color) continue;
    const mayBePromoted = piece.role !== "king" && to[1] === homeRank(opponentOf(color));
    if (piece.role !== "pawn") yield* retractPieceMoves(pieces, to, piece);
    if (piece.role === "pawn" || mayBePromoted) yield* retractPawnMoves(pieces, to, piece);
  }
  yield* retractCastling(pieces, color);
}

/** A position, and the move that leads from it to the one that was asked about. */
export interface ParentPosition {
  /** The position one ply earlier. */
  readonly position: Position;
  /** Legal in `position`. */
  readonly move: Move;
  /** The same move in SAN. */
  readonly san: string;
}

/** Which parents to list. */
export interface ParentOptions {
  /** Takes the move counters for true, and so lists only the parents that agree with them. */
  readonly counters?: boolean;
}

const PAWNS_AT_START = 8;

/** Whether a side's men can come from its first sixteen, by promoting the pawns that it lacks. */
function hasPossibleMen(pieces: Pieces, color: Color): boolean {
  const men = [...SQUARES.keys()].filter((square) => pieces[SQUARES[square]]?.color === color);
  const all = (role: Role): number[] => men.filter((man) => pieces[SQUARES[man]]!.role === role);
  const bishopsOn = (shade: number): number[] =>
    all("bishop").filter((square) => (fileOf(square) + rankOf(square)) % 2 === shade);
  const beyond = (count: number, squares: number[]): number => Math.max(0, squares.length - count);
  const promoted = beyond(1, all("queen")) + beyond(2, all("rook")) + beyond(2, all("knight")) +
    beyond(1, bishopsOn(0)) + beyond(1, bishopsOn(1));
  return all("pawn").length + promoted <= PAWNS_AT_START;
}

/** The board before a move, with the rights that outlive it and the counters that fit it best. */
function setupBefore(child: Setup, { move, pieces }: Retraction): Setup {
  const turn = opponentOf(child.turn);
  const resetsClock = pieces[move.from]!.role === "pawn" || pieces[move.to]?.color === child.turn;
  return {
    pieces,
    turn,
    castling: child.castling,
    halfmoves: resetsClock ? 0 : Math.max(0, child.halfmoves - 1),
    fullmoves: Math.max(1, child.fullmoves - (turn === "black" ? 1 : 0)),
    chess960: child.chess960,
  };
}

/** A setup with each choice among the castling rights that a move would cost. */
function withCastlingRights(setup: Setup, { from, to }: Move): Setup[] {
  const { pieces, turn } = setup;
  const rooksOfKing = pieces[from]!.role === "king" && from[1] === homeRank(turn)
    ? findPieces(pieces, { color: turn, role: "rook" })
    : [];
  const choices = [setup];
  for (const rook of new Set([from, to, ...rooksOfKing])) {
    if (pieces[rook]?.role !== "rook" || setup.castling.includes(rook)) continue;
    const wider = choices.map((choice) => ({ ...choice, castling: [...choice.castling, rook] }));
    choices.push(...wider.filter((choice) => !castlingFault(choice, rook)));
  }
  return choices;
}

/** A setup as it is, and after each double step that the waiting side may just have made. */
function withEnPassantRights(setup: Setup): Setup[] {
  const rank = setup.turn === "white" ? "6" : "3";
  const offers = [...FILES].map((file) => ({ ...setup, enPassant: file + rank as Square }));
  return [setup, ...offers.filter((offer) => !enPassantFault(offer))];
}

function confirmParent(
  setup: Setup,
  guess: Move,
  child: Position,
  exact: boolean,
): ParentPosition | undefined {
  const position = Position.fromSetup(setup);
  // An en passant right that cannot be used is none, and that parent is listed already.
  if (setup.enPassant && !position.toSetup().enPassant) return undefined;
  if (position.chess960 !== child.chess960) return undefined;
  const { move, san, position: reached } = playWithSan(position, guess);
  const countersAgree = reached.halfmoves === child.halfmoves &&
    reached.fullmoves === child.fullmoves && !(setup.enPassant && setup.halfmoves > 0);
  return reached.key === child.key && (countersAgree || !exact)
    ? { position, move, san }
    : undefined;
}

/**
 * Every legal position and move that lead to a position: plain moves, captures, promotions, en
 * passant and castling. Parents that differ only in their castling or en passant rights are listed
 * apart. Nothing is proved about the moves before, except that no side is given more men than a
 * game can give it.
 *
 * A parent's counters are the position's own, one ply back and never below `0 1`. Before a capture
 * or a pawn's move the halfmove clock cannot be known, and is 0.
 *
 * @example
 * ```ts
 * import { parents, Position } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * const position = Position.initial().play("e4");
 * const moves = parents(position, { counters: true }).map(({ move }) => move.from + move.to);
 * assert.deepEqual(moves, ["e3e4", "e2e4"]);
 * ```
 */
export function parents(position: Position, options: ParentOptions = {}): ParentPosition[] {
  const child = position.toSetup();
  // A composed position may have too many men already, and is not held to the limit.
  const limited = COLORS.filter((color) => hasPossibleMen(child.pieces, color));
  const found: ParentPosition[] = [];
  for (const retraction of generateRetractions(child.pieces, opponentOf(child.turn))) {
    const { move, pieces } = retraction;
    if (!limited.every((color) => hasPossibleMen(pieces, color))) continue;
    const setups = withCastlingRights(setupBefore(child, retraction), move);
    for (const setup of setups.flatMap(withEnPassantRights)) {
      const parent = attempt(() => confirmParent(setup, move, position, options.counters ?? false));
      if (parent && !(parent instanceof ChessError)) found.push(parent);
    }
  }
  return found;
}
