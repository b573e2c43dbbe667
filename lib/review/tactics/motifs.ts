// The detectors of tactical motifs. Each looks at one ply of a line, and reports its motif only if
// the line goes on to win something by it. A fork that takes nothing is not a fork here.

import { type Color, opponentOf, type Square } from "../../core/types.ts";
import { Bitboard } from "../../rules/bitboard.ts";
import type { Position } from "../../rules/position.ts";
import type { Motif } from "../types.ts";
import { PIECE_VALUES } from "./material.ts";
import { findCapture, isTakenAtOnce, type PlacedPiece, type Ply, trackPiece } from "./plies.ts";

/** A motif, where a line shows it. */
export interface Tactic {
  readonly motif: Motif;
  /** The index of the ply that plays it. */
  readonly index: number;
  /** The index of the ply that wins the material. */
  readonly capturedAt: number;
  /** The pieces that it is about: those attacked, front one first, or the pawn that promotes. */
  readonly pieces: readonly PlacedPiece[];
  readonly usesExistingPin?: boolean;
}

/** Looks for one motif at one ply of a line. */
export type Detector = (plies: readonly Ply[], index: number) => Tactic | undefined;

/** A bishop, rook or queen that attacks one enemy piece, and another through it. */
interface XRay {
  readonly attacker: PlacedPiece;
  readonly front: PlacedPiece;
  readonly back: PlacedPiece;
}

function listPiecesOn(position: Position, squares: Iterable<Square>): PlacedPiece[] {
  return [...squares].flatMap((square) => {
    const piece = position.pieceAt(square);
    return piece ? [{ ...piece, square }] : [];
  });
}

