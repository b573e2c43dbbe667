// Whether a stronger engine bears out what the reasons of a review claim.

import { scoreForMover } from "../lib/core/score.ts";
import type { Analyser } from "../lib/engine/mod.ts";
import type { Game } from "../lib/game/game.ts";
import { listMainlineSteps } from "../lib/review/assemble.ts";
import type { ReviewedGame, ReviewedMove } from "../lib/review/mod.ts";
import { isMating } from "../lib/review/scoring.ts";
import { leastGain } from "../lib/review/tactics/material.ts";
import { replayLine } from "../lib/review/tactics/plies.ts";
import { holdsGain } from "../lib/review/tactics/wins.ts";
import { MAX_COUNTED_MATE, MAX_EXACT_MATE } from "../lib/review/tactics/wording.ts";

const NODES = 100_000;
/** A mate that is not found at first is looked for this many times as long. */
const MATE_FACTOR = 10;
/** Material must have fallen within this many plies of the slip. */
const HORIZON = 14;

export interface ClaimCounts {
  /** How many reasons claim mate or material. */
  readonly claims: number;
  /** Each that is not confirmed, as its position, its move and its words. */
  readonly refuted: readonly string[];
}

/**
 * Plays the first move of the reason's line, and leaves the rest to the judge. A mate must come as
 * soon as was said, and a short one no sooner. Material must be won, and held for a quiet move.
 */
export async function confirmClaim(
  judge: Analyser,
  before: Game,
  { san, reason, better, refutation }: ReviewedMove,
): Promise<boolean> {
  const claim = reason!.claim!;
  const sans = reason!.kind === "allowed" ? [san, refutation![0]] : [better![0]];
  const start = before.graft(sans);
  if (start.position.isCheckmate()) return true;
  await judge.reset();
  let reply = await judge.analyse(start, { nodes: NODES });
  if ("mate" in claim) {
    const confirms = (): boolean => {
      const score = scoreForMover(reply.score);
      if (!("mate" in score) || score.mate <= 0) return false;
      if (claim.mate <= MAX_EXACT_MATE) return score.mate === claim.mate;
      return score.mate <= claim.mate || claim.mate > MAX_COUNTED_MATE;
    };
    if (!confirms()) reply = await judge.analyse(start, { nodes: MATE_FACTOR * NODES });
    return confirms();
  }
  if (isMating(scoreForMover(reply.score))) return true;
  // A search that its limit breaks off may leave too short a line to show anything.
  const end = start.graft(reply.moves);
  const isShort = reply.moves.length < HORIZON / 2 && end.position.moves().length > 0;
  const rest = isShort ? (await judge.analyse(end, { nodes: NODES })).moves : [];
  const lead = sans.map((text, index) =>
    before.graft(sans.slice(0, index)).position.parseMove(text)
  );
  const plies = replayLine(before.position, [...lead, ...reply.moves, ...rest].slice(0, HORIZON));
  return holdsGain(plies, plies[sans.length - 1].color, leastGain(claim.pawns));
}

/** Holds each claim of mate or material in some reviews against the lines of `judge`. */
export async function checkClaims(
  judge: Analyser,
  reviewed: Iterable<ReviewedGame>,
): Promise<ClaimCounts> {
  const refuted: string[] = [];
  let claims = 0;
  for (const { game, review } of reviewed) {
    const steps = listMainlineSteps(game);
    for (const move of review.moves.filter(({ reason }) => reason?.claim)) {
      const before = steps[move.ply - 1];
      claims++;
      if (await confirmClaim(judge, before, move)) continue;
      refuted.push(`${before.position.toFen()}: ${move.san} ${move.reason!.text}`);
    }
  }
  return { claims, refuted };
}
