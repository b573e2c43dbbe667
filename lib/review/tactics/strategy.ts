// The slow ideas: passed pawns, pawn breaks, weak pawns, trades, and men that invade.

import { type Color, opponentOf, type Role, type Square } from "../../core/types.ts";
import { Bitboard } from "../../rules/bitboard.ts";
import type { Position } from "../../rules/position.ts";
import { winPercent } from "../scoring.ts";
import { listAttackers, listPiecesOn, listTargets, movedPiece } from "./attacks.ts";
import type { Comparison, Idea, IdeaFinder } from "./idea.ts";
import { countMaterial, PIECE_VALUES } from "./material.ts";
import {
  isForcing,
  isSameMove,
  isTakenAtOnce,
  listCaptures,
  listOwnPlies,
  type Ply,
  trackPiece,
} from "./plies.ts";
import { fileDistance, ranksAdvanced } from "./squares.ts";

/** Lists the enemy pawns that have yet to pass a square, on its file and those beside it. */
function listSentries(position: Position, square: Square, color: Color): Square[] {
  return [...Bitboard.pieces(position, { color: opponentOf(color), role: "pawn" })].filter((pawn) =>
    fileDistance(pawn, square) <= 1 && ranksAdvanced(pawn, color) > ranksAdvanced(square, color)
  );
}

function listPassers(position: Position, color: Color): Square[] {
  return [...Bitboard.pieces(position, { color, role: "pawn" })]
    .filter((pawn) => listSentries(position, pawn, color).length === 0);
}

/** Returns the ranks that a side's best passed pawn has come by the end of a line, or 0. */
function measurePassers(plies: readonly Ply[], side: Color): number {
  if (plies.some(({ color, promotion }) => color === side && promotion)) return 7;
  const passers = plies.length > 0 ? listPassers(plies.at(-1)!.after, side) : [];
  return Math.max(0, ...passers.map((pawn) => ranksAdvanced(pawn, side)));
}

/** In an ending a passed pawn counts once it has crossed the middle, and before that a rank later. */
const FAR = 4;
const ENDING_PIECES = 4;

export function findPassedPawn({ plies, other }: Comparison): Idea | undefined {
  const side = plies[0].color;
  if (measurePassers(plies, side) <= measurePassers(other, side)) return undefined;
  for (const [index, ply] of plies.slice(0, 4).entries()) {
    const known = listPassers(ply.before, side);
    const pawn = listPassers(ply.after, side).find((square) => !known.includes(square));
    const rest = plies.slice(index + 1);
    const promotion = rest.findIndex((later) => later.color === side && later.promotion);
    const end = pawn && trackPiece(pawn, promotion < 0 ? rest : rest.slice(0, promotion));
    const isEnding = listOfficers(ply.after).length <= ENDING_PIECES;
    if (!pawn || !end || ranksAdvanced(end, side) < FAR + Number(!isEnding)) continue;
    const lead = plies.slice(0, index + 1);
    const isToThePoint = (own: Ply): boolean =>
      isForcing(own) || (own.role === "pawn" && fileDistance(own.to, pawn) <= 1);
    if (!listOwnPlies(lead).every(isToThePoint)) continue;
    const effect = known.includes(ply.from)
      ? `runs with the passed ${pawn[0]}-pawn`
      : `makes a passed pawn on ${pawn}`;
    return { motifs: ["passed-pawn"], plies: lead, effect };
  }
}

/** A break must open its line within so many plies. */
const BREAK_PLIES = 6;

/** A pawn steps up to an enemy pawn and one of them takes the other, in this line only. */
export function findPawnBreak({ plies, other }: Comparison): Idea | undefined {
  const [push] = plies;
  if (push.role !== "pawn" || push.captured) return undefined;
  if (other.slice(0, BREAK_PLIES).some((ply) => isSameMove(push, ply))) return undefined;
  const lever = listTargets(push.after, movedPiece(push)).filter(({ role }) => role === "pawn")
    .map(({ square }) => square);
  const opens = plies.slice(1, BREAK_PLIES).some(({ from, to, captured }) =>
    captured === "pawn" && [from, to].includes(push.to) &&
    lever.some((square) => [from, to].includes(square))
  );
  if (!opens) return undefined;
  const squares = [push.to, ...lever];
  const wing = push.to < "d" ? "the queenside" : "the kingside";
  const area = squares.some(([file]) => "de".includes(file)) ? "the centre" : wing;
  return { motifs: ["pawn-break"], plies: [push], isThreat: true, effect: `breaks open ${area}` };
}

