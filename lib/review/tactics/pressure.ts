// The ideas that make a threat: the line need not win anything, but the defender has to answer.

import { type Color, opponentOf, type Square } from "../../core/types.ts";
import { Bitboard } from "../../rules/bitboard.ts";
import { capScore } from "../scoring.ts";
import {
  findPins,
  isTrapped,
  listPiecesOn,
  listTargets,
  listThreatened,
  listUncovered,
  movedPiece,
  threatens,
} from "./attacks.ts";
import { measureLead } from "./captures.ts";
import type { Comparison, Idea, IdeaFinder } from "./idea.ts";
import { bestCapture, findMateInOne, measureRisk, PIECE_VALUES } from "./material.ts";
import {
  findCapture,
  isSameMove,
  isTakenAtOnce,
  type PlacedPiece,
  type Ply,
  replayLine,
} from "./plies.ts";
import { findWin } from "./wins.ts";
import { describeDiscovery, listSans, MAX_COUNTED_MATE, namePair, namePiece } from "./wording.ts";

/** Lists the men that could be taken at a profit after a pass, and could not before the ply. */
function listEndangered({ before, after, color }: Ply): PlacedPiece[] {
  if (after.isCheck()) return [];
  const men = listPiecesOn(after, Bitboard.pieces(after, { color: opponentOf(color) }));
  const passed = after.pass();
  return men.filter(({ square }) =>
    bestCapture(passed, square) && (before.isCheck() || !bestCapture(before, square))
  );
}

/**
 * Lists the starts of a line that a threat may end: its first ply, and its third if the first
 * forced the reply. A move threatens nothing new if it is simply taken, or if the other line has it
 * too, to as much effect.
 */
function listLeads({ plies, previous, other }: Comparison): (readonly Ply[])[] {
  const [first, reply] = plies;
  const isRecapture = previous?.captured && previous.to === first.to;
  const isPrelude = first.check ||
    (first.captured && isTakenAtOnce(first, plies) && !isRecapture) ||
    listThreatened(first).some(({ square, role }) => role !== "pawn" && square === reply?.from);
  const lengths = isPrelude && plies.length > 2 ? [1, 3] : [1];
  return lengths.map((length) => plies.slice(0, length)).filter((lead) => {
    const ply = lead.at(-1)!;
    const isPlayedAnyway = other.slice(0, lead.length + 2).some((twin) =>
      isSameMove(ply, twin) && listEndangered(twin).length >= listEndangered(ply).length
    );
    const isTaken = isTakenAtOnce(ply, plies) && measureRisk(plies[lead.length]) <= 0;
    return !isPlayedAnyway && lead.at(-2)?.to !== ply.to && !isTaken;
  });
}

/** Makes a finder of a test of one move. What the move takes is told too, unless it takes back. */
function atLeads(
  describe: (ply: Ply, comparison: Comparison) => Omit<Idea, "plies"> | undefined,
): IdeaFinder {
  return (comparison) =>
    listLeads(comparison).flatMap((plies) => {
      const ply = plies.at(-1)!;
      const idea = describe(ply, comparison);
      if (!idea) return [];
      const last = plies.at(-2) ?? comparison.previous;
      const isGain = ply.captured && !(last?.captured && last.to === ply.to);
      const effect = [isGain && `takes a ${ply.captured}`, idea.effect].filter(Boolean);
      return [{ ...idea, plies, effect: effect.join(" and ") || undefined }];
    })[0];
}

export const findMateThreat = atLeads(({ after, check }) => {
  const mate = !check && findMateInOne(after.pass());
  if (!mate) return undefined;
  return {
    motifs: ["king-safety"],
    isThreat: true,
    effect: `threatens ${after.pass().formatMove(mate)}`,
  };
});

/** One move puts two men in danger, if only by backing up another attacker, and one of them falls. */
export const findTwoThreats = atLeads((ply, { plies }) => {
  const targets = listEndangered(ply);
  const fallen = targets.find(({ square }) => findCapture(plies, plies.indexOf(ply), square));
  const other = targets.find((target) => target !== fallen);
  if (!fallen || !other) return undefined;
  return {
    motifs: ["fork"],
    effect: `threatens both ${namePiece(fallen)} and ${namePiece(other)}`,
  };
});

/** A piece with no safe square is not trapped if the reply blocks the attack, or it later gets out. */
function isBeyondHelp({ square }: PlacedPiece, rest: readonly Ply[]): boolean {
  const [reply] = rest;
  const isParried = reply && !reply.check && !bestCapture(reply.after, square);
  return !isParried && rest.every(({ from }) => from !== square);
}

export const findDoubleAttack = atLeads((ply, comparison) => {
  const targets = listThreatened(ply);
  const [first, second] = targets;
  if (!first) return undefined;
  const trapped = targets.find((target) => isTrapped(ply.after, target));
  const { plies } = comparison;
  const rest = plies.slice(plies.indexOf(ply) + 1);
  if (trapped && (isBeyondHelp(trapped, rest) || measureLead(comparison) > 0)) {
    return { motifs: ["trapped-piece"], means: `trapping ${namePiece(trapped)}` };
  }
  if (!second) return undefined;
  if (second.role !== "pawn") return { motifs: ["fork"], means: `a fork of ${namePair(targets)}` };
  if (!targets.some(({ square }) => findCapture(plies, plies.indexOf(ply), square))) {
    return undefined;
  }
  return { motifs: ["fork"], effect: `attacks both ${namePiece(first)} and ${namePiece(second)}` };
});

