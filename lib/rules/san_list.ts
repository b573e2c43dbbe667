// Every text that SAN can give to a legal move.

import type { Role, Square } from "../core/types.ts";
import { Bitboard } from "./bitboard.ts";
import { roleCode, roleLetter, SQUARES } from "./names.ts";

const PROMOTED: readonly Role[] = ["knight", "bishop", "rook", "queen"];

const roleToLetter = (role: Role): string => roleLetter(roleCode(role));

function pawnMovesTo(to: Square): string[] {
  const capturers = (["white", "black"] as const)
    .flatMap((color) => [...Bitboard.attacks({ color, role: "pawn" }, to)]);
  const starts = ["", ...new Set(capturers.map(([file]) => `${file}x`))];
  const ends = /[18]/.test(to) ? PROMOTED.map((role) => `=${roleToLetter(role)}`) : [""];
  return starts.flatMap((start) => ends.map((end) => start + to + end));
}

/** What a move of this role to this square may have to say of its origin. */
function possibleDisambiguations(role: Role, to: Square): Set<string> {
  const piece = { color: "white", role } as const;
  const origins = [...Bitboard.attacks(piece, to)];
  const allReach = (...squares: Square[]): boolean => {
    const occupied = Bitboard.of(...squares);
    return occupied.isSubsetOf(Bitboard.attacks(piece, to, occupied));
  };

  const names = new Set([""]);
  for (const from of origins) {
    const [file, rank] = from;
    const rivals = origins.filter((rival) => rival !== from && allReach(from, rival));
    const onFile = rivals.filter((rival) => rival[0] === file);
    const onRank = rivals.filter((rival) => rival[1] === rank);
    if (rivals.length > onFile.length) names.add(file);
    if (onFile.length > 0) names.add(rank);
    if (onFile.some((one) => onRank.some((other) => allReach(from, one, other)))) names.add(from);
  }
  return names;
}

function pieceMovesTo(to: Square): string[] {
  const starts = PROMOTED
    .flatMap((role) =>
      [...possibleDisambiguations(role, to)].map((origin) => roleToLetter(role) + origin)
    );
  return [roleToLetter("king"), ...starts].flatMap((start) => [start + to, `${start}x${to}`]);
}

/**
 * Every SAN move that can occur in some position, in ASCII order. With `checks`, each is also
 * given with `+` and with `#`.
 *
 * @example
 * ```ts
 * import { allSanMoves } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * const moves = allSanMoves();
 * assert(moves.includes("Qh4xe1"));
 * assert(!moves.includes("R1a1"));
 * ```
 */
export function allSanMoves(options: { readonly checks?: boolean } = {}): string[] {
  const moves = ["O-O", "O-O-O", ...SQUARES.flatMap(pawnMovesTo), ...SQUARES.flatMap(pieceMovesTo)];
  const signs = options.checks ? ["", "+", "#"] : [""];
  return moves.flatMap((move) => signs.map((sign) => move + sign)).sort();
}