/** Lists the enemy pieces that a piece attacks, the most valuable first. */
function listTargets(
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

function findXRays(position: Position, color: Color): XRay[] {
  return listPiecesOn(position, Bitboard.pieces(position, { color })).flatMap((attacker) =>
    listTargets(position, attacker).flatMap((front) => {
      const back = findTargetBehind(position, attacker, front.square);
      return back ? [{ attacker, front, back }] : [];
    })
  );
}

/** An attack needs an answer if the target is worth more than the attacker, or has no guard. */
function threatens(position: Position, attacker: PlacedPiece, target: PlacedPiece): boolean {
  return PIECE_VALUES[target.role] > PIECE_VALUES[attacker.role] ||
    !position.isAttacked(target.square, target.color);
}

function movedPiece({ color, role, promotion, to }: Ply): PlacedPiece {
  return { color, role: promotion ?? role, square: to };
}

/** Finds the index of the ply at which `attacker` takes `target`, with neither having moved. */
function findCaptureBy(
  plies: readonly Ply[],
  index: number,
  attacker: PlacedPiece,
  target: PlacedPiece,
): number | undefined {
  const capturedAt = findCapture(plies, index, target.square);
  if (capturedAt === undefined) return undefined;
  const from = trackPiece(attacker.square, plies.slice(index + 1, capturedAt));
  return plies[capturedAt].from === from && plies[capturedAt].to === target.square
    ? capturedAt
    : undefined;
}

/** The line starts by taking a piece that nothing guards. */
export function detectHangingPiece(plies: readonly Ply[], index: number): Tactic | undefined {
  const { captured, color, to, after } = plies[index];
  if (index > 0 || !captured || captured === "pawn") return undefined;
  const owner = opponentOf(color);
  if (after.isAttacked(to, owner)) return undefined;
  const pieces = [{ color: owner, role: captured, square: to }];
  return { motif: "hanging-piece", index, capturedAt: index, pieces };
}

/** The moved piece threatens two pieces at once, and goes on to take one. */
export function detectFork(plies: readonly Ply[], index: number): Tactic | undefined {
  const ply = plies[index];
  if (ply.castles) return undefined;
  const forker = movedPiece(ply);
  const targets = listTargets(ply.after, forker)
    .filter((target) => target.role !== "pawn" && threatens(ply.after, forker, target));
  if (targets.length < 2) return undefined;
  for (const victim of targets) {
    const capturedAt = findCaptureBy(plies, index, forker, victim);
    if (capturedAt === undefined) continue;
    const other = targets.find((target) => target !== victim)!;
    const pieces = targets.filter((target) => target === victim || target === other);
    return { motif: "fork", index, capturedAt, pieces };
  }
}

/**
 * The move opens a line. Its target falls, or is the king while the moved piece takes something.
 */
export function detectDiscoveredAttack(plies: readonly Ply[], index: number): Tactic | undefined {
  const ply = plies[index];
  if (ply.castles) return undefined;
  const { before, after, color, from } = ply;
  for (const attacker of listPiecesOn(before, Bitboard.attackers(before, from, color))) {
    const target = findTargetBehind(before, attacker, from);
    if (!target || target.role === "pawn") continue;
    if (!listTargets(after, attacker).some(({ square }) => square === target.square)) continue;
    const capturedAt = target.role === "king"
      ? findCaptureUnderCheck(plies, index)
      : findCaptureBy(plies, index, attacker, target);
    if (capturedAt !== undefined) {
      return { motif: "discovered-attack", index, capturedAt, pieces: [target] };
    }
  }
}

function findCaptureUnderCheck(plies: readonly Ply[], index: number): number | undefined {
  const [{ to, captured }, , next] = plies.slice(index);
  const takesNext = next?.from === to && next.captured;
  if (takesNext && (!captured || PIECE_VALUES[takesNext] > PIECE_VALUES[captured])) {
    return index + 2;
  }
  return captured ? index : undefined;
}

/** The more valuable piece steps out of the attack, and the one behind it is taken. */
export function detectSkewer(plies: readonly Ply[], index: number): Tactic | undefined {
  const [ply, reply, next] = plies.slice(index);
  if (!next?.captured || next.from !== ply.to) return undefined;
  const found = findXRays(ply.after, ply.color).find(({ attacker, front, back }) =>
    attacker.square === ply.to && reply.from === front.square && next.to === back.square &&
    back.role !== "pawn" && PIECE_VALUES[front.role] > PIECE_VALUES[back.role]
  );
  return found &&
    { motif: "skewer", index, capturedAt: index + 2, pieces: [found.front, found.back] };
}

/** The move attacks the pinned piece, which cannot run, and is taken. */
function findCaptureOfPinned(plies: readonly Ply[], index: number, pin: XRay): number | undefined {
  const { after, color, to, check } = plies[index];
  const { front, attacker } = pin;
  // After a check it would have no time to run, pinned or not.
  if (front.role === "pawn" || check) return undefined;
  if (!Bitboard.attackers(after, front.square, color).has(to)) return undefined;
  const [reply, next] = plies.slice(index + 1);
  // The pinned piece may give itself up for the pinner.
  if (reply?.from === front.square && reply.to === attacker.square) {
    const losesMaterial = next?.to === reply.to &&
      PIECE_VALUES[front.role] > PIECE_VALUES[attacker.role];
    return losesMaterial ? index + 2 : undefined;
  }
  const capturedAt = findCapture(plies, index, front.square);
  return capturedAt !== undefined && plies[capturedAt].to === front.square ? capturedAt : undefined;
}

/** The move takes something that only the pinned piece guards. */
function findCapturePastPinned(
  plies: readonly Ply[],
  index: number,
  pin: XRay,
): number | undefined {
  const { after, to, captured, role } = plies[index];
  const guards = Bitboard.attackers(after, to, pin.front.color);
  if (!captured || pin.attacker.square === to || !guards.has(pin.front.square)) return undefined;
  if (after.moves().some((move) => move.to === to)) return undefined;
  // Taking a more valuable piece would have paid without the pin.
  return PIECE_VALUES[captured] <= PIECE_VALUES[role] ? index : undefined;
}

/** A piece cannot leave the line to its king, and so is lost or fails as a guard. */
export function detectPin(plies: readonly Ply[], index: number): Tactic | undefined {
  const { after, color, to } = plies[index];
  for (const xRay of findXRays(after, color).filter(({ back }) => back.role === "king")) {
    const capturedAt = findCaptureOfPinned(plies, index, xRay) ??
      findCapturePastPinned(plies, index, xRay);
    if (capturedAt === undefined) continue;
    const usesExistingPin = xRay.attacker.square !== to;
    return {
      motif: "pin",
      index,
      capturedAt,
      pieces: [xRay.front, xRay.back],
      usesExistingPin,
    };
  }
}

/** A pawn promotes. It is named by the square that it has when the line starts. */
export function detectPromotion(plies: readonly Ply[], index: number): Tactic | undefined {
  const { promotion, color, from, captured } = plies[index];
  // A pawn that takes a piece and is taken back has made a capture, not a queen.
  if (!promotion || (captured && isTakenAtOnce(plies[index], plies))) return undefined;
  // When both sides promote, neither promotion is the point.
  if (plies.some((ply) => ply.promotion && ply.color !== color)) return undefined;
  const square = plies.slice(0, index).reduceRight(
    (square, ply) => ply.color === color && ply.to === square ? ply.from : square,
    from,
  );
  return {
    motif: "promotion",
    index,
    capturedAt: index,
    pieces: [{ color, role: "pawn", square }],
  };
}

/** The king is checked along its home rank, and only its own men keep it off the next rank. */
function isBackRankMate({ after }: Ply): boolean {
  const color = after.turn;
  const king = after.king(color);
  const home = color === "white" ? "1" : "8";
  const exits = [...Bitboard.attacks({ color, role: "king" }, king)]
    .filter((square) => !square.endsWith(home));
  return king.endsWith(home) &&
    listPiecesOn(after, after.checkers()).some(({ square }) => square.endsWith(home)) &&
    exits.every((square) =>
      after.pieceAt(square)?.color === color && !after.isAttacked(square, opponentOf(color))
    );
}

/** Lists the kinds of mate that the side which starts a line gives, the most telling first. */
export function detectMates(plies: readonly Ply[]): Motif[] {
  const last = plies.at(-1);
  if (!last?.after.isCheckmate() || last.after.turn !== opponentOf(plies[0].color)) return [];
  return isBackRankMate(last) ? ["back-rank-mate", "mate"] : ["mate"];
}
