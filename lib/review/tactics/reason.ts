// Why a move was a slip, where the engine's lines prove it. A wrong reason is worse than none.

import type { Color, Move, Score } from "../../core/types.ts";
import type { EngineLine } from "../../engine/analyser.ts";
import type { Position } from "../../rules/position.ts";
import type { Reason } from "../types.ts";
import { findTactics, type LineTactics } from "./find.ts";
import {
  findHorizonBlunder,
  findPeakGain,
  type MaterialGain,
  materialLead,
  PIECE_VALUES,
} from "./material.ts";
import { detectMates } from "./motifs.ts";
import { isTakenAtOnce, type Ply, replayLine } from "./plies.ts";
import { describeAllowed, describeMate, describeMissed } from "./wording.ts";

/** A slip, and the two lines that show it to be one. */
interface Evidence {
  /** The position before the slip. */
  readonly position: Position;
  readonly move: Move;
  /** The best line from `position`, scored for the mover. */
  readonly better: EngineLine;
  /** The best line after the slip, scored for the opponent. */
  readonly refutation: EngineLine;
}

// Scores and material may disagree by this much, in centipawns. Beyond that, the material does not
// explain the slip.
const PAWN = 100;
const MIN_DROP_PER_PAWN = 40;
const MAX_DROP_PER_PAWN = 200;
const MAX_EXTRA_DROP = 150;
const MAX_COMPENSATION = 250;
/** Beyond this many pawns, scores say little about how much was won. */
const DECISIVE_MATERIAL = 4;

const mateIn = (score: Score): number | undefined => "mate" in score ? score.mate : undefined;

function mateReason(
  kind: Reason["kind"],
  start: Position,
  line: EngineLine,
  moves: number,
): Reason {
  const plies = replayLine(start, line.moves);
  // The score proves a mate, even if the line is cut short; only the line shows which kind.
  const backRank = plies.length === 2 * moves - 1 && detectMates(plies).includes("back-rank-mate");
  const text = describeMate(kind === "allowed" ? "allows" : "misses", moves, backRank);
  return { kind, motifs: backRank ? ["back-rank-mate", "mate"] : ["mate"], text };
}

/** Tests whether a difference of so many pawns accounts for a drop in the score. */
function accountsFor(pawns: number, drop: number, { won }: MaterialGain): boolean {
  if (drop < MIN_DROP_PER_PAWN * Math.min(pawns, PIECE_VALUES.knight)) return false;
  const winsPiece = pawns > PIECE_VALUES.pawn && won.some((role) => role !== "pawn");
  return winsPiece || pawns >= PIECE_VALUES.knight ||
    drop <= MAX_DROP_PER_PAWN * pawns + MAX_EXTRA_DROP;
}

/** Material taken at a score far below it is a sound sacrifice, or is lost again past the line. */
function isBorneOut({ plies }: MaterialGain, side: Color, cp: number): boolean {
  const lead = materialLead(plies.at(-1)!.after, side);
  return lead <= 0 || cp >= PAWN * Math.min(lead, DECISIVE_MATERIAL) - MAX_COMPENSATION;
}

/** Finds a line's tactics, looking no further than the defender's first horizon blunder. */
function findProvenTactics(start: Position, { moves }: EngineLine, previous?: Ply): LineTactics {
  const found = findTactics(start, moves, previous);
  const blunder = found.gain && findHorizonBlunder(found.plies, found.gain);
  if (blunder === undefined) return found;
  return { ...findTactics(start, moves.slice(0, blunder), previous), plies: found.plies };
}

/** A slip that safely takes a good part of a gain has not missed that gain. */
function takesPartOf({ plies, net }: MaterialGain, played: readonly Ply[]): boolean {
  const [slip] = played;
  if (!slip.captured || isTakenAtOnce(slip, played) || 2 * PIECE_VALUES[slip.captured] < net) {
    return false;
  }
  return plies.some(({ color, to }) => color === slip.color && to === slip.to);
}

/**
 * Returns the part of a gain that its side lacks in the other line, or 0 if that is not most of it.
 */
function exclusiveGain(
  { plies, motifs }: LineTactics,
  gain: MaterialGain,
  other: readonly Ply[],
): number {
  const side = plies[0].color;
  const promotesAnyway = other.some(({ color, promotion }) => color === side && promotion);
  if (promotesAnyway && motifs.includes("promotion")) return 0;
  const anyway = findPeakGain(other, side);
  return 2 * anyway < gain.net ? gain.net - anyway : 0;
}

/** `scores` are those of the better line and of the refutation, each for the side that starts it. */
function materialReason(
  { position, better, refutation }: Evidence,
  slip: Ply,
  scores: Readonly<Record<Reason["kind"], number>>,
): Reason | undefined {
  const allowed = findProvenTactics(slip.after, refutation, slip);
  const missed = findProvenTactics(position, better);
  if (allowed.plies.length === 0 || missed.plies.length === 0) return undefined;
  const lost = allowed.gain ? exclusiveGain(allowed, allowed.gain, missed.plies) : 0;
  const played = [slip, ...allowed.plies];
  const forgone = missed.gain && !takesPartOf(missed.gain, played)
    ? exclusiveGain(missed, missed.gain, played)
    : 0;
  if (lost + forgone === 0) return undefined;
  const kind = lost >= forgone ? "allowed" : "missed";
  const { plies, gain, motifs, tactics } = kind === "allowed" ? allowed : missed;
  if (!gain || !accountsFor(lost + forgone, scores.allowed + scores.missed, gain)) return undefined;
  if (!isBorneOut(gain, plies[0].color, scores[kind])) return undefined;
  const describe = kind === "allowed" ? describeAllowed : describeMissed;
  return { kind, motifs, text: describe(plies, gain, tactics[0]) };
}

/** Returns undefined when the lines prove no reason. */
export function findReason(evidence: Evidence): Reason | undefined {
  const { position, move, better, refutation } = evidence;
  const [slip] = replayLine(position, [move]);
  if (!slip) return undefined;
  if ("cp" in better.score && "cp" in refutation.score) {
    return materialReason(evidence, slip, {
      allowed: refutation.score.cp,
      missed: better.score.cp,
    });
  }
  const [ours, theirs] = [mateIn(better.score), mateIn(refutation.score)];
  const matedAnyway = ours !== undefined && ours <= 0;
  const matesAnyway = theirs !== undefined && theirs <= 0;
  if (matedAnyway || matesAnyway) return undefined;
  if (theirs !== undefined) return mateReason("allowed", slip.after, refutation, theirs);
  const missed = mateReason("missed", position, better, ours!);
  return slip.after.isStalemate() ? { ...missed, text: `stalemates, and ${missed.text}` } : missed;
}
