// A line that ends in mate.

import { opponentOf } from "../../core/types.ts";
import { Bitboard } from "../../rules/bitboard.ts";
import type { Motif } from "../verdict.ts";
import { placedOn } from "./geometry.ts";
import type { Ply } from "./plies.ts";

/** Checked along its home rank, and kept off the next rank by nothing but its own men. */
function isBackRankMate({ after }: Ply): boolean {
  const color = after.turn;
  const king = after.king(color);
  const home = color === "white" ? "1" : "8";
  const exits = [...Bitboard.attacks({ color, role: "king" }, king)]
    .filter((square) => !square.endsWith(home));
  return king.endsWith(home) &&
    placedOn(after, after.checkers()).some(({ square }) => square.endsWith(home)) &&
    exits.every((square) =>
      after.pieceAt(square)?.color === color && !after.isAttacked(square, opponentOf(color))
    );
}

/** The kinds of mate that the side who starts a line gives, the most telling first. */
export function matesIn(plies: readonly Ply[]): Motif[] {
  const last = plies.at(-1);
  if (!last?.after.isCheckmate() || last.after.turn !== opponentOf(plies[0].color)) return [];
  return isBackRankMate(last) ? ["back-rank-mate", "mate"] : ["mate"];
}
