// Finding the moves that stand out from all others: sound sacrifices, and only moves. They are meant
// to be rare, so doubt goes against the move. Cheap tests pick the candidates, and two searches of
// two lines each must confirm one.

import type { Score, Square } from "../../core/types.ts";
import type { EngineLine } from "../../engine/analyser.ts";
import { capScore, DECISIVE, isMating, winPercent } from "../scoring.ts";
import { bestCapture, countMaterial, playOutExchange } from "../tactics/material.ts";
import { type Ply, replayLine } from "../tactics/plies.ts";
import type { PositionEvals } from "./evals.ts";

/** A sacrifice gives up at least this many pawns: the exchange, or a piece for a pawn. */
const MIN_SACRIFICE = 2;
/** Material that is won back within this many plies was not sacrificed. */
const REGAIN_PLIES = 5;
/** In winning chances, a praised move must keep this much, and the next best must lose the gap. */
export const MIN_CHANCES = 40;
const ONLY_MOVE_GAP = 15;
const SACRIFICE_GAP = 5;
const WON_ANYWAY = 90;

const losesMaterial = (plies: readonly Ply[]): boolean =>
  countMaterial(plies, plies[0].color).net <= -MIN_SACRIFICE;

/** Adds the best capture that follows, and the exchange that it begins. */
const extendWithBestCapture = (plies: readonly Ply[]): Ply[] => [
  ...plies,
  ...playOutExchange(bestCapture(plies.at(-1)!.after)),
];

/** Finds the square on which the side to move would lose material if it passed. */
function findThreatenedSquare({ before }: Ply): Square | undefined {
  return before.isCheck() ? undefined : bestCapture(before.pass())?.to;
}

/** A move is an offer if it lets the opponent take material that cannot be won back at once. */
function isOffer(ply: Ply): boolean {
  const taken = extendWithBestCapture([ply]);
  const [, capture] = taken;
  const wasForced = ply.before.isCheck()
    ? capture?.to !== ply.to
    : capture?.to === findThreatenedSquare(ply);
  if (!capture?.captured || wasForced || !losesMaterial(taken)) return false;
  return taken.at(-1)!.color === ply.color || losesMaterial(extendWithBestCapture(taken));
}

/** Anyone would look first at a move that captures, recaptures, queens or escapes a threat. */
function isObvious(ply: Ply, previous: Ply | undefined): boolean {
  const recaptures = previous?.captured !== undefined && previous.to === ply.to;
  const takes = ply.captured !== undefined &&
    countMaterial(extendWithBestCapture([ply]), ply.color).net >= 0;
  return ply.before.isCheck() || ply.after.isCheckmate() || recaptures || takes ||
    ply.promotion === "queen" || findThreatenedSquare(ply) === ply.from;
}

/** A sacrifice is only for show if a plain move does about as well. */
function beatsPlainMove(best: Score, second: Score): boolean {
  if (isMating(best)) return capScore(second) < DECISIVE;
  return winPercent(second) < Math.min(WON_ANYWAY, winPercent(best) - SACRIFICE_GAP);
}

function isSacrifice(ply: Ply, best: EngineLine, second: EngineLine): boolean {
  if (!isOffer(ply) || !beatsPlainMove(best.score, second.score)) return false;
  const [line, other] = [best, second].map(({ moves }) => replayLine(ply.before, moves));
  // If something was attacked and the next best move loses material too, it was lost and not given.
  if (findThreatenedSquare(ply) && other.length > 1 && losesMaterial(other.slice(0, 3))) {
    return false;
  }
  const accepted = losesMaterial(line.slice(0, 2));
  return isMating(best.score) || !accepted || losesMaterial(line.slice(0, REGAIN_PLIES));
}

/**
 * A glance is a search of one ply. It is followed by a short search of two lines, and a long one.
 */
const GLANCE_SHARES = 0.02;
const CONFIRMATION_SHARES = [0.1, 0.8];

export interface StandoutCandidate {
  readonly index: number;
  readonly ply: Ply;
  readonly isObvious: boolean;
  /** A move is hidden if neither a rule of thumb nor a search of one ply would choose it. */
  readonly isHidden: boolean;
  readonly isOffer: boolean;
}

/** An only move earns a mark if it is hidden. Any other must save the game to count. */
export interface Standout {
  readonly kind: "sacrifice" | "only-move";
  readonly mark?: "!" | "!!";
  readonly line: EngineLine;
}

/** Judges the best move, given its line and the next best. */
function judgeStandout(
  { ply, isObvious, isHidden }: StandoutCandidate,
  line: EngineLine,
  second: EngineLine,
): Standout | undefined {
  const chances = winPercent(line.score);
  if (chances < MIN_CHANCES) return undefined;
  if (isSacrifice(ply, line, second)) return { kind: "sacrifice", mark: "!!", line };
  if (isObvious || chances - winPercent(second.score) < ONLY_MOVE_GAP) return undefined;
  if (isHidden) return { kind: "only-move", mark: "!", line };
  const holds = winPercent(second.score) < MIN_CHANCES && !isMating(line.score);
  return holds ? { kind: "only-move", line } : undefined;
}

/**
 * Lists the candidates, the likeliest to earn a mark first. The transposition table must be empty, or
 * a glance would see as far as a search.
 */
export async function findStandoutCandidates(evals: PositionEvals): Promise<StandoutCandidate[]> {
  const candidates: StandoutCandidate[] = [];
  for (const index of evals.indexesFromEnd.reverse()) {
    const ply = evals.playedPly(index);
    if (!ply || ply.before.moves().length === 1) continue;
    const traits = { isObvious: isObvious(ply, evals.playedPly(index - 1)), isOffer: isOffer(ply) };
    if (traits.isObvious && !traits.isOffer) continue;
    const isHidden = !traits.isObvious && !evals.beginsWithPlayed(
      index,
      await evals.budget.search(evals.steps[index], GLANCE_SHARES, { depth: 1 }),
    );
    candidates.push({ index, ply, isHidden, ...traits });
  }
  return candidates.reverse().sort((a, b) => +b.isOffer - +a.isOffer || +b.isHidden - +a.isHidden);
}

export async function confirmStandout(
  evals: PositionEvals,
  candidate: StandoutCandidate,
): Promise<Standout | undefined> {
  const { index } = candidate;
  let standout: Standout | undefined;
  for (const shares of CONFIRMATION_SHARES) {
    const best = await evals.budget.search(evals.steps[index], shares, { lines: 2 });
    const [second] = best.alternatives;
    if (!second || !evals.beginsWithPlayed(index, best)) return undefined;
    standout = judgeStandout(candidate, best, second);
    if (!standout) return undefined;
  }
  return standout;
}
