// The words for men, gains and tactics, such as `the exchange` and `a fork of king and queen`.

import type { Role, Square } from "../../core/types.ts";
import { ROLES } from "../../rules/names.ts";
import { type MaterialGain, PIECE_VALUES } from "./material.ts";
import type { Tactic } from "./motifs.ts";
import { isTakenAtOnce, type PlacedPiece, type Ply } from "./plies.ts";

const NUMBERS = ["no", "a", "two", "three", "four", "five"];

export const namePiece = ({ role, square }: PlacedPiece): string =>
  role === "king" ? "the king" : `the ${role} on ${square}`;

export function listRoles(roles: readonly Role[]): string {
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
  // When a knight and a bishop fall for one of them, neither is the prize.
  const isEither = gain.won.includes("knight") && gain.won.includes("bishop");
  if (
    isEither && lost.length === 0 && won.length === 1 &&
    PIECE_VALUES[won[0]] === PIECE_VALUES.knight
  ) {
    return "a piece";
  }
  const pieces = (roles: Role[]): Role[] => roles.filter((role) => role !== "pawn");
  const minor = pieces(lost).length === 1 && PIECE_VALUES[pieces(lost)[0]] === PIECE_VALUES.knight;
  if (!minor || pieces(won).join() !== "rook") {
    return lost.length > 0 ? `${listRoles(won)} for ${listRoles(lost)}` : listRoles(won);
  }
  const pawns = (roles: Role[], link: string): string =>
    roles.length > 1 ? ` ${link} ${listRoles(roles.filter((role) => role === "pawn"))}` : "";
  return `the exchange${pawns(won, "and")}${pawns(lost, "for")}`;
}

export const listSans = (plies: readonly Ply[]): string => plies.map(({ san }) => san).join(" ");

export const namePawn = (square: Square): string => `the ${square[0]}-pawn`;

export function namePair([first, second]: readonly PlacedPiece[]): string {
  return first.role === second.role ? `two ${first.role}s` : `${first.role} and ${second.role}`;
}

export const describeDiscovery = (target: PlacedPiece): string =>
  target.role === "king" ? "a discovered check" : `a discovered attack on ${namePiece(target)}`;

/** Writes `a fork of king and queen`, or `trapping the bishop on h4`. */
export function describeTactic({ motif, pieces, usesExistingPin }: Tactic): string | undefined {
  const [first, second] = pieces;
  switch (motif) {
    case "fork":
    case "skewer":
      return `a ${motif} of ${namePair(pieces)}`;
    case "discovered-attack":
      return describeDiscovery(first);
    case "pin":
    case "relative-pin":
      return `${usesExistingPin ? "using the" : "a"} pin of ${
        namePiece(first)
      } to the ${second.role}`;
    case "trapped-piece":
      return `trapping ${namePiece(first)}`;
    case "removed-defender":
      return `removing the defender of ${namePiece(second)}`;
    case "deflection":
      return `drawing the ${first.role} away from ${namePiece(second)}`;
    case "overloaded-defender":
      return `overloading the ${first.role} that guards ${namePiece(second)}`;
  }
}

/** A search proves that a mate takes no longer than it found. Only a short one is surely exact. */
export const MAX_EXACT_MATE = 3;
/** To count the moves of a longer mate teaches nothing. */
export const MAX_COUNTED_MATE = 6;

/** Writes `mate in 2`, `a back-rank mate in at most 5` or `a forced mate`. */
export function describeMate(moves: number, isBackRank = false): string {
  if (moves > MAX_COUNTED_MATE) return "a forced mate";
  const bound = moves > MAX_EXACT_MATE ? "at most " : "";
  return `${isBackRank ? "a back-rank mate" : "mate"} in ${bound}${moves}`;
}