export function listOfficers(position: Position): Role[] {
  return listPiecesOn(position, Bitboard.pieces(position)).map(({ role }) => role)
    .filter((role) => role !== "pawn" && role !== "king");
}

/** Writes `a rook ending`. Returns undefined while there are too many pieces for a name. */
function nameEnding(position: Position): string | undefined {
  const officers = listOfficers(position);
  const roles = new Set(officers);
  if (roles.size === 0) return "a pawn ending";
  if (officers.length > 2) return undefined;
  if (roles.size === 1) return `a ${officers[0]} ending`;
  return `a ${officers.join(" against ")} ending`;
}

/**
 * Lists the first run of captures in a line, if it begins at once or after a check and its answer. A
 * man that falls in both lines is no part of it.
 */
function listOpeningCaptures({ plies, previous }: Comparison): readonly Ply[] {
  const isRecapture = previous?.captured && previous.to === plies[0].to;
  const start = plies[0].check && !plies[0].captured ? 2 : 0;
  return listCaptures(
    isRecapture ? [previous, ...plies] : plies.slice(start),
    (ply) => !ply.isShared,
  );
}

const count = (position: Position, role: Role, color?: Color): number =>
  Bitboard.pieces(position, { color, role }).size;

/** Says what a trade that suits `side` changes, in words that follow `trades`. */
function describeTrade(before: Position, after: Position, side: Color): string | undefined {
  if (listOfficers(after).length === listOfficers(before).length) return undefined;
  const ending = nameEnding(after);
  if (ending) return `into ${ending}`;
  if (count(before, "queen") === 2 && count(after, "queen") === 0) return "queens";
  const [own, theirs] = [side, opponentOf(side)].map((color) =>
    [before, after].map((position) => count(position, "bishop", color))
  );
  const losesPair = theirs[0] === 2 && theirs[1] === 1 && own[0] === own[1];
  return losesPair ? "a knight for one of the two bishops" : undefined;
}

/** An ending is won from these winning chances up. */
const WINNING = 80;

/** The line begins with an even trade, or ends one, which the other line avoids. */
export function findTrade(comparison: Comparison): Idea | undefined {
  const { plies, previous, other } = comparison;
  const side = plies[0].color;
  const captures = listOpeningCaptures(comparison);
  const last = captures.at(-1);
  if (!last || Math.abs(countMaterial(captures, side).net) > PIECE_VALUES.pawn) return undefined;
  const { before } = captures[0];
  const trade = describeTrade(before, last.after, side);
  const otherEnd = other.slice(0, captures.length + 3).at(-1)?.after ?? before;
  if (!trade || trade === describeTrade(before, otherEnd, side)) return undefined;
  const lead = plies.slice(0, plies.indexOf(last) + 1);
  const idea: Idea = { motifs: ["trade"], plies: lead, effect: `trades ${trade}` };
  if (captures[0] !== previous || captures.length > 2) return idea;
  const own = trade.startsWith("a knight") ? "gives up the bishop pair" : `trades ${trade}`;
  const isLost = trade.startsWith("into") && winPercent(comparison.score) >= WINNING;
  return { ...idea, allowed: isLost ? `${own} that is lost` : own };
}

/** Counts the pawns that share their file with another and, if so asked, have none beside it. */
function countDoubledPawns(position: Position, color: Color, mustBeIsolated: boolean): number {
  const pawns = [...Bitboard.pieces(position, { color, role: "pawn" })];
  const countAt = (pawn: Square, distance: number): number =>
    pawns.filter((other) => fileDistance(pawn, other) === distance).length;
  return pawns.filter((pawn) => countAt(pawn, 0) > 1 && !(mustBeIsolated && countAt(pawn, 1) > 0))
    .length;
}