export const findDiscovery = atLeads((ply) => {
  const target = listUncovered(ply)
    .find(({ attacker, target }) => threatens(ply.after, attacker, target))?.target;
  return target && { motifs: ["discovered-attack"], means: describeDiscovery(target) };
});

/** The move pins a piece, or attacks one that is pinned, and the piece is in danger for that. */
export const findPinning = atLeads((ply, { plies }) => {
  const attacked = listTargets(ply.after, movedPiece(ply)).map(({ square }) => square);
  const pin = findPins(ply.after, ply.color).find(({ front }) =>
    front.role !== "pawn" && !ply.check && attacked.includes(front.square) &&
    (bestCapture(ply.after.pass(), front.square) ||
      findCapture(plies, plies.indexOf(ply), front.square) !== undefined)
  );
  if (!pin) return undefined;
  const { attacker, front, back } = pin;
  return {
    motifs: [back.role === "king" ? "pin" : "relative-pin"],
    effect: attacker.square === ply.to
      ? `pins ${namePiece(front)} to the ${back.role}`
      : `attacks ${namePiece(front)} while it is pinned to the ${back.role}`,
  };
});

function takesOn(line: readonly Ply[], side: Color, square: Square): boolean {
  return line.some(({ color, to, captured }) => color === side && to === square && captured);
}

/** The move attacks a man that falls in this line, and not in the other. */
export const findTarget = atLeads((ply, comparison) => {
  const { plies, other } = comparison;
  const target = listThreatened(ply).find(({ square, role }) => {
    const capture = plies[findCapture(plies, plies.indexOf(ply), square) ?? -1];
    const isTrade = capture && isTakenAtOnce(capture, plies) &&
      PIECE_VALUES[capture.role] >= PIECE_VALUES[role];
    return capture?.to === square && !isTrade &&
      !takesOn(other, ply.color, square);
  });
  if (!target || measureLead(comparison) <= 0) return undefined;
  return { motifs: ["material"], effect: `goes after ${namePiece(target)}` };
});

/** A man that falls later than this may only have been given up by a shallow search. */
const FALL_PLIES = 6;

/** Tests whether the man on `square` is soon taken where it stands, and for less than it is worth. */
export function isFalling(plies: readonly Ply[], square: Square): boolean {
  const ply = plies.slice(0, FALL_PLIES).find(({ from, to }) => [from, to].includes(square));
  if (ply?.to !== square || !ply.captured) return false;
  return !isTakenAtOnce(ply, plies) || PIECE_VALUES[ply.role] < PIECE_VALUES[ply.captured];
}

/** The move bears on a man that is safe for now, but falls where it stands in this line only. */
export const findSiege = atLeads((ply, comparison) => {
  const { plies, other } = comparison;
  const rest = plies.slice(plies.indexOf(ply) + 1);
  const known = listTargets(ply.before, { ...ply, square: ply.from }).map(({ square }) => square);
  const target = listTargets(ply.after, movedPiece(ply)).find(({ square }) =>
    !known.includes(square) && isFalling(rest, square) &&
    !takesOn(other, ply.color, square)
  );
  if (!target || measureLead(comparison) <= 0) return undefined;
  return { motifs: ["material"], effect: `goes after ${namePiece(target)}` };
});

/** The move attacks a piece with a cheaper man, or the piece that has just moved, and it runs. */
export const findTempo = atLeads((ply, { plies, previous }) => {
  const reply = ply === plies[0] ? plies[1] : undefined;
  const target = listThreatened(ply).find(({ square }) => square === reply?.from);
  if (!target || target.role === "king" || target.role === "pawn" || reply?.captured) {
    return undefined;
  }
  const isCheaper = PIECE_VALUES[ply.role] < PIECE_VALUES[target.role];
  if (!isCheaper && target.square !== previous?.to) return undefined;
  return {
    motifs: ["tempo"],
    effect: `drives the ${target.role} from ${target.square} with tempo`,
  };
});

/** A threat is worth naming if ignoring it would cost this many more centipawns. */
const MIN_THREAT = 150;

/**
 * The first move prepares a mate or a tactic, which a search after a pass has found. A plain attack
 * is not named: nearly any move makes one, and it is seldom the point.
 */
export function findDeepThreat(comparison: Comparison): Idea | undefined {
  const { plies: [first], score, followUp } = comparison;
  if (!followUp || first.captured || listLeads(comparison)[0]?.length !== 1) return undefined;
  const plies = replayLine(first.after.pass(), followUp.moves);
  if (plies.length === 0) return undefined;
  const threat = { plies: [first], isThreat: true } as const;
  if ("mate" in followUp.score) {
    if (followUp.score.mate <= 0 || followUp.score.mate > MAX_COUNTED_MATE) return undefined;
    return {
      ...threat,
      motifs: ["king-safety"],
      effect: `threatens ${plies[0].san}, with mate to follow`,
    };
  }
  const win = findWin({ plies, score: followUp.score, sidelines: [], other: [] });
  const isSerious = followUp.score.cp - capScore(score) >= MIN_THREAT;
  if (!isSerious || !win?.means || !win.winsPiece) return undefined;
  return {
    ...threat,
    motifs: [win.motifs[0]],
    effect: `threatens ${listSans(win.plies)}, ${win.means}`,
  };
}
