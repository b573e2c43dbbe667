// The ideas that harm a king: its pawns, its right to castle, or its peace.

import { type Color, opponentOf, type Square } from "../../core/types.ts";
import { Bitboard } from "../../rules/bitboard.ts";
import type { Position } from "../../rules/position.ts";
import { listPiecesOn } from "./attacks.ts";
import type { Comparison, Idea } from "./idea.ts";
import { isForcing, isTakenAtOnce, listOwnPlies, type PlacedPiece, type Ply } from "./plies.ts";
import { fileDistance, ranksAdvanced } from "./squares.ts";

/** Lines are compared over this many plies. */
const NEAR = 5;

/** Without the enemy queen, a king has little to fear. */
function isInDanger(position: Position, color: Color): boolean {
  return Bitboard.pieces(position, { color: opponentOf(color), role: "queen" }).size > 0;
}

/** Lists the pawns that stand just before a king which has gone to a wing. */
export function listShield(position: Position, color: Color): Square[] {
  const king = position.king(color);
  if ("de".includes(king[0]) || ranksAdvanced(king, color) > 1 || !isInDanger(position, color)) {
    return [];
  }
  return [...Bitboard.pieces(position, { color, role: "pawn" })]
    .filter((pawn) => fileDistance(pawn, king) <= 1 && ranksAdvanced(pawn, color) <= 2);
}

/** Finds the capture of a pawn of the shield, or the capture that takes the knight's pawn aside. */
function findBreach(plies: readonly Ply[], color: Color): Ply | undefined {
  const countFiles = (pawns: readonly Square[]): number =>
    new Set(pawns.map(([file]) => file)).size;
  return plies.find(({ before, after, captured, from, to }) => {
    const shield = listShield(before, color);
    const isBreach = shield.includes(to) || (shield.includes(from) && "bg".includes(from[0]));
    return captured && isBreach && countFiles(listShield(after, color)) < countFiles(shield);
  });
}

export function findBrokenShield({ plies, other }: Comparison): Idea | undefined {
  const defender = opponentOf(plies[0].color);
  const breach = findBreach(plies.slice(0, NEAR), defender);
  if (!breach || findBreach(other.slice(0, NEAR + 1), defender)) return undefined;
  if (!isInDanger(plies.slice(0, NEAR + 1).at(-1)!.after, defender)) return undefined;
  const lead = plies.slice(0, plies.indexOf(breach) + 1);
  if (lead.length > 3 && !listOwnPlies(lead).every(isForcing)) return undefined;
  return { motifs: ["king-safety"], plies: lead, effect: "breaks up the pawns before the king" };
}

function canCastle(position: Position, color: Color): boolean {
  return position.toSetup().castling.some((rook) => ranksAdvanced(rook, color) === 0);
}

/** Finds the king's move that gives up castling while the enemy queen is on the board. */
export function findKingWalk(plies: readonly Ply[], color: Color): Ply | undefined {
  return plies.find((ply) =>
    ply.color === color && ply.role === "king" && !ply.castles && canCastle(ply.before, color) &&
    isInDanger(ply.after, color)
  );
}

export function findLostCastling({ plies, other }: Comparison): Idea | undefined {
  const defender = opponentOf(plies[0].color);
  const walk = findKingWalk(plies.slice(0, NEAR - 1), defender);
  if (!walk || !(walk.before.isCheck() || walk.captured) || findKingWalk(other, defender)) {
    return undefined;
  }
  const lead = plies.slice(0, plies.indexOf(walk) + 1);
  return { motifs: ["king-safety"], plies: lead, effect: "leaves the king unable to castle" };
}

/** An attack has this many checks in so many plies. */
const HUNT = 8;
const MIN_CHECKS = 2;

export function findKingHunt({ plies, other }: Comparison): Idea | undefined {
  const side = plies[0].color;
  const listChecks = (line: readonly Ply[]): Ply[] =>
    line.slice(0, HUNT).filter((ply) =>
      ply.color === side && ply.check && !isTakenAtOnce(ply, line)
    );
  const checks = listChecks(plies);
  const isHunt = checks.length >= listChecks(other).length + MIN_CHECKS &&
    plies.indexOf(checks[0]) <= 2 && !plies[0].before.isCheck() &&
    isInDanger(plies.slice(0, HUNT).at(-1)!.after, opponentOf(side));
  if (!isHunt) return undefined;
  const lead = plies.slice(0, plies.indexOf(checks[0]) + 1);
  return {
    motifs: ["king-safety"],
    plies: lead,
    effect: "starts a run of checks on the open king",
  };
}

/** An attack on the king takes so many pieces, the queen among them. */
const MIN_ATTACKERS = 3;

/** Lists the pieces of `side` that bear on the squares around the other king. */
function listKingAttackers(position: Position, side: Color): PlacedPiece[] {
  const color = opponentOf(side);
  const zone = Bitboard.attacks({ color, role: "king" }, position.king(color));
  const occupied = Bitboard.pieces(position);
  return listPiecesOn(position, Bitboard.pieces(position, { color: side })).filter((piece) =>
    piece.role !== "pawn" && piece.role !== "king" &&
    Bitboard.attacks(piece, piece.square, occupied).intersection(zone).size > 0
  );
}

/** The first move adds a piece to an attack on the king, which the other line never lets grow so. */
export function findBuildUp({ plies, other }: Comparison): Idea | undefined {
  const [first] = plies;
  const { color, before, after, role, to } = first;
  const countMost = (line: readonly Ply[]): number =>
    Math.max(...line.slice(0, NEAR).map((ply) => listKingAttackers(ply.after, color).length));
  const [had, has] = [before, after].map((position) => listKingAttackers(position, color));
  const joins = has.length > Math.max(had.length, 1) && has.some(({ square }) => square === to);
  const isQuiet = !first.captured && !isTakenAtOnce(first, plies);
  if (!joins || !isQuiet || !isInDanger(after, opponentOf(color))) {
    return undefined;
  }
  const hasQueen = has.some((piece) => piece.role === "queen");
  if ((!hasQueen && countMost(plies) < MIN_ATTACKERS) || countMost(plies) <= countMost(other)) {
    return undefined;
  }
  const effect = `brings the ${role} into the attack on the king`;
  return { motifs: ["king-safety"], plies: [first], isThreat: true, effect };
}

/** A pawn storms a king from at most so many files away, and leaves its own king further off. */
const STORM_FILES = 2;
const MIN_STORM_MOVES = 2;

/** The kings are on opposite wings, and pawns advance on the enemy's, from the first move on. */
export function findPawnStorm({ plies, other }: Comparison): Idea | undefined {
  const [{ color: side, before }] = plies;
  const [own, king] = [side, opponentOf(side)].map((color) => before.king(color));
  const listPushes = (line: readonly Ply[]): Ply[] =>
    line.slice(0, HUNT).filter(({ color, role, to, captured }) =>
      color === side && role === "pawn" && !captured && fileDistance(to, king) <= STORM_FILES &&
      fileDistance(to, own) > STORM_FILES
    );
  const pushes = listPushes(plies);
  const isStorm = pushes[0] === plies[0] && listShield(before, opponentOf(side)).length > 0 &&
    pushes.length >= Math.max(MIN_STORM_MOVES, listPushes(other).length + 1);
  if (!isStorm) return undefined;
  return {
    motifs: ["pawn-break"],
    plies: [plies[0]],
    isThreat: true,
    effect: "starts a pawn storm on the king",
  };
}
