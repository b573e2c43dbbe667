// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// The terms of the hand-written evaluation: pieces, threats, pawns and king safety. Each function
// scores one side. `scorePieces` also fills that side's `AttackInfo`, which later terms read.

import { BISHOP, KNIGHT, PAWN, QUEEN, ROOK, WHITE } from "../codes";
import {
  ABREAST,
  BISHOP_PAIR,
  BISHOP_PAWNS,
  CORNERING,
  DOUBLED,
  ESCORT,
  GUARDED,
  ISOLATED,
  KING_ATTACK,
  KING_FILE,
  KING_PLACEMENT,
  MATERIAL,
  MOBILITY,
  MOBILITY_STEPS,
  OUTPOST,
  PASSED,
  PASSED_BLOCKED,
  PASSED_FREE,
  PLACEMENT,
  PURSUIT,
  ROOK_FILE,
  SAFE_CHECK,
  SHIELD,
  STORM,
  THREAT,
  UNSTOPPABLE,
  WEAK_SQUARES,
} from "../features";
import { bishopAttacks, kingAttacks, knightAttacks, rookAttacks } from "./attacks";
import {
  beside,
  bit,
  DARK_SQUARES,
  distance,
  fileFill,
  fileSquares,
  forwardStep,
  frontSpan,
  has,
  lsb,
  msb,
  popCount,
  rankSquares,
  relativeRank,
  withoutLsb,
} from "./bits";
import { Board } from "./board";
import { allPawnAttacks } from "./pawns";

/** The squares that one side attacks, gathered while its pieces are scored. */
@unmanaged
export class AttackInfo {
  byPawns: u64;
  byKnights: u64;
  byBishops: u64;
  byRooks: u64;
  byQueens: u64;
  /** The squares that any piece but the king attacks. */
  byNonKing: u64;
  all: u64;
  /** How many pieces attack the other king's zone. */
  kingAttackers: i32;
  /** How many squares of that zone they attack, in a byte for each role from the knight up. */
  kingAttacks: i32;
}

const ATTACK_INFO = memory.data(2 * offsetof<AttackInfo>(), 64);

function attackInfo(color: i32): AttackInfo {
  return changetype<AttackInfo>(ATTACK_INFO + color * offsetof<AttackInfo>());
}

/** The mask to xor with a square for its index in a `PLACEMENT` table. */
function placementMask(board: Board, us: i32): i32 {
  return (us == WHITE ? 0 : 56) | (board.king(us) & 4 ? 0 : 7);
}

/** Scores a side's material and pieces, and fills its `AttackInfo`. */
export function scorePieces<Sum>(sum: Sum, board: Board, us: i32): i32 {
  const ours = board.side(us);
  const ourPawns = board.pawns & ours;
  const theirPawns = board.pawns & ~ours;
  const bishops = board.bishops & ours;
  const rooks = board.rooks & ours;
  const queens = board.queens & ours;
  const flip = placementMask(board, us);
  const theirKing = board.king(us ^ 1);
  const kingZone = kingAttacks(
    (min(max(theirKing >> 3, 1), 6) << 3) | min(max(theirKing & 7, 1), 6),
  );
  const mobilityArea = ~(ourPawns | (board.kings & ours) | allPawnAttacks(theirPawns, us ^ 1));
  // Sliders see through their own kind, as in a battery.
  const diagonalBlockers = board.occupied ^ bishops ^ queens;
  const straightBlockers = board.occupied ^ rooks ^ queens;

  const attacked = attackInfo(us);
  let score = 0;
  let attackers = 0;
  let attacks = 0;
  let byNonKing = attacked.byPawns = allPawnAttacks(ourPawns, us);
  for (let role = KNIGHT; role <= QUEEN; role++) {
    const pieces = board.role(role) & ours;
    let covered: u64 = 0;
    for (let rest = pieces; rest; rest = withoutLsb(rest)) {
      const square = lsb(rest);
      let reached = role == KNIGHT ? knightAttacks(square) : 0;
      if (role == BISHOP || role == QUEEN) reached = bishopAttacks(square, diagonalBlockers);
      if (role >= ROOK) reached |= rookAttacks(square, straightBlockers);
      covered |= reached;
      attackers += i32((reached & kingZone) != 0);
      attacks += min(popCount(reached & kingZone), 3) << ((role - KNIGHT) * 8);
      score += sum.add(us, PLACEMENT + (role - PAWN) * 64 + (square ^ flip), 1) +
        sum.add(
          us,
          MOBILITY + (role - KNIGHT) * MOBILITY_STEPS + popCount(reached & mobilityArea),
          1,
        );
    }
    score += sum.add(us, MATERIAL + role - PAWN, popCount(pieces));
    store<u64>(
      changetype<usize>(attacked) + (role - PAWN) * 8,
      covered,
      offsetof<AttackInfo>("byPawns"),
    );
    byNonKing |= covered;
  }
  attacked.byNonKing = byNonKing;
  attacked.all = byNonKing | kingAttacks(board.king(us));
  attacked.kingAttackers = attackers;
  attacked.kingAttacks = attacks;

  const outposts = attacked.byPawns & ~frontSpan(beside(theirPawns), us ^ 1);
  const shades = select(DARK_SQUARES, 0, (bishops & DARK_SQUARES) != 0) |
    select(~DARK_SQUARES, 0, (bishops & ~DARK_SQUARES) != 0);
  const unblocked = rooks & ~fileFill(ourPawns);
  const open = popCount(unblocked & ~fileFill(theirPawns));
  return score + sum.add(us, BISHOP_PAIR, i32(~shades == 0)) +
    sum.add(us, BISHOP_PAWNS, popCount(ourPawns & shades)) +
    sum.add(us, OUTPOST, popCount(outposts & board.knights & ours)) +
    sum.add(us, OUTPOST + 1, popCount(outposts & bishops)) +
    sum.add(us, ROOK_FILE, open) + sum.add(us, ROOK_FILE + 1, popCount(unblocked) - open);
}

