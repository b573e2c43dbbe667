// The comment on a marked or praised move. A slip's opens in Lichess's words, which other tools look for.

import type { Score } from "../../core/types.ts";
import { describeReason, MARK_NAMES, refutationLine, timeNote } from "../report/move.ts";
import { formatScore, isMated, isMating, isSlip, seenBy } from "../scoring.ts";
import type { MoveAnalysis, Reason, ReviewedMove } from "../types.ts";

const REFUTATION = /(?:^| )Now ((?:\d+\.+ [^ .]+(?: [^ .\d][^ .]*)? ?)+)\./;

function formatRemarkScore(score: Score): string {
  if ("mate" in score) return `Mate in ${Math.abs(score.mate)}`;
  return formatScore(score).replace(/^\+(?=\d)/, "");
}

function nameSlip(move: ReviewedMove): string {
  const [before, after] = [move.before, move.after].map((score) => seenBy(move.color, score));
  if (isMating(before)) return "Lost forced checkmate sequence";
  return isMated(after) ? "Checkmate is now unavoidable" : MARK_NAMES[move.mark!];
}

/** `isBetterNamed` says that another comment names the better move, so this one need not. */
export function makeRemark(
  move: ReviewedMove,
  isDecisive: boolean,
  isBetterNamed: boolean,
): string {
  if (!isSlip(move.mark)) {
    const name = move.mark ? MARK_NAMES[move.mark] : "Well played";
    if (move.praise) return `${name}. ${move.san} ${move.praise.text}.`;
    return move.mark ? `${name}.` : "";
  }
  const shift = `(${formatRemarkScore(move.before)} → ${formatRemarkScore(move.after)})`;
  const time = timeNote(move);
  return [
    !isBetterNamed && `${shift} ${nameSlip(move)}.`,
    !isBetterNamed && move.better && `${move.better[0]} was best.`,
    move.reason && `${move.san} ${describeReason(move.reason)}.`,
    move.refutation && `Now ${refutationLine(move)}.`,
    time && `Played ${time}.`,
    isDecisive && "This decided the game.",
  ].filter(Boolean).join(" ");
}

/** Reads the parts of our remark that no marker holds. */
export function parseRemark(
  text: string,
  san: string,
): Pick<MoveAnalysis, "refutation"> & { words?: Pick<Reason, "text" | "instead"> } {
  // The refutation's numbers end in stops too, and a recapture may be spelled as the slip is.
  const reason = text.replace(REFUTATION, "").split(/\.(?: |$)/)
    .find((sentence) => sentence.startsWith(`${san} `));
  const line = REFUTATION.exec(text)?.[1];
  const [harm, instead] = reason?.slice(san.length + 1).split("; ") ?? [];
  return {
    words: harm ? { text: harm, ...instead && { instead } } : undefined,
    refutation: line?.split(" ").filter((word) => !word.endsWith(".")),
  };
}
