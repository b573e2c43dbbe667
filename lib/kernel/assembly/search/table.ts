// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// The transposition table (TT): what earlier searches learned of each position. It has two levels.
// The local table fits in the processor's cache, and has the latest nodes of any depth. The main
// table is the caller's, so that threads can share it, and has the nodes that are worth the trip.

import { NULL_MOVE } from "../../codes";
import { EXACT, LOWER_BOUND, MATE_BOUND, NO_BOUND, NO_VALUE, UPPER_BOUND } from "../../values";
import { loadEntry, saveEntry } from "./host";
import { Frame } from "./stack";

/** The fields from `move` on are the two words that the main table keeps. */
@unmanaged
export class TTEntry {
  key: u64;
  move: u16;
  value: i16;
  rawEval: i16;
  depth: u8;
  /** The bound, and `PV_FLAG`. */
  flags: u8;
}

const PV_FLAG = 4;
const WORDS = offsetof<TTEntry>("move");
const ENTRY_SIZE = 16;
const LOCAL_BITS = 14;
const LOCAL_TABLE = memory.data(ENTRY_SIZE << LOCAL_BITS, 64);
/** Nodes of at least this depth use the main table too. */
const MAIN_TABLE_DEPTH = 2;
/** A position's entry is replaced only by an exact one, or one at most this much shallower. */
const DEPTH_SLACK = 3;

const FOUND = changetype<TTEntry>(memory.data(ENTRY_SIZE, 16));
export const FOUND_WORDS = changetype<usize>(FOUND) + WORDS;

function localEntry(key: u64): TTEntry {
  return changetype<TTEntry>(LOCAL_TABLE + ((key >> (64 - LOCAL_BITS)) as usize) * ENTRY_SIZE);
}

export function clearLocalTable(): void {
  memory.fill(LOCAL_TABLE, 0, ENTRY_SIZE << LOCAL_BITS);
}

/** The search counts a mate from the root; the table must count it from the position itself. */
function shiftMate(value: i32, plies: i32): i32 {
  return value >= MATE_BOUND ? value + plies : value <= -MATE_BOUND ? value - plies : value;
}

/** Sets a frame's `tt` fields and its `rawEval`, for a search of this depth. */
export function probeTT(frame: Frame, depth: i32): void {
  const key = frame.board.key;
  let entry = localEntry(key);
  let isHit = entry.key == key;
  const localDepth = select(entry.depth as i32, -1, isHit);
  if (
    depth >= MAIN_TABLE_DEPTH && localDepth < depth && loadEntry(key as i32, (key >> 32) as i32) &&
    (FOUND.depth as i32) > localDepth
  ) {
    entry = FOUND;
    isHit = true;
  }
  const flags = select(entry.flags as i32, NO_BOUND, isHit);
  frame.ttBound = flags & EXACT;
  frame.ttPv = (flags & PV_FLAG) != 0;
  frame.ttMove = select(entry.move as i32, NULL_MOVE, isHit);
  frame.ttDepth = select(entry.depth as i32, -1, isHit);
  frame.ttValue = select(shiftMate(entry.value, -frame.ply), NO_VALUE, isHit);
  frame.rawEval = select(entry.rawEval as i32, NO_VALUE, isHit);
}

/** A node with no best move keeps the `ttMove` that it had. */
export function storeInTT(frame: Frame, move: i32, value: i32, depth: i32, bound: i32): void {
  if (frame.ttDepth > depth + DEPTH_SLACK && bound != EXACT) return;
  const key = frame.board.key;
  const entry = localEntry(key);
  entry.key = key;
  entry.move = select(frame.ttMove, move, move == NULL_MOVE) as u16;
  entry.value = shiftMate(value, frame.ply) as i16;
  entry.rawEval = frame.rawEval as i16;
  entry.depth = depth as u8;
  entry.flags = (bound | select(PV_FLAG, 0, frame.ttPv)) as u8;
  if (depth < MAIN_TABLE_DEPTH) return;
  const words = changetype<usize>(entry) + WORDS;
  saveEntry(
    key as i32,
    (key >> 32) as i32,
    load<i32>(words),
    load<i32>(words, 4),
    depth,
    bound == EXACT,
  );
}

/** Whether the entry's bound proves on which side of `beta` the true value lies. */
export function isCutoffBound(frame: Frame, beta: i32): bool {
  return (frame.ttBound & select(LOWER_BOUND, UPPER_BOUND, frame.ttValue >= beta)) != 0;
}