/** `scorePieces` must have run for both sides. */
export function scoreThreats<Sum>(sum: Sum, board: Board, us: i32): i32 {
  const attacked = attackInfo(us);
  const victims = board.side(us ^ 1) & ~board.kings;
  const feature = THREAT + 4 * i32(board.turn == us);
  return sum.add(us, feature, popCount(attacked.byPawns & victims & ~board.pawns)) +
    sum.add(
      us,
      feature + 1,
      popCount((attacked.byKnights | attacked.byBishops) & victims & (board.rooks | board.queens)),
    ) +
    sum.add(us, feature + 2, popCount(attacked.byRooks & victims & board.queens)) +
    sum.add(us, feature + 3, popCount(attacked.all & victims & ~attackInfo(us ^ 1).all));
}

/** The score depends only on the pawns and the side's king, so the pawn table caches it. */
export function scorePawnStructure<Sum>(sum: Sum, board: Board, us: i32): i32 {
  const pawns = board.pawns & board.side(us);
  const guarded = allPawnAttacks(pawns, us);
  const flip = placementMask(board, us);
  const isolated = pawns & ~beside(fileFill(pawns));
  const opposed = popCount(isolated & fileFill(board.pawns ^ pawns));
  let score = sum.add(us, MATERIAL, popCount(pawns)) +
    sum.add(us, DOUBLED, popCount(pawns & frontSpan(pawns, us))) +
    sum.add(us, ISOLATED, opposed) + sum.add(us, ISOLATED + 1, popCount(isolated) - opposed);
  for (let rest = pawns; rest; rest = withoutLsb(rest)) {
    const square = lsb(rest);
    const rank = relativeRank(square, us);
    score += sum.add(us, PLACEMENT + (square ^ flip), 1) +
      sum.add(us, GUARDED + rank, i32(has(guarded, square))) +
      sum.add(us, ABREAST + rank, i32(has(beside(pawns), square)));
  }
  return score;
}

/** `scorePieces` must have run for the other side. */
export function scorePassedPawns<Sum>(sum: Sum, board: Board, us: i32): i32 {
  const pawns = board.pawns & board.side(us);
  const passers = pawns & ~frontSpan(board.pawns | beside(board.pawns ^ pawns), us ^ 1);
  let score = 0;
  for (let rest = passers; rest; rest = withoutLsb(rest)) {
    const square = lsb(rest);
    const rank = relativeRank(square, us);
    const next = square + forwardStep(us);
    score += sum.add(us, PASSED + rank, 1) +
      sum.add(us, PASSED_BLOCKED + rank, i32(has(board.occupied, next))) +
      sum.add(us, PASSED_FREE + rank, i32(!has(board.occupied | attackInfo(us ^ 1).all, next))) +
      sum.add(us, ESCORT + rank, distance(board.king(us), next)) +
      sum.add(us, PURSUIT + rank, distance(board.king(us ^ 1), next)) +
      sum.add(us, UNSTOPPABLE, i32(isUnstoppable(board, us, square)));
  }
  return score;
}

