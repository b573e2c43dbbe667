// Putting a reason together: what was wrong with the slip, what follows, and what was better.

import type { EngineLine } from "../../engine/analyser.ts";
import { isMating } from "../scoring.ts";
import type { Motif, Reason } from "../types.ts";
import { listThreatened } from "./attacks.ts";
import { type Cause, findCause, findDelay, findWrongCapture } from "./cause.ts";
import type { Comparisons } from "./compare.ts";
import { type Comparison, findFirstIdea, type Idea, nameIdea, stateIdea } from "./idea.ts";
import { isSameMove, type Ply, replayLine } from "./plies.ts";
import { findDoubleAttack, findMateThreat, findTempo } from "./pressure.ts";
import { describeDefence, describePurpose } from "./purpose.ts";
import { findPerpetual } from "./results.ts";
import { findTrade } from "./strategy.ts";

/** What came before a slip. */
export interface Setting {
  /** The opponent's move before it. */
  readonly previous?: Ply;
  /** The opponent's best line if the mover had passed. */
  readonly threat?: EngineLine;
}

export function tellMissed(idea: Idea): Reason {
  const { motifs, missed = `misses ${nameIdea(idea)}`, claim } = idea;
  return { kind: "missed", motifs, text: missed, ...claim && { claim } };
}

/** A tactic tells more than how it came about, and that tells more than `material`. */
function addMotif(motifs: readonly Motif[], motif?: Motif): Motif[] {
  const tactics = motifs.filter((other) => other !== "material");
  return [...new Set([...tactics, ...motif ? [motif] : [], ...motifs])];
}

/**
 * The idea was there before the slip: it begins the best line after a pass, takes the same men, and
 * is not aimed at the man that the slip moved.
 */
function isIgnoredThreat(
  { plies, motifs, isThreat }: Idea,
  slip: Ply,
  { threat }: Setting,
): boolean {
  if (!threat || isThreat || !isSameMove(plies[0], threat.moves[0])) return false;
  if (motifs.includes("mate")) return isMating(threat.score);
  if (motifs.includes("trade") || motifs.includes("tempo")) return false;
  const passed = replayLine(slip.before.pass(), plies);
  const hitsMoved = plies.some(({ to }) => to === slip.to) ||
    listThreatened(plies.at(-1)!).some(({ square }) => square === slip.to);
  return !hitsMoved &&
    plies.every(({ captured }, at) => passed[at] && passed[at].captured === captured);
}

const IGNORED: Cause = { motif: "ignored-threat", text: "ignores the threat" };

function describeHarm(idea: Idea, cause?: Cause): string {
  const { motifs, plies: [blow], claim, allowed = `allows ${nameIdea(idea)}` } = idea;
  const isHanging = motifs[0] === "hanging-piece";
  if (!cause || (isHanging && cause === IGNORED)) return allowed;
  if (cause === IGNORED) {
    return motifs.includes("mate")
      ? `${cause.text} ${blow.san}, and ${allowed}`
      : `${cause.text} ${nameIdea(idea)}`;
  }
  // A threat that was put off has been named, and only what it wins is news.
  if (cause.motif === "ignored-threat" && !claim) return cause.text;
  if (isHanging && cause.text.endsWith(`${blow.captured} on ${blow.to}`)) {
    return `${cause.text}, and leaves it hanging`;
  }
  const isSelfEvident = isHanging || motifs.includes("mate") || motifs.includes("trade");
  return isSelfEvident ? `${cause.text}, and ${allowed}` : `${cause.text}: ${stateIdea(idea)}`;
}

/** What the better move does for its own side is told only if it does nothing against the idea. */
const AIMS = [findPerpetual, findMateThreat, findDoubleAttack, findTempo];

function describeBetter(better: Comparison, idea: Idea, cause?: Cause): string | undefined {
  const [blow, [first, reply]] = [idea.plies[0], better.plies];
  if (cause?.motif === "wrong-recapture") return "is the way to take";
  if (idea.motifs.includes("trade")) return "avoids that trade";
  // A mate that the slip alone made possible is avoided by nearly any move.
  if (!cause && idea.motifs.includes("mate")) return undefined;
  const defence = describeDefence(better.plies, blow);
  if (defence) return defence;
  const aim = findFirstIdea(AIMS, better);
  if (aim?.plies.length === 1) return describePurpose(aim);
  const trade = findTrade(better);
  if (trade) return trade.effect;
  const isParried = cause === IGNORED && !first.check && !isSameMove(blow, reply);
  return isParried ? "meets the threat" : undefined;
}

export function tellAllowed(
  idea: Idea,
  { allowed, missed }: Comparisons,
  setting: Setting,
): Reason {
  const [slip, [better]] = [allowed.previous!, missed.plies];

  const cause = findWrongCapture(slip, better, setting.previous) ??
    findDelay(missed.other) ??
    (isIgnoredThreat(idea, slip, setting) ? IGNORED : findCause(slip, idea));
  const purpose = describeBetter(missed, idea, cause);
  return {
    kind: "allowed",
    motifs: addMotif(idea.motifs, cause?.motif),
    text: describeHarm(idea, cause),
    ...purpose && { instead: `${better.san} ${purpose}` },
    ...idea.claim && { claim: idea.claim },
  };
}
