// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// What the side that is not to move attacks, and with how cheap a man.

import { PAWN, QUEEN, ROOK } from "../../codes";
import { bishopAttacks, kingAttacks, knightAttacks, rookAttacks } from "../attacks";
import { lsb, withoutLsb } from "../bits";
import { allPawnAttacks } from "../pawns";
import { Frame } from "./stack";

export function findThreats(frame: Frame): void {
  const board = frame.board, them = board.turn ^ 1, theirs = board.side(them);
  let threats = frame.pawnThreats = allPawnAttacks(board.pawns & theirs, them);
  for (let rest = theirs & board.knights; rest; rest = withoutLsb(rest)) {
    threats |= knightAttacks(lsb(rest));
  }
  for (let rest = theirs & board.bishops; rest; rest = withoutLsb(rest)) {
    threats |= bishopAttacks(lsb(rest), board.occupied);
  }
  frame.minorThreats = threats;
  for (let rest = theirs & board.rooks; rest; rest = withoutLsb(rest)) {
    threats |= rookAttacks(lsb(rest), board.occupied);
  }
  frame.rookThreats = threats;
  for (let rest = theirs & board.queens; rest; rest = withoutLsb(rest)) {
    threats |= bishopAttacks(lsb(rest), board.occupied) | rookAttacks(lsb(rest), board.occupied);
  }
  frame.threats = threats | kingAttacks(board.king(them));
}

/** Quiescence orders too few quiet moves for threats to be worth finding. */
export function ignoreThreats(frame: Frame): void {
  frame.threats =
    frame.pawnThreats =
    frame.minorThreats =
    frame.rookThreats =
      0;
}

/** The squares on which a cheaper man would attack one of this role. */
export function lesserThreats(frame: Frame, role: i32): u64 {
  if (role == PAWN || role > QUEEN) return 0;
  return role == QUEEN ? frame.rookThreats : role == ROOK ? frame.minorThreats : frame.pawnThreats;
}

/** Whether the side to move has a piece that a cheaper man attacks. */
export function hasThreatenedPiece(frame: Frame): bool {
  const board = frame.board;
  const threatened = (board.queens & frame.rookThreats) | (board.rooks & frame.minorThreats) |
    ((board.knights | board.bishops) & frame.pawnThreats);
  return (threatened & board.side(board.turn)) != 0;
}
