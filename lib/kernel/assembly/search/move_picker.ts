// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// Move ordering: the ttMove, good captures, the killer, other quiet moves by history, and then bad
// captures. Most nodes cut off after a move or two, so moves are generated in stages, and each is
// picked only when it is needed.

import { MAX_MOVES, NO_MOVE, NO_ROLE, NULL_MOVE, QUEEN } from "../../codes";
import { has } from "../bits";
import { seeGe } from "../exchange";
import { isLegal, noisyMoves, quietChecks, quietMoves } from "../queries";
import { captureHistory, quietHistory } from "./history";
import { capturedRole, originOf, promotionOf, targetOf } from "./moves";
import { Frame } from "./stack";
import { lesserThreats } from "./threats";

/** Which quiet moves are wanted. The search may set `frame.quiets` to `NO_QUIETS` at any time. */
export const NO_QUIETS = 0;
export const QUIET_CHECKS = 1;
export const ALL_QUIETS = 2;

const TT_MOVE = 0;
const CAPTURE_INIT = 1;
const GOOD_CAPTURES = 2;
const QUIETS = 3;
const BAD_CAPTURES = 4;

const KILLER_SCORE = 100_000;
const SCORE_PER_VICTIM = 16_000;
/** A quiet move gains this for leaving the attack of a cheaper man, and loses it for entering one. */
const THREAT_SCORE = 12_000;
/** With this much history for each centipawn that it loses, a capture still counts as good. */
const HISTORY_PER_CENTIPAWN = 32;
/** A move that has been picked has this sort key. */
const PICKED = i32.MIN_VALUE;

export function beginPicking(frame: Frame, ttMove: i32, quiets: i32): void {
  frame.stage = TT_MOVE;
  frame.firstMove = ttMove;
  frame.quiets = quiets;
}

/** Whether the move just picked is a bad capture, as all that follow are. */
export function isAtBadCaptures(frame: Frame): bool {
  return frame.stage == BAD_CAPTURES;
}

/** The next legal move, or `NO_MOVE`. */
export function nextMove(frame: Frame): i32 {
  if (frame.stage == TT_MOVE) {
    frame.stage = CAPTURE_INIT;
    // Two positions may share a key, so the ttMove may be illegal here.
    if (frame.firstMove != NULL_MOVE && isLegal(frame.board, frame.firstMove)) {
      return frame.firstMove;
    }
  }
  if (frame.stage == CAPTURE_INIT) scoreCaptures(frame);
  if (frame.stage == GOOD_CAPTURES) {
    const capture = pickGoodCapture(frame);
    if (capture != NO_MOVE) return capture;
    scoreQuiets(frame);
  }
  if (frame.stage == QUIETS) {
    while (frame.left > 0 && frame.quiets != NO_QUIETS) {
      const move = takeBest(frame);
      if (move != frame.firstMove) return move;
    }
    frame.stage = BAD_CAPTURES;
    frame.left = frame.badCaptureCount;
  }
  return frame.left > 0 ? frame.badCaptures.at(frame.badCaptureCount - frame.left--) : NO_MOVE;
}

/** A sort key has the score above the move's index, so that the largest key names the best move. */
function setScore(frame: Frame, index: i32, score: i32): void {
  store<i32>(frame.sortKeys + 4 * index, score * MAX_MOVES + index);
}

function beginList(frame: Frame, count: i32): void {
  frame.listed = frame.left = count;
  v128.store(frame.sortKeys + 4 * count, i32x4.splat(PICKED));
}

/** Captures are ordered by the most valuable victim (MVV), and then by capture history. */
function scoreCaptures(frame: Frame): void {
  const board = frame.board;
  frame.stage = GOOD_CAPTURES;
  frame.badCaptureCount = 0;
  beginList(frame, noisyMoves(board, frame.moves));
  for (let index = frame.listed - 1; index >= 0; index--) {
    const move = frame.moves.at(index);
    const gain = capturedRole(board, move) + promotionOf(move);
    setScore(frame, index, gain * SCORE_PER_VICTIM + captureHistory(board, move));
  }
}

function isGoodCapture(frame: Frame, move: i32): bool {
  if (promotionOf(move) != NO_ROLE && promotionOf(move) != QUEEN) return false;
  // Quiescence drops bad captures, so history has a say only where it just changes the order.
  const history = frame.quiets == ALL_QUIETS ? captureHistory(frame.board, move) : 0;
  return seeGe(frame.board, move, -history / HISTORY_PER_CENTIPAWN);
}

function pickGoodCapture(frame: Frame): i32 {
  while (frame.left > 0) {
    const move = takeBest(frame);
    if (move == frame.firstMove) continue;
    if (isGoodCapture(frame, move)) return move;
    frame.badCaptures.set(frame.badCaptureCount++, move);
  }
  return NO_MOVE;
}

function scoreQuiets(frame: Frame): void {
  frame.stage = QUIETS;
  if (frame.quiets == NO_QUIETS) return;
  const moves = frame.moves;
  beginList(
    frame,
    frame.quiets == ALL_QUIETS ? quietMoves(frame.board, moves) : quietChecks(frame.board, moves),
  );
  for (let index = frame.listed - 1; index >= 0; index--) {
    setScore(frame, index, scoreQuiet(frame, moves.at(index)));
  }
}

function scoreQuiet(frame: Frame, move: i32): i32 {
  const threats = lesserThreats(frame, frame.board.roleOn(originOf(move)));
  const escape = i32(has(threats, originOf(move))) - i32(has(threats, targetOf(move)));
  const score = quietHistory(frame, move) + escape * THREAT_SCORE;
  return select(KILLER_SCORE, score, move == frame.killer);
}

function takeBest(frame: Frame): i32 {
  let best = v128.load(frame.sortKeys);
  for (let index = 4; index < frame.listed; index += 4) {
    best = i32x4.max_s(best, v128.load(frame.sortKeys + 4 * index));
  }
  best = i32x4.max_s(best, i32x4.shuffle(best, best, 2, 3, 0, 1));
  best = i32x4.max_s(best, i32x4.shuffle(best, best, 1, 0, 3, 2));
  const index = i32x4.extract_lane(best, 0) & (MAX_MOVES - 1);
  store<i32>(frame.sortKeys + 4 * index, PICKED);
  frame.left--;
  return frame.moves.at(index);
}
