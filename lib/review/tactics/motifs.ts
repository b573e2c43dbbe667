// The detectors of tactical motifs. Each looks at one ply of a line, and reports its motif only if
// the line goes on to win something by it. A fork that takes nothing is not a fork here.

import { opponentOf } from "../../core/types.ts";
import { Bitboard } from "../../rules/bitboard.ts";
import type { Motif } from "../types.ts";
import {
  findXRays,
  isTrapped,
  listAttackers,
  listPiecesOn,
  listThreatened,
  listUncovered,
  movedPiece,
  threatens,
} from "./attacks.ts";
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

/** After the move a piece has no safe square, and it is taken, where it stands or where it runs. */
export function detectTrappedPiece(plies: readonly Ply[], index: number): Tactic | undefined {
  const { before, after, color } = plies[index];
  for (const piece of listPiecesOn(after, Bitboard.pieces(after, { color: after.turn }))) {
    const capturedAt = findCapture(plies, index, piece.square);
    if (capturedAt === undefined || !isTrapped(after, piece)) continue;
    // A piece that could be taken already is lost for that reason.
    const wasAttacked = listAttackers(before, piece.square, color)
      .some((attacker) => threatens(before, attacker, piece));
    if (!wasAttacked) return { motif: "trapped-piece", index, capturedAt, pieces: [piece] };
  }
}

/** The moved piece threatens two pieces at once, and goes on to take one. */
export function detectFork(plies: readonly Ply[], index: number): Tactic | undefined {
  const ply = plies[index];
  const forker = movedPiece(ply);
  const targets = listThreatened(ply).filter(({ role }) => role !== "pawn");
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
  for (const { attacker, target } of listUncovered(plies[index])) {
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
