// The material that a line wins by force. Only this, and a mate, is stated as a claim.

import type { Color } from "../../core/types.ts";
import { listThreatened } from "./attacks.ts";
import { findTactics, type LineTactics, listMotifs } from "./find.ts";
import type { Comparison, Idea } from "./idea.ts";
import {
  countAtQuietPlies,
  countMaterial,
  findHorizonBlunder,
  leastGain,
  type MaterialGain,
  materialLead,
  PIECE_VALUES,
} from "./material.ts";
import type { Tactic } from "./motifs.ts";
import { isForcing, isTakenAtOnce, listCaptures, type Ply } from "./plies.ts";
import { describeGain, describeTactic, listSans, namePawn, namePiece } from "./wording.ts";

export const withPrevious = (plies: readonly Ply[], previous?: Ply): readonly Ply[] =>
  previous ? [previous, ...plies] : plies;

/** Lists the captures on one square that begin at a ply. */
export function listExchange(plies: readonly Ply[], index: number): readonly Ply[] {
  return listCaptures(plies.slice(index), ({ to }) => to === plies[index].to);
}

/**
 * Finds a line's tactics, looking no further than the defender's first horizon blunder. Where the
 * first exchange brings in half of the gain, what comes after it is beside the point.
 */
export function findProvenTactics(plies: readonly Ply[], previous?: Ply): LineTactics {
  const whole = findTactics(plies, previous);
  const blunder = whole.gain && findHorizonBlunder(plies, whole.gain);
  const found = blunder === undefined ? whole : findTactics(plies.slice(0, blunder), previous);
  if (!found.gain) return found;
  const exchange = listExchange(plies, 0);
  const { net } = countMaterial(withPrevious(exchange, previous), plies[0].color);
  const isDecided = exchange.length > 0 && 2 * net >= found.gain.net;
  const tactics = found.tactics.filter(({ capturedAt }) =>
    !isDecided || capturedAt < exchange.length
  );
  return { ...found, tactics, motifs: [...listMotifs(tactics), "material"] };
}

/** Tests whether `side` is so many pawns up for a whole quiet move, or as the line ends. */
export function holdsGain(plies: readonly Ply[], side: Color, pawns: number): boolean {
  const last = plies.at(-1)!;
  if (last.color === side && last.after.isCheckmate()) return true;
  return countAtQuietPlies(plies, side)
    .some(({ net }, index, all) => Math.min(net, all[index + 1]?.net ?? net) >= pawns);
}

/** Material taken at a score far below it is a sound sacrifice, or is lost again past the line. */
const MAX_COMPENSATION = 200;
/** Beyond this many pawns, scores say little about how much was won. */
const DECISIVE_MATERIAL = 4;

export function isBorneOut(gain: MaterialGain, { plies, score }: Comparison): boolean {
  const lead = materialLead(gain.plies.at(-1)!.after, plies[0].color);
  return lead <= 0 || !("cp" in score) ||
    score.cp >= 100 * Math.min(lead, DECISIVE_MATERIAL) - MAX_COMPENSATION;
}

/** Returns the part of a gain that its side lacks in the other line. */
function measureExclusive(
  { motifs }: LineTactics,
  net: number,
  { plies, other }: Comparison,
): number {
  const side = plies[0].color;
  const promotesAnyway = other.some(({ color, promotion }) => color === side && promotion);
  if (promotesAnyway && motifs.includes("promotion")) return 0;
  const [previous, line] = other[0]?.color === side
    ? [undefined, other]
    : [other[0], other.slice(1)];
  const anyway = findProvenTactics(line, previous).gain?.net ?? 0;
  return 2 * anyway <= net ? net - anyway : 0;
}

/** An idea that wins material, with how many pawns more that is than in the other line. */
interface Win extends Idea {
  readonly pawns: number;
  readonly winsPiece: boolean;
  /** Set on a small gain that takes more than one blow or exchange. Deeper play often does without it. */
  readonly isRoundabout: boolean;
}

function describePromotion(tactic: Tactic, plies: readonly Ply[], gain: MaterialGain): Idea {
  const pawn = namePawn(tactic.pieces[0].square);
  const cost = isTakenAtOnce(plies[tactic.index], gain.plies) && describeGain(gain);
  const promotes = tactic.index === 0 ? "promotes" : `leads to the promotion of ${pawn}`;
  return {
    motifs: [],
    plies: plies.slice(0, 1),
    effect: cost ? `${promotes}, and wins ${cost}` : promotes,
    allowed: `lets ${pawn} promote${cost ? `, and loses ${cost}` : ""}`,
  };
}

/** Lists the plies up to the capture that first puts a side ahead for good. */
function listPliesToGain(plies: readonly Ply[], gain: MaterialGain): readonly Ply[] {
  const side = plies[0].color;
  const counts = gain.plies.map((_, at) => countMaterial(gain.plies.slice(0, at + 1), side).net);
  const ahead = gain.plies[counts.findLastIndex((net) => net < gain.net) + 1];
  return plies.slice(0, Math.max(plies.indexOf(ahead), 0) + 1);
}

