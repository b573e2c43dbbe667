// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// The static evaluation as the search uses it: by the network or the hand-written terms, drawn
// toward 0 as the fifty-move rule nears, and corrected by what searches of like positions found.

import { BLACK, WHITE } from "../../codes";
import { LOWER_BOUND, MATE_BOUND, NO_VALUE, UPPER_BOUND } from "../../values";
import { Board } from "../board";
import { evaluate } from "../evaluate";
import { evaluateNetwork } from "../network/accumulator";
import { evaluateBareKing, hasBareKing } from "./bare_king";
import { applyGravity } from "./history";
import { Frame } from "./stack";
import { isCutoffBound } from "./table";

/** A board full of queens must not pass for a mate. */
const MAX_EVAL = 20_000;
/** After this many plies without progress, an evaluation would have shrunk to nothing. */
const FADING_PLIES = 200;

let usesNetwork = false;

export function useNetwork(): void {
  usesNetwork = true;
}

function evaluateUnclamped(frame: Frame): i32 {
  const board = frame.board;
  if (!usesNetwork) return evaluate(board);
  const known = hasBareKing(board) ? evaluateBareKing(board) : NO_VALUE;
  return known != NO_VALUE ? known : evaluateNetwork(board, frame.plus(-1).board, frame.ply);
}

export function evaluateFrame(frame: Frame): i32 {
  return max(-MAX_EVAL, min(evaluateUnclamped(frame), MAX_EVAL));
}

/** Correction history has a table for the pawns, and one for each side's other men. */
const CORRECTION_BITS = 13;
const TABLE_SIZE = 2 * (2 << CORRECTION_BITS);
const CORRECTIONS = memory.data(3 * TABLE_SIZE, 64);
/** The three entries' sum is divided by this to give centipawns. */
const CORRECTION_GRAIN = 256;
const MAX_CORRECTION_BONUS = 4096;

export function clearCorrections(): void {
  memory.fill(CORRECTIONS, 0, 3 * TABLE_SIZE);
}

function correctionEntry(board: Board, table: i32, men: u64, some: u64): usize {
  const hash = (men * 0x9e3779b97f4a7c15 + (some ^ (men >> 29))) * 0xbf58476d1ce4e5b9;
  const index = (hash >> (64 - CORRECTION_BITS)) as i32;
  return CORRECTIONS + table * TABLE_SIZE + 2 * (2 * index + board.turn);
}

function pawnEntry(board: Board): usize {
  return correctionEntry(board, 2, board.pawns, board.pawns & board.white);
}

function nonPawnEntry(board: Board, color: i32): usize {
  const men = board.side(color) & ~board.pawns;
  return correctionEntry(board, color, men, men & (board.knights | board.rooks));
}

function correct(board: Board, rawEval: i32): i32 {
  // Any change would drown the small steps by which a bare king is driven to the edge.
  if (hasBareKing(board)) return rawEval;
  const sum = (load<i16>(pawnEntry(board)) as i32) + load<i16>(nonPawnEntry(board, WHITE)) +
    load<i16>(nonPawnEntry(board, BLACK));
  return rawEval * (FADING_PLIES - board.halfmoves) / FADING_PLIES + sum / CORRECTION_GRAIN;
}

/**
 * Sets the `staticEval` of a frame that has been probed. Returns the table's value when its bound
 * makes that a better estimate, and otherwise the static evaluation.
 */
export function setStaticEval(frame: Frame): i32 {
  if (frame.board.checkers) return frame.staticEval = frame.rawEval = NO_VALUE;
  if (frame.rawEval == NO_VALUE) frame.rawEval = evaluateFrame(frame);
  const value = correct(frame.board, frame.rawEval);
  frame.staticEval = value;
  return select(
    frame.ttValue,
    value,
    isCutoffBound(frame, value) && abs(frame.ttValue) < MATE_BOUND,
  );
}

/** Learns from a search's value, if its bound shows that the static evaluation was off. */
export function updateCorrections(frame: Frame, value: i32, depth: i32, bound: i32): void {
  const board = frame.board;
  const error = value - frame.staticEval;
  if (board.checkers || !(bound & select(LOWER_BOUND, UPPER_BOUND, error > 0))) return;
  const bonus = max(-MAX_CORRECTION_BONUS, min(2 * error * depth, MAX_CORRECTION_BONUS));
  applyGravity(pawnEntry(board), bonus);
  applyGravity(nonPawnEntry(board, WHITE), bonus);
  applyGravity(nonPawnEntry(board, BLACK), bonus);
}
