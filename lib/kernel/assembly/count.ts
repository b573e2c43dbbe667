// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// Counting legal moves, which is nearly all that perft does.
//
// The generator counts on one board, at a fixed address and with White to move. That is its only
// call with a `MoveCounter`, so the compiler folds the address and the colour into the code. It
// matters because Deno checks the bounds of every load, unless the address is a constant.

import { BLACK, NO_SQUARE, TARGET_SHIFT, WHITE } from "../codes";
import { ALL_SQUARES, BACK_RANKS, beside, bit, moveInPair, popCount, rankSquares } from "./bits";
import { attackers, Board, BOARD_SIZE } from "./board";
import { generateFor, MoveList } from "./generate";
import { play } from "./play";
import { countSlides, flipRanks } from "./slides";

/** An output of the generator that writes nothing, and counts whole sets of moves at once. */
@unmanaged
export class MoveCounter {
  @inline
  add(count: i32, _from: i32, targets: u64): i32 {
    return count + popCount(targets);
  }

  @inline
  addSlides(count: i32, diagonal: u64, straight: u64, occupied: u64, allowed: u64): i32 {
    return diagonal | straight ? count + countSlides(diagonal, straight, occupied, allowed) : count;
  }

  @inline
  addPawns(count: i32, _up: i32, west: u64, east: u64, once: u64, twice: u64): i32 {
    // No square is reached both by a single step and by a double one.
    count += popCount(west) + popCount(east) + popCount(once | twice);
    if (!((west | east | once) & BACK_RANKS)) return count;
    const promotions = popCount(west & BACK_RANKS) + popCount(east & BACK_RANKS) +
      popCount(once & BACK_RANKS);
    return count + 3 * promotions;
  }
}

/** The board whose moves are counted. It holds no key, counters or mailbox. */
const COUNTED = memory.data(BOARD_SIZE as i32, 64);
/** The board one ply earlier, in the same form but with Black to move. */
const PARENT = memory.data(BOARD_SIZE as i32, 64);
/** A whole board, for the moves that need `play`. */
const CHILD = memory.data(BOARD_SIZE as i32, 64);

/** The exclusive-or of a square with this is the square as the other side sees it. */
const FLIP = 56;

function countForWhite(): i32 {
  const counter = changetype<MoveCounter>(0);
  return generateFor(WHITE, changetype<Board>(COUNTED), ALL_SQUARES, ALL_SQUARES, counter, 0);
}

/** Copies what the generator reads, and mirrors it if that is needed to give `turn` the move. */
function copyWithTurn(board: Board, turn: i32, copy: Board): void {
  const mirrors = board.turn != turn;
  for (let offset: usize = 0; offset < offsetof<Board>("key"); offset += 16) {
    const sets = v128.load(changetype<usize>(board) + offset);
    v128.store(changetype<usize>(copy) + offset, mirrors ? flipRanks(sets) : sets);
  }
  copy.turn = turn;
  copy.enPassant = board.enPassant;
  if (!mirrors) return;
  const white = copy.white;
  copy.white = copy.black;
  copy.black = white;
  if (board.enPassant != NO_SQUARE) copy.enPassant ^= FLIP;
}

export function countMoves(board: Board): i32 {
  copyWithTurn(board, WHITE, changetype<Board>(COUNTED));
  return countForWhite();
}

/** Moves a piece in two of a board's sets, and takes whatever stood on its target. */
function moveInSets(offset: usize, from: v128, to: v128): void {
  v128.store(COUNTED + offset, moveInPair(v128.load(PARENT + offset), from, to));
}

/** Makes a move of Black's that changes two squares and offers no capture en passant. */
function playPlainMove(from: u64, to: u64): void {
  const parent = changetype<Board>(PARENT), board = changetype<Board>(COUNTED);
  const origin = i64x2.splat(from), target = i64x2.splat(to);
  moveInSets(offsetof<Board>("white"), origin, target);
  moveInSets(offsetof<Board>("pawns"), origin, target);
  moveInSets(offsetof<Board>("bishops"), origin, target);
  moveInSets(offsetof<Board>("queens"), origin, target);
  // Black's rights may now be stale, but they do not bear on White's moves.
  board.castlingRooks = parent.castlingRooks & ~to;
  board.turn = WHITE;
  board.enPassant = NO_SQUARE;
  board.checkers = attackers(board, parent.king(WHITE), BLACK, board.occupied);
}

/** Plays each move of a list, and adds up the legal moves that answer it. */
export function countReplies(board: Board, list: MoveList, length: i32): i32 {
  const parent = changetype<Board>(PARENT);
  copyWithTurn(board, BLACK, parent);
  const flip = board.turn == BLACK ? 0 : FLIP | (FLIP << TARGET_SHIFT);
  // On these squares a pawn may promote, take en passant or offer to be taken so.
  const special = BACK_RANKS | (parent.enPassant == NO_SQUARE ? 0 : bit(parent.enPassant)) |
    beside(parent.pawns & parent.white & rankSquares(4));
  let total = 0;
  for (let index = 0; index < length; index++) {
    const move = list.at(index) ^ flip;
    const from = bit(move), to = bit(move >> TARGET_SHIFT);
    // A king that goes to a square of its own side castles.
    if (to & (parent.black | select<u64>(special, 0, (from & parent.pawns) != 0))) {
      play(board, move ^ flip, changetype<Board>(CHILD));
      total += countMoves(changetype<Board>(CHILD));
    } else {
      playPlainMove(from, to);
      total += countForWhite();
    }
  }
  return total;
}
