// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// Playing through ordinary movetext without leaving the kernel. It knows no notation: the lexer
// teaches it each word that it has read as a move, and it stops at any other.

import { NINE, ONE, OPEN_BRACE, PERIOD, SPACE } from "../ascii";
import { NO_MOVE } from "../codes";
import { Board } from "./board";
import { Pattern, soleMove } from "./match";
import { playInPlace } from "./play";
import { byteAt, isDigit, MAX_WORD_LENGTH, skipComment, wordAt, wordLength } from "./text";

/** A move's text, with whatever follows it up to the next white space. */
@unmanaged
export class KnownMove extends Pattern {
  /** The length of the move alone. */
  size: i32;
  /** The word's bytes, or 0 in a free slot. */
  key: u64;
}

/** Where a run of moves ended. */
@unmanaged
export class MoveRun {
  position: i32;
  lastMove: i32;
}

const MAX_SKIPPED_BYTES = 16;
const SLOT_BITS = 14;
const SLOTS = 1 << SLOT_BITS;
const KNOWN_MOVES = memory.data(SLOTS * offsetof<KnownMove>(), 64);
const UNKNOWN_WORD = changetype<KnownMove>(memory.data(offsetof<KnownMove>(), 8));
let wordCount = 0;

export const RUN = changetype<MoveRun>(memory.data(offsetof<MoveRun>(), 8));

/** The slot that holds a key, or the free one where it belongs. */
function findSlot(key: u64): KnownMove {
  let slot = ((key * 0x9e3779b97f4a7c15) >> (64 - SLOT_BITS)) as i32;
  let word = changetype<KnownMove>(KNOWN_MOVES + slot * offsetof<KnownMove>());
  while (word.key != key && word.key != 0) {
    slot = (slot + 1) & (SLOTS - 1);
    word = changetype<KnownMove>(KNOWN_MOVES + slot * offsetof<KnownMove>());
  }
  return word;
}

/** Remembers that the `size` bytes at `at` are a move. A half-full table learns no more. */
export function learnMove(at: i32, size: i32, end: i32, pattern: Pattern): void {
  const length = wordLength(at);
  if (length > MAX_WORD_LENGTH || size > length || at + length >= end) return;
  const word = findSlot(wordAt(at, length));
  if (word.key != 0 || wordCount == SLOTS / 2) return;
  memory.copy(changetype<usize>(word), changetype<usize>(pattern), offsetof<Pattern>());
  word.size = size;
  word.key = wordAt(at, length);
  wordCount++;
}

/** Skips white space and a move number. It stops at `1.`, which may start another game. */
function skipMoveNumber(at: i32): i32 {
  const furthest = at + MAX_SKIPPED_BYTES;
  while (byteAt(at) <= SPACE && at < furthest) at++;
  const digit = byteAt(at);
  if (digit > NINE || digit < ONE) return at;
  let next = at + 1;
  while (isDigit(byteAt(next)) && next < furthest) next++;
  if (byteAt(next) != PERIOD || (next == at + 1 && digit == ONE)) return at;
  while (byteAt(next) == PERIOD && next < furthest) next++;
  while (byteAt(next) <= SPACE && next < furthest) next++;
  return next;
}

/** A known move in the text. */
@unmanaged
export class FoundMove {
  word: KnownMove;
  end: i32;
}

const MAX_RUN_LENGTH = 256;
const FOUND_MOVES = memory.data(MAX_RUN_LENGTH * offsetof<FoundMove>(), 8);

function foundMove(index: i32): FoundMove {
  return changetype<FoundMove>(FOUND_MOVES + index * offsetof<FoundMove>());
}

/**
 * Finds up to `limit` known moves in a row. A loop of its own lets the waits for memory overlap.
 */
function findMoves(at: i32, end: i32, limit: i32, overComments: bool): i32 {
  let count = 0;
  while (count < limit) {
    const start = skipMoveNumber(at);
    const length = wordLength(start);
    const word = length > MAX_WORD_LENGTH || start + length >= end
      ? UNKNOWN_WORD
      : findSlot(wordAt(start, length));
    if (word.key == 0) {
      at = overComments && byteAt(start) == OPEN_BRACE ? skipComment(start, end) : start;
      if (at == start) break;
      continue;
    }
    foundMove(count).word = word;
    foundMove(count++).end = start + word.size;
    if (word.size != length) break;
    at = start + length;
  }
  return count;
}

/**
 * Plays up to `limit` known moves from `at` on `board`, and returns how many. `RUN` receives the
 * last move and where it ends. Unless an illegal move stopped the run, `before` receives the board
 * before the last move.
 */
export function playMoves(
  at: i32,
  end: i32,
  board: Board,
  before: Board,
  limit: i32,
  overComments: bool,
): i32 {
  const found = findMoves(at, end, min(limit, MAX_RUN_LENGTH), overComments);
  let count = 0;
  let move = NO_MOVE;
  for (; count < found; count++) {
    const next = soleMove(board, foundMove(count).word);
    if (next == NO_MOVE) break;
    if (count == found - 1) before.copyFrom(board);
    playInPlace(board, move = next);
  }
  RUN.lastMove = move;
  RUN.position = count > 0 ? foundMove(count - 1).end : at;
  return count;
}
