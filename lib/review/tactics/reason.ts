// Why a move was a slip, where the engine's lines prove it. A wrong reason is worse than none.

import type { Move, Score } from "../../core/types.ts";
import type { Line } from "../../engine/analyser.ts";
import type { Position } from "../../rules/position.ts";
import type { Reason } from "../verdict.ts";
import { findTactics } from "./find.ts";
import { haulsAlong } from "./haul.ts";
import { matesIn } from "./mate.ts";
import { type Ply, replay } from "./plies.ts";
import { allowedText, mateText, missedText } from "./words.ts";

/** A slip, and the two lines that show it to be one. */
export interface Evidence {
  /** Before the slip. */
  readonly position: Position;
  readonly move: Move;
  /** The best line from `position`, scored for the mover. */
  readonly better: Line;
  /** The best line after the slip, scored for the opponent. */
  readonly refutation: Line;
}

/** In centipawns of score for each pawn of material: outside these, the story is another one. */
const LEAST_COST = 40;
const MOST_COST = 300;
/** Beyond this many pawns, scores say little about how much was lost. */
const DECISIVE_MATERIAL = 3;

const mateIn = (score: Score): number | undefined => "mate" in score ? score.mate : undefined;

function mateReason(kind: Reason["kind"], start: Position, line: Line, moves: number): Reason {
  const plies = replay(start, line.moves);
  // The score proves a mate, even if the line is cut short; only the line shows which kind.
  const backRank = plies.length === 2 * moves - 1 && matesIn(plies).includes("back-rank-mate");
  const text = mateText(kind === "allowed" ? "allows" : "misses", moves, backRank);
  return { kind, motifs: backRank ? ["back-rank-mate", "mate"] : ["mate"], text };
}

/** Whether a difference of so many pawns accounts for a drop in the score. */
function accountsFor(pawns: number, drop: number): boolean {
  return pawns > 0 && drop >= LEAST_COST * Math.min(pawns, DECISIVE_MATERIAL) &&
    (pawns >= DECISIVE_MATERIAL || drop <= MOST_COST * (pawns + 0.5));
}

function materialReason(evidence: Evidence, slip: Ply, drop: number): Reason | undefined {
  const { position, better, refutation } = evidence;
  const allowed = findTactics(slip.after, refutation.moves, slip);
  const missed = findTactics(position, better.moves);
  if (allowed.plies.length === 0 || missed.plies.length === 0) return undefined;
  const [lost, forgone] = [allowed.gain?.net ?? 0, missed.gain?.net ?? 0];
  if (allowed.gain && lost >= forgone) {
    const lostAnyway = Math.max(0, haulsAlong(missed.plies, slip.after.turn).at(-1)!.net);
    if (2 * lostAnyway >= lost || !accountsFor(lost - lostAnyway + forgone, drop)) return undefined;
    const text = allowedText(allowed.plies, allowed.gain, allowed.tactics[0]);
    return { kind: "allowed", motifs: allowed.motifs, text };
  }
  if (!missed.gain) return undefined;
  const wonAnyway = Math.max(0, haulsAlong([slip, ...allowed.plies], slip.color).at(-1)!.net);
  if (2 * wonAnyway >= forgone || !accountsFor(forgone - wonAnyway + lost, drop)) return undefined;
  const text = missedText(missed.plies, missed.gain, missed.tactics[0]);
  return { kind: "missed", motifs: missed.motifs, text };
}

/** The reason for a slip, if its lines prove one. */
export function reasonFor(evidence: Evidence): Reason | undefined {
  const { position, move, better, refutation } = evidence;
  const [slip] = replay(position, [move]);
  if (!slip) return undefined;
  if ("cp" in better.score && "cp" in refutation.score) {
    return materialReason(evidence, slip, better.score.cp + refutation.score.cp);
  }
  const [ours, theirs] = [mateIn(better.score), mateIn(refutation.score)];
  const matedAnyway = ours !== undefined && ours <= 0;
  const matesAnyway = theirs !== undefined && theirs <= 0;
  if (matedAnyway || matesAnyway) return undefined;
  return theirs !== undefined
    ? mateReason("allowed", slip.after, refutation, theirs)
    : mateReason("missed", position, better, ours!);
}