/** Lists the plies up to the one that wins the material: the tactic, or else the capture. */
function listPliesToBlow(
  plies: readonly Ply[],
  gain: MaterialGain,
  tactic?: Tactic,
): readonly Ply[] {
  return tactic ? plies.slice(0, tactic.index + 1) : listPliesToGain(plies, gain);
}

/** A line that is longer than this is shown beside the reason, and not in it. */
export const MAX_TOLD_PLIES = 5;

function describeWin(plies: readonly Ply[], gain: MaterialGain, tactic?: Tactic): Idea {
  if (tactic?.motif === "promotion") return describePromotion(tactic, plies, gain);
  const what = describeGain(gain);
  if (tactic?.motif === "hanging-piece") {
    const [piece] = tactic.pieces;
    const effect = `takes the undefended ${piece.role}`;
    return { motifs: [], plies: [plies[0]], effect, allowed: `leaves ${namePiece(piece)} hanging` };
  }
  const whole = listPliesToBlow(plies, gain, tactic);
  if (tactic) {
    const means = describeTactic(tactic);
    const allowed = `allows ${listSans(whole)}, ${means}, and loses ${what}`;
    return { motifs: [], plies: whole, means, effect: `wins ${what}`, allowed };
  }
  const { captured, before, color } = plies[0];
  const isRecapture = captured && !gain.plies[0].isShared && gain.plies[0] === plies[0] &&
    materialLead(before, color) + gain.net <= 0;
  const lead = whole.length > MAX_TOLD_PLIES ? [plies[0]] : whole;
  const effect = `wins ${isRecapture ? "back " : ""}${what}`;
  return { motifs: [], plies: lead, effect, allowed: `loses ${what} after ${listSans(lead)}` };
}

/**
 * The first move must force or threaten. Only the first defence is held against others, so each
 * later one must be a recapture or the only legal move, until the tactic or else the capture.
 */
function isForcedToGain(plies: readonly Ply[], gain: MaterialGain, tactic?: Tactic): boolean {
  if (tactic?.motif === "promotion") return true;
  const [first] = plies;
  if (tactic?.index !== 0 && !isForcing(first) && listThreatened(first).length === 0) return false;
  return listPliesToBlow(plies, gain, tactic).every(({ color, to, before }, index) =>
    index < 2 || color === plies[0].color || to === plies[index - 1].to ||
    before.moves().length === 1
  );
}

/** A defence may put a loss off by this many plies. */
const MAX_DELAY = 4;

/** Finds the material that a line wins against every good defence, and the other line does not. */
export function findWin(comparison: Comparison): Win | undefined {
  const { plies, previous, sidelines } = comparison;
  const side = plies[0].color;
  // The defender chooses, so the line to tell is one whose loss no other line avoids.
  const proofs = [plies, ...sidelines].map((line) => ({
    line,
    ...findProvenTactics(line, previous),
  }));
  const proof = proofs.filter(({ gain }) => gain).find(({ gain }) => {
    const least = leastGain(countClaimed(gain!, side));
    // Another defence must lose as much at about the same time, and not something else later on.
    const end = gain!.plies.length + MAX_DELAY;
    return proofs.every(({ line }) =>
      holdsGain(unshare(withPrevious(line, previous)).slice(0, end), side, least)
    );
  });
  if (!proof?.gain || !proofs[0].gain || !isBorneOut(proof.gain, comparison)) return undefined;
  const { line, gain, motifs, tactics } = proof;
  const pawns = measureExclusive(proof, gain.net, comparison);
  if (pawns === 0 || !isForcedToGain(line, gain, tactics[0])) return undefined;
  const lead = listPliesToBlow(line, gain, tactics[0]);
  return {
    ...describeWin(line, gain, tactics[0]),
    motifs,
    claim: { pawns: Math.min(countClaimed(gain, side), mostClaimed(tactics[0])) },
    pawns,
    winsPiece: gain.net > PIECE_VALUES.pawn && gain.won.some((role) => role !== "pawn"),
    isRoundabout: gain.net < PIECE_VALUES.knight && lead.some(({ to }) => to !== line[0].to),
  };
}

/** Of a hanging piece the words claim only that piece, whatever else the line goes on to win. */
const mostClaimed = (tactic?: Tactic): number =>
  tactic?.motif === "hanging-piece" ? PIECE_VALUES[tactic.pieces[0].role] : Infinity;

const unshare = (plies: readonly Ply[]): Ply[] =>
  plies.map((ply) => ({ ...ply, isShared: undefined }));

/** A claim counts every capture, so that any line can be held against it. */
const countClaimed = ({ plies }: MaterialGain, side: Color): number =>
  countMaterial(unshare(plies), side).net;
