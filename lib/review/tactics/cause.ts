// What was wrong with the slip itself: why the refutation works after it.

import type { Motif } from "../types.ts";
import { listAttackers, listPiecesOn, movedPiece } from "./attacks.ts";
import type { Idea } from "./idea.ts";
import { listShield } from "./king.ts";
import { bestCapture, findMateInOne, measureRisk } from "./material.ts";
import { isSameMove, makePly, type Ply } from "./plies.ts";
import { fileDistance } from "./squares.ts";
import { namePiece } from "./wording.ts";

export interface Cause {
  readonly motif?: Motif;
  /** Words that follow the slip's name: `takes back with the wrong piece`. */
  readonly text: string;
}

/** The slip and the better move take on one square, with different men. */
export function findWrongCapture(slip: Ply, better: Ply, previous?: Ply): Cause | undefined {
  if (!slip.captured || slip.to !== better.to || slip.from === better.from) return undefined;
  const isRecapture = previous?.to === slip.to && previous.captured;
  const verb = isRecapture ? "takes back" : `takes on ${slip.to}`;
  const wrong = slip.role === "pawn" && better.role === "pawn" ? "pawn" : "piece";
  return { motif: "wrong-recapture", text: `${verb} with the wrong ${wrong}` };
}

/** The slip is a check, and once it is answered a threat of mate or of capture is still there. */
export function findDelay([slip, answer, , next]: readonly Ply[]): Cause | undefined {
  if (!slip.check || slip.before.isCheck() || !answer || answer.check) return undefined;
  const [then, now] = [slip.before.pass(), answer.after.pass()];
  const mate = findMateInOne(then);
  const capture = bestCapture(then);
  const threat = mate
    ? isSameMove(mate, findMateInOne(now)) && mate
    : capture && next?.captured && isSameMove(capture, next) && capture;
  if (!threat) return undefined;
  return { motif: "ignored-threat", text: `only puts off the threat ${then.formatMove(threat)}` };
}

/** The refutation takes the moved man where it has landed, or takes a man that it screened. */
function findExposure(slip: Ply, idea: Idea): Cause | undefined {
  const [reply] = idea.plies;
  if (!reply.captured || !idea.motifs.includes("material") || idea.means) return undefined;
  const [taker] = listPiecesOn(reply.before, [reply.from]);
  if (reply.to === slip.to) {
    const isPlain = idea.plies.length === 1 && measureRisk(reply) <= 0;
    if (!isPlain || idea.motifs[0] === "hanging-piece") return undefined;
    return {
      text: slip.captured
        ? `takes a ${slip.captured} that ${namePiece(taker)} guards`
        : `puts the ${movedPiece(slip).role} in reach of ${namePiece(taker)}`,
    };
  }
  const [victim] = listPiecesOn(slip.before, [reply.to]);
  const wasScreened = victim &&
    !listAttackers(slip.before, reply.to, reply.color).some(({ square }) => square === reply.from);
  return wasScreened ? { text: `uncovers ${namePiece(victim)}` } : undefined;
}

/** Tests whether the reply would have lost material, or won less, before the slip. */
function wouldHaveMattered({ before }: Ply, reply: Ply): boolean {
  if (before.isCheck() || !before.pass().isLegal(reply)) return reply.captured !== undefined;
  return measureRisk(makePly(before.pass(), reply)) > measureRisk(reply);
}

/** The square that the refutation begins on had a guard, which has left or is cut off. */
function findLostGuard(slip: Ply, idea: Idea): Cause | undefined {
  const [reply] = idea.plies;
  const { to: square } = reply;
  if (square === slip.to || square === slip.from || slip.castles) return undefined;
  // A quiet move needed the square to be unguarded only if it is the point, and is safe there.
  if (!reply.captured && (idea.plies.length > 1 || bestCapture(reply.after, square))) {
    return undefined;
  }
  const left = listAttackers(slip.after, square, slip.color).map((guard) => guard.square);
  const lost = listAttackers(slip.before, square, slip.color)
    .find((guard) => !left.includes(guard.square === slip.from ? slip.to : guard.square));
  if (!lost || !wouldHaveMattered(slip, reply)) return undefined;
  const [ward] = listPiecesOn(slip.after, [square]);
  const what = ward ? namePiece(ward) : square;
  const text = lost.square === slip.from
    ? `takes a defender away from ${what}`
    : `cuts ${namePiece(lost)} off from ${what}`;
  return { motif: "moved-defender", text };
}

/** A pawn before the king moves, and the refutation goes for the king. */
function findWeakening(slip: Ply, idea: Idea): Cause | undefined {
  const king = slip.after.king(slip.color);
  const aimsAtKing = idea.plies.some(({ color, check, to }) =>
    color !== slip.color && (check || fileDistance(to, king) <= 1)
  );
  const isAttack = idea.motifs.includes("king-safety") || idea.motifs.includes("mate");
  return isAttack && aimsAtKing && listShield(slip.before, slip.color).includes(slip.from)
    ? { motif: "king-safety", text: "loosens the king's pawns" }
    : undefined;
}

/** `idea` is that of the refutation. */
export function findCause(slip: Ply, idea: Idea): Cause | undefined {
  return findExposure(slip, idea) ?? findLostGuard(slip, idea) ?? findWeakening(slip, idea);
}