/** Applies the rule of the square. */
function isUnstoppable(board: Board, us: i32, square: i32): bool {
  if (board.side(us ^ 1) & ~(board.pawns | board.kings)) return false;
  if (frontSpan(bit(square), us) & board.occupied) return false;
  const promotion = (square & 7) | (us == WHITE ? 56 : 0);
  const steps = min(7 - relativeRank(square, us), 5);
  return distance(board.king(us ^ 1), promotion) - i32(board.turn != us) > steps;
}

/** The rank of the pawn nearest to `us`, which must exist. */
function nearestRank(pawns: u64, us: i32): i32 {
  return relativeRank(us == WHITE ? lsb(pawns) : msb(pawns), us);
}

/** The score depends only on the pawns and the side's king, so the pawn table caches it. */
export function scoreShelter<Sum>(sum: Sum, board: Board, us: i32): i32 {
  const king = board.king(us);
  const front = rankSquares(king >> 3) | frontSpan(rankSquares(king >> 3), us);
  const middle = min(max(king & 7, 1), 6);
  let score = sum.add(us, KING_PLACEMENT + (king ^ placementMask(board, us)), 1);
  for (let file = middle - 1; file <= middle + 1; file++) {
    const pawns = board.pawns & front & fileSquares(file);
    const ours = pawns & board.side(us);
    const neighbour = 8 * i32(file != (king & 7));
    if (ours) score += sum.add(us, SHIELD + neighbour + nearestRank(ours, us), 1);
    else score += sum.add(us, KING_FILE + i32(pawns == 0), 1);
    if (pawns ^ ours) score += sum.add(us, STORM + neighbour + nearestRank(pawns ^ ours, us), 1);
  }
  return score;
}

/** `scorePieces` must have run for both sides. */
export function scoreKingAttack<Sum>(sum: Sum, board: Board, us: i32): i32 {
  const ours = attackInfo(us);
  const theirs = attackInfo(us ^ 1);
  const king = board.king(us ^ 1);
  const queen = i32((board.queens & board.side(us)) != 0);
  const safe = ~(board.side(us) | theirs.all);
  const diagonal = bishopAttacks(king, board.occupied) & safe;
  const straight = rookAttacks(king, board.occupied) & safe;
  const checks = SAFE_CHECK + 4 * queen;
  let score = sum.add(us, checks, i32((knightAttacks(king) & safe & ours.byKnights) != 0)) +
    sum.add(us, checks + 1, i32((diagonal & ours.byBishops) != 0)) +
    sum.add(us, checks + 2, i32((straight & ours.byRooks) != 0)) +
    sum.add(us, checks + 3, i32(((diagonal | straight) & ours.byQueens) != 0)) +
    sum.add(
      us,
      WEAK_SQUARES + queen,
      popCount(kingAttacks(king) & ours.byNonKing & ~theirs.byNonKing),
    );

  const attack = KING_ATTACK + 4 * (min(max(ours.kingAttackers, 1), 4) - 1);
  for (let role = 0; role < 4; role++) {
    score += sum.add(us, attack + role, (ours.kingAttacks >> (role * 8)) & 0xff);
  }
  return score;
}

/** Rewards driving a helpless king to the edge and closing in on it, which is how it is mated. */
export function scoreMopUp<Sum>(sum: Sum, board: Board, us: i32): i32 {
  const theirs = board.side(us ^ 1);
  if (theirs & (board.pawns | board.rooks | board.queens) || popCount(theirs) > 2) return 0;
  if (
    popCount(board.side(us) & ~board.pawns) + i32((board.rooks | board.queens) != 0) <=
      popCount(theirs) + 1
  ) return 0;
  const king = board.king(us ^ 1);
  const outward = max(3 - (king & 7), (king & 7) - 4) + max(3 - (king >> 3), (king >> 3) - 4);
  return sum.add(us, CORNERING, outward) +
    sum.add(us, CORNERING + 1, 7 - distance(king, board.king(us)));
}
