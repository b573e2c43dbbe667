// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// The pieces: where they stand, what they reach, and what they threaten.

import { BISHOP, KNIGHT, PAWN, QUEEN, ROOK, WHITE } from "../codes";
import {
  BISHOP_PAIR,
  BISHOP_PAWNS,
  MATERIAL,
  MOBILITY,
  MOBILITY_STEPS,
  OUTPOST,
  PLACEMENT,
  ROOK_FILE,
  THREAT,
} from "../features";
import { bishopAttacks, kingAttacks, knightAttacks, rookAttacks } from "./attacks";
import { ahead, beside, DARK_SQUARES, filesOf, first, size, withoutFirst } from "./bits";
import { Board } from "./board";
import { pawnCover } from "./pawns";

/** The squares that one side attacks, gathered while its pieces are scored. */
@unmanaged
export class Cover {
  byPawns: u64;
  byKnights: u64;
  byBishops: u64;
  byRooks: u64;
  byQueens: u64;
  /** By anything but the king. */
  byArmy: u64;
  all: u64;
  /** How many pieces bear on the other king's surroundings. */
  kingAttackers: i32;
  /** A byte for each role from the knight up: how many such squares they attack. */
  kingAttacks: i32;
}

const COVERS = memory.data(2 * offsetof<Cover>(), 64);

export function coverOf(color: i32): Cover {
  return changetype<Cover>(COVERS + color * offsetof<Cover>());
}

/** What to combine with a square, by exclusive-or, for its place in a table of `PLACEMENT`. */
export function orientation(board: Board, us: i32): i32 {
  return (us == WHITE ? 0 : 56) | (board.king(us) & 4 ? 0 : 7);
}

/** Scores a side's material and pieces, and fills in its cover. */
export function scorePieces<Tally>(tally: Tally, board: Board, us: i32): i32 {
  const ours = board.side(us);
  const ourPawns = board.pawns & ours;
  const theirPawns = board.pawns & ~ours;
  const bishops = board.bishops & ours;
  const rooks = board.rooks & ours;
  const queens = board.queens & ours;
  const flip = orientation(board, us);
  const theirKing = board.king(us ^ 1);
  const kingZone = kingAttacks(
    (min(max(theirKing >> 3, 1), 6) << 3) | min(max(theirKing & 7, 1), 6),
  );
  const usable = ~(ourPawns | (board.kings & ours) | pawnCover(theirPawns, us ^ 1));
  // Sliders see through their own kind, as in a battery.
  const diagonalBlockers = board.occupied ^ bishops ^ queens;
  const straightBlockers = board.occupied ^ rooks ^ queens;

  const cover = coverOf(us);
  let score = 0;
  let attackers = 0;
  let attacks = 0;
  let army = cover.byPawns = pawnCover(ourPawns, us);
  for (let role = KNIGHT; role <= QUEEN; role++) {
    const pieces = board.role(role) & ours;
    let covered: u64 = 0;
    for (let rest = pieces; rest; rest = withoutFirst(rest)) {
      const square = first(rest);
      let reached = role == KNIGHT ? knightAttacks(square) : 0;
      if (role == BISHOP || role == QUEEN) reached = bishopAttacks(square, diagonalBlockers);
      if (role >= ROOK) reached |= rookAttacks(square, straightBlockers);
      covered |= reached;
      attackers += i32((reached & kingZone) != 0);
      attacks += min(size(reached & kingZone), 3) << ((role - KNIGHT) * 8);
      score += tally.of(us, PLACEMENT + (role - PAWN) * 64 + (square ^ flip), 1) +
        tally.of(us, MOBILITY + (role - KNIGHT) * MOBILITY_STEPS + size(reached & usable), 1);
    }
    score += tally.of(us, MATERIAL + role - PAWN, size(pieces));
    store<u64>(changetype<usize>(cover) + (role - PAWN) * 8, covered, offsetof<Cover>("byPawns"));
    army |= covered;
  }
  cover.byArmy = army;
  cover.all = army | kingAttacks(board.king(us));
  cover.kingAttackers = attackers;
  cover.kingAttacks = attacks;

  const outposts = cover.byPawns & ~ahead(beside(theirPawns), us ^ 1);
  const shades = select(DARK_SQUARES, 0, (bishops & DARK_SQUARES) != 0) |
    select(~DARK_SQUARES, 0, (bishops & ~DARK_SQUARES) != 0);
  const unblocked = rooks & ~filesOf(ourPawns);
  const open = size(unblocked & ~filesOf(theirPawns));
  return score + tally.of(us, BISHOP_PAIR, i32(~shades == 0)) +
    tally.of(us, BISHOP_PAWNS, size(ourPawns & shades)) +
    tally.of(us, OUTPOST, size(outposts & board.knights & ours)) +
    tally.of(us, OUTPOST + 1, size(outposts & bishops)) +
    tally.of(us, ROOK_FILE, open) + tally.of(us, ROOK_FILE + 1, size(unblocked) - open);
}

/** Needs both sides' cover. */
export function scoreThreats<Tally>(tally: Tally, board: Board, us: i32): i32 {
  const cover = coverOf(us);
  const victims = board.side(us ^ 1) & ~board.kings;
  const feature = THREAT + 4 * i32(board.turn == us);
  return tally.of(us, feature, size(cover.byPawns & victims & ~board.pawns)) +
    tally.of(
      us,
      feature + 1,
      size((cover.byKnights | cover.byBishops) & victims & (board.rooks | board.queens)),
    ) +
    tally.of(us, feature + 2, size(cover.byRooks & victims & board.queens)) +
    tally.of(us, feature + 3, size(cover.all & victims & ~coverOf(us ^ 1).all));
}