/** A pawn has to take back, and stays doubled to the end of the line. */
function findDoubling({ plies, other }: Comparison, mustBeIsolated: boolean): Idea | undefined {
  const defender = opponentOf(plies[0].color);
  const countIn = (position: Position): number =>
    countDoubledPawns(position, defender, mustBeIsolated);
  const doubles = ({ color, before, after }: Ply): boolean =>
    color === defender && countIn(after) > countIn(before);
  const index = plies.slice(0, 4).findIndex(doubles);
  if (index < 0 || !plies[0].captured || other.slice(0, 5).some(doubles)) return undefined;
  const { before, to } = plies[index];
  if (countIn(plies.at(-1)!.after) <= countIn(before)) return undefined;
  const effect = `leaves doubled${mustBeIsolated ? ", isolated" : ""} pawns on the ${to[0]}-file`;
  return { motifs: ["weak-pawns"], plies: plies.slice(0, index + 1), effect };
}

export const findCrippledPawns: IdeaFinder = (comparison) => findDoubling(comparison, true);
export const findDoubledPawns: IdeaFinder = (comparison) => findDoubling(comparison, false);

function describeInvasion({ role, color, from, to, after }: Ply): string | undefined {
  const [start, rank] = [from, to].map((square) => ranksAdvanced(square, color));
  if (rank <= start) return undefined;
  if (role === "rook" && rank === 6) {
    return `brings the rook to the ${to[1] === "7" ? "seventh" : "second"} rank`;
  }
  if (role === "king" && rank >= 3 && listOfficers(after).length <= ENDING_PIECES) {
    return "brings the king forward";
  }
  const isOutpost = role === "knight" && rank >= FAR &&
    listSentries(after, to, color).every((pawn) => fileDistance(pawn, to) === 0) &&
    listAttackers(after, to, color).some((guard) => guard.role === "pawn");
  return isOutpost ? "plants the knight where no pawn can drive it off" : undefined;
}

/** A rook reaches the seventh rank, a knight an outpost, or the king the enemy's side. */
export function findInvasion({ plies, other }: Comparison): Idea | undefined {
  const [ply] = plies;
  if (isTakenAtOnce(ply, plies) || other.some((move) => isSameMove(ply, move))) return undefined;
  const effect = describeInvasion(ply);
  return effect ? { motifs: ["invasion"], plies: [ply], effect } : undefined;
}

/** With fewer pawns than this, most files are open and none is worth having. */
const MIN_PAWNS_FOR_FILES = 8;

/** Tests whether the moved piece stands on a file that has no pawn and no enemy rook. */
export function holdsOpenFile({ after, color, to: [file] }: Ply): boolean {
  const pawns = Bitboard.pieces(after, { role: "pawn" });
  const rivals = Bitboard.pieces(after, { color: opponentOf(color), role: "rook" });
  return pawns.size >= MIN_PAWNS_FOR_FILES && [...pawns, ...rivals].every(([at]) => at !== file);
}

/** A rook takes an open file, and goes down it or is followed there, in this line only. */
export function findOpenFile({ plies, other }: Comparison): Idea | undefined {
  const [ply, ...later] = listOwnPlies(plies);
  const [file] = ply.to;
  const isOnFile = ({ color, role, to }: Ply): boolean =>
    color === ply.color && role === "rook" && to[0] === file;
  const arrives = isOnFile(ply) && ply.from[0] !== file && !ply.captured && holdsOpenFile(ply);
  if (!arrives || !later.some(isOnFile) || other.some(isOnFile)) return undefined;
  const effect = `takes the open ${file}-file`;
  return { motifs: ["invasion"], plies: [ply], isThreat: true, effect };
}

/** In a pawn ending, the king steps up to face the other across one square. */
export function findOpposition({ plies: [ply] }: Comparison): Idea | undefined {
  if (ply.role !== "king" || ply.captured || listOfficers(ply.after).length > 0) return undefined;
  const king = ply.after.king(opponentOf(ply.color));
  const gap = ranksAdvanced(king, ply.color) - ranksAdvanced(ply.to, ply.color);
  if (fileDistance(king, ply.to) !== 0 || gap !== 2) return undefined;
  return { motifs: ["invasion"], plies: [ply], isThreat: true, effect: "takes the opposition" };
}
