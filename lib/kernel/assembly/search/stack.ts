// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// The line being searched, as a `Frame` for each ply, and the count of its nodes.

import { MAX_MOVES, MAX_PLY, NULL_MOVE } from "../../codes";
import { Board, BOARD_SIZE } from "../board";
import { recordPly, recordRoot } from "../draws";
import { MoveList } from "../generate";
import { play } from "../play";
import { shouldStop } from "./host";
import { NO_PIECE_TO, pieceToIndex } from "./moves";

/** At most this many moves of a node get a history malus. */
export const MAX_SEARCHED_MOVES = 32;

/** What the search knows of one ply. These fields are followed by a board and some lists. */
@unmanaged
export class Frame {
  ply: i32;
  /** The move that led here, as an index of the continuation history, and whether it was quiet. */
  pieceTo: i32;
  lastMove: i32;
  followsQuiet: bool;
  /** The plies by which the move that led here is being reduced. */
  reduction: i32;

  /** The transposition table's entry. After a miss, the bound is `NO_BOUND` and the move is null. */
  ttMove: i32;
  ttValue: i32;
  ttDepth: i32;
  ttBound: i32;
  /** Whether the position is on the principal variation, or has been. */
  ttPv: bool;

  /** The evaluation before and after correction. Both are `NO_VALUE` in check. */
  rawEval: i32;
  staticEval: i32;
  /** Whether the static evaluation is better than it was two plies ago. */
  improving: bool;
  /** The squares that the opponent attacks: at all, and with no more than a pawn, minor or rook. */
  threats: u64;
  pawnThreats: u64;
  minorThreats: u64;
  rookThreats: u64;

  /** The last quiet move that refuted a line at this ply. */
  killer: i32;
  /** How many nodes at this ply have failed high since their grandparent was entered. */
  cutoffCount: i32;
  /** The move that a singular extension's search leaves out. */
  excludedMove: i32;
  doubleExtensions: i32;

  /** The state of `move_picker.ts`. */
  stage: i32;
  quiets: i32;
  firstMove: i32;
  listed: i32;
  left: i32;
  badCaptureCount: i32;

  @inline
  get board(): Board {
    return changetype<Board>(changetype<usize>(this) + BOARD_AT);
  }

  /** The principal variation from here, ended by a null move. */
  @inline
  get pv(): MoveList {
    return changetype<MoveList>(changetype<usize>(this) + PV_AT);
  }

  /** The moves that were searched and did not raise alpha. */
  @inline
  get searchedMoves(): MoveList {
    return changetype<MoveList>(changetype<usize>(this) + SEARCHED_AT);
  }

  @inline
  get moves(): MoveList {
    return changetype<MoveList>(changetype<usize>(this) + MOVES_AT);
  }

  @inline
  get badCaptures(): MoveList {
    return changetype<MoveList>(changetype<usize>(this) + BAD_CAPTURES_AT);
  }

  /** The address of the 32-bit keys by which `moves` are ordered. */
  @inline
  get sortKeys(): usize {
    return changetype<usize>(this) + SORT_KEYS_AT;
  }

  /** The frame so many plies on, or back. Those before the root are blank. */
  @inline
  plus(plies: i32): Frame {
    return changetype<Frame>(changetype<usize>(this) + plies * FRAME_SIZE);
  }
}

const BOARD_AT = (offsetof<Frame>() as i32 + 63) & ~63;
const SEARCHED_AT = BOARD_AT + (BOARD_SIZE as i32);
const PV_AT = SEARCHED_AT + 2 * MAX_SEARCHED_MOVES;
const MOVES_AT = PV_AT + 2 * (MAX_PLY + 8);
const BAD_CAPTURES_AT = MOVES_AT + 2 * MAX_MOVES;
const SORT_KEYS_AT = BAD_CAPTURES_AT + 2 * MAX_MOVES;
const FRAME_SIZE = (SORT_KEYS_AT + 4 * MAX_MOVES + 63) & ~63;

/** The search looks this many plies back and ahead. */
const SPARE_FRAMES = 4;
const FRAMES = memory.data((MAX_PLY + 1 + 2 * SPARE_FRAMES) * FRAME_SIZE, 64);

export function frameAt(ply: i32): Frame {
  return changetype<Frame>(FRAMES).plus(SPARE_FRAMES + ply);
}

/** Asking whether to stop may read a clock, so it is done once in this many nodes. */
const POLL_INTERVAL = 256;

export let nodes: i64 = 0;
/** The deepest ply that the search has reached. */
export let selDepth = 0;
/** Once set, the values that the search returns mean nothing. */
export let stopped = false;

/** Prepares to search the root's board, which so many positions have come before. */
export function beginSearch(earlierKeys: i32): void {
  nodes = 0;
  selDepth = 0;
  stopped = false;
  for (let ply = 0; ply <= MAX_PLY; ply++) {
    frameAt(ply).ply = ply;
    frameAt(ply).killer = NULL_MOVE;
    frameAt(ply).cutoffCount = 0;
  }
  recordRoot(frameAt(0).board, earlierKeys);
}

/** Counts a node, and now and then asks whether to stop. */
export function enterNode(frame: Frame): void {
  frame.pv.set(0, NULL_MOVE);
  selDepth = max(selDepth, frame.ply);
  if (!(++nodes & (POLL_INTERVAL - 1))) stopped = shouldStop();
}

/** Plays a move, and returns the frame of the position after it. */
export function doMove(frame: Frame, move: i32, isQuiet: bool): Frame {
  const next = frame.plus(1);
  play(frame.board, move, next.board);
  const isNull = move == NULL_MOVE;
  next.pieceTo = select(NO_PIECE_TO, pieceToIndex(frame.board, move), isNull);
  next.lastMove = move;
  next.followsQuiet = isQuiet;
  next.reduction = 0;
  next.doubleExtensions = frame.doubleExtensions;
  recordPly(next.board, next.ply, isNull);
  return next;
}

/** Sets the PV to this move, followed by the PV of the next ply. */
export function updatePv(frame: Frame, move: i32): void {
  frame.pv.set(0, move);
  for (let index = 0; move != NULL_MOVE; index++) {
    move = frame.plus(1).pv.at(index);
    frame.pv.set(index + 1, move);
  }
}
