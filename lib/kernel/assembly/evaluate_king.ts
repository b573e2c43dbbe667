// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// A side's own king, and its attack on the other.

import { WHITE } from "../codes";
import {
  CORNERING,
  KING_ATTACK,
  KING_FILE,
  KING_PLACEMENT,
  SAFE_CHECK,
  SHIELD,
  STORM,
  WEAK_SQUARES,
} from "../features";
import { bishopAttacks, kingAttacks, knightAttacks, rookAttacks } from "./attacks";
import { ahead, distance, fileSquares, first, last, rankSquares, relativeRank, size } from "./bits";
import { Board } from "./board";
import { coverOf, orientation } from "./evaluate_pieces";

/** The rank of the pawn nearest to `us`, which must exist. */
function nearestRank(pawns: u64, us: i32): i32 {
  return relativeRank(us == WHITE ? first(pawns) : last(pawns), us);
}

/** Depends only on where the pawns and the side's king stand. */
export function scoreShelter<Tally>(tally: Tally, board: Board, us: i32): i32 {
  const king = board.king(us);
  const front = rankSquares(king >> 3) | ahead(rankSquares(king >> 3), us);
  const middle = min(max(king & 7, 1), 6);
  let score = tally.of(us, KING_PLACEMENT + (king ^ orientation(board, us)), 1);
  for (let file = middle - 1; file <= middle + 1; file++) {
    const pawns = board.pawns & front & fileSquares(file);
    const ours = pawns & board.side(us);
    const neighbour = 8 * i32(file != (king & 7));
    if (ours) score += tally.of(us, SHIELD + neighbour + nearestRank(ours, us), 1);
    else score += tally.of(us, KING_FILE + i32(pawns == 0), 1);
    if (pawns ^ ours) score += tally.of(us, STORM + neighbour + nearestRank(pawns ^ ours, us), 1);
  }
  return score;
}

/** Needs both sides' cover. */
export function scoreKingAttack<Tally>(tally: Tally, board: Board, us: i32): i32 {
  const ours = coverOf(us);
  const theirs = coverOf(us ^ 1);
  const king = board.king(us ^ 1);
  const queen = i32((board.queens & board.side(us)) != 0);
  const safe = ~(board.side(us) | theirs.all);
  const diagonal = bishopAttacks(king, board.occupied) & safe;
  const straight = rookAttacks(king, board.occupied) & safe;
  const checks = SAFE_CHECK + 4 * queen;
  let score = tally.of(us, checks, i32((knightAttacks(king) & safe & ours.byKnights) != 0)) +
    tally.of(us, checks + 1, i32((diagonal & ours.byBishops) != 0)) +
    tally.of(us, checks + 2, i32((straight & ours.byRooks) != 0)) +
    tally.of(us, checks + 3, i32(((diagonal | straight) & ours.byQueens) != 0)) +
    tally.of(us, WEAK_SQUARES + queen, size(kingAttacks(king) & ours.byArmy & ~theirs.byArmy));

  const attack = KING_ATTACK + 4 * (min(max(ours.kingAttackers, 1), 4) - 1);
  for (let role = 0; role < 4; role++) {
    score += tally.of(us, attack + role, (ours.kingAttacks >> (role * 8)) & 0xff);
  }
  return score;
}

/** With nothing else left to gain, mate takes driving the king to the edge and closing in. */
export function scoreCornering<Tally>(tally: Tally, board: Board, us: i32): i32 {
  const theirs = board.side(us ^ 1);
  if (theirs & (board.pawns | board.rooks | board.queens) || size(theirs) > 2) return 0;
  if (
    size(board.side(us) & ~board.pawns) + i32((board.rooks | board.queens) != 0) <= size(theirs) + 1
  ) return 0;
  const king = board.king(us ^ 1);
  const outward = max(3 - (king & 7), (king & 7) - 4) + max(3 - (king >> 3), (king >> 3) - 4);
  return tally.of(us, CORNERING, outward) +
    tally.of(us, CORNERING + 1, 7 - distance(king, board.king(us)));
}
