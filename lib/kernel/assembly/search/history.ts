// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// The history heuristic: which moves have caused cutoffs, so that they are tried sooner elsewhere.

import { has } from "../bits";
import { Board } from "../board";
import { evalGainBonus, historyBonus } from "./margins";
import { capturedRole, isQuiet, originOf, PIECE_TO_COUNT, pieceToIndex, targetOf } from "./moves";
import { Frame } from "./stack";

/** Every score stays within plus or minus 2 to this power. */
const LIMIT_BITS = 14;

/** The main history goes by the side, the squares, and whether each of them is attacked. */
const MAIN_SIZE = 2 * (2 * 4 << 12);
const CAPTURE_SIZE = 2 * (PIECE_TO_COUNT << 3);
/** Continuation history goes by the move one, two or four plies ago, and then by this move. */
const CONTINUATION_SIZE = 2 * PIECE_TO_COUNT * PIECE_TO_COUNT;

const MAIN_HISTORY = memory.data(MAIN_SIZE, 64);
const CAPTURE_HISTORY = memory.data(CAPTURE_SIZE, 64);
const CONTINUATION_HISTORY = memory.data(CONTINUATION_SIZE, 64);

export function clearHistories(): void {
  memory.fill(MAIN_HISTORY, 0, MAIN_SIZE);
  memory.fill(CAPTURE_HISTORY, 0, CAPTURE_SIZE);
  memory.fill(CONTINUATION_HISTORY, 0, CONTINUATION_SIZE);
}

/** Adds a bonus, of which less counts the nearer the score is to its limit. */
export function applyGravity(entry: usize, bonus: i32): void {
  const score = load<i16>(entry) as i32;
  store<i16>(entry, score + bonus - ((score * abs(bonus)) >> LIMIT_BITS));
}

function mainEntry(frame: Frame, move: i32): usize {
  const threatened = 2 * i32(has(frame.threats, originOf(move))) +
    i32(has(frame.threats, targetOf(move)));
  return MAIN_HISTORY + 2 * (((frame.board.turn << 12) | (move & 0xfff)) << 2 | threatened);
}

function captureEntry(board: Board, move: i32): usize {
  return CAPTURE_HISTORY + 2 * ((pieceToIndex(board, move) << 3) | capturedRole(board, move));
}

function continuationEntry(frame: Frame, pliesAgo: i32, pieceTo: i32): usize {
  return CONTINUATION_HISTORY + 2 * (frame.plus(1 - pliesAgo).pieceTo * PIECE_TO_COUNT + pieceTo);
}

export function quietHistory(frame: Frame, move: i32): i32 {
  const pieceTo = pieceToIndex(frame.board, move);
  return (load<i16>(mainEntry(frame, move)) as i32) +
    load<i16>(continuationEntry(frame, 1, pieceTo)) +
    load<i16>(continuationEntry(frame, 2, pieceTo)) +
    ((load<i16>(continuationEntry(frame, 4, pieceTo)) as i32) >> 1);
}

export function captureHistory(board: Board, move: i32): i32 {
  return load<i16>(captureEntry(board, move));
}

export function updateQuietHistory(frame: Frame, move: i32, bonus: i32): void {
  const pieceTo = pieceToIndex(frame.board, move);
  applyGravity(mainEntry(frame, move), bonus);
  applyGravity(continuationEntry(frame, 1, pieceTo), bonus);
  applyGravity(continuationEntry(frame, 2, pieceTo), bonus);
  applyGravity(continuationEntry(frame, 4, pieceTo), bonus >> 1);
}

/** Gives a bonus to the move that caused a beta cutoff, and a malus to those searched before it. */
export function rewardCutoff(frame: Frame, bestMove: i32, depth: i32, searchedCount: i32): void {
  const board = frame.board;
  const bonus = historyBonus(depth);
  const quiet = isQuiet(board, bestMove);
  if (quiet) {
    frame.killer = bestMove;
    updateQuietHistory(frame, bestMove, bonus);
  } else applyGravity(captureEntry(board, bestMove), bonus);
  for (let index = 0; index < searchedCount; index++) {
    const move = frame.searchedMoves.at(index);
    if (!isQuiet(board, move)) applyGravity(captureEntry(board, move), -bonus);
    else if (quiet) updateQuietHistory(frame, move, -bonus);
  }
}

/** A quiet move that raised the static evaluation is worth trying sooner. */
export function rewardEvalGain(frame: Frame): void {
  const parent = frame.plus(-1);
  if (!frame.followsQuiet || parent.board.checkers || frame.board.checkers) return;
  const gain = -frame.staticEval - parent.staticEval;
  applyGravity(mainEntry(parent, frame.lastMove), evalGainBonus(gain));
}
