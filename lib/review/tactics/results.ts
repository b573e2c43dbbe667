// The ideas that settle a game: mate, perpetual check, and too few men to mate.

import { findTactics } from "./find.ts";
import type { Comparison, Idea } from "./idea.ts";
import { listOwnPlies, type Ply } from "./plies.ts";
import { MAX_TOLD_PLIES } from "./wins.ts";
import { describeMate } from "./wording.ts";

export function findMate({ plies, score, previous }: Comparison): Idea | undefined {
  if (!("mate" in score) || score.mate <= 0) return undefined;
  // The score proves a mate, even if the line is cut short; only the line shows which kind.
  const shown = plies.length === 2 * score.mate - 1 ? findTactics(plies, previous).motifs : [];
  const mate = describeMate(score.mate, shown.includes("back-rank-mate"));
  return {
    motifs: shown.includes("mate") ? shown : ["mate"],
    plies: plies.slice(0, 1),
    effect: score.mate === 1 ? "mates" : `leads to ${mate}`,
    claim: { mate: score.mate },
    allowed: `allows ${mate}`,
    missed: `misses ${mate}`,
  };
}

/** A line may be cut off before it repeats. This many checks at a drawn score are as good. */
const MIN_PERPETUAL_CHECKS = 3;
const DRAWN = 10;

export function findPerpetual({ plies, score }: Comparison): Idea | undefined {
  if (!("cp" in score) || Math.abs(score.cp) > DRAWN) return undefined;
  const [first, ...rest] = listOwnPlies(plies);
  const checks = first.check ? [first, ...rest] : rest;
  if (
    checks.length < MIN_PERPETUAL_CHECKS ||
    !checks.every(({ check }) => check)
  ) return undefined;
  const effect = first.check ? "draws by perpetual check" : "leads to a draw by perpetual check";
  return { motifs: ["perpetual-check"], plies: [first], effect };
}

/** The line gives up a man, or trades the last ones, so that nobody can mate any more. */
export function findDeadDraw({ plies, other }: Comparison): Idea | undefined {
  const isDead = (line: readonly Ply[]): boolean =>
    line.at(-1)?.after.isInsufficientMaterial() ?? false;
  if (!isDead(plies) || isDead(other) || plies.length > MAX_TOLD_PLIES) return undefined;
  return { motifs: ["trade"], plies, effect: "leaves too little to mate with" };
}
