// A line's tactics in words, such as `allows Ne5+, a fork of king and queen, and loses the queen`.

import type { Role } from "../../core/types.ts";
import { ROLES } from "../../rules/names.ts";
import { type MaterialGain, materialLead, PIECE_VALUES } from "./material.ts";
import type { Tactic } from "./motifs.ts";
import { isTakenAtOnce, type PlacedPiece, type Ply } from "./plies.ts";

const NUMBERS = ["no", "a", "two", "three", "four", "five"];

export const namePiece = ({ role, square }: PlacedPiece): string =>
  role === "king" ? "the king" : `the ${role} on ${square}`;

function listRoles(roles: readonly Role[]): string {
  const names = ROLES.toReversed().flatMap((role) => {
    const count = roles.filter((other) => other === role).length;
    if (count === 0) return [];
    if (count === 1) return role === "queen" ? "the queen" : `a ${role}`;
    return `${NUMBERS[count] ?? count} ${role}s`;
  });
  return names.length > 1 ? `${names.slice(0, -1).join(", ")} and ${names.at(-1)}` : names[0];
}

/** Strikes out the even trades: like for like first, then a bishop for a knight. */
function cancelTrades(gain: MaterialGain): { won: Role[]; lost: Role[] } {
  const [won, lost] = [[...gain.won], [...gain.lost]];
  for (const key of [(role: Role): string => role, (role: Role): number => PIECE_VALUES[role]]) {
    for (const role of lost.toReversed()) {
      const match = won.findLastIndex((other) => key(other) === key(role));
      if (match < 0) continue;
      won.splice(match, 1);
      lost.splice(lost.indexOf(role), 1);
    }
  }
  return { won, lost };
}

/** Writes `a pawn`, `the exchange` or `the queen for a bishop`. */
export function describeGain(gain: MaterialGain): string {
  if (gain.plies.some((ply) => ply.promotion && !isTakenAtOnce(ply, gain.plies))) return "material";
  const { won, lost } = cancelTrades(gain);
  const pieces = (roles: Role[]): Role[] => roles.filter((role) => role !== "pawn");
  const minor = pieces(lost).length === 1 && PIECE_VALUES[pieces(lost)[0]] === PIECE_VALUES.knight;
  if (!minor || pieces(won).join() !== "rook") {
    return lost.length > 0 ? `${listRoles(won)} for ${listRoles(lost)}` : listRoles(won);
  }
  const pawns = (roles: Role[], link: string): string =>
    roles.length > 1 ? ` ${link} ${listRoles(roles.filter((role) => role === "pawn"))}` : "";
  return `the exchange${pawns(won, "and")}${pawns(lost, "for")}`;
}

/** Writes `Bxf7+ Kxf7 Ne5+, a fork of king and queen`. */
function describeTactic(
  { motif, index, pieces, usesExistingPin }: Tactic,
  plies: readonly Ply[],
): string {
  const moves = plies.slice(0, index + 1).map(({ san }) => san).join(" ");
  const [first, second] = pieces;
  if (motif === "discovered-attack") {
    return first.role === "king"
      ? `${moves}, a discovered check`
      : `${moves}, a discovered attack on ${namePiece(first)}`;
  }
  if (motif === "pin") {
    return `${moves}, ${usesExistingPin ? "using the" : "a"} pin of ${
      namePiece(first)
    } to the ${second.role}`;
  }
  const both = first.role === second.role
    ? `two ${first.role}s`
    : `${first.role} and ${second.role}`;
  return `${moves}, a ${motif} of ${both}`;
}

const namePawn = ({ pieces }: Tactic): string => `the ${pieces[0].square[0]}-pawn`;

/** Says what a slip let the opponent do. */
export function describeAllowed(
  plies: readonly Ply[],
  gain: MaterialGain,
  tactic?: Tactic,
): string {
  if (!tactic) return `loses ${describeGain(gain)} after ${plies[0].san}`;
  if (tactic.motif === "hanging-piece") return `leaves ${namePiece(tactic.pieces[0])} hanging`;
  if (tactic.motif !== "promotion") {
    return `allows ${describeTactic(tactic, plies)}, and loses ${describeGain(gain)}`;
  }
  const cost = isTakenAtOnce(plies[tactic.index], gain.plies)
    ? `, and loses ${describeGain(gain)}`
    : "";
  return `lets ${namePawn(tactic)} promote${cost}`;
}

/** Says what the better move would have done. */
export function describeMissed(plies: readonly Ply[], gain: MaterialGain, tactic?: Tactic): string {
  const { san, captured, before, color } = plies[0];
  if (!tactic) {
    const isRecapture = captured && materialLead(before, color) + gain.net <= 0;
    return `misses ${san}, which wins ${isRecapture ? "back " : ""}${describeGain(gain)}`;
  }
  if (tactic.motif === "hanging-piece") {
    return `misses ${san}, which takes the undefended ${tactic.pieces[0].role}`;
  }
  const winning = `, winning ${describeGain(gain)}`;
  if (tactic.motif !== "promotion") return `misses ${describeTactic(tactic, plies)}${winning}`;
  const profit = isTakenAtOnce(plies[tactic.index], gain.plies) ? winning : "";
  return tactic.index === 0
    ? `misses the promotion ${san}${profit}`
    : `misses ${san}, after which ${namePawn(tactic)} promotes${profit}`;
}

export function describeMate(verb: "allows" | "misses", moves: number, backRank: boolean): string {
  return `${verb} ${backRank ? "a back-rank mate" : "mate"} in ${moves}`;
}

/** Says what a line wins, and how: `wins the exchange by Nc7+, a fork of king and rook`. */
export function describeWin(plies: readonly Ply[], gain: MaterialGain, tactic?: Tactic): string {
  if (!tactic) return `wins ${describeGain(gain)}`;
  if (tactic.motif === "hanging-piece") return `takes the undefended ${tactic.pieces[0].role}`;
  if (tactic.motif === "promotion") return `promotes ${namePawn(tactic)}`;
  const how = describeTactic(tactic, plies);
  return `wins ${describeGain(gain)} by ${tactic.index === 0 ? how.replace(/^\S+ /, "") : how}`;
}
