// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// Pawn structure, and passed pawns.

import { WHITE } from "../codes";
import {
  ABREAST,
  DOUBLED,
  ESCORT,
  GUARDED,
  ISOLATED,
  MATERIAL,
  PASSED,
  PASSED_BLOCKED,
  PASSED_FREE,
  PLACEMENT,
  PURSUIT,
  UNSTOPPABLE,
} from "../features";
import {
  ahead,
  beside,
  bit,
  distance,
  filesOf,
  first,
  forwardStep,
  has,
  relativeRank,
  size,
  withoutFirst,
} from "./bits";
import { Board } from "./board";
import { coverOf, orientation } from "./evaluate_pieces";
import { pawnCover } from "./pawns";

/** Depends only on where the pawns and the side's king stand. */
export function scoreStructure<Tally>(tally: Tally, board: Board, us: i32): i32 {
  const pawns = board.pawns & board.side(us);
  const guarded = pawnCover(pawns, us);
  const flip = orientation(board, us);
  const isolated = pawns & ~beside(filesOf(pawns));
  const opposed = size(isolated & filesOf(board.pawns ^ pawns));
  let score = tally.of(us, MATERIAL, size(pawns)) +
    tally.of(us, DOUBLED, size(pawns & ahead(pawns, us))) +
    tally.of(us, ISOLATED, opposed) + tally.of(us, ISOLATED + 1, size(isolated) - opposed);
  for (let rest = pawns; rest; rest = withoutFirst(rest)) {
    const square = first(rest);
    const rank = relativeRank(square, us);
    score += tally.of(us, PLACEMENT + (square ^ flip), 1) +
      tally.of(us, GUARDED + rank, i32(has(guarded, square))) +
      tally.of(us, ABREAST + rank, i32(has(beside(pawns), square)));
  }
  return score;
}

/** Needs the other side's cover. */
export function scorePassers<Tally>(tally: Tally, board: Board, us: i32): i32 {
  const pawns = board.pawns & board.side(us);
  const passers = pawns & ~ahead(board.pawns | beside(board.pawns ^ pawns), us ^ 1);
  let score = 0;
  for (let rest = passers; rest; rest = withoutFirst(rest)) {
    const square = first(rest);
    const rank = relativeRank(square, us);
    const next = square + forwardStep(us);
    score += tally.of(us, PASSED + rank, 1) +
      tally.of(us, PASSED_BLOCKED + rank, i32(has(board.occupied, next))) +
      tally.of(us, PASSED_FREE + rank, i32(!has(board.occupied | coverOf(us ^ 1).all, next))) +
      tally.of(us, ESCORT + rank, distance(board.king(us), next)) +
      tally.of(us, PURSUIT + rank, distance(board.king(us ^ 1), next)) +
      tally.of(us, UNSTOPPABLE, i32(isUnstoppable(board, us, square)));
  }
  return score;
}

/** The rule of the square. */
function isUnstoppable(board: Board, us: i32, square: i32): bool {
  if (board.side(us ^ 1) & ~(board.pawns | board.kings)) return false;
  if (ahead(bit(square), us) & board.occupied) return false;
  const promotion = (square & 7) | (us == WHITE ? 56 : 0);
  const steps = min(7 - relativeRank(square, us), 5);
  return distance(board.king(us ^ 1), promotion) - i32(board.turn != us) > steps;
}
